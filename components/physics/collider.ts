import { component, cos, sin, Transform, type Entity, type Handler, type Point } from '../../core.js'
import { Solid, type Footprint, type RawWorld } from '../../src/extend/index.js'

/** What a collider's `onHit` or `onEnter` is told of the meeting. */
export interface Contact {
  /** For a tile, its layer. */
  readonly other: Entity
  /** From the other's surface toward this entity. */
  readonly normalX: number
  readonly normalY: number
  /** How fast they were closing, in pixels a second. */
  readonly speed: number
  /** For a tile, its cell. */
  readonly cell?: Point
  /** From a rigid body: the other's collider that was met, which may be a child of it. */
  readonly part?: Entity
  /** From a rigid body: where they met, in the world. */
  readonly point?: Point
  /** From a rigid body: how hard they met, as mass times pixels a second. */
  readonly impulse?: number
}

/**
 * A shape for physics: a polygon if it has points, a circle if it has a radius, and otherwise a box. With no
 * shape given, it is fitted once to what the entity draws. A solid wall or platform turns and scales with its entity.
 */
export const Collider = /* @__PURE__ */ component(
  'Collider',
  {
    width: 0,
    height: 0,
    radius: 0,
    points: [] as readonly Point[],
    offsetX: 0,
    offsetY: 0,
    /** Bits. Two colliders meet if each one's mask has a bit of the other's layer. */
    layer: 1,
    mask: -1,
    /** Stops only what comes from above. */
    oneWay: false,
    /** Neither stops nor is stopped, and reports overlaps. */
    trigger: false,
    /** Runs when a body runs into something solid. For the ground, only as it lands or steps onto another entity. */
    onHit: null as Handler<Contact> | null,
    /** Runs when a trigger and another collider begin to overlap. One of them must have a `Body`. */
    onEnter: null as Handler<Contact> | null,
    /** The other may have been despawned. */
    onExit: null as Handler<{ readonly other: Entity }> | null,
    /** What has entered and not left. It is kept for a trigger, and for a collider with `onEnter` or `onExit`. */
    touching: [] as readonly Entity[],
    /** @internal The entity's scale when the shape was fitted, which its sizes include. */
    fittedScaleX: 1,
    /** @internal */
    fittedScaleY: 1,
    /** Makes the shorter sides of the box half circles. It then counts as a polygon. */
    capsule: false,
    /** Makes the points an open line, with no inside. */
    chain: false,
  },
  { requires: [Transform], feature: 'physics', traits: [/* @__PURE__ */ Solid(footprintOf)] },
)

function footprintOf({ table }: RawWorld, row: number): Footprint {
  const { width, height, radius, points, offsetX, offsetY, fittedScaleX, fittedScaleY, capsule } =
    table.store(Collider).columns
  const [x, y] = [offsetX[row] / fittedScaleX[row], offsetY[row] / fittedScaleY[row]]
  if (points[row].length) return { points: points[row].map((at) => ({ x: at.x + x, y: at.y + y })) }
  if (radius[row]) return { radius: Math.abs(radius[row] / fittedScaleX[row]), x, y }
  const [across, down] = [width[row] / fittedScaleX[row], height[row] / fittedScaleY[row]]
  if (capsule[row]) return { points: capsuleOutline(across, down, x, y) }
  return { x: x - across / 2, y: y - down / 2, width: across, height: down }
}

/** A quarter of a circle at each corner, with both its ends, so that the outline reaches all four sides. */
export function capsuleOutline(width: number, height: number, x = 0, y = 0): Point[] {
  const radius = Math.min(Math.abs(width), Math.abs(height)) / 2
  const [across, down] = [width, height].map((side) => Math.abs(side) / 2 - radius)
  return Array.from({ length: 28 }, (_, index) => {
    const quarter = Math.floor(index / 7)
    const angle = ((index - quarter) * Math.PI) / 12
    return {
      x: x + (quarter % 3 ? -across : across) + radius * cos(angle),
      y: y + (quarter < 2 ? down : -down) + radius * sin(angle),
    }
  })
}
