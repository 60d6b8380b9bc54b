import { Circle } from '../../components/circle.js'
import { Collider } from '../../components/physics/collider.js'
import { Transform } from '../../components/transform.js'
import { boundsOf } from '../../src/maths/geometry.js'
import { followsEngine1 } from '../../src/world/rules.js'
import type { SceneWorld } from '../../src/kernel/scene-world.js'
import { Shape } from '../space/shape.js'

export type Fitted = ReturnType<typeof fit>

/** The shape of a collider that was given none, from what its entity draws. One that `scales` may start from nothing. */
export function fit(world: SceneWorld, row: number, scales: boolean) {
  const { table } = world
  const { offsetX, offsetY } = table.store(Collider).columns
  const transform = table.store(Transform).columns
  const shape = world.cached(Shape).of(row, true, true)
  const engine1 = followsEngine1(world)
  const { x, y, width, height } = shape.points && !engine1 ? boundsOf(shape.outline()) : shape
  const round = engine1 ? table.store(Circle).has[table.kinds[row]] : shape.radius
  const scaleX = transform.scaleX[row] || +scales
  const scaleY = transform.scaleY[row] || +scales
  return {
    radius: round ? Math.abs(width * scaleX) / 2 : 0,
    width: round ? 0 : Math.abs(width * scaleX),
    height: round ? 0 : Math.abs(height * scaleY),
    offsetX: offsetX[row] + (x + width / 2) * scaleX,
    offsetY: offsetY[row] + (y + height / 2) * scaleY,
    fittedScaleX: scaleX,
    fittedScaleY: scaleY,
  }
}
