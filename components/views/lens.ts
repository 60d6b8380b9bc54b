import { clamp, cos, hypot, lerp, sin, type Point, type Rect } from '../../core.js'
import {
  apply,
  boundsOf,
  cornersOf,
  Placement,
  type Lens,
  type Matrix,
  type RawWorld,
} from '../../src/extend/index.js'
import { Parallax } from '../camera/parallax.js'
import type { ViewFields } from './fields.js'

/** A view's lens and its upright rectangle on the screen, given the way from its entity's own space to there. */
export function frameOfView(
  world: RawWorld,
  view: Readonly<ViewFields>,
  toScreen: Matrix,
): { lens: Lens; screen: Rect } {
  const { width, height, follow, bounds, zoom, rotation } = view
  const screen = boundsOf(
    cornersOf({ x: -width / 2, y: -height / 2, width, height }).map((corner) => apply(toScreen, corner)),
  )
  const followed = world.alive(follow) ? world.cached(Placement).of(world.rowOf(follow)) : { x: 0, y: 0 }
  let [x, y] = [view.x + followed.x, view.y + followed.y]
  if (bounds) {
    const [along, across] = [Math.abs(cos(rotation) / zoom), Math.abs(sin(rotation) / zoom)]
    x = within(x, width * along + height * across, bounds.x, bounds.width)
    y = within(y, width * across + height * along, bounds.y, bounds.height)
  }
  return {
    lens: {
      x,
      y,
      zoom: zoom * hypot(toScreen.a, toScreen.b),
      rotation,
      screenX: toScreen.x,
      screenY: toScreen.y,
    },
    screen,
  }
}

/** Bounds that are too small are centred. */
function within(centre: number, seen: number, from: number, length: number): number {
  return seen >= length ? from + length / 2 : clamp(centre, from + seen / 2, from + length - seen / 2)
}

/**
 * The lens for an entity that scrolls at a rate of its own. `Parallax` has placed it for the world's camera, so the
 * view looks from where it will find it as it should be.
 */
export function lensForRate(lens: Lens, camera: Point, rate: Point): Lens {
  return { ...lens, x: lerp(camera.x, lens.x, rate.x), y: lerp(camera.y, lens.y, rate.y) }
}

export function rateOf(world: RawWorld, row: number): Point {
  const { has, columns } = world.table.store(Parallax)
  const rate = { x: 1, y: 1 }
  for (let above = row; above; above = world.cached(Placement).parentRow(above)) {
    if (!has[world.table.kinds[above]]) continue
    rate.x *= columns.rateX[above]
    rate.y *= columns.rateY[above]
  }
  return rate
}
