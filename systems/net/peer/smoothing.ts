// A correction moves an entity at once in the match, and over a few ticks in the picture.
import { Transform } from '../../../components/transform.js'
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

/** Where everything was, just before a rollback. */
export class Places {
  readonly #ids: Float64Array
  readonly #kinds: Int32Array
  readonly #x: Float64Array
  readonly #y: Float64Array
  readonly #rotation: Float64Array
  readonly #camera: Offset

  constructor({ table, camera }: SceneWorld) {
    const { x, y, rotation } = table.store(Transform).columns
    this.#ids = table.ids.slice(0, table.size)
    this.#kinds = table.kinds.slice(0, table.size)
    this.#x = x.slice(0, table.size)
    this.#y = y.slice(0, table.size)
    this.#rotation = rotation.slice(0, table.size)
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
    for (let old = 1; old < this.#ids.length; old++) {
      const row = has[this.#kinds[old]] && table.rowOf(this.#ids[old] as Entity)
      if (!row || !has[table.kinds[row]]) continue
      const x = this.#x[old] - columns.x[row]
      const y = this.#y[old] - columns.y[row]
      const rotation = this.#rotation[old] - columns.rotation[row]
      if (x || y || rotation) add(this.#ids[old], x, y, rotation, this.#isAlike(table, old, row))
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
