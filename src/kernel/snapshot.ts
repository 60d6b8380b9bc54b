import { restoreLibrary, type LibrarySnapshot } from '../assets/library.js'
import type { SingletonsSnapshot } from '../ecs/singletons.js'
import { restoreTable, snapshotTable, type TableSnapshot } from '../ecs/table-snapshot.js'
import { fail } from '../errors.js'
import { restoreRecorder, snapshotRecorder, type RecorderSnapshot } from './replay/recorder.js'
import { restoreResources, snapshotResources, type ResourcesSnapshot } from './resources.js'
import type { Change, Changeover, Runtime, SceneWorld } from './runtime.js'
import type { Simulation } from './simulation.js'

/** A game's whole state at one moment. It lives in memory, and restores only into the run that made it. */
export interface Snapshot {
  /** Ticks that the game had run. */
  readonly tick: number
  /** @internal */
  readonly state: {
    readonly runtime: Runtime
    readonly shared: SingletonsSnapshot
    readonly library: LibrarySnapshot
    readonly recorder: RecorderSnapshot
    readonly changes: readonly Change[]
    readonly stack: readonly SceneWorld[]
    readonly changeover: Changeover | undefined
    readonly loadingScreen: SceneWorld | undefined
    readonly worlds: readonly {
      world: SceneWorld
      table: TableSnapshot
      locals: SingletonsSnapshot
      resources: ResourcesSnapshot
      teleported: SceneWorld['teleported']
    }[]
  }
}

/** These are not methods of a simulation, so that a game that never rewinds does not carry them. @internal */
export function snapshotOf(simulation: Simulation): Snapshot {
  return simulation.withState(takeSnapshot)
}

/** @internal */
export function rewind(simulation: Simulation, snapshot: Snapshot): void {
  simulation.withState((runtime) => restoreSnapshot(runtime, snapshot), true)
  // These are for the next tick, and drawing the restored game would have used them up.
  for (const { world, teleported } of snapshot.state.worlds)
    teleported.forEach((from, target) => world.teleport(target, from))
}

export function takeSnapshot(runtime: Runtime): Snapshot {
  return {
    tick: runtime.tick,
    state: {
      runtime,
      shared: runtime.shared.snapshot(),
      library: runtime.library.snapshot(),
      recorder: snapshotRecorder(runtime.recorder),
      changes: runtime.changes,
      loadingScreen: runtime.loadingScreen,
      stack: runtime.stack,
      changeover: runtime.changeover,
      worlds: runtime.worlds().map((world) => ({
        world,
        table: snapshotTable(world.table),
        locals: world.locals.snapshot(),
        resources: snapshotResources(world.resources),
        teleported: new Map(world.teleported),
      })),
    },
  }
}

/** @internal */
export function restoreSnapshot(runtime: Runtime, { tick, state }: Snapshot): void {
  if (state?.runtime !== runtime) fail('A snapshot restores only into the run that made it.')
  const kept = state.worlds.map(({ world }) => world)
  for (const world of runtime.worlds()) if (!kept.includes(world)) world.clear()
  for (const { world, table, locals, resources } of state.worlds) {
    restoreTable(world.table, table)
    world.entities.family.rebuild()
    world.locals.restore(locals)
    restoreResources(world.resources, resources)
  }
  runtime.tick = tick
  runtime.stack = state.stack
  runtime.changeover = state.changeover
  runtime.changes = state.changes
  runtime.loadingScreen = state.loadingScreen
  runtime.shared.restore(state.shared)
  restoreRecorder(runtime.recorder, state.recorder)
  restoreLibrary(runtime.library, state.library)
}
