// What a render takes from a world for its lights. The back ends draw from this, and never touch the world.
import type { Point } from '../../core.js'
import type { Pass } from '../../src/extend/index.js'

/** A light at one tick. */
export interface LightState {
  readonly entity: number
  readonly row: number
  readonly fixed: boolean
  readonly shadows: boolean
  readonly color: number
  /** With the entity's alpha in it. */
  readonly intensity: number
  readonly radius: number
  readonly spread: number
  readonly feather: number
  readonly height: number
  readonly softness: number
  readonly offsetX: number
  readonly offsetY: number
}

/** Closed outlines, as x and y of each edge's start and then of its end. They run clockwise round what is solid. */
export type Edges = readonly number[]

/** Something that casts shadows, in its entity's own space. */
export interface Caster {
  readonly entity: number
  readonly row: number
  /** No part of it is further than this from its origin. */
  readonly reach: number
  /** At least those that are within a distance of a point. */
  edgesNear(point: Point, distance: number): Edges
}

/** A world's lights at the last render and at this one. */
export interface LitStage {
  readonly ambient: readonly [previous: number, current: number]
  readonly lights: readonly (readonly [previous: LightState, current: LightState])[]
  readonly casters: readonly Caster[]
}

/** Neighbours in the draw order that are all lit, or all not. */
export interface Stretch {
  readonly lit: boolean
  readonly passes: readonly Pass[]
}
