// For an entity that has a pass of its own, and paints only the part of itself that is seen.
import { boundsOf, cornersOf, multiply, unapply, type Rect } from '../maths/geometry.js'
import type { Pass } from './draw-list.js'
import { lensMatrix } from './lens.js'
import { poseOf } from './pose.js'
import type { Quads } from './quads.js'

/** The row of an entity's own `Quads` that holds its pose. */
export const POSE_ROW = 1

/** A view that sweeps over more screens than this in a tick has jumped. Gliding would draw all that lies between. */
const MAX_SWEPT_SCREENS = 9

/** A view that turns is looked at in this many steps, between which it strays by under 2% of its size. */
const TURN_STEPS = 8

/** The part of a row's own space that must be painted for this tick. Nothing, if it is scaled to nothing. */
export function sightOf(
  base: Pass & { readonly viewpoint: { readonly screen: Rect } },
  row: number,
): { area: Rect; glides: boolean } | undefined {
  const visible = base.viewpoint.screen
  // A finger can drag a group by up to a screen before the next tick.
  const screen = base.group?.follows ? padded(visible, visible.width, visible.height) : visible
  const now = seenAt(base, row, screen, 1)
  if (!Number.isFinite(now.width * now.height)) return undefined
  const swept = sweptBy(base, row, screen)
  const glides = swept.width * swept.height <= now.width * now.height * MAX_SWEPT_SCREENS
  return { area: glides ? swept : now, glides }
}

/** The pass that draws an entity's own quads with its pose. */
export function posedPasses(base: Pass, row: number, quads: Quads, glides: boolean): Pass[] {
  copyPose(base.quads, row, quads, glides)
  const previous = glides ? base.previous : base.current
  return quads.count ? [{ ...base, quads, from: 0, to: quads.count, previous }] : []
}

/** A rectangle that reaches further on each side. */
export function padded({ x, y, width, height }: Rect, across: number, down: number): Rect {
  return { x: x - across, y: y - down, width: width + across * 2, height: height + down * 2 }
}

/** What the screen shows of a row's own space, at a point between two ticks. */
function seenAt({ quads, previous, current }: Pass, row: number, screen: Rect, blend: number): Rect {
  const matrix = multiply(lensMatrix(previous, current, { blend }), poseOf(quads, row, blend))
  return boundsOf(cornersOf(screen).map((corner) => unapply(matrix, corner)))
}

/** All that it shows from the last tick to this one. */
function sweptBy(pass: Pass, row: number, screen: Rect): Rect {
  const bases = pass.quads.bases.data
  const turns = pass.previous.rotation !== pass.current.rotation || bases[row * 8] !== bases[row * 8 + 4]
  const steps = turns ? TURN_STEPS : 1
  const views = Array.from({ length: steps + 1 }, (_, step) => seenAt(pass, row, screen, step / steps))
  const swept = boundsOf(views.flatMap(cornersOf))
  const stray = turns ? Math.max(swept.width, swept.height) * 0.02 : 0
  return padded(swept, stray, stray)
}

function copyPose(from: Quads, row: number, to: Quads, glides: boolean): void {
  const { positions, bases } = to
  if (positions.data.length <= POSE_ROW * 4) {
    positions.resize(POSE_ROW + 1)
    bases.resize((POSE_ROW + 1) * 2)
  }
  positions.data.set(from.positions.data.subarray(row * 4, row * 4 + 4), POSE_ROW * 4)
  bases.data.set(from.bases.data.subarray(row * 8, row * 8 + 8), POSE_ROW * 8)
  if (!glides) {
    positions.data.copyWithin(POSE_ROW * 4, POSE_ROW * 4 + 2)
    bases.data.copyWithin(POSE_ROW * 8, POSE_ROW * 8 + 4)
  }
  const [turn, scaleX, scaleY, shear, ...now] = bases.data.subarray(POSE_ROW * 8)
  to.turned = !!(turn || shear || now[0] || now[3])
  to.leastScale = Math.min(...[scaleX, scaleY, now[1], now[2]].map(Math.abs))
  positions.touch(0, POSE_ROW + 1)
  bases.touch(0, (POSE_ROW + 1) * 2)
}
