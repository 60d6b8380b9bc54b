import type { Entity } from '../ecs/entity.js'
import type { World } from './types.js'

/** Keeps a value for each entity and viewpoint, for as long as both are alive. */
export class PerViewpoint<T> {
  readonly #values = new Map<string, { entities: number[]; value: T }>()
  readonly #world: World

  constructor(world: World) {
    this.#world = world
  }

  /** It makes a new one if there is none, or if the one that it has no longer `fits`. */
  of(entity: number, viewer: number, make: () => T, fits: (value: T) => boolean = () => true): T {
    const key = `${entity} ${viewer}`
    const kept = this.#values.get(key)
    if (kept && fits(kept.value)) return kept.value
    for (const [other, { entities }] of this.#values)
      if (entities.some((each) => each && !this.#world.alive(each as Entity))) this.#values.delete(other)
    const value = make()
    this.#values.set(key, { entities: [entity, viewer], value })
    return value
  }
}
