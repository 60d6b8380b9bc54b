import { lerp, type Entity, type Rect } from '../../core.js'
import {
  clipOf,
  labDrawer,
  Placement,
  sharedArea,
  type BasePass,
  type Drawer,
  type Lens,
  type Painter,
  type Pass,
  type PixelStep,
  type RawWorld,
  type Viewpoint,
  type Viewport,
} from '../../src/extend/index.js'
import type { ViewFields } from './fields.js'
import { frameOfView, lensForRate, rateOf } from './lens.js'

/** The world as a view sees it. A view shows neither what is fixed to the screen, nor any view. */
export function viewPasses(world: RawWorld, row: number, base: BasePass, view: Readonly<ViewFields>): Pass[] {
  const { rendering } = base
  const placement = world.cached(Placement)
  const { visible, alpha } = placement.of(row)
  if (base.viewpoint.entity || !visible || alpha <= 0) return []
  const entity = world.table.ids[row]
  const { follow, layers, lit } = view
  const now = frameOfView(world, view, placement.toScreen(row))
  const last = rendering.glide(`view ${entity} ${follow}`, now)
  const before = world.teleported.has(follow) || world.teleported.has(entity as Entity) ? now : last
  const lenses = [before.lens, now.lens] as const
  const cameras = base.viewpoint.lensesOf()
  const byRate = new Map<string, readonly [Lens, Lens]>([['1 1', lenses]])
  const viewpoint: Viewpoint = {
    entity,
    screen: now.screen,
    lit,
    backed: view.backgroundAlpha >= 1 && alpha >= 1,
    lensesOf(run) {
      const rate = rateOf(world, run?.row ?? 0)
      const key = `${rate.x} ${rate.y}`
      if (!byRate.has(key))
        byRate.set(key, [lensForRate(lenses[0], cameras[0], rate), lensForRate(lenses[1], cameras[1], rate)])
      return byRate.get(key)!
    },
  }
  const passes = rendering.passesOf(
    rendering.runs.filter(({ fixed, layer }) => !fixed && (layers?.includes(layer) ?? true)),
    viewpoint,
  )

  const areaIn = (painter: Painter, viewport: Viewport) => {
    const { scale, x, y } = viewport
    const at = (key: keyof Rect) => lerp(before.screen[key], now.screen[key], painter.moment.blend) * scale
    const [left, top] = [Math.round(at('x') + x), Math.round(at('y') + y)]
    return {
      x: left,
      y: top,
      width: Math.round(at('x') + at('width') + x) - left,
      height: Math.round(at('y') + at('height') + y) - top,
    }
  }
  const draw = (painter: Painter, _: Pass, viewport: Viewport) => {
    const clip = sharedArea(areaIn(painter, viewport), clipOf(base, painter, viewport))
    if (clip.width) painter.draw(passes, { ...viewport, clip })
  }
  const bounds: Drawer['bounds'] = (painter, _, viewport) => areaIn(painter, viewport)
  const whole: Pass = { ...base, drawer: { drawGl: draw, draw2d: draw, bounds } }
  if (alpha >= 1) return [whole]
  const faded = labDrawer((lab, _, viewport) => {
    const area = sharedArea(areaIn(lab.painter, viewport), viewport.clip)
    if (area.width)
      lab.show(
        lab.run(FADE, { alpha }, [lab.capture([whole], area, viewport)]),
        area,
        area,
        viewport,
        'normal',
      )
  }, bounds)
  return [{ ...base, drawer: faded }]
}

const FADE: PixelStep<{ alpha: number }> = {
  glsl: 'vec4 run_(vec2 at) { return first_(at) * alpha; }',
  js:
    ({ alpha }, first) =>
    (x, y, out) =>
      first(x, y, out).forEach((value, i) => (out[i] = value * alpha)),
}
