// The line between a game and its hosts. A host knows this file and the data it names, and nothing deeper.
import type { LibrarySnapshot } from '../assets/library.js'
import type { Fetchers, Loader } from '../assets/loader.js'
import type { DrawList } from '../draw/draw-list.js'
import type { Size } from '../maths/geometry.js'
import type { GameSettings } from '../world/feature.js'
import type { GameInput } from '../world/input.js'
import type { Scene, System, World } from '../world/types.js'
import type { Output } from './output.js'
import type { Recording } from './replay/recorder.js'
import type { Playing, Runtime } from './runtime.js'

/** A game's definition. It holds no state, so it can be mounted and launched any number of times. */
export interface Game extends GameSettings {
  /** @internal */
  readonly start: Scene
  /** `opening` is what the game knows before its first scene: the screen, and what is stored. @internal */
  begin(seed: number, opening: readonly GameInput[]): Simulation
  /** Makes a page's loader, for a tool that loads files again as they are saved. @internal */
  readonly loaderOf?: <Image extends Size>(fetchers: Fetchers<Image>, smooth: boolean) => Loader<Image>
}

export interface Simulation extends Playing {
  /** Ticks that have run. */
  readonly tick: number
  /** Whether time has stopped, so that the picture must not glide. */
  readonly still?: boolean
  readonly library: LibrarySnapshot
  /** The hash of the latest checkpoint. */
  readonly checkpoint: string
  /** The scenes' worlds, bottom first. */
  readonly worlds: readonly World[]
  /** Whether the game's own code may be running. */
  readonly busy: boolean
  readonly drawList: DrawList
  /** The host takes these out as it performs them. */
  readonly outputs: Output[]
  /** Runs each of a tick's systems. A profiler replaces it. */
  perform?: (system: System, world: World) => void
  /** Runs one tick. Not drawing it changes no state. */
  step(events: readonly GameInput[], draw?: boolean): void
  /** Answers a `load` output, between ticks. With no data, the load has failed. */
  arrive(id: number, data?: unknown, facts?: unknown): void
  /** Runs one system alone. The input system takes the events out of the queue; others leave them. */
  run(system: System, world: World, queue: GameInput[]): void
  /** Lends the state, between ticks. Work that `rewrites` it mends a game that threw, and is drawn afresh. */
  withState<T>(work: (runtime: Runtime) => T, rewrites?: boolean): T
  hash(): string
  recording(): Recording
}
