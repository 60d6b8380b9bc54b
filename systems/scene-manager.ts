// The schedule of a tick, and the running game that a host drives.
import type { LibrarySnapshot } from '../src/assets/library.js'
import type { DrawList } from '../src/draw/draw-list.js'
import { freeze } from '../src/ecs/freeze.js'
import { fail } from '../src/errors.js'
import { hashOf } from '../src/kernel/hash.js'
import type { Output } from '../src/kernel/output.js'
import { CHECKPOINT_TICKS, type Recording } from '../src/kernel/replay/recorder.js'
import { inner, Random, Runtime, type Guest, type SceneWorld } from '../src/kernel/runtime.js'
import type { Simulation } from '../src/kernel/simulation.js'
import type { Point } from '../src/maths/geometry.js'
import { seedRandom } from '../src/maths/random.js'
import type { Control, Touched } from '../src/world/control.js'
import type { GameSettings } from '../src/world/feature.js'
import { Devices, type GameInput } from '../src/world/input.js'
import { Awaiting } from '../src/world/service.js'
import type { Scene, System, World } from '../src/world/types.js'
import { animate, animationIndexSystem } from './animation-index.js'
import { controlsOf } from './controls.js'
import { navigate } from './focus.js'
import { hitTestSystem, touchedAt } from './hit-test.js'
import { inputSystem, receive } from './input.js'
import { drawListOf, skipDrawing } from './render/draw-list.js'
import { renderSystem } from './render/render.js'
import { changeScenes } from './scene-changes.js'

type Slot = 'afterInput' | 'beforeSystems' | 'afterSystems' | 'beforeRender'

export class SceneManager implements Simulation {
  drawList: DrawList = { passes: [] }
  readonly outputs: Output[]
  checkpoint = ''
  perform = ({ run }: System, world: World) => run(world)
  readonly #runtime: Runtime
  readonly #slots: Partial<Record<Slot, System[]>> = {}
  /** Whether a throw has left a tick half done. */
  #broken = false

  constructor(settings: GameSettings, start: Scene, seed: number, opening: readonly GameInput[]) {
    const runtime = (this.#runtime = new Runtime(settings, seed))
    this.outputs = runtime.outputs
    seedRandom(runtime.shared.raw(Random), seed)
    for (const { component, values } of settings.shared)
      Object.assign(runtime.shared.raw(component as never), values)
    runtime.changes = [{ type: 'go', scene: start }]
    receive(runtime, this.#record(opening))
    this.#play(() => this.#enterScenes())
  }

  get tick(): number {
    return this.#runtime.tick
  }

  get library(): LibrarySnapshot {
    return this.#runtime.library.snapshot()
  }

  get worlds(): readonly World[] {
    return this.#guest?.worlds() ?? this.#runtime.stack
  }

  get #guest(): Guest | undefined {
    return this.#runtime.stack[0]?.guest
  }

  get waiting(): boolean {
    return this.#runtime.changes.length > 0 || !!this.#guest?.game?.()?.waiting
  }

  get busy(): boolean {
    return this.#runtime.busy
  }

  get inTransition(): boolean {
    return !!(this.#runtime.changeover ?? this.#guest?.game?.()?.inTransition)
  }

  step(input: readonly GameInput[], draw = true): void {
    this.#play(() => {
      const runtime = this.#runtime
      const ticking = runtime.stack.filter((world) => runtime.allows(world, 'tick'))
      if (runtime.changes.length) runtime.recorder.add(this.tick, { type: 'wait' })
      runtime.tick++
      runtime.counters.ticks++
      for (const world of ticking) world.counters.ticks++

      const devices = runtime.shared.raw(Devices)
      const events = (runtime.given = [...devices.deferred, ...this.#record(input)])
      devices.deferred = []
      receive(runtime, navigate(runtime, events))
      this.#tellScenes(events)
      // From the top down, because a higher scene has the first claim on a finger.
      for (const world of runtime.stack.toReversed()) {
        if (world.counters.still) continue
        this.perform(inputSystem, world)
        this.perform(hitTestSystem, world)
        this.#runSlot('afterInput', world)
      }
      for (const world of ticking) {
        this.#runSlot('beforeSystems', world)
        this.#runAll(world.scene.systems, world)
        this.#runSlot('afterSystems', world)
      }
      changeScenes(runtime)
      if (runtime.changeover) runtime.transitionPlayer.advance(runtime)
      for (const world of runtime.stack) {
        if (ticking.includes(world)) this.perform(animationIndexSystem, world)
        else animate(world, 0)
        world.table.compact()
        this.#runSlot('beforeRender', world)
      }
      if (draw) this.drawList = drawListOf(runtime, runtime.worlds())
      else skipDrawing(runtime)
      if (runtime.changes[0]?.resume) this.#enterScenes()
      if (this.tick % CHECKPOINT_TICKS) return
      this.checkpoint = hashOf(runtime, this.tick / CHECKPOINT_TICKS)
      runtime.recorder.add(this.tick, { type: 'check', hash: this.checkpoint })
    })
  }

  arrive(id: number, data?: unknown, facts?: unknown): void {
    const { library, recorder } = this.#runtime
    if (!library.arrive(id, data, facts)) return
    recorder.add(this.tick, { type: 'asset', id, ok: data !== undefined, ...(facts ? { facts } : {}) })
    this.#play(() => {
      this.#guest?.arrived?.()
      this.#enterScenes()
    })
  }

  run(system: System, world: World, queue: GameInput[]): void {
    this.#alone(() => {
      if (system === inputSystem) receive(this.#runtime, queue.splice(0))
      system.run(world)
      if (system === renderSystem) {
        inner(world).teleported.clear()
        this.drawList = drawListOf(this.#runtime, [])
      }
    })
  }

  controls(limit?: number): Control[] {
    return (
      this.#guest?.game?.()?.controls(limit) ??
      this.#runtime.listening().flatMap((world) => controlsOf(world, limit))
    )
  }

  touchedAt(point: Point, lifting?: number): Touched {
    return this.#guest?.game?.()?.touchedAt(point, lifting) ?? touchedAt(this.#runtime, point, lifting)
  }

  withState<T>(work: (runtime: Runtime) => T, rewrites = false): T {
    const runtime = this.#runtime
    return this.#alone(() => {
      const result = work(runtime)
      if (rewrites) {
        this.#broken = false
        this.drawList = drawListOf(runtime, runtime.worlds())
      }
      return result
    })
  }

  hash(): string {
    return hashOf(this.#runtime)
  }

  recording(): Recording {
    return this.#runtime.recorder.recording(
      this.tick,
      this.#broken || this.#runtime.busy ? null : this.hash(),
    )
  }

  /** Returns the events as a replay will give them, which JSON may have changed: -0 is 0, for one. */
  #record(events: readonly GameInput[]): GameInput[] {
    return events.map((given) => {
      const event: Record<string, unknown> = { type: given.type }
      for (const key in given) {
        const value: unknown = given[key as 'type']
        const same = typeof value === 'string' || (value && Number.isFinite(value))
        if (value !== undefined) event[key] = same ? value : freeze(JSON.parse(JSON.stringify(value)), key)
      }
      this.#runtime.recorder.add(this.tick, event as GameInput)
      return event as GameInput
    })
  }

  /** Enters the scenes whose assets are here, and shows them without running a tick. */
  #enterScenes(): void {
    const runtime = this.#runtime
    const resumed = runtime.changes[0]?.resume?.()
    if (resumed) return void (this.drawList = resumed)
    const before = runtime.stack
    changeScenes(runtime)
    // A teleport is in no saved state, so none may be left for the next tick.
    const entered = runtime.stack.filter((world) => !before.includes(world) || world.teleported.size)
    for (const world of entered) {
      animate(world, 0)
      this.#runSlot('beforeRender', world)
    }
    this.drawList = drawListOf(runtime, entered)
  }

  /** Gives the scenes what comes from outside and is no device's: answers, messages, and the player's leaving. */
  #tellScenes(events: readonly GameInput[]): void {
    const runtime = this.#runtime
    const devices = runtime.shared.raw(Devices)
    for (const event of events) {
      const { type } = event
      if (type === 'answer') {
        for (const world of runtime.stack)
          if (!world.counters.still)
            world.table.traitOf(world.table.rowOf(event.id), Awaiting)?.(world, event.id, event)
      } else if (type === 'message') {
        const hearers = runtime.stack.filter(({ scene }) => scene.onMessage).toReversed()
        if (!hearers.length) runtime.warn(`No scene had an onMessage to hear the message '${event.name}'.`)
        for (const world of hearers) world.scene.onMessage!(world, event.name, event.data)
      } else if (type === (devices.active ? 'deactivate' : 'activate')) {
        devices.active = !devices.active
        for (const world of runtime.stack)
          world.scene[devices.active ? 'onActivate' : 'onDeactivate']?.(world)
      }
    }
  }

  #runSlot(slot: Slot, world: SceneWorld): void {
    const features = this.#runtime.featuresIn(world)
    const slots = features === this.#runtime.features ? this.#slots : {}
    this.#runAll((slots[slot] ??= features.flatMap((used) => used[slot] ?? [])), world)
  }

  #runAll(systems: readonly System[], world: SceneWorld): void {
    for (let i = 0; i < systems.length; i++) this.perform(systems[i], world)
  }

  /** Runs the game's own code. What that throws leaves with the recording that leads to it. */
  #play(work: () => void): void {
    this.#alone(() => {
      try {
        work()
      } catch (thrown) {
        this.#broken = true
        const fit = thrown instanceof Error && Object.isExtensible(thrown)
        const error = fit ? thrown : new Error(String(thrown), { cause: thrown })
        // It is not enumerable, or a test runner would print all of it.
        throw Object.defineProperty(error, 'recording', { value: this.recording(), configurable: true })
      }
    })
  }

  #alone<T>(work: () => T): T {
    if (this.#runtime.busy)
      fail('A game cannot be stepped, saved or restored from inside one of its own ticks.')
    this.#runtime.busy = true
    try {
      return work()
    } finally {
      this.#runtime.busy = false
    }
  }
}
