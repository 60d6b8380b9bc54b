// A group is an entity and its children, drawn in passes of their own so that they can be clipped, or can
// follow a finger. This code is reached through the components that make one.
import type { Follow, Group } from '../src/draw/draw-list.js'
import type { Entity } from '../src/ecs/entity.js'
import { trait } from '../src/ecs/trait.js'
import { clamp, lerp, type Matrix, type Rect } from '../src/maths/geometry.js'
import type { RawWorld } from '../src/world/raw-world.js'
import type { World } from '../src/world/types.js'
import type { Grouper, Places, Through } from './placing.js'

/** The part of the screen that a group is confined to. */
export const Clipping =
  /* @__PURE__ */ trait<(world: RawWorld, row: number, toScreen: Matrix) => Rect>('Clipping')

/** The finger that a group is drawn under, if any. `space` leads to the screen from where it is placed. */
export const Following =
  /* @__PURE__ */ trait<(world: World, entity: Entity, space: Matrix) => Follow | undefined>('Following')

export const grouper: Grouper = {
  clipsOf: (world, places, group, through) =>
    groupsAt(places, group).flatMap((row) => clipOf(world, places, row, through) ?? []),

  groupOf(world, places, group, lens, glide) {
    const { table } = world
    const rows = groupsAt(places, group)
    const follows = rows.map((row) =>
      table.traitOf(row, Following)?.(world, table.ids[row] as Entity, places.toScreen(row, false, lens)),
    )
    const followed = follows.findIndex(Boolean)
    const clips = rows.flatMap((row, index) => {
      const current = clipOf(world, places, row, lens)
      if (!current) return []
      return { previous: glide(table.ids[row], current), current, follows: index <= followed }
    })
    return groupWith(clips, follows[followed])
  },
}

/** The rows of the groups at or above an entity, nearest first. */
function groupsAt(places: Places, row: number): number[] {
  const group = row && places.of(row).group
  return group ? [group, ...groupsAt(places, places.parentRow(group))] : []
}

function clipOf(world: RawWorld, places: Places, row: number, through?: Through): Rect | undefined {
  return world.table.traitOf(row, Clipping)?.(world, row, places.toScreen(row, true, through))
}

/** It is drawn only inside all of the clips. One that `follows` moves with the finger too. */
function groupWith(
  clips: readonly { previous: Rect; current: Rect; follows: boolean }[],
  follow: Follow | undefined,
): Group {
  return {
    follows: !!follow,
    adjust(shot, blend, { scale, x, y }, pointers) {
      const finger = follow && pointers?.get(follow.pointer)
      let shiftX = 0
      let shiftY = 0
      if (follow && finger) {
        const { from, rate, limits } = follow
        const { a, b, c, d } = follow.space
        const movedX = (finger.x - from.x) * rate
        const movedY = (finger.y - from.y) * rate
        const u = clamp((d * movedX - c * movedY) / (a * d - b * c) || 0, limits[0], limits[1])
        const v = clamp((a * movedY - b * movedX) / (a * d - b * c) || 0, limits[2], limits[3])
        shiftX = a * u + c * v
        shiftY = b * u + d * v
      }
      shot.x += shiftX * scale
      shot.y += shiftY * scale

      let { left, top } = shot
      let right = left + shot.width
      let bottom = top + shot.height
      for (const { previous: from, current: to, follows } of clips) {
        const t = follows ? 1 : blend
        const edgeX = (lerp(from.x, to.x, t) + (follows ? shiftX : 0)) * scale + x
        const edgeY = (lerp(from.y, to.y, t) + (follows ? shiftY : 0)) * scale + y
        left = Math.max(left, Math.round(edgeX))
        top = Math.max(top, Math.round(edgeY))
        right = Math.min(right, Math.round(edgeX + lerp(from.width, to.width, t) * scale))
        bottom = Math.min(bottom, Math.round(edgeY + lerp(from.height, to.height, t) * scale))
      }
      shot.left = left
      shot.top = top
      shot.width = Math.max(right - left, 0)
      shot.height = Math.max(bottom - top, 0)
    },
  }
}
