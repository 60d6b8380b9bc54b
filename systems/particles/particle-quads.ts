import { heading } from '../../components/particles/heading.js'
import { roll, STRIDE, tinted, type Puff } from '../../components/particles/puff.js'
import { MAX_PARTICLES, type ParticleStyle } from '../../components/particles/style.js'
import { lerp, type Frame } from '../../core.js'
import { BLEND_FLAGS, Brush, Quads, roomFor, type Matrix } from '../../src/extend/index.js'
import { STEPS, Tables } from './tables.js'

const UNIT = { x: -0.5, y: -0.5, width: 1, height: 1 }

/** A cloud, as one render sees it. */
export interface Sighting {
  readonly entity: number
  readonly style: ParticleStyle
  /** None, for plain shapes. */
  readonly frames: readonly Frame[]
  readonly alpha: number
  readonly tickRate: number
  /** The tick, and the cloud's pose, for the previous picture and for this one. */
  readonly ticks: readonly number[]
  readonly poses: readonly Matrix[]
}

/** All the particles of a world. Each has a quad and a pose, written afresh in every render. */
export class ParticleQuads {
  readonly quads = new Quads()
  readonly #brush = new Brush(this.quads)
  readonly #lots = new WeakMap<Puff, Float32Array>()
  readonly #tables = new WeakMap<ParticleStyle, Tables>()

  start(): void {
    this.#brush.start()
    this.quads.count = 0
  }

  add(puffs: readonly Puff[], cloud: Sighting): void {
    const { style } = cloud
    const brush = this.#brush
    const { positions, bases } = this.quads
    if (!this.#tables.has(style)) this.#tables.set(style, new Tables(style))
    const tables = this.#tables.get(style)!
    // By moment: what the cloud's pose does to a particle's rotation, width and height.
    const changes = cloud.poses.map(({ a, b, c, d }) => {
      const area = a * d - b * c
      const scale = Math.sqrt(Math.abs(area))
      const sign = area < 0 ? -1 : 1
      return { turn: heading(-c, d), sign, scaleX: scale * sign * style.stretch, scaleY: scale }
    })
    brush.alpha = cloud.alpha
    for (const puff of puffs) {
      if (brush.at >= MAX_PARTICLES) break
      const [tick, count] = puff
      const rows = brush.at + count
      if (rows * 4 > positions.data.length) {
        positions.resize(roomFor(rows))
        bases.resize(roomFor(rows) * 2)
      }
      let lots = this.#lots.get(puff)
      if (!lots) this.#lots.set(puff, (lots = roll(puff, style, cloud.entity, cloud.tickRate)))
      this.#write(lots, tick - 1, cloud, tables, changes)
    }
    this.quads.count = brush.at
    for (const records of [positions, this.quads.rects, this.quads.looks]) records.touch(0, brush.at)
    bases.touch(0, brush.at * 2)
  }

  #write(
    lots: Float32Array,
    born: number,
    { style, frames, tickRate, ticks, poses }: Sighting,
    { coasted, pulled, sizes, colors, alphas }: Tables,
    changes: readonly Record<'turn' | 'sign' | 'scaleX' | 'scaleY', number>[],
  ): void {
    const brush = this.#brush
    const { quads } = this
    const { faceMotion, animate } = style
    const gravity = style.gravity / (tickRate * tickRate)
    const wind = style.wind / (tickRate * tickRate)
    const positions = quads.positions.data
    const bases = quads.bases.data
    const flags = BLEND_FLAGS[style.blend]
    const radius = style.shape === 'circle' ? 0.5 : 0
    const sized = style.size !== null
    for (let at = 0; at < lots.length && brush.at < MAX_PARTICLES; at += STRIDE) {
      const birth = born + lots[at]
      const life = lots[at + 1]
      if (ticks[1] - birth > life) continue
      const row = (brush.row = brush.at)
      let step = 0
      for (let moment = 0; moment < 2; moment++) {
        const since = ticks[moment] - birth
        const age = since > 0 ? since : 0
        const whole = age | 0
        const coast = lerp(coasted[whole], coasted[whole + 1], age - whole)
        const pull = lerp(pulled[whole], pulled[whole + 1], age - whole)
        const x = lots[at + 2] + lots[at + 4] * coast + wind * pull
        const y = lots[at + 3] + lots[at + 5] * coast + gravity * pull
        let rotation = lots[at + 7] + lots[at + 8] * age
        if (faceMotion) {
          const speed = coasted[whole + 1] - coasted[whole]
          const gained = pulled[whole + 1] - pulled[whole]
          rotation += heading(lots[at + 5] * speed + gravity * gained, lots[at + 4] * speed + wind * gained)
        }
        step = ((age / life) * STEPS + 0.5) | 0
        // One that is born between the two ticks grows from nothing, so it is not seen ahead of its emitter.
        const size = since < 0 ? 0 : lots[at + 6] * sizes[step]
        const pose = poses[moment]
        const change = changes[moment]
        const to = row * 4 + moment * 2
        positions[to] = pose.a * x + pose.c * y + pose.x
        positions[to + 1] = pose.b * x + pose.d * y + pose.y
        bases[to * 2] = rotation * change.sign + change.turn
        bases[to * 2 + 1] = size * change.scaleX
        bases[to * 2 + 2] = size * change.scaleY
      }
      brush.color(tinted(lots[at + 9], colors[step]), alphas[step])
      if (frames.length) {
        const frame = frames[animate ? ((step * frames.length) / (STEPS + 1)) | 0 : lots[at + 10] | 0]
        const scale = sized ? 1 / frame.height : 1
        brush.image(
          frame,
          -frame.pivotX * frame.width * scale,
          -frame.pivotY * frame.height * scale,
          scale,
          scale,
          flags,
        )
      } else {
        brush.box(UNIT, radius, 0)
        quads.looks.data[row * 4] |= flags
      }
    }
  }
}
