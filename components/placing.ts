// How ScreenFixed, ClipArea and FollowPointer bear on placing and drawing, with no import of them.
import type { Group } from '../src/draw/draw-list.js'
import type { Lens } from '../src/draw/lens.js'
import { trait } from '../src/ecs/trait.js'
import type { Matrix, Point, Rect } from '../src/maths/geometry.js'
import type { RawWorld } from '../src/world/raw-world.js'

/** It is fixed to the screen. This moves a point to where its position is measured from. */
export const Anchored =
  /* @__PURE__ */ trait<(world: RawWorld, row: number, origin: { x: number; y: number }) => void>('Anchored')

/** What the world is seen through in place of its camera: a lens, or whatever shows at a point of the screen. */
export type Through = Lens | Point

/** Where a world's rows are. */
export interface Places {
  of(row: number): { readonly group: number }
  parentRow(row: number): number
  toScreen(row: number, own?: boolean, through?: Through): Matrix
}

export interface Grouper {
  /** The clip areas at or above a group, nearest first. */
  clipsOf(world: RawWorld, places: Places, group: number, through?: Through): Rect[]
  /** How a group is drawn in this tick. `glide` gives a clip's place in the last. */
  groupOf(
    world: RawWorld,
    places: Places,
    group: number,
    lens: Lens,
    glide: (entity: number, clip: Rect) => Rect,
  ): Group
}

/** It and its children are drawn in passes of their own. */
export const Grouped = /* @__PURE__ */ trait<Grouper>('Grouped')
