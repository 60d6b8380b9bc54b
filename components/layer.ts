import { component } from '../src/ecs/component.js'
import { Transform } from './transform.js'

/** Puts an entity and its children in a layer. Layers outrank `z`, and an entity with none is in layer 0. */
export const Layer = /* @__PURE__ */ component(
  'Layer',
  {
    /** A whole number. Higher is drawn later. */
    order: 0,
    /** Adds the entity's y in the world to its `z`, so that what is lower on screen is in front. */
    sortByY: false,
  },
  { requires: [Transform] },
)
