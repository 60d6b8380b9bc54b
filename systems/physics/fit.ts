import { Collider } from '../../components/physics/collider.js'
import { Circle, Transform } from '../../core.js'
import { boundsOf, followsEngine1, Shape, type RawWorld } from '../../src/extend/index.js'

export type Fitted = ReturnType<typeof fit>

/** The shape of a collider that was given none, from what its entity draws. One that `scales` may start from nothing. */
export function fit(world: RawWorld, row: number, scales: boolean) {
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
