// A layer is an entity and its children, drawn apart and then put in the picture: changed by materials, or masked.
import type { AnyComponent, Entity } from '../../core.js'
import {
  trait,
  type Lab,
  type LabImage,
  type Matrix,
  type Pass,
  type RawWorld,
  type Run,
  type Uniforms,
  type Viewpoint,
  type WorldRendering,
} from '../../src/extend/index.js'

/** What a material is given to work on, in one display frame. */
export interface Workpiece {
  readonly lab: Lab
  readonly image: LabImage
  /** From the entity's own space to the image's pixels. */
  readonly matrix: Matrix
  /** Pixels to each unit of that space. */
  readonly scale: number
  /** How far the entity is faded as a whole. */
  readonly alpha: number
}

/** How a component changes its entity's picture. `Values` are its fields, with colours as `channelsOf` gives them. */
export interface Treatment<Values = never> {
  /** An entity's materials apply in ascending order, and then by name. */
  readonly order: number
  /** How far it reaches beyond the picture, in the entity's own space. Nothing, if it would change nothing. */
  reach(values: Values): number | undefined
  /** The most that it reaches in the canvas's pixels, if it has a limit of its own. */
  readonly maxReach?: number
  apply(piece: Workpiece, values: Values): LabImage
  /** Values that are no plain fields. */
  more?(world: RawWorld, entity: Entity): Uniforms
}

/** A component with this makes its entity a layer. */
export const Layered = /* @__PURE__ */ trait<LayerMaker>('Layered')

/** A layer's entity and component, and where it is in this render: `run` is its first. */
export interface LayerPlace {
  readonly world: RawWorld
  readonly row: number
  readonly component: AnyComponent
  readonly run: Run
  readonly viewpoint: Viewpoint
  readonly rendering: WorldRendering
}

/** Puts a layer's passes through one of its entity's components. */
export interface LayerMaker {
  readonly order: number
  /** Whether its passes hold good until one of its fields is written to. */
  readonly steady?: boolean
  /** The entity whose picture it needs, which is then not shown. */
  sourceOf?(world: RawWorld, row: number): Entity
  /** `earlier` is the passes just before the layer. The last may be taken off, to be returned longer. */
  wrap(layer: LayerPlace, passes: Pass[], source: readonly Pass[], earlier: Pass[]): Pass[]
}
