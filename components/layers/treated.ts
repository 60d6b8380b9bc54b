import { clamp, type Entity } from '../../core.js'
import {
  areaOf,
  Arranged,
  clipOf,
  glidingUniforms,
  inverse,
  labDrawer,
  multiply,
  padded,
  Placement,
  poseOf,
  sharedArea,
  Shot,
  type Matrix,
  type Painter,
  type Pass,
  type TraitValue,
  type Viewport,
} from '../../src/extend/index.js'
import { LayerArranger } from './arranger.js'
import { Layered, type LayerPlace, type Treatment } from './layered.js'
import { commonBlend } from './paint/common-blend.js'

/** No material reaches further than this, in the canvas's pixels. */
const MAX_REACH = 512

/** The traits of a component that is a material. */
/* @__NO_SIDE_EFFECTS__ */
export function treats<Values>(treatment: Treatment<Values>): TraitValue[] {
  return [
    Arranged(LayerArranger),
    Layered({ order: treatment.order, wrap: (layer, passes) => wrap(treatment, layer, passes) }),
  ]
}

function wrap<Values>(
  treatment: Treatment<Values>,
  { world, row, component, run, viewpoint, rendering }: LayerPlace,
  passes: Pass[],
): Pass[] {
  const entity = world.table.ids[row] as Entity
  const base = rendering.baseOf(run, viewpoint)
  const uniformsAt = glidingUniforms(world, row, component, rendering)
  const more = treatment.more?.(world, entity)
  const valuesAt = (blend: number) => ({ ...uniformsAt(blend), ...more }) as Values
  const reaches = [0, 1].flatMap((blend) => treatment.reach(valuesAt(blend)) ?? [])
  if (!reaches.length) return passes
  const { alpha } = world.cached(Placement).of(row)

  const placed = (painter: Painter, viewport: Viewport) => {
    const shot = new Shot().of(base, painter.moment, viewport)
    const matrix = multiply(shot, poseOf(base.quads, row, shot.blend))
    const scale = Math.sqrt(Math.abs(matrix.a * matrix.d - matrix.b * matrix.c))
    const margin = Math.ceil(clamp(Math.max(...reaches) * scale, 0, treatment.maxReach ?? MAX_REACH))
    const own = areaOf(passes, painter, viewport)
    return { matrix, scale, margin, area: own.width ? padded(own, margin, margin) : own }
  }
  const mode = commonBlend(passes)
  const drawer = labDrawer(
    (lab, _, viewport) => {
      const { painter } = lab
      const { matrix, scale, margin, area: whole } = placed(painter, viewport)
      const clip = clipOf(base, painter, viewport)
      // What is just off the screen can still cast a shadow onto it.
      const area = sharedArea(whole, padded(clip, margin, margin))
      if (!sharedArea(area, clip).width || !scale) return
      const image = lab.capture(passes, area, viewport)
      const piece = {
        lab,
        image,
        matrix: { ...matrix, x: matrix.x - area.x, y: matrix.y - area.y },
        scale,
        alpha,
      }
      lab.show(treatment.apply(piece, valuesAt(painter.moment.blend)), area, clip, viewport, mode)
    },
    (painter, _, viewport) => placed(painter, viewport).area,
  )
  return [{ ...base, drawer: mode === 'normal' ? drawer : { ...drawer, blend: mode } }]
}

/** The two rows of the inverse of a matrix, as a step's uniforms. */
export function inverseRows(matrix: Matrix): [number[], number[]] {
  const { a, b, c, d, x, y } = inverse(matrix)
  return [
    [a, c, x],
    [b, d, y],
  ]
}
