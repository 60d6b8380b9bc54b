// Small sprites that drift, bounce off the edges and cycle four frames. A step is a thirtieth of a second.
import { HEIGHT, paint, seeded, WIDTH } from './screen.js'

export const SIZE = 8
export const FRAMES = 4
export const STEPS_PER_FRAME = 3

/** In a hierarchy, a body that moves and turns has these arms, which turn, and each arm has these sprites. */
export const ARMS = [-12, 12]
export const FINGERS = [-8, -4, 0, 4, 8]
export const ARM_SPIN = 0.1
export const SPRITES_PER_BODY = ARMS.length * FINGERS.length

/** The same starting places, speeds and frames for everyone. */
export function startingStates(count) {
  const random = seeded()
  const column = (value) => Float64Array.from({ length: count }, value)
  return {
    x: column(() => random() * WIDTH),
    y: column(() => random() * HEIGHT),
    vx: column(() => random() * 4 - 2),
    vy: column(() => random() * 4 - 2),
    spin: Float32Array.from({ length: count }, () => random() * 0.4 - 0.2),
    frame: Uint8Array.from({ length: count }, () => random() * FRAMES),
    age: Int8Array.from({ length: count }, () => random() * STEPS_PER_FRAME),
  }
}

/**
 * The peers' game logic. It is kept in typed arrays, and it bypasses their animation and physics systems,
 * so that a peer pays only for being told the result. `rate` is how many times a step it is called.
 */
export class Crowd {
  constructor(count, rate = 1) {
    Object.assign(this, startingStates(count))
    this.period = STEPS_PER_FRAME * rate
    this.share = 1 / rate
    this.age = this.age.map((age) => age * rate)
  }

  move(i) {
    const x = (this.x[i] += this.vx[i] * this.share)
    const y = (this.y[i] += this.vy[i] * this.share)
    if (x < 0 || x > WIDTH) this.vx[i] = -this.vx[i]
    if (y < 0 || y > HEIGHT) this.vy[i] = -this.vy[i]
  }

  /** Whether the frame has changed. */
  animate(i) {
    if (++this.age[i] < this.period) return false
    this.age[i] = 0
    this.frame[i] = (this.frame[i] + 1) % FRAMES
    return true
  }

  restart(i, states) {
    this.x[i] = states.x[i]
    this.y[i] = states.y[i]
    this.vx[i] = states.vx[i]
    this.vy[i] = states.vy[i]
    this.frame[i] = states.frame[i]
    // A new sprite starts to age in the step after the one that makes it.
    this.age[i] = states.age[i] - 1
  }
}

/** Small dots, so that 50,000 leave gaps, in a colour for each frame and atlas, so that a wrong one shows. */
export function sheetUrl(atlas = 0) {
  return paint(SIZE * FRAMES, SIZE, (context) => {
    for (let frame = 0; frame < FRAMES; frame++) {
      const [red, green] = [frame & 1, frame >> 1].map((on) => 40 + on * 215)
      context.fillStyle = `rgb(${red} ${green} ${40 + atlas * 30})`
      context.fillRect(frame * SIZE + 2, 3, 4, 2)
    }
  })
}
