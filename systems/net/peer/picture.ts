// Draws a match's world for this device: on its screen, through its camera, and with corrections smoothed. Whatever
// that writes to the world is undone before the match goes on.
import { Transform } from '../../../components/transform.js'
import type { Pass } from '../../../src/draw/draw-list.js'
import { gather, grown } from '../../../src/ecs/arrays.js'
import { ChangeCursor } from '../../../src/ecs/change-cursor.js'
import type { AnyComponent } from '../../../src/ecs/component.js'
import type { Entity } from '../../../src/ecs/entity.js'
import { bitOf } from '../../../src/ecs/store.js'
import type { SceneWorld } from '../../../src/kernel/runtime.js'
import { Camera, Screen } from '../../../src/world/display.js'
import { WorldRenderer } from '../../render/render.js'
import type { Offsets } from './smoothing.js'

type CameraValues = typeof Camera.defaults

export class Picture {
  readonly #world: SceneWorld
  /** By row: the entity whose pose the renderer holds. A rollback can give a row to another. */
  #drawn = new Float64Array(0)
  #unmoved = new Int32Array(0)
  #rows = 0

  constructor(world: SceneWorld) {
    this.#world = world
    void new ChangeCursor(world.table, [], { onMove: (sources) => this.#moved(sources) })
  }

  /** What a restore takes, so that the picture glides on from where it is. */
  unmoved(): Int32Array {
    const rows = Math.max(this.#rows, this.#world.table.size)
    if (this.#unmoved.length < rows) this.#unmoved = grown(this.#unmoved, rows).map((_, row) => row)
    return this.#unmoved.subarray(0, rows)
  }

  /** A camera, as the match's bounds and shake leave it on a screen. */
  aimed(camera: CameraValues, screen: object): CameraValues {
    return this.#seen(camera, screen, () => {
      for (const { presents, beforeRender = [] } of this.#world.runtime.features)
        if (presents?.length === 0) for (const { run } of beforeRender) run(this.#world)
      return { ...this.#world.rawLocal(Camera) }
    })
  }

  passes(camera: CameraValues, screen: object, offsets: Offsets): Pass[] {
    const world = this.#world
    const features = world.runtime.features.filter(({ presents }) => presents?.length)
    const written = new Set(features.flatMap(({ presents }) => presents!))
    if (offsets.size) written.add(Transform)
    const undos = [...written].map((component) => this.#undoFor(component))
    try {
      return this.#seen(camera, screen, () => {
        this.#shift(offsets)
        for (const { beforeRender = [] } of features) for (const { run } of beforeRender) run(world)
        this.#noteRows()
        const renderer = world.cached(WorldRenderer)
        renderer.render()
        world.teleported.clear()
        return [...renderer.passes]
      })
    } finally {
      for (const undo of undos) undo()
    }
  }

  #seen<T>(camera: CameraValues, screen: object, work: () => T): T {
    const own = this.#world.rawLocal(Camera)
    const before = { ...own }
    Object.assign(this.#world.runtime.shared.raw(Screen), screen)
    Object.assign(own, camera)
    try {
      return work()
    } finally {
      Object.assign(own, before)
    }
  }

  #shift(offsets: Offsets): void {
    const { table } = this.#world
    const store = table.store(Transform)
    for (const [entity, offset] of offsets) {
      const row = entity && table.rowOf(entity as Entity)
      if (!store.has[table.kinds[row]]) continue
      for (const name of ['x', 'y', 'rotation'] as const) {
        if (!offset[name]) continue
        store.columns[name][row] += offset[name]
        store.touch(row, bitOf(Transform.fields.get(name)!))
      }
    }
  }

  /** Copies a component's numbers, and returns what puts them back. */
  #undoFor(component: AnyComponent): () => void {
    const { table } = this.#world
    const store = table.store(component)
    const fields = store.fields.filter(({ type }) => type === 'number')
    const copies = fields.map(({ index }) => (store.data[index] as Float64Array).slice(0, table.size))
    return () =>
      fields.forEach((field, at) => {
        const column = store.data[field.index] as Float64Array
        const copy = copies[at]
        for (let row = 1; row < copy.length; row++) {
          if (Object.is(column[row], copy[row])) continue
          column[row] = copy[row]
          store.touch(row, bitOf(field))
        }
      })
  }

  #noteRows(): void {
    const { table, teleported } = this.#world
    const { ids, kinds, size } = table
    const drawn = (this.#drawn = grown(this.#drawn, size))
    for (let row = 1; row < size; row++) {
      const entity = ids[row] as Entity
      if (drawn[row] && drawn[row] !== entity && kinds[row] && !teleported.has(entity))
        teleported.set(entity, undefined)
      drawn[row] = entity
    }
    // A row past the end still has the pose of whatever it last was, which is now nothing's.
    drawn.fill(-1, size, this.#rows)
    this.#rows = Math.max(this.#rows, size)
  }

  #moved(sources: Int32Array | undefined): void {
    const known = sources?.subarray(0, sources.findLastIndex((row) => row < this.#rows) + 1)
    if (known) gather(this.#drawn, known)
    this.#rows = known?.length ?? 0
    this.#drawn.fill(0, this.#rows)
  }
}
