import { Random, type SceneWorld } from '../../../src/kernel/runtime.js'

/** Notices a write to a world, between two moments of one tick. */
export class WriteWatch {
  readonly #world: SceneWorld
  #before: number | undefined

  constructor(world: SceneWorld) {
    this.#world = world
  }

  start(): void {
    for (const store of this.#world.table.stores.values()) store.publish(false)
    this.#before = this.#writes()
  }

  /** Whether there has been one since it was started. */
  stop(): boolean {
    const written = this.#before !== undefined && this.#writes() !== this.#before
    this.#before = undefined
    return written
  }

  /** It goes up with each change. */
  #writes(): number {
    const { table, locals, runtime } = this.#world
    const marked = [...table.stores.values()].filter(({ pending }) => pending)
    return marked.length + table.size + table.dead + locals.writes + runtime.rawShared(Random).counter
  }
}
