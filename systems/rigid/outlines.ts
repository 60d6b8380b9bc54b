import { RigidBody } from '../../components/rigid/rigid-body.js'
import type { Point } from '../../core.js'
import { cornersOf, type Brush, type RawWorld } from '../../src/extend/index.js'
import { closed, OUTLINE_COLORS, overlay, stroke, thicknessIn } from '../physics/overlay.js'
import { Frames, fromFrame } from './frames.js'
import { groupsOf } from './groups.js'
import { endsOf, JOINTS } from './joint-ends.js'
import { rigidBodies } from './rigid-bodies.js'
import { ringOf } from './shapes/convex.js'
import { pointsIn, type Convex } from './shapes/piece.js'
import { Shapes } from './shapes/shapes.js'

const [SLEEPING, JOINT] = [0x9aa4b0, 0xffffff]
const KINDS = { dynamic: 'body', kinematic: 'kinematic', fixed: 'solid' } as const

const ORIGIN = { x: 0, y: 0 }

/** A line to draw, in the piece's own space. A circle has a spoke, to show that it turns. */
function lineOf({ form, sizes }: Convex): Point[] {
  const [first, second] = sizes
  if (form === 'circle') return [ORIGIN, ...closed(ringOf(ORIGIN, first))]
  if (form === 'box')
    return closed(cornersOf({ x: -first, y: -second, width: first * 2, height: second * 2 }))
  if (form === 'segment') return pointsIn(sizes)
  if (form === 'polygon') return closed(pointsIn(sizes))
  const ring = closed(ringOf(ORIGIN, second))
  const half = ring.length >> 1
  const shifted = (points: Point[], by: number) => points.map(({ x, y }) => ({ x, y: y + by }))
  return closed([...shifted(ring.slice(0, half + 1), first), ...shifted(ring.slice(half), -first)])
}

function paint(brush: Brush, world: RawWorld): void {
  const thickness = thicknessIn(world)
  const shapes = world.cached(Shapes)
  for (const group of groupsOf(world).values()) {
    const type = shapes.typeOf(group)
    const sleeps = type === 'dynamic' && world.get(group.entity, RigidBody).sleeping
    const color = sleeps ? SLEEPING : OUTLINE_COLORS[KINDS[type]]
    const frame = { ...world.cached(Frames).copyOf(group.row), ...(shapes.isUpright(group) && { angle: 0 }) }
    for (const piece of shapes.of(group)) {
      brush.color(piece.trigger ? OUTLINE_COLORS.trigger : piece.oneWay ? OUTLINE_COLORS.oneWay : color, 1)
      const line = lineOf(piece).map((point) => fromFrame(frame, fromFrame(piece, point)))
      stroke(brush, line, thickness)
    }
  }
  brush.color(JOINT, 1)
  JOINTS.forEach((joint, kind) => {
    for (const entity of world.find([joint])) {
      const ends = endsOf(world, entity, kind)
      if (!ends) continue
      stroke(brush, [ends.a, ends.b], thickness)
      const side = thickness * 4
      for (const { x, y } of [ends.a, ends.b])
        brush.box({ x: x - side / 2, y: y - side / 2, width: side, height: side }, side / 2, 0)
    }
  })
}

/** Outlines every collider and joint. Switch it on with `game({ use: [rigidBodies, rigidOutlines] })`. */
export const rigidOutlines = /* @__PURE__ */ overlay('rigidOutlines', {
  uses: [rigidBodies],
  systemName: 'show-rigid-outlines',
  componentName: 'RigidOverlay',
  paint,
})
