import { NO_ENTITY, Parent, type Entity } from '../../core.js'
import {
  Accompanied,
  ChangeCursor,
  fail,
  traitOf,
  type Matches,
  type RawWorld,
} from '../../src/extend/index.js'
import { Layered } from './layered.js'

/** Which entities of a world are masks, and for whom. */
export class Sources {
  /** By the row of a masked entity: the row of its mask, or 0 if that has been despawned. */
  readonly byUser = new Map<number, number>()
  readonly rows = new Set<number>()
  /** It rises whenever the layers, their families or their masks may have changed. */
  version = 0
  readonly #world: RawWorld
  readonly #cursor: ChangeCursor
  readonly #layered: Matches
  /** The live rows when it last looked. Any spawn or despawn replaces them. */
  #live: Int32Array | undefined
  #users: Int32Array | undefined

  constructor(world: RawWorld) {
    this.#world = world
    this.#cursor = new ChangeCursor(world.table, [Layered, Parent])
    this.#layered = world.table.matching([Layered])
  }

  /** The rows of every layer. */
  get layers(): Int32Array {
    return this.#world.table.rows(this.#layered)
  }

  /** Catches up with the world. It throws at masks that need each other. */
  update(): this {
    const world = this.#world
    const { table } = world
    const [live, users] = [table.rows(table.matching([])), this.layers]
    if (!this.#cursor.look() && live === this.#live && users === this.#users) return this
    this.#live = undefined
    this.version++
    this.byUser.clear()
    this.rows.clear()
    for (const row of users) {
      for (const each of table.componentsOf(row)) {
        const source = traitOf(each, Layered)?.sourceOf?.(world, row)
        if (source) this.byUser.set(row, table.rowOf(source))
      }
    }
    for (const source of this.byUser.values()) if (source) this.rows.add(source)
    const sound = new Set<number>()
    for (const user of this.byUser.keys()) this.#check(user, [], sound)
    ;[this.#live, this.#users] = [live, users]
    return this
  }

  /** Visits an entity and those of its descendants that are drawn with it, which a mask is not. */
  eachShown(row: number, visit: (row: number, drawnWith: number) => void): void {
    const world = this.#world
    visit(row, row)
    const companion = world.table.rowOf(world.table.traitOf(row, Accompanied)?.(world, row) ?? NO_ENTITY)
    if (companion) visit(companion, row)
    for (const child of world.children(world.table.ids[row] as Entity)) {
      const below = world.table.rowOf(child)
      if (!this.rows.has(below)) this.eachShown(below, visit)
    }
  }

  #check(user: number, path: readonly number[], sound: Set<number>): void {
    const source = this.byUser.get(user)
    if (!source || sound.has(user)) return
    if (path.includes(user)) {
      const { ids } = this.#world.table
      const steps = path
        .slice(path.indexOf(user))
        .map((row) => `entity ${ids[row]} is masked by ${ids[this.byUser.get(row)!]}`)
      fail(
        `Mask.entity leads in a circle: ${steps.join(', and ')}. A mask cannot be, or be a parent of, what it masks.`,
      )
    }
    this.eachShown(source, (row) => this.#check(row, [...path, user], sound))
    sound.add(user)
  }
}
