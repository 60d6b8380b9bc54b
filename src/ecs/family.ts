import { fail } from '../errors.js'
import { MAX_DEPTH } from '../limits.js'
import { component } from './component.js'
import { NO_ENTITY, type Entity } from './entity.js'
import type { Table } from './table.js'

/**
 * Makes an entity a child: its transform is relative to its parent's, it inherits visibility, layer and
 * being fixed to the screen, and it is despawned with its parent. Add it again to change parents.
 */
export const Parent = /* @__PURE__ */ component<{ readonly entity: Entity }>(
  'Parent',
  { entity: NO_ENTITY },
  { readOnly: ['entity'] },
)

/** An index from parents to children. The `Parent` components are the state; this follows them. */
export class Family {
  readonly #table: Table
  readonly #children = new Map<Entity, Set<Entity>>()

  constructor(table: Table) {
    this.#table = table
  }

  parentOf(entity: Entity): Entity {
    const { has, columns } = this.#table.store(Parent)
    const row = this.#table.rowOf(entity)
    return has[this.#table.kinds[row]] ? columns.entity[row] : NO_ENTITY
  }

  /** In spawn order. */
  childrenOf(entity: Entity): Entity[] {
    const children = this.#children.get(entity)
    return children ? [...children].toSorted((a, b) => a - b) : []
  }

  /** Call before writing the child's `Parent`. */
  link(child: Entity, parent: Entity): void {
    if (!this.#table.rowOf(parent)) fail(`Parent needs a live entity of the same world, not ${parent}.`)
    let depth = this.#levelsBelow(child)
    for (let above = parent; above; above = this.parentOf(above), depth++) {
      if (above === child) fail(`Entity ${child} cannot be a child of itself or of its own children.`)
    }
    if (depth > MAX_DEPTH) fail(`An entity can have at most ${MAX_DEPTH} parents above it.`)
    this.unlink(child)
    this.#add(child, parent)
  }

  /** Call before removing the child's `Parent`. */
  unlink(child: Entity): void {
    const parent = this.parentOf(child)
    const siblings = this.#children.get(parent)
    if (siblings?.delete(child) && !siblings.size) this.#children.delete(parent)
  }

  rebuild(): void {
    const { has, columns } = this.#table.store(Parent)
    this.#children.clear()
    for (const row of this.#table.rows(has)) this.#add(this.#table.ids[row] as Entity, columns.entity[row])
  }

  #levelsBelow(entity: Entity): number {
    let levels = 0
    for (const child of this.#children.get(entity) ?? [])
      levels = Math.max(levels, this.#levelsBelow(child) + 1)
    return levels
  }

  #add(child: Entity, parent: Entity): void {
    this.#children.set(parent, (this.#children.get(parent) ?? new Set<Entity>()).add(child))
  }
}
