// How ScreenFixed, ClipArea and FollowPointer bear on placing and drawing, with no import of them.
import type { Group } from '../src/draw/draw-list.js'
import { trait } from '../src/ecs/trait.js'
import type { Matrix, Rect } from '../src/maths/geometry.js'
import type { RawWorld } from '../src/world/raw-world.js'

/** It is fixed to the screen. This moves a point to where its position is measured from. */
export const Anchored =
  /* @__PURE__ */ trait<(world: RawWorld, row: number, origin: { x: number; y: number }) => void>('Anchored')

/** Where a world's rows are. */
export interface Places {
  of(row: number): { readonly group: number }
  parentRow(row: number): number
  toScreen(row: number, own?: boolean): Matrix
}

/** Each clip area's place on the screen, by entity. */
export type Clips = Map<number, Rect>

export interface Grouper {
  /** The clip areas at or above a group, nearest first. */
  clipsOf(world: RawWorld, places: Places, group: number): Rect[]
  /** How a group is drawn in this tick. It notes each clip's place in `now`. */
  groupOf(world: RawWorld, places: Places, group: number, before: Clips, now: Clips): Group
}

/** It and its children are drawn in passes of their own. */
export const Grouped = /* @__PURE__ */ trait<Grouper>('Grouped')
