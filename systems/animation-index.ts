import { AnimationFrames } from '../components/animation-frames.js'
import { BUTTON_STATES, ButtonState } from '../components/button-state.js'
import { Sprite, SpriteFrames } from '../components/sprite.js'
import { clipOf, type Clip, type Sheet } from '../src/assets/frames.js'
import { grown } from '../src/ecs/arrays.js'
import { ChangeCursor } from '../src/ecs/change-cursor.js'
import type { AnyComponent } from '../src/ecs/component.js'
import type { Entity } from '../src/ecs/entity.js'
import { bitOf, BLOCK_SHIFT, EVERY_FIELD, Marks } from '../src/ecs/store.js'
import { fail } from '../src/errors.js'
import { inner, type SceneWorld } from '../src/kernel/runtime.js'
import { MAX_FRAMES } from '../src/limits.js'
import { system } from '../src/world/system.js'

/** Keeps a sum such as ten times 0.1 from falling just short of 1. */
const MARGIN = 1e-9

/** Advances every animation by a tick, and sets `Sprite.frame` from it or from the entity's `ButtonState`. */
export const animationIndexSystem = /* @__PURE__ */ system('animation-index', (world) =>
  animate(inner(world), 1),
)

/** With 0 ticks it only picks frames, which a scene that is drawn but not ticked still needs. */
export function animate(world: SceneWorld, ticks: number): void {
  const ended = world.cached(Animator).run(ticks)
  for (const entity of ended) {
    if (!world.has(entity, AnimationFrames)) continue
    const animation = world.get(entity, AnimationFrames)
    // An earlier handler may have started another, which has not ended.
    if (animation.index === animation.shownIndex && animation.clip === animation.shownClip)
      animation.onFinish?.(world, entity, undefined)
  }
  // A handler may have started another animation, which must show its first frame in this tick.
  if (ended.length) animate(world, 0)
}

/** What a row plays, with its clip looked up. Neighbouring rows that play the same thing share one. */
interface Reel {
  readonly sheet: Sheet
  readonly clip: string
  /** The row's own `frames` and `durationsTicks`, which a clip may stand in for. */
  readonly ownList: Clip['frames']
  readonly ownDurations: readonly number[]
  readonly named: Clip | undefined
  /** Empty for every frame of the sheet. */
  readonly list: Clip['frames']
  readonly durations: readonly number[]
  readonly count: number
  /** Whether the row's own fields ask for a loop forward, with no handler. */
  readonly ownLoops: boolean
  /** Whether it does nothing but go round and round. */
  readonly loops: boolean
}

/**
 * On most ticks an animation only counts time. So each row keeps its reel and the time at which its frame ends,
 * and both are worked out again from the components wherever something else has written to the row's block.
 */
class Animator {
  readonly #table
  readonly #sheets
  readonly #sprites
  readonly #animations
  readonly #buttons
  readonly #animated
  readonly #changes: ChangeCursor
  readonly #marks: Marks[]
  /** The rows whose `Sprite.frame` has been changed in this run. */
  #reframed = new Int32Array(0)
  #reframedCount = 0
  readonly #frameBit = bitOf(Sprite.fields.get('frame')!)
  /** The dirty bits of the fields of `Sprite` that matter here. */
  readonly #spriteBits = bitOf(Sprite.fields.get('sheet')!) | this.#frameBit
  readonly #reels: (Reel | undefined)[] = []
  /** By row: its frame lasts while `elapsedTicks` is below this. NaN where time stands still. */
  #limits = new Float64Array(0)
  /** The rows of one block whose frames are over. */
  readonly #due = new Int32Array(1 << BLOCK_SHIFT)
  readonly #tickRate: number
  /** By a clip's `durationsMs`: the same in ticks. */
  readonly #inTicks = new Map<readonly number[], readonly number[]>()
  #lastReel: Reel | undefined
  #ended: Entity[] = []

  constructor(world: SceneWorld) {
    const table = (this.#table = world.table)
    this.#tickRate = world.tickRate
    this.#sheets = world.cached(SpriteFrames)
    this.#sprites = table.store(Sprite)
    this.#animations = table.store(AnimationFrames)
    this.#buttons = table.store(ButtonState)
    this.#changes = new ChangeCursor(table, [])
    this.#marks = [AnimationFrames, ButtonState, Sprite].map((each: AnyComponent) =>
      this.#changes.marksOf(each),
    )
    this.#animated = table.matching([AnimationFrames, Sprite])
  }

  /** Returns the entities whose `onFinish` is due. */
  run(ticks: number): Entity[] {
    const table = this.#table
    const rows = table.rows(this.#animated)
    const [animations, buttons, sprites] = this.#marks
    this.#changes.look()
    this.#reframed = grown(this.#reframed, rows.length)
    this.#reframedCount = 0
    const size = this.#animations.capacity
    this.#limits = grown(this.#limits, size)
    while (this.#reels.length < size) this.#reels.push(undefined)
    this.#lastReel = undefined
    this.#ended = []

    for (let from = 0, to = 0; from < rows.length; from = to) {
      const block = rows[from] >> BLOCK_SHIFT
      to = Math.min(from + (1 << BLOCK_SHIFT), rows.length)
      while (rows[to - 1] >> BLOCK_SHIFT !== block) to--
      const edited = animations.at(block) | buttons.at(block) | (sprites.at(block) & this.#spriteBits)
      if (edited) for (let i = from; i < to; i++) this.#review(rows[i], ticks)
      else if (ticks) this.#count(rows, from, to)
    }
    this.#changes.tellOthers(this.#animations, rows, EVERY_FIELD)
    this.#changes.tellOthers(
      this.#sprites,
      this.#reframed.subarray(0, this.#reframedCount),
      this.#frameBit,
      true,
    )
    return this.#ended
  }

  /** A tick for rows that nothing else has written to. */
  #count(rows: Int32Array, from: number, to: number): void {
    const { elapsedTicks, speed } = this.#animations.columns
    const limits = this.#limits
    const due = this.#due
    let count = 0
    // Each row is written down, and counted if its frame is over. A branch on that would often be guessed wrong.
    for (let i = from; i < to; i++) {
      const row = rows[i]
      const limit = limits[row]
      if (limit !== limit) continue
      due[count] = row
      count += +!((elapsedTicks[row] += speed[row]) < limit)
    }
    for (let i = 0; (i = this.#turnOver(i, count)) < count; i++) this.#advance(due[i], this.#reels[due[i]]!)
  }

  /** A short cut through `#advance` for due rows that go on to the next frame of a loop. It stops at any other. */
  #turnOver(i: number, end: number): number {
    const { elapsedTicks, index, shownIndex, ticksPerFrame } = this.#animations.columns
    const { frame } = this.#sprites.columns
    const reframed = this.#reframed
    const limits = this.#limits
    const reels = this.#reels
    const due = this.#due
    let changed = this.#reframedCount
    for (; i < end; i++) {
      const row = due[i]
      const { loops, list, durations, named, count } = reels[row]!
      if (!loops) break
      const usual = named?.ticksPerFrame ?? ticksPerFrame[row]
      const at = index[row] | 0
      const next = (at + 1) * +(at + 1 < count)
      const time = elapsedTicks[row] - (at < durations.length ? durations[at] : usual)
      const limit = (next < durations.length ? durations[next] : usual) - MARGIN
      if (!(time < limit && limit > 0 && limits[row] > 0)) break
      elapsedTicks[row] = time
      limits[row] = limit
      index[row] = shownIndex[row] = next
      frame[row] = list.length ? list[next] : next
      reframed[changed++] = row
    }
    this.#reframedCount = changed
    return i
  }

  /** A tick for a row in which anything may have changed. */
  #review(row: number, ticks: number): void {
    const sheet = this.#sprites.columns.sheet[row]
    this.#limits[row] = NaN
    if (!sheet) return
    const reel = (this.#reels[row] = this.#lastReel = this.#reelOf(row, sheet))
    const { count, clip } = reel
    const columns = this.#animations.columns
    let at = columns.index[row] | 0
    if (this.#buttons.has[this.#table.kinds[row]]) {
      at = BUTTON_STATES.indexOf(this.#buttons.columns.state[row])
      return this.#show(row, reel, at < count ? at : 0)
    }

    const shown = columns.shownIndex[row]
    const sameClip = clip === columns.shownClip[row]
    if (at !== shown || !sameClip || at >= count || at < 0) {
      // It is new, or was set by hand. Either way this frame's time starts now.
      if (at < 0 || (at === shown && !sameClip) || (at === 0 && shown < 0))
        at = columns.reverse[row] ? count - 1 : 0
      at %= count
      columns.shownClip[row] = clip
      if (shown >= 0) columns.elapsedTicks[row] = 0
      columns.returning[row] = columns.finished[row] = columns.passes[row] = 0
    } else if (ticks && !columns.paused[row] && !columns.finished[row]) {
      columns.elapsedTicks[row] += columns.speed[row]
      return this.#advance(row, reel)
    }

    this.#show(row, reel, at)
    // A speed that is not allowed must reach `#advance`, which reports it.
    if (!columns.paused[row] && !columns.finished[row])
      this.#limits[row] = columns.speed[row] >= 0 ? limitOf(this.#durationOf(row, reel, at)) : -Infinity
  }

  /** Steps a playing row past every frame whose time is up. */
  #advance(row: number, reel: Reel): void {
    const columns = this.#animations.columns
    const speed = columns.speed[row]
    let at = columns.index[row] | 0
    let time = columns.elapsedTicks[row]
    let limit = NaN
    for (let steps = 0; !columns.finished[row]; steps++) {
      const duration = this.#durationOf(row, reel, at)
      if (time < duration - MARGIN) {
        limit = limitOf(duration)
        break
      }
      if (steps > MAX_FRAMES)
        fail(`Entity ${this.#table.ids[row]} has an animation whose frames take no time.`)
      time -= duration
      at = this.#step(row, reel, at)
    }
    columns.elapsedTicks[row] = time
    if (!(speed >= 0)) fail(`AnimationFrames.speed cannot be ${speed}. To play backward, set reverse.`)
    this.#limits[row] = limit
    this.#show(row, reel, at)
  }

  /** The place that follows `at`. */
  #step(row: number, { named, count }: Reel, at: number): number {
    const columns = this.#animations.columns
    const mode = named?.mode ?? columns.mode[row]
    const first = columns.reverse[row] ? count - 1 : 0
    const last = count - 1 - first
    const repeat = named?.repeat
    const endsPass = repeat && at === (mode === 'pingpong' && columns.returning[row] ? first : last)
    if (endsPass && ++columns.passes[row] >= repeat) columns.finished[row] = 1
    else if (mode === 'pingpong') {
      if (at === last || at === first) columns.returning[row] = +(at === last)
      at += Math.sign((columns.returning[row] ? first : last) - at)
    } else if (at !== last) at += first ? -1 : 1
    else if (mode === 'loop') at = first
    else columns.finished[row] = 1
    if (((at === first && !repeat) || columns.finished[row]) && columns.onFinish[row])
      this.#ended.push(this.#table.ids[row] as Entity)
    return at
  }

  #durationOf(row: number, { named, durations }: Reel, at: number): number {
    if (at < durations.length) return durations[at]
    return named?.ticksPerFrame ?? this.#animations.columns.ticksPerFrame[row]
  }

  #show(row: number, { list }: Reel, at: number): void {
    const { index, shownIndex } = this.#animations.columns
    const { frame } = this.#sprites.columns
    index[row] = shownIndex[row] = at
    const key = list.length ? list[at] : at
    if (frame[row] === key) return
    frame[row] = key
    this.#reframed[this.#reframedCount++] = row
  }

  #reelOf(row: number, sheet: Sheet): Reel {
    const { frames, clip, durationsTicks, shownIndex } = this.#animations.columns
    const last = this.#lastReel
    // A crowd spawned from a list written inline has a copy each. Sharing one saves memory, and reels.
    if (last && shownIndex[row] < 0 && frames[row] !== last.ownList && sameItems(frames[row], last.ownList))
      frames[row] = last.ownList
    if (this.#plays(row, sheet, last)) return last!
    if (this.#plays(row, sheet, this.#reels[row])) return this.#reels[row]!
    const data = this.#sheets.dataOf(sheet)
    const [ownList, ownDurations] = [frames[row], durationsTicks[row]]
    const whole = ownList.length || ownDurations.length ? undefined : data.whole
    const named = clip[row] ? clipOf(sheet, data, clip[row]) : whole
    // Copies, because engines are slow to index a frozen array.
    const list = [...(named?.frames ?? ownList)]
    const durations = named?.durationsMs
      ? this.#ticksOf(named.durationsMs)
      : [...(named?.durationsTicks ?? (named?.ticksPerFrame ? [] : ownDurations))]
    const count = list.length || data.frames.length
    const ownLoops = this.#loops(row)
    const loops = ownLoops && !named?.repeat && (named?.mode ?? 'loop') === 'loop'
    return { sheet, clip: clip[row], ownList, ownDurations, named, list, durations, count, ownLoops, loops }
  }

  /** They are not rounded: what is left of a tick carries over to the next frame, so nothing drifts. */
  #ticksOf(durationsMs: readonly number[]): readonly number[] {
    if (!this.#inTicks.has(durationsMs))
      this.#inTicks.set(
        durationsMs,
        durationsMs.map((ms) => (ms * this.#tickRate) / 1000),
      )
    return this.#inTicks.get(durationsMs)!
  }

  #plays(row: number, sheet: Sheet, reel: Reel | undefined): boolean {
    const { frames, clip, durationsTicks } = this.#animations.columns
    return (
      reel?.sheet === sheet &&
      reel.clip === clip[row] &&
      reel.ownList === frames[row] &&
      reel.ownDurations === durationsTicks[row] &&
      reel.ownLoops === this.#loops(row)
    )
  }

  #loops(row: number): boolean {
    const { mode, reverse, onFinish } = this.#animations.columns
    return mode[row] === 'loop' && !reverse[row] && !onFinish[row]
  }
}

/** A duration that is not a number is over at once. */
function limitOf(duration: number): number {
  return duration > 0 ? duration - MARGIN : -Infinity
}

function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false
  for (let i = 0; i < a.length; i++) if (!Object.is(a[i], b[i])) return false
  return true
}
