// One world's state, apart from the game's. These are functions, so that a game that calls none carries none.
import type { AnyComponent } from '../ecs/component.js'
import type { SingletonsSnapshot } from '../ecs/singletons.js'
import { copyTable, loadTable, type TableCopy } from '../ecs/table-copy.js'
import { checkOptions, fail } from '../errors.js'
import { rawWorld } from '../world/raw-world.js'
import type { Resource } from '../world/resource.js'
import type { World } from '../world/types.js'
import { hashOfParts } from './hash.js'
import { restoreResources, snapshotResources, type ResourcesSnapshot } from './resources.js'
import { inner, type SceneWorld } from './runtime.js'

/** Which of a world's state is covered. */
export interface WorldParts {
  /** Local components and resources to leave out, such as `Camera`. */
  readonly except?: readonly (AnyComponent | Resource)[]
}

/** What `snapshotWorld` covers, and what it may share. */
export interface WorldSnapshotOptions extends WorldParts {
  /** An earlier snapshot of the world. The columns that are still the same are shared with it, and not copied. */
  readonly after?: WorldSnapshot
}

/** One world's entities, local components and resources at one moment. It never changes. */
export interface WorldSnapshot {
  /** What `world.tick` was. */
  readonly tick: number
  /** How many entities were alive. */
  readonly entities: number
  /** @internal */
  readonly state: {
    readonly world: SceneWorld
    readonly except: readonly unknown[]
    readonly table: TableCopy
    readonly locals: SingletonsSnapshot
    readonly resources: ResourcesSnapshot
  }
}

const without = <Key, Value>(map: ReadonlyMap<Key, Value>, keys: readonly unknown[]) =>
  new Map([...map].filter(([key]) => !keys.includes(key)))

/** Copies a world's state. Shared data, random numbers and the count of handles are the game's, and are not in it. */
export function snapshotWorld(given: World, options: WorldSnapshotOptions = {}): WorldSnapshot {
  checkOptions('snapshotWorld()', options, 'except after')
  const world = inner(rawWorld(given))
  const { except = [], after } = options
  const table = copyTable(world.table, after?.state.table)
  return {
    tick: world.tick,
    entities: table.ids.length - 1 - table.dead,
    state: {
      world,
      except: [...except],
      table,
      locals: without(world.locals.snapshot(), except),
      resources: snapshotResources(without(world.resources, except)),
    },
  }
}

/** Puts a world back as it was, at once, and runs none of the game's code. What the snapshot left out stays as it is. */
export function restoreWorld(world: World, snapshot: WorldSnapshot): void {
  loadWorld(world, snapshot)
}

/** With `sources`, the picture of each row carries on from that of the row which it lists. @internal */
export function loadWorld(given: World, snapshot: WorldSnapshot, sources?: Int32Array): void {
  const world = inner(rawWorld(given))
  const { table, locals, resources, scene } = world
  const state = snapshot?.state
  if (state?.world !== world)
    fail('restoreWorld() takes a snapshot that snapshotWorld() made of the same world.')
  if (!world.runtime.stack.includes(world))
    fail(`This world of scene '${scene.name}' has been left, and cannot be restored.`)
  if (table.loops || table.pinned || world.entities.waiting)
    fail(`restoreWorld() cannot run inside the world's own each(), columns() or spawn(). Call it afterwards.`)

  loadTable(table, state.table, sources)
  world.entities.family.rebuild()
  world.teleported.clear()

  for (const component of state.locals.keys()) locals.raw(component as never)
  const spared = [...locals.snapshot()].filter(([component]) => state.except.includes(component))
  locals.restore(new Map([...state.locals, ...spared]))

  const covered = without(resources, state.except)
  for (const each of covered.keys()) resources.delete(each)
  try {
    restoreResources(covered, state.resources)
  } finally {
    for (const [each, value] of covered) resources.set(each, value)
  }
}

/** Text that is equal for equal states of a world, whatever the screen, the shared data and the other scenes. */
export function hashWorld(given: World, options: WorldParts = {}): string {
  checkOptions('hashWorld()', options, 'except')
  const { runtime, table, locals, resources } = inner(rawWorld(given))
  const { except = [] } = options
  return hashOfParts(runtime, table, without(locals.snapshot(), except), without(resources, except))
}
