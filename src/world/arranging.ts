// How a plugin takes part in drawing and tapping a whole world, as masks, lights and views do.
import type { Pass, Rendering } from '../draw/draw-list.js'
import type { Lens } from '../draw/lens.js'
import { Quads } from '../draw/quads.js'
import type { Entity } from '../ecs/entity.js'
import { trait } from '../ecs/trait.js'
import type { Matrix, Point, Rect } from '../maths/geometry.js'
import type { RawWorld } from './raw-world.js'

/** Neighbours in a world's draw order. */
export interface Run {
  /** The row of its first entity, or 0 for the scene's background. */
  readonly row: number
  readonly fixed: boolean
  readonly layer: number
  /** The row of the entity that clips it or has it follow a finger, or 0. */
  readonly group: number
  /** It has these if it is geometry or an entity's own passes, and not quads. What they hold is the renderer's own. */
  readonly breaks?: readonly unknown[]
}

/** Where a world is seen from, in one render. */
export interface Viewpoint {
  /** The entity that looks, or 0 for the world's own camera. */
  readonly entity: number
  /** The part of the screen that it shows on. */
  readonly screen: Rect
  readonly lit: boolean
  /** Whether a background of its own, which is no run, already covers its part of the screen. */
  readonly backed?: boolean
  /** The lenses for a run that is not fixed, at the tick before and at this one. */
  lensesOf(run?: Run): readonly [previous: Lens, current: Lens]
}

/** One render of a world, as a plugin sees it. */
export interface WorldRendering extends Rendering {
  /** The world's quads, which hold every row's pose. */
  readonly quads: Quads
  /** Everything that is drawn, in order. */
  readonly runs: readonly Run[]
  /** The passes of some of those, with all arranging done. */
  passesOf(runs: readonly Run[], viewpoint: Viewpoint): Pass[]
  /** A pass with no quads, and with a run's lenses and clips. */
  baseOf(run: Run, viewpoint: Viewpoint): BasePass
}

/** A pass to make others from. */
export interface BasePass extends Pass {
  readonly viewpoint: Viewpoint
  readonly rendering: WorldRendering
}

/** Makes the passes of some runs. */
export type Arrange = (runs: readonly Run[], viewpoint: Viewpoint) => Pass[]

/** Comes between a world's runs and their passes. Each world has one of each class, and none may write to it. */
export interface Arranger {
  /** A higher one works on what the lower ones have made. Masks and materials come first, lights are at 10, and `MainView` is at 20. */
  readonly order: number
  /** Starts a render. Each row that it gives to `part` is in runs of its own. With false, it has nothing to do. */
  begin(part: (row: number) => void, rendering: Rendering): boolean
  arrange(runs: readonly Run[], viewpoint: Viewpoint, next: Arrange, rendering: WorldRendering): Pass[]
}

/** A class of `Arranger`. */
export type ArrangerClass = new (world: RawWorld) => Arranger

/** A component with this brings an arranger to any world that uses it. */
export const Arranged = /* @__PURE__ */ trait<ArrangerClass>('Arranged')

/** A component with this names an entity that is not its child, and yet is masked and given materials with it. */
export const Accompanied = /* @__PURE__ */ trait<(world: RawWorld, row: number) => Entity>('Accompanied')

/** A component with this can keep any entity of its world from being hit at a point of the screen. */
export const Hiding = /* @__PURE__ */ trait<(world: RawWorld, row: number, point: Point) => boolean>('Hiding')

/** A component with this can say that a point of the screen shows the world in its entity, through another matrix than the camera's. */
export const Viewing =
  /* @__PURE__ */ trait<(world: RawWorld, point: Point) => { row: number; matrix: Matrix } | undefined>(
    'Viewing',
  )
