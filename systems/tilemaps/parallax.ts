import { Parallax, Tilemap } from '../../components/tilemaps/map-layer.js'
import { Transform } from '../../components/transform.js'
import { unapply } from '../../src/maths/geometry.js'
import { inner } from '../../src/world/scene-world.js'
import { system } from '../../src/world/system.js'
import { Placement } from '../space/placement.js'

/** It moves the layer's entity, and not only its picture, so that its objects, taps and cells all agree. */
export const scrollLayers = /* @__PURE__ */ system('scroll-layers', (world) => {
  const scene = inner(world)
  const { entities } = scene
  world.each([Parallax, Transform], (parallax, transform, entity) => {
    let [groupX, groupY] = [1, 1]
    let map = entities.family.parentOf(entity)
    for (; map && !world.has(map, Tilemap); map = entities.family.parentOf(map)) {
      if (!world.has(map, Parallax)) continue
      groupX *= world.get(map, Parallax).x
      groupY *= world.get(map, Parallax).y
    }
    if (!map) return
    const placement = scene.cached(Placement).of(entities.rowOf(map))
    const origin = world.data(world.get(map, Tilemap).map!).parallaxOrigin
    const view = placement.fixed ? origin : unapply(placement, world.camera)
    // A map that is scaled to nothing has no point under the camera.
    if (!Number.isFinite(view.x + view.y)) return
    transform.x = parallax.offsetX + groupX * (1 - parallax.x) * (view.x - origin.x)
    transform.y = parallax.offsetY + groupY * (1 - parallax.y) * (view.y - origin.y)
    if (scene.teleported.has(world.camera)) world.teleport(entity)
  })
})
