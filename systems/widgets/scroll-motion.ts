// How a list's offset moves: under a finger, flung, springing back, or on its way to a target.
import { clamp, lerp, pow, type PointerReport, type World } from '../../core.js'
import { approachShare } from '../../src/extend/index.js'

/** The fields of `ScrollList` that its motion needs. */
type List = Record<
  'offset' | 'maxOffset' | 'lastOffset' | 'velocity' | 'target' | 'pointer' | 'grab',
  number
> &
  Record<'horizontal' | 'dragging' | 'flung', boolean>

/** Past an end, the content moves this share of what the finger does. */
export const RESISTANCE = 0.4

/** The share of a fling's speed that is left after a second. Phones use about this. */
const GLIDE = 0.135

/** In pixels a second. A finger that lands on a faster list is stopping it, and clicks nothing. */
const CATCH_SPEED = 120
const STOP_SPEED = 8

/** Scales the part of an offset that is past an end. */
function stretched({ maxOffset }: List, offset: number, factor: number): number {
  const inside = clamp(offset, 0, maxOffset)
  return inside + (offset - inside) * factor
}

/** Blends in the distance moved in this tick, so that one uneven tick does not decide a fling. */
function trackVelocity(list: List): void {
  const moved = list.offset - list.lastOffset
  list.velocity = moved * list.velocity < 0 ? moved : lerp(list.velocity, moved, moved ? 0.6 : 0.75)
}

/** Returns whether the list claims the finger. */
export function drag(world: World, list: List, { type, pointer, local, moved }: PointerReport): boolean {
  const [place, along, across] = list.horizontal ? [local.x, moved.x, moved.y] : [local.y, moved.y, moved.x]
  if (type === 'wheel') {
    const from = Number.isNaN(list.target) ? list.offset : list.target
    // Most mice have only the one wheel, so it turns a horizontal list too.
    const target = clamp(from + (along || (list.horizontal ? across : 0)), 0, list.maxOffset)
    if (list.pointer >= 0 || target === from) return false
    Object.assign(list, { target, velocity: 0 })
    return true
  }
  if (type === 'down' && list.pointer < 0) {
    const dragging = Math.abs(list.velocity) * world.tickRate > CATCH_SPEED
    const grab = stretched(list, list.offset, 1 / RESISTANCE) + place
    Object.assign(list, { pointer, grab, dragging, velocity: 0, target: NaN })
  }
  // A second finger does not press the rows that the first is dragging past.
  if (pointer !== list.pointer) return list.dragging
  if (type === 'move' && Math.abs(along) > world.screen.slop && Math.abs(along) >= Math.abs(across))
    list.dragging = true
  const { dragging } = list
  // No finger has a place on a list that is scaled to nothing.
  if (dragging && type !== 'cancel' && Number.isFinite(place))
    list.offset = stretched(list, list.grab - place, RESISTANCE)
  if (type === 'up' || type === 'cancel') {
    // The finger lifted part of the way through this tick, so its movement may only add to the speed.
    const step = list.offset - list.lastOffset
    if (step * list.velocity < 0 || Math.abs(step) > Math.abs(list.velocity)) list.velocity = step
    if (type === 'cancel') list.velocity = 0
    Object.assign(list, { pointer: -1, dragging: false, flung: dragging })
  }
  return dragging
}

/** Moves a list on by one tick. */
export function advance(world: World, list: List, length: number): void {
  const { tickRate } = world
  if (list.pointer >= 0) trackVelocity(list)
  else if (!Number.isNaN(list.target)) {
    const target = clamp(list.target, 0, list.maxOffset)
    // From far away it jumps to within a few screens, so that it never makes the rows in between.
    const next = lerp(
      clamp(list.offset, target - 2 * length, target + 2 * length),
      target,
      approachShare(world, 70),
    )
    const arrived = Math.abs(next - target) < 0.5
    Object.assign(list, { offset: arrived ? target : next, target: arrived ? NaN : target, velocity: 0 })
  } else {
    if (Math.abs(list.velocity) * tickRate < STOP_SPEED) list.velocity = 0
    const next = clamp(
      list.offset + list.velocity,
      Math.min(-length / 4, list.offset),
      Math.max(list.maxOffset + length / 4, list.offset),
    )
    const inside = clamp(next, 0, list.maxOffset)
    const past = (next - inside) * (1 - approachShare(world, 110))
    list.offset = Math.abs(past) < 0.25 ? inside : inside + past
    list.velocity *= pow(next === inside ? GLIDE : 1e-12, 1 / tickRate)
  }
}
