import { Parallax } from '../../components/camera/parallax.js'
import { SpriteRepeat } from '../../components/camera/sprite-repeat.js'
import { feature, system, Transform, type Entity } from '../../core.js'
import {
  apply,
  EVERY_FIELD,
  fail,
  Placement,
  POSITION,
  rawWorld,
  unapply,
  type Matrix,
} from '../../src/extend/index.js'
import { RepeatPasses } from './sprite-repeat.js'

/** It moves the entity, and not only its picture, so that its children, taps and cells all agree. */
const scroll = /* @__PURE__ */ system('parallax', (publicWorld) => {
  const world = rawWorld(publicWorld)
  const { table, teleported } = world
  const { width, height } = world.game.settings
  const centre = { x: width / 2, y: height / 2 }
  const placement = world.cached(Placement)
  const { has, columns: rates } = table.store(Parallax)
  const transforms = table.store(Transform)
  const { x, y } = transforms.columns
  const camera = world.camera
  const rows = table.rows(table.matching([Parallax, Transform]))
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i]
    // The camera is measured in the nearest space above that no parallax moves.
    const parent = placement.parentRow(row)
    let space = parent
    let groupX = 1
    let groupY = 1
    for (let above = space; above; above = placement.parentRow(above)) {
      if (!has[table.kinds[above]]) continue
      groupX *= rates.rateX[above]
      groupY *= rates.rateY[above]
      space = placement.parentRow(above)
    }
    if (placement.of(space || row).fixed) continue
    const view = space ? unapply(placement, camera) : camera
    const start = space ? unapply(placement, centre) : centre
    // A parent that is scaled to nothing has no point under the camera.
    if (!Number.isFinite(view.x + view.y)) continue
    const originX = Number.isNaN(rates.originX[row]) ? start.x : rates.originX[row]
    const originY = Number.isNaN(rates.originY[row]) ? start.y : rates.originY[row]
    const shift = {
      x: groupX * (1 - rates.rateX[row]) * (view.x - originX),
      y: groupY * (1 - rates.rateY[row]) * (view.y - originY),
    }
    if (!Number.isFinite(shift.x + shift.y))
      fail(`Entity ${table.ids[row]} has a Parallax that is not finite.`)
    // The entities between that space and this one may scale or turn it.
    const { x: shiftX, y: shiftY } =
      space === parent
        ? shift
        : unapply(axesOf(placement, parent), space ? apply(axesOf(placement, space), shift) : shift)
    if (!Number.isFinite(shiftX + shiftY)) continue
    if (teleported.has(world.camera)) world.teleport(table.ids[row] as Entity)
    if (shiftX === rates.shiftX[row] && shiftY === rates.shiftY[row]) continue
    x[row] = x[row] - rates.shiftX[row] + shiftX
    y[row] = y[row] - rates.shiftY[row] + shiftY
    rates.shiftX[row] = shiftX
    rates.shiftY[row] = shiftY
    transforms.touch(row, POSITION)
    table.store(Parallax).touch(row, EVERY_FIELD)
  }
})

/** A row's matrix without its position, for distances. */
function axesOf(placement: Placement, row: number): Matrix {
  const { a, b, c, d } = placement.of(row)
  return { a, b, c, d, x: 0, y: 0 }
}

/** Scrolls entities that have `Parallax`, and draws those that have `SpriteRepeat`. */
export const parallax = /* @__PURE__ */ feature('parallax', {
  definitions: [Parallax, SpriteRepeat],
  prefix: '@',
  // After whatever moves the camera.
  order: 100,
  presents: [Transform, Parallax],
  beforeRender: [scroll],
  draws: [
    { components: [SpriteRepeat], passes: (world, row, base) => world.cached(RepeatPasses).of(row, base) },
  ],
})
