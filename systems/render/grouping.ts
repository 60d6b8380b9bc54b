import { FollowPointer } from '../../components/follow-pointer.js'
import { Transform } from '../../components/transform.js'
import type { Follow, Pass } from '../../src/draw/draw-list.js'
import type { Entity } from '../../src/ecs/entity.js'
import type { Rect } from '../../src/maths/geometry.js'
import type { SceneWorld } from '../../src/world/scene-world.js'
import { Placement } from '../space/placement.js'

/** How the quads of a group are clipped, and what they follow. It notes each clip's place in `clipsNow`. */
export function groupingOf(
  world: SceneWorld,
  group: number,
  clipsBefore: ReadonlyMap<number, Rect>,
  clipsNow: Map<number, Rect>,
): Pick<Pass, 'clips' | 'follow'> {
  const placement = world.cached(Placement)
  const rows = placement.groupsOf(group)
  const follows = rows.map((row) => followOf(world, row))
  const followed = follows.findIndex(Boolean)
  const clips = rows.flatMap((row, index) => {
    const current = placement.ownClip(row)
    const entity = world.table.ids[row]
    if (!current) return []
    clipsNow.set(entity, current)
    return { previous: clipsBefore.get(entity) ?? current, current, follows: index <= followed }
  })
  return { clips, follow: follows[followed] }
}

function followOf(world: SceneWorld, row: number): Follow | undefined {
  const entity = world.table.ids[row] as Entity
  if (!world.has(entity, FollowPointer)) return undefined
  const { pointer, rate, minX, maxX, minY, maxY } = world.get(entity, FollowPointer)
  const { x, y } = world.get(entity, Transform)
  const from = world.input.fingers.find((finger) => finger.pointer === pointer)
  const space = world.cached(Placement).toScreen(row, false)
  return from && { pointer, from, rate, space, limits: [minX - x, maxX - x, minY - y, maxY - y] }
}
