import { RigidBody } from '../../components/rigid/rigid-body.js'
import { component, feature, Layer, system, type Point } from '../../core.js'
import { cornersOf, rawWorld, type Brush, type RawWorld } from '../../src/extend/index.js'
import { Frames, fromFrame } from './frames.js'
import { groupsOf } from './groups.js'
import { endsOf, JOINTS } from './joint-ends.js'
import { rigidBodies } from './rigid-bodies.js'
import { ringOf } from './shapes/convex.js'
import { pointsIn, type Convex } from './shapes/piece.js'
import { Shapes } from './shapes/shapes.js'

const COLORS = {
  dynamic: 0x3cff3c,
  sleeping: 0x9aa4b0,
  kinematic: 0xff8a00,
  fixed: 0x00e5ff,
  oneWay: 0xffd400,
  trigger: 0xff00ff,
  joint: 0xffffff,
}

const ORIGIN = { x: 0, y: 0 }

/** A line to draw, in the piece's own space. A circle has a spoke, to show that it turns. */
function lineOf({ form, sizes }: Convex): Point[] {
  const [first, second] = sizes
  const closed = (points: Point[]) => [...points, points[0]]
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
  const thickness = 1.5 / world.camera.zoom
  const stroke = (points: readonly Point[]) =>
    points.slice(1).forEach(({ x, y }, at) => brush.line(points[at].x, points[at].y, x, y, thickness))
  const shapes = world.cached(Shapes)
  for (const group of groupsOf(world).values()) {
    const type = shapes.typeOf(group)
    const role = type === 'dynamic' && world.get(group.entity, RigidBody).sleeping ? 'sleeping' : type
    const frame = { ...world.cached(Frames).copyOf(group.row), ...(shapes.isUpright(group) && { angle: 0 }) }
    for (const piece of shapes.of(group)) {
      brush.color(COLORS[piece.trigger ? 'trigger' : piece.oneWay ? 'oneWay' : role], 1)
      stroke(lineOf(piece).map((point) => fromFrame(frame, fromFrame(piece, point))))
    }
  }
  brush.color(COLORS.joint, 1)
  JOINTS.forEach((joint, kind) => {
    for (const entity of world.find([joint])) {
      const ends = endsOf(world, entity, kind)
      if (!ends) continue
      stroke([ends.a, ends.b])
      const side = thickness * 4
      for (const { x, y } of [ends.a, ends.b])
        brush.box({ x: x - side / 2, y: y - side / 2, width: side, height: side }, side / 2, 0)
    }
  })
}

/** On the one entity that draws them all, so that they are above what they describe. */
const Overlay = /* @__PURE__ */ component('RigidOverlay')

const showOutlines = /* @__PURE__ */ system('show-rigid-outlines', (world) => {
  const { table } = rawWorld(world)
  const entity = world.find([Overlay])[0] ?? world.spawn(Overlay, Layer({ order: 1_000_000 }))
  table.store(Overlay).touch(table.rowOf(entity), 1)
})

/** Outlines every collider and joint. Switch it on with `game({ use: [rigidBodies, rigidOutlines] })`. */
export const rigidOutlines = /* @__PURE__ */ feature('rigidOutlines', {
  uses: [rigidBodies],
  definitions: [Overlay],
  prefix: '@',
  order: Infinity,
  beforeRender: [showOutlines],
  draws: [{ components: [Overlay], paintRows: (brush, world) => () => paint(brush, world) }],
})
