import type { Entity } from '../../src/ecs/entity.js'
import { trait } from '../../src/ecs/trait.js'
import type { World } from '../../src/world/types.js'

/** A component with this has words, which name a control that has no label. */
export const Spoken = /* @__PURE__ */ trait<(world: World, entity: Entity) => string>('Spoken')
