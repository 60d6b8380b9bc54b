// The schedule of a tick, and the running game that a host drives.
import type { DrawList } from '../src/draw/draw-list.js'
import { fail } from '../src/errors.js'
import type { Point } from '../src/maths/geometry.js'
import { Random, seedRandom } from '../src/maths/random.js'
import type { Control, Effect, GameSettings, Probe, Simulation } from '../src/simulation.js'
import { hashOf } from '../src/world/hash.js'
import { Devices, type GameInput } from '../src/world/input.js'
import { Runtime } from '../src/world/runtime.js'
import type { SceneWorld } from '../src/world/scene-world.js'
import type { Scene } from '../src/world/scene.js'
import { restoreSnapshot, takeSnapshot, type Snapshot } from '../src/world/snapshot.js'
import type { System } from '../src/world/system.js'
import type { World } from '../src/world/types.js'
import { animate, animationIndexSystem } from './animation-index.js'
import { controlsOf } from './controls.js'
import { navigate } from './focus.js'
import { hitTestSystem, probe } from './hit-test.js'
import { inputSystem, receive } from './input.js'
import { drawListOf } from './render/draw-list.js'
import { renderSystem } from './render/render.js'
import { advanceTransition, changeScenes } from './scene-changes.js'

type Slot = 'afterInput' | 'beforeSystems' | 'afterSystems' | 'beforeRender'

export class SceneManager implements Simulation {
  drawList: DrawList = { passes: [] }
  readonly effects: Effect[]
  readonly #runtime: Runtime
  #busy = false

  constructor(settings: GameSettings, start: Scene, seed: number, opening: readonly GameInput[]) {
    const runtime = (this.#runtime = new Runtime(settings))
    this.effects = runtime.effects
    seedRandom(runtime.shared.raw(Random), seed)
    for (const { component, values } of settings.shared)
      Object.assign(runtime.shared.raw(component as never), values)
    receive(runtime, opening)
    runtime.changes = [{ type: 'go', scene: start }]
    this.#enterScenes()
  }

  get worlds(): readonly World[] {
    return this.#runtime.stack
  }

  get waiting(): boolean {
    return this.#runtime.changes.length > 0
  }

  get inTransition(): boolean {
    return !!this.#runtime.passage
  }

  step(events: readonly GameInput[]): void {
    this.#alone(() => {
      const runtime = this.#runtime
      const ticking = runtime.stack.filter((world) => runtime.allows(world, 'tick'))
      runtime.counters.ticks++
      for (const world of ticking) world.counters.ticks++

      receive(runtime, navigate(runtime, events))
      this.#callActivityHooks(events)
      // From the top down, because a higher scene has the first claim on a finger.
      for (const world of runtime.stack.toReversed()) {
        inputSystem.run(world)
        hitTestSystem.run(world)
        this.#runSlot('afterInput', world)
      }
      for (const world of ticking) {
        this.#runSlot('beforeSystems', world)
        for (const { run } of world.scene.systems) run(world)
        this.#runSlot('afterSystems', world)
      }
      changeScenes(runtime)
      advanceTransition(runtime)
      for (const world of runtime.stack) {
        if (ticking.includes(world)) animationIndexSystem.run(world)
        else animate(world, 0)
        world.table.compact()
        this.#runSlot('beforeRender', world)
      }
      this.drawList = drawListOf(runtime, runtime.worlds())
    })
  }

  arrive(id: number, data?: unknown): void {
    this.#runtime.library.arrive(id, data)
    this.#enterScenes()
  }

  run(system: System, world: World, queue: GameInput[]): void {
    this.#alone(() => {
      if (system === inputSystem) receive(this.#runtime, queue.splice(0))
      system.run(world)
      if (system === renderSystem) this.drawList = drawListOf(this.#runtime, [])
    })
  }

  controls(limit?: number): Control[] {
    return this.#runtime.listening().flatMap((world) => controlsOf(world, limit))
  }

  probe(point: Point, lifting?: number): Probe {
    return probe(this.#runtime, point, lifting)
  }

  snapshot(): Snapshot {
    return this.#alone(() => takeSnapshot(this.#runtime))
  }

  restore(snapshot: Snapshot): void {
    this.#alone(() => {
      restoreSnapshot(this.#runtime, snapshot)
      this.drawList = drawListOf(this.#runtime, this.#runtime.worlds())
    })
  }

  hash(): string {
    return hashOf(this.#runtime)
  }

  /** Between ticks: enters the scenes whose assets are here, and shows them without running a tick. */
  #enterScenes(): void {
    this.#alone(() => {
      const runtime = this.#runtime
      const before = runtime.stack
      changeScenes(runtime)
      const entered = runtime.stack.filter((world) => !before.includes(world))
      for (const world of entered) {
        animate(world, 0)
        this.#runSlot('beforeRender', world)
      }
      this.drawList = drawListOf(runtime, entered)
    })
  }

  #callActivityHooks(events: readonly GameInput[]): void {
    const devices = this.#runtime.shared.raw(Devices)
    for (const { type } of events) {
      if (type !== (devices.active ? 'deactivate' : 'activate')) continue
      devices.active = !devices.active
      for (const world of this.#runtime.stack)
        world.scene[devices.active ? 'onActivate' : 'onDeactivate']?.(world)
    }
  }

  #runSlot(slot: Slot, world: SceneWorld): void {
    for (const used of this.#runtime.settings.use) for (const { run } of used[slot] ?? []) run(world)
  }

  #alone<T>(work: () => T): T {
    if (this.#busy) fail('A game cannot be stepped, saved or restored from inside one of its own ticks.')
    this.#busy = true
    try {
      return work()
    } finally {
      this.#busy = false
    }
  }
}
