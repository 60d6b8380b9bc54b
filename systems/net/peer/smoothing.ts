// A correction moves an entity at once in the match, and over a few ticks in the picture.
import { Transform } from '../../../components/transform.js'
import { grown } from '../../../src/ecs/arrays.js'
import type { Entity } from '../../../src/ecs/entity.js'
import type { SceneWorld } from '../../../src/kernel/runtime.js'
import { hypot, wrapAngle } from '../../../src/maths/trigonometry.js'

/** An offset halves in about this time. */
const HALF_LIFE_SECONDS = 1 / 15
/** An offset of less than this many pixels, or a hundredth as many radians, is dropped. */
const LEAST = 0.05
/** A correction of more than this share of the game's longer side is shown as a jump. */
const MOST_SHARE = 0.3

/** From where something is to where it is shown. */
export interface Offset {
  readonly x: number
  readonly y: number
  readonly rotation: number
}

/** By entity, with the camera's under 0. */
export type Offsets = ReadonlyMap<number, Offset>

export const NO_OFFSET: Offset = { x: 0, y: 0, rotation: 0 }

/** The first items of a column, in an array that is used again. */
function copied<T extends Float64Array | Int32Array>(into: T, column: T, length: number): T {
  const array = grown(into, length)
  array.set(column.subarray(0, length))
  return array
}

/** Where everything was, just before the latest rollback. */
export class Places {
  #size = 0
  #ids: Float64Array = new Float64Array(0)
  #kinds: Int32Array = new Int32Array(0)
  #x: Float64Array = new Float64Array(0)
  #y: Float64Array = new Float64Array(0)
  #rotation: Float64Array = new Float64Array(0)
  #camera = NO_OFFSET

  note({ table, camera }: SceneWorld): void {
    const { x, y, rotation } = table.store(Transform).columns
    const size = (this.#size = table.size)
    this.#ids = copied(this.#ids, table.ids, size)
    this.#kinds = copied(this.#kinds, table.kinds, size)
    this.#x = copied(this.#x, x, size)
    this.#y = copied(this.#y, y, size)
    this.#rotation = copied(this.#rotation, rotation, size)
    this.#camera = { x: camera.x, y: camera.y, rotation: camera.rotation }
  }

  /** Adds the corrections to some offsets, with the world at the same tick again. What has jumped is teleported. */
  corrected(world: SceneWorld, offsets: Offsets): Offsets {
    const { table, camera, runtime } = world
    const { has, columns } = table.store(Transform)
    const most = Math.max(runtime.settings.width, runtime.settings.height) * MOST_SHARE
    const next = new Map(offsets)
    const add = (key: number, x: number, y: number, rotation: number, same: boolean) => {
      const old = next.get(key) ?? NO_OFFSET
      const offset = { x: old.x + x, y: old.y + y, rotation: wrapAngle(old.rotation + rotation) }
      if (same && hypot(offset.x, offset.y) <= most) return void next.set(key, offset)
      next.delete(key)
      world.teleport(key ? (key as Entity) : camera)
    }
    // The picture has had the teleports of these ticks.
    world.teleported.clear()
    const { ids, kinds, size } = table
    const { x: xs, y: ys, rotation: rotations } = columns
    for (let old = 1; old < this.#size; old++) {
      if (!has[this.#kinds[old]]) continue
      const entity = this.#ids[old] as Entity
      const row = old < size && ids[old] === entity ? old : table.rowOf(entity)
      if (!row || !has[kinds[row]]) continue
      const x = this.#x[old] - xs[row]
      const y = this.#y[old] - ys[row]
      const rotation = this.#rotation[old] - rotations[row]
      if (x || y || rotation) add(entity, x, y, rotation, this.#isAlike(table, old, row))
    }
    const was = this.#camera
    if (was.x !== camera.x || was.y !== camera.y) add(0, was.x - camera.x, was.y - camera.y, 0, true)
    return next
  }

  /** A handle that was given out in a mispredicted tick may now be another thing's. One component more or less is not that. */
  #isAlike({ kinds, registry }: SceneWorld['table'], old: number, row: number): boolean {
    if (this.#kinds[old] === kinds[row]) return true
    const [a, b] = [registry.componentsOf(this.#kinds[old]), registry.componentsOf(kinds[row])]
    return a.every((each) => b.includes(each)) || b.every((each) => a.includes(each))
  }
}

/** A tick later. Those of what has gone or been teleported are dropped. */
export function faded(offsets: Offsets, world: SceneWorld): Offsets {
  if (!offsets.size) return offsets
  const ticks = HALF_LIFE_SECONDS * world.tickRate
  const left = ticks / (ticks + Math.LN2)
  const next = new Map<number, Offset>()
  for (const [key, { x, y, rotation }] of offsets) {
    const stays = key
      ? world.alive(key as Entity) && !world.teleported.has(key as Entity)
      : !world.teleported.has(world.camera)
    if (stays && hypot(x, y) + Math.abs(rotation) * 100 > LEAST)
      next.set(key, { x: x * left, y: y * left, rotation: rotation * left })
  }
  return next
}
