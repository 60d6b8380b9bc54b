import type { Entity } from '../src/ecs/entity.js'
import { handler } from '../src/world/handler.js'

/** A step of a timeline, or any other handler, that despawns an entity. */
export const despawn = /* @__PURE__ */ handler(
  'despawn',
  (entity: Entity) => (world) => world.despawn(entity),
)
