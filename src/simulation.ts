// The line between a game and its hosts. A host knows this file and the data it names, and nothing deeper.
import type { Asset } from './assets/asset.js'
import type { DrawList } from './draw/draw-list.js'
import type { Entity } from './ecs/entity.js'
import type { Point } from './maths/geometry.js'
import type { Feature } from './world/feature.js'
import type { GameInput, ResizeInput } from './world/input.js'
import type { Scene } from './world/scene.js'
import type { Snapshot } from './world/snapshot.js'
import type { System } from './world/system.js'
import type { World } from './world/types.js'

/**
 * How the logical size meets a screen of another shape. `fit` adds bars, `fill` crops, `expand` shows more
 * of the world, and `pixel` is `fit` at a whole number of device pixels to each logical one.
 */
export type Scaling = 'fit' | 'fill' | 'expand' | 'pixel'

export interface GameSettings {
  /** The logical size. Every coordinate in the game is in these pixels, whatever the screen. */
  readonly width: number
  readonly height: number
  /** Ticks a second. The default is 30. */
  readonly tickRate: number
  /** The default is `fit`. */
  readonly scaling: Scaling
  /** The colour behind every scene, and of the bars around them. */
  readonly background: number
  /** Whether images are sampled smoothly. Set it to false for pixel art. A sheet can differ. */
  readonly smooth: boolean
  /** The optional features that the game uses. */
  readonly use: readonly Feature[]
  /** Shown while a scene's assets load. The default is a progress bar. */
  readonly loading: Scene
}

export interface Game extends GameSettings {
  /** @internal */
  begin(seed: number, screen?: ResizeInput): Simulation
}

/** Something that a tick asks its host to do. */
export type Effect =
  | { readonly type: 'command'; readonly command: string }
  | { readonly type: 'load'; readonly id: number; readonly asset: Asset }

/** Something that can be operated, as a screen reader or a test sees it. */
export interface Control {
  readonly entity: Entity
  readonly scene: string
  readonly role: string
  readonly label: string
  readonly disabled: boolean
  /** Its outline in logical screen pixels. */
  readonly shape: readonly Point[]
}

export interface Simulation {
  /** The scenes' worlds, bottom first. */
  readonly worlds: readonly World[]
  /** Whether a scene change is waiting for assets. */
  readonly waiting: boolean
  readonly drawList: DrawList
  /** The host takes these out as it performs them. */
  readonly effects: Effect[]
  /** Runs one tick. */
  step(events: readonly GameInput[]): void
  /** Answers a `load` effect, between ticks. With no data, the load has failed. */
  arrive(id: number, data?: unknown): void
  /** Runs one system alone. The input system takes the events out of the queue; others leave them. */
  run(system: System, world: World, queue: GameInput[]): void
  /** The controls of the scenes that take input, in draw order. */
  controls(): Control[]
  /** The entities that a finger landing here would press, topmost first. */
  targetsAt(point: Point): Entity[]
  snapshot(): Snapshot
  restore(snapshot: Snapshot): void
  hash(): string
}
