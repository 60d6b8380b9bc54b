// The entities that a change cursor's marks stand for. It keeps the values that it last saw, and compares the blocks
// that have been written.
import { ChangeCursor } from '../ecs/change-cursor.js'
import { checkComponent, type AnyComponent } from '../ecs/component.js'
import type { Entity } from '../ecs/entity.js'
import type { Matches } from '../ecs/kinds.js'
import { BLOCK_SHIFT, Store } from '../ecs/store.js'
import { Table } from '../ecs/table.js'
import { fail } from '../errors.js'
import { rawWorld, type RawWorld } from './raw-world.js'
import type { World } from './types.js'

/** What has changed among the entities that have all of some components. Each list is in spawn order. */
export interface Changed {
  readonly added: readonly Entity[]
  /** Those with a field that now holds another value. */
  readonly written: readonly Entity[]
  /** Those that were despawned, or lost one of the components. */
  readonly removed: readonly Entity[]
}

/**
 * Defines a cursor. Each call of it says what differs in a world from what the call before saw there, and at first
 * every entity is added. It is for keeping a cache right, through restores too, and is itself no part of the state.
 */
/* @__NO_SIDE_EFFECTS__ */
export function changes(components: readonly AnyComponent[]): (world: World) => Changed {
  if (!Array.isArray(components)) fail('changes() takes a list of components, such as [Transform].')
  const watched = [...components]
  watched.forEach(checkComponent)

  class Reader {
    readonly #table: Table
    readonly #cursor: ChangeCursor
    readonly #matches: Matches
    readonly #stores: Store[]
    /** Every field of each entity that was there at the last look. */
    readonly #seen = new Map<Entity, unknown[]>()
    #rows: Int32Array | undefined

    constructor({ table }: RawWorld) {
      this.#table = table
      this.#stores = watched.map((component) => table.store(component))
      this.#cursor = new ChangeCursor(table, watched)
      this.#matches = table.matching(watched)
    }

    read(): Changed {
      const table = this.#table
      const seen = this.#seen
      const rows = table.rows(this.#matches)
      const [added, written, removed]: Entity[][] = [[], [], []]
      const regrouped = rows !== this.#rows
      this.#rows = rows
      if (!this.#cursor.look() && !regrouped) return { added, written, removed }
      for (let i = 0, block = -1, marked = false; i < rows.length; i++) {
        const row = rows[i]
        if (row >> BLOCK_SHIFT !== block) {
          block = row >> BLOCK_SHIFT
          marked = !watched.length || this.#cursor.marks.some((marks) => marks.at(block))
        }
        if (!marked) continue
        const entity = table.ids[row] as Entity
        if (!seen.has(entity)) added.push(entity)
        if (this.#update(entity, row) && added.at(-1) !== entity) written.push(entity)
      }
      if (seen.size > rows.length)
        for (const entity of seen.keys())
          if (!this.#matches[table.kinds[table.rowOf(entity)]] && seen.delete(entity)) removed.push(entity)
      return { added, written, removed: removed.toSorted((a, b) => a - b) }
    }

    /** True if a value differs from the one that was kept. */
    #update(entity: Entity, row: number): boolean {
      const values = this.#seen.get(entity) ?? this.#seen.set(entity, []).get(entity)!
      let differs = false
      let at = 0
      for (const { data } of this.#stores) {
        for (const column of data) {
          differs ||= !Object.is(values[at], column[row])
          values[at++] = column[row]
        }
      }
      return differs
    }
  }

  return (world) => rawWorld(world).cached(Reader).read()
}
