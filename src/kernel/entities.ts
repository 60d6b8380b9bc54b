import { traitOf, type AnyComponent, type Component, type ComponentValue } from '../ecs/component.js'
import type { Entity } from '../ecs/entity.js'
import { Family, Parent } from '../ecs/family.js'
import { DEFINITION } from '../ecs/freeze.js'
import { Kinds } from '../ecs/kinds.js'
import { Loops } from '../ecs/loops.js'
import type { Store } from '../ecs/store.js'
import { Table } from '../ecs/table.js'
import { viewOf } from '../ecs/view.js'
import { checkSynchronous, fail } from '../errors.js'
import { CheckedOnAttach, type RawGame } from '../world/raw-world.js'
import type { Part, World } from '../world/types.js'

/** What entities need of their game. */
interface Game extends RawGame {
  readonly kinds: Kinds
  readonly counters: { entities: number }
}

/** The rules for making and changing one world's entities. */
export class Entities {
  readonly table: Table
  readonly loops: Loops
  readonly family: Family
  /** While parts are being attached: work that waits until the outermost `spawn` or `add` has them all. */
  waiting: (() => void)[] | undefined
  readonly #world: World
  readonly #game: Game

  constructor(world: World, game: Game) {
    this.#world = world
    this.#game = game
    this.table = new Table(game.kinds)
    this.loops = new Loops(this.table)
    this.family = new Family(this.table)
  }

  spawn(parts: Part): Entity {
    this.#checkUnpinned()
    const entity = ++this.#game.counters.entities as Entity
    this.table.append(entity)
    try {
      this.#build(entity, parts)
    } catch (error) {
      this.despawn(entity)
      throw error
    }
    return entity
  }

  add(entity: Entity, parts: Part): void {
    this.#checkUnpinned()
    this.rowOf(entity)
    this.#build(entity, parts, [])
  }

  remove(entity: Entity, component: AnyComponent): void {
    if (!this.has(entity, component)) return
    if (component === Parent) this.family.unlink(entity)
    this.table.toggle(this.rowOf(entity), this.table.store(component))
  }

  despawn(entity: Entity): void {
    const row = this.table.rowOf(entity)
    if (!row) return
    this.family.unlink(entity)
    this.table.kill(row)
    for (const child of this.family.childrenOf(entity)) this.despawn(child)
  }

  has(entity: Entity, component: AnyComponent): boolean {
    const { table } = this
    return !!table.store(component).has[table.kinds[table.rowOf(entity)]]
  }

  get<T extends object>(entity: Entity, component: Component<T>): T {
    return viewOf(this, entity, this.table.store(component)) as T
  }

  rowWith(entity: Entity, { has, component }: Store): number {
    const row = this.rowOf(entity)
    if (!has[this.table.kinds[row]])
      fail(`Entity ${entity} has no ${component.name}. Check with world.has(), or add it.`)
    return row
  }

  /** Throws if the entity is dead. */
  rowOf(entity: Entity): number {
    return (
      this.table.rowOf(entity) ||
      fail(
        entity
          ? `Entity ${entity} is not alive in scene '${this.#world.scene.name}': it was despawned, or is another scene's. Check with world.alive().`
          : `Expected an entity, not ${entity}. Did a search find nothing?`,
      )
    )
  }

  #checkUnpinned(): void {
    if (this.table.pinned)
      fail('spawn() and add() cannot run inside columns(). Call them after it, or use each().')
  }

  #build(entity: Entity, parts: Part, fresh?: AnyComponent[]): void {
    const outer = this.waiting
    const waiting = (this.waiting = outer ?? [])
    try {
      this.#attach(entity, parts, fresh)
    } finally {
      this.waiting = outer
    }
    if (!outer) for (const work of waiting) work()
  }

  /** `fresh` lists the components that this call has already reset. On a spawn there is nothing to reset. */
  #attach(entity: Entity, part: Part | void, fresh?: AnyComponent[]): void {
    if (!part) return
    if (Array.isArray(part)) for (let i = 0; i < part.length; i++) this.#attach(entity, part[i], fresh)
    else if (typeof part !== 'function') this.#write(entity, part as ComponentValue, fresh)
    else if (DEFINITION in part) this.#attach(entity, part(), fresh)
    else {
      checkSynchronous('A part', part)
      this.#attach(entity, part(this.#world, entity), fresh)
    }
  }

  #write(entity: Entity, { component, values }: ComponentValue, fresh?: AnyComponent[]): void {
    if (!component) fail('spawn() and add() take components, such as Transform({ x: 10 }).')
    const { name, feature, requires, fields } = component
    if (feature) this.#game.require(feature, name)
    if (component.traits.size) traitOf(component, CheckedOnAttach)?.(this.#world, values)
    const { table } = this
    const store = table.store(component)
    const row = this.rowOf(entity)
    if (component === Parent) this.family.link(entity, values.entity as Entity)
    if (!store.has[table.kinds[row]]) table.toggle(row, store)
    else if (fresh && !fresh.includes(component)) store.reset(row)
    fresh?.push(component)
    for (const key in values) store.write(fields.get(key)!, row, values[key])
    store.touch(row)
    for (let i = 0; i < requires.length; i++)
      if (!table.store(requires[i]).has[table.kinds[row]]) this.#write(entity, requires[i](), fresh)
  }
}
