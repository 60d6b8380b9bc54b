import { component } from '../src/ecs/component.js'
import { Transform } from './transform.js'

/** Hides or fades an entity and its children. A hidden entity cannot be hit; a faded one can. */
export const Visibility = /* @__PURE__ */ component(
  'Visibility',
  { visible: true, alpha: 1 },
  { requires: [Transform] },
)
