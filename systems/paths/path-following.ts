import { FollowPath } from '../../components/paths/follow-path.js'
import { rulerOf } from '../../components/paths/measure.js'
import { feature, system, Transform } from '../../core.js'

const follow = /* @__PURE__ */ system('followPaths', (world) => {
  world.each([Transform, FollowPath], (transform, { d, progress, loop, turn }, entity) => {
    if (!d) return
    const ruler = rulerOf(d, `The FollowPath of entity ${entity}`)
    const { x, y, angle } = ruler.at((loop ? progress - Math.floor(progress) : progress) * ruler.length)
    if (transform.x !== x) transform.x = x
    if (transform.y !== y) transform.y = y
    if (turn && transform.rotation !== angle) transform.rotation = angle
  })
})

/** Moves each entity that has a `FollowPath`. */
export const pathFollowing = /* @__PURE__ */ feature('pathFollowing', {
  definitions: [FollowPath],
  prefix: '@',
  after: ['tweens'],
  before: ['physics', 'camera'],
  afterSystems: [follow],
})
