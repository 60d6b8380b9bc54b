// Host code that both hosts share, and the one file that imports hammerjs. It is fed pointers in game space
// with their own times, and never sees the DOM, so a CSS transform or a slow frame cannot confuse it.
import Hammer from 'hammerjs'
import type { Page } from '../../src/extend/page.js'
import type { Point } from '../../src/maths/geometry.js'
import { wrapAngle } from '../../src/maths/trigonometry.js'
import type { GameInput, GestureInput, GesturePhase } from '../../src/world/input.js'

/** hammerjs rounds to whole units, so it is given fine ones: this many to the screen's slop. */
const UNITS_PER_SLOP = 1000

/** A release's speed is taken over this long. hammerjs would average from first contact, and miss a flick. */
const VELOCITY_WINDOW_MS = 100

const RADIANS = Math.PI / 180

type Feed = (manager: HammerManager, phase: number, input: object) => void

export class Recogniser {
  readonly #manager: HammerManager
  #feed!: Feed
  readonly #fingers = new Map<number, Point>()
  /** The gestures that have started and not ended. */
  readonly #active = new Set<string>()
  #found: GestureInput[] = []
  #trail: { timeMs: number; x: number; y: number }[] = []
  #timeMs = 0
  /** Units for each logical pixel. */
  #unit = 1
  #angle = 0
  /** Whether there has been more than one finger since there were none. That is no swipe. */
  #crowded = false
  /** Reports in a row that have put the fingers' centre past the slop. */
  #strayed = 0

  constructor() {
    const keep = (feed: Feed) => (this.#feed = feed)
    const manager = (this.#manager = new Hammer.Manager({} as HTMLElement, {
      inputClass: function (_: unknown, feed: Feed) {
        keep(feed)
      } as never,
    }))
    const recognisers = [
      new Hammer.Pan({ pointers: 0, threshold: UNITS_PER_SLOP, direction: Hammer.DIRECTION_ALL }),
      // 0.3 CSS pixels a millisecond, over at least twice the slop.
      new Hammer.Swipe({ threshold: 2 * UNITS_PER_SLOP, velocity: 0.03 * UNITS_PER_SLOP }),
      new Hammer.Pinch({ threshold: 0.04 }),
      new Hammer.Rotate({ threshold: 4 }),
    ]
    for (const [index, recogniser] of recognisers.entries()) {
      manager.add(recogniser).recognizeWith(recognisers.slice(0, index))
    }
    // This runs before the recognisers, which is why the version of hammerjs is pinned.
    manager.on('hammer.input', (input) => this.#correct(input))
    manager.on('pan pancancel swipe pinch pinchcancel rotate rotatecancel', (input) => this.#report(input))
  }

  get idle(): boolean {
    return !this.#fingers.size
  }

  /** The gestures that an event begins, continues or ends. Fingers that land on a control are kept out. */
  read(event: GameInput, timeMs: number, simulation: Pick<Page, 'touchedAt' | 'worlds'>): GestureInput[] {
    const fingers = this.#fingers
    if (event.type === 'deactivate') this.#reset()
    if (!('pointer' in event) || event.type === 'hover') return []
    const { type, pointer, x, y } = event
    if (type === 'down' && fingers.has(pointer)) {
      // Its end was lost, and it must go even if it has now landed on a control.
      return [{ ...event, type: 'cancel' as const }, event].flatMap((each) =>
        this.read(each, timeMs, simulation),
      )
    }
    if (type === 'down' ? simulation.touchedAt(event)?.taken : !fingers.has(pointer)) return []
    this.#found = []
    this.#timeMs = timeMs
    if (type === 'move' || type === 'up') fingers.set(pointer, { x, y })
    if (type === 'move') this.#send(Hammer.INPUT_MOVE)
    else {
      // hammerjs loses track when a finger joins or leaves, so each set of fingers is a session of its own.
      this.#crowded = fingers.size > 0 && (this.#crowded || type === 'down')
      this.#send(type === 'cancel' ? Hammer.INPUT_CANCEL : Hammer.INPUT_END)
      if (type === 'down') fingers.set(pointer, { x, y })
      else fingers.delete(pointer)
      this.#unit = UNITS_PER_SLOP / simulation.worlds[0].screen.slop
      this.#trail = []
      this.#angle = 0
      this.#send(Hammer.INPUT_START)
    }
    return this.#found
  }

  /** Forgets every finger, and reports nothing. A scene cancels its own gestures when it loses its fingers. */
  #reset(): void {
    this.#send(Hammer.INPUT_CANCEL)
    this.#fingers.clear()
  }

  #send(phase: number): void {
    const pointers = [...this.#fingers.values()].map(({ x, y }) => ({
      clientX: x * this.#unit,
      clientY: y * this.#unit,
    }))
    if (!pointers.length) return
    this.#feed(this.#manager, phase, {
      pointers,
      changedPointers: phase === Hammer.INPUT_MOVE ? [] : pointers,
      pointerType: 'touch',
      srcEvent: { preventDefault() {} },
    })
  }

  /** Replaces what hammerjs took from the wall clock, and unwraps its angle. */
  #correct(input: HammerInput): void {
    const now = { timeMs: this.#timeMs, ...input.center }
    const trail = this.#trail
    trail.push(now)
    while (trail.length > 2 && now.timeMs - trail[1].timeMs >= VELOCITY_WINDOW_MS) trail.shift()
    // A finger at rest sends nothing, so it was still at the older point until shortly before the next.
    const since = Math.max(trail[0].timeMs, now.timeMs - VELOCITY_WINDOW_MS, (trail[1]?.timeMs ?? 0) - 34)
    const elapsed = Math.max(now.timeMs - since, 8)
    const velocityX = (now.x - trail[0].x) / elapsed
    const velocityY = (now.y - trail[0].y) / elapsed
    const horizontal = (input.offsetDirection & Hammer.DIRECTION_HORIZONTAL) > 0
    // Only speed in the direction of travel counts, so pulling back before lifting calls a swipe off.
    const forward = horizontal ? velocityX * Math.sign(input.deltaX) : velocityY * Math.sign(input.deltaY)
    this.#strayed = input.distance > UNITS_PER_SLOP ? this.#strayed + 1 : 0
    this.#angle += wrapAngle(input.rotation * RADIANS - this.#angle)
    Object.assign(input, {
      velocityX,
      velocityY,
      overallVelocity: this.#crowded ? 0 : Math.max(forward, 0),
      direction: input.offsetDirection,
      rotation: this.#angle / RADIANS,
    })
  }

  #report(input: HammerInput): void {
    const type = input.type.replace('cancel', '') as GestureInput['type']
    const ends = (input.eventType & (Hammer.INPUT_END | Hammer.INPUT_CANCEL)) > 0
    const active = this.#active
    // Fingers are reported one at a time, so in a fast pinch their centre jumps aside until the last has been.
    if (type === 'pan' && !active.has(type) && this.#strayed < this.#fingers.size) return
    // hammerjs announces a cancel twice, and can end what it never started.
    if (ends && type !== 'swipe' && !active.delete(type)) return
    let phase: GesturePhase = input.eventType === Hammer.INPUT_CANCEL ? 'cancel' : 'end'
    if (!ends) {
      phase = active.has(type) ? 'move' : 'start'
      active.add(type)
    }
    const pixels = (units: number) => Math.round((units / this.#unit) * 16) / 16 + 0
    const fine = (value: number) => Math.round(value * 4096) / 4096 + 0
    const amount = type === 'pinch' ? input.scale : type === 'rotate' ? this.#angle : undefined
    this.#found.push({
      type,
      phase,
      finger: [...this.#fingers.keys()][0],
      x: pixels(input.center.x),
      y: pixels(input.center.y),
      byX: amount === undefined ? pixels(input.deltaX) : fine(amount),
      byY: amount === undefined ? pixels(input.deltaY) : 0,
      velocityX: Math.round(pixels(input.velocityX * 1000)) + 0,
      velocityY: Math.round(pixels(input.velocityY * 1000)) + 0,
    })
  }
}
