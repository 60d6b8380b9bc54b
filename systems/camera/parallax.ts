import { Parallax } from '../../components/camera/parallax.js'
import { Repeat } from '../../components/camera/repeat.js'
import { Transform } from '../../components/transform.js'
import { unapply, type Point } from '../../src/maths/geometry.js'
import { feature } from '../../src/world/feature.js'
import { inner } from '../../src/world/scene-world.js'
import { system } from '../../src/world/system.js'
import { Placement } from '../space/placement.js'
import { RepeatPasses } from './repeat.js'

/** It moves the entity, and not only its picture, so that its children, taps and cells all agree. */
const scroll = /* @__PURE__ */ system('parallax', (world) => {
  const scene = inner(world)
  const { entities } = scene
  const { width, height } = scene.runtime.settings
  const placement = scene.cached(Placement)
  world.each([Parallax, Transform], (rates, transform, entity) => {
    if (placement.of(entities.rowOf(entity)).fixed) return
    // The camera is measured in the nearest space above that no parallax moves.
    let space = entities.family.parentOf(entity)
    let [groupX, groupY] = [1, 1]
    for (let above = space; above; above = entities.family.parentOf(above)) {
      if (!world.has(above, Parallax)) continue
      groupX *= world.get(above, Parallax).x
      groupY *= world.get(above, Parallax).y
      space = entities.family.parentOf(above)
    }
    const within = (point: Point) => (space ? unapply(placement.of(entities.rowOf(space)), point) : point)
    const view = within(world.camera)
    // A parent that is scaled to nothing has no point under the camera.
    if (!Number.isFinite(view.x + view.y)) return
    const start = within({ x: width / 2, y: height / 2 })
    const { originX, originY } = rates
    const shiftX = groupX * (1 - rates.x) * (view.x - (Number.isNaN(originX) ? start.x : originX))
    const shiftY = groupY * (1 - rates.y) * (view.y - (Number.isNaN(originY) ? start.y : originY))
    if (scene.teleported.has(world.camera)) world.teleport(entity)
    if (shiftX === rates.shiftX && shiftY === rates.shiftY) return
    transform.x = transform.x - rates.shiftX + shiftX
    transform.y = transform.y - rates.shiftY + shiftY
    rates.shiftX = shiftX
    rates.shiftY = shiftY
  })
})

/** Scrolls entities that have `Parallax`, and draws those that have `Repeat`. */
export const parallax = /* @__PURE__ */ feature('parallax', {
  // After whatever moves the camera.
  order: 100,
  beforeRender: [scroll],
  inserter: { component: Repeat, passes: (world, row, base) => world.cached(RepeatPasses).of(row, base) },
})
