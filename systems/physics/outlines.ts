import {
  component,
  cos,
  feature,
  Layer,
  sin,
  system,
  toWorld,
  type Entity,
  type Point,
  type Rect,
  type World,
} from '../../core.js'
import { boundsOf, cornersOf, rawWorld } from '../../src/extend/index.js'
import { Colliders } from './colliders.js'
import type { Piece } from './geometry/piece.js'
import { piecesIn } from './queries/pieces-in.js'

/** A convex part of a collider, or of a tile. */
export interface ColliderOutline {
  readonly entity: Entity
  readonly kind: 'solid' | 'oneWay' | 'trigger' | 'body' | 'kinematic'
  /** In the world. */
  readonly points: readonly Point[]
}

const COLORS = { solid: 0x00e5ff, oneWay: 0xffd400, trigger: 0xff00ff, body: 0x3cff3c, kinematic: 0xff8a00 }

/** Sides of a circle's outline. */
const SIDES = 24

function pointsOf({ x, y, halfWidth, halfHeight, radius, corners, length }: Piece): Point[] {
  if (length)
    return Array.from({ length: length / 2 }, (_, i) => ({
      x: x + corners[i * 2],
      y: y + corners[i * 2 + 1],
    }))
  if (!radius)
    return cornersOf({ x: x - halfWidth, y: y - halfHeight, width: halfWidth * 2, height: halfHeight * 2 })
  return Array.from({ length: SIDES }, (_, i) => {
    const angle = (i * 2 * Math.PI) / SIDES
    return { x: x + radius * cos(angle), y: y + radius * sin(angle) }
  })
}

/** The outlines in a part of the world, by default the part on the screen. It is for tools. */
export function colliderOutlines(
  world: World,
  { x, y, width, height }: Rect = boundsOf(cornersOf(world.screen).map((corner) => toWorld(world, corner))),
): ColliderOutline[] {
  const colliders = rawWorld(world).cached(Colliders).load()
  const area = { left: x, top: y, right: x + width, bottom: y + height }
  return piecesIn(colliders, colliders.rows, area, true).map((piece) => {
    const owner = colliders.owner[piece.row]
    const role = owner ? (colliders.dynamic[owner] ? 'body' : 'kinematic') : 'solid'
    return {
      entity: rawWorld(world).table.ids[piece.row] as Entity,
      kind: piece.trigger ? 'trigger' : piece.oneWay ? 'oneWay' : role,
      points: pointsOf(piece),
    }
  })
}

/** On the one entity that draws them all, so that they are above the tiles and sprites that they describe. */
export const Overlay = /* @__PURE__ */ component('PhysicsOverlay')

const showOutlines = /* @__PURE__ */ system('show-outlines', (world) => {
  const { table } = rawWorld(world)
  const entity = world.find([Overlay])[0] ?? world.spawn(Overlay, Layer({ order: 1_000_000 }))
  table.store(Overlay).touch(table.rowOf(entity), 1)
})

/** Outlines every collider. Switch it on with `game({ use: [physics, physicsOutlines] })`. */
export const physicsOutlines = /* @__PURE__ */ feature('physicsOutlines', {
  definitions: [Overlay],
  prefix: '@',
  order: Infinity,
  beforeRender: [showOutlines],
  draws: [
    {
      components: [Overlay],
      paintRows: (brush, world) => () => {
        for (const { kind, points } of colliderOutlines(world)) {
          brush.color(COLORS[kind], 1)
          points.forEach((to, index) => {
            const from = points.at(index - 1)!
            brush.line(from.x, from.y, to.x, to.y, 1.5 / world.camera.zoom)
          })
        }
      },
    },
  ],
})
