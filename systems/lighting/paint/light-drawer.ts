import {
  areaOf,
  sharedArea,
  Shot,
  type CanvasPainter,
  type Drawer,
  type GlPainter,
  type Painter,
  type Pass,
  type Viewport,
} from '../../../src/extend/index.js'
import type { LitStage, Stretch } from '../stage.js'
import { isMapped } from './baked-normals.js'
import { CanvasShading } from './canvas-shading.js'
import { NORMALS } from './gl-normals.js'
import { GlShading } from './gl-shading.js'
import { channelOf, lampsOf } from './lamps.js'
import type { Illumination, Shading } from './shading.js'
import { Shadows } from './shadows.js'

/** Draws the stretches of a world, up to the last lit one. Its pass has the world's lenses. */
export class LightDrawer implements Drawer {
  readonly #stage: LitStage
  readonly #stretches: readonly Stretch[]
  readonly #screen: Pass
  readonly #ownsTarget: boolean
  readonly #mapped: readonly Pass[]

  /** `screen` has the lenses of what is fixed. With `ownsTarget`, what is already on the target may be lit too. */
  constructor(stage: LitStage, stretches: readonly Stretch[], screen: Pass, ownsTarget: boolean) {
    this.#stage = stage
    this.#stretches = stretches
    this.#screen = screen
    this.#ownsTarget = ownsTarget
    const all = stretches.flatMap(({ lit, passes }) => (lit ? passes : []))
    const first = all.findIndex(isMapped)
    this.#mapped =
      first < 0 ? [] : all.slice(first).map((pass) => (pass.drawer ? pass : { ...pass, variant: NORMALS }))
  }

  drawGl(painter: GlPainter, pass: Pass, viewport: Viewport): void {
    this.#draw(painter, painter.kept(GlShading), pass, viewport)
  }

  draw2d(painter: CanvasPainter, pass: Pass, viewport: Viewport): void {
    this.#draw(painter, painter.kept(CanvasShading), pass, viewport)
  }

  #draw(painter: Painter, shading: Shading, pass: Pass, viewport: Viewport): void {
    const { clip } = viewport
    if (!(clip.width > 0 && clip.height > 0)) return
    const seenOf = (passes: readonly Pass[]) => sharedArea(areaOf(passes, painter, viewport), clip)
    // An unlit stretch that is out of sight parts nothing, and so costs no layer.
    const stretches: Stretch[] = []
    for (const { lit, passes } of this.#stretches) {
      if (!lit && !passes.some(({ drawer }) => drawer) && !seenOf(passes).width) continue
      stretches.push({
        lit,
        passes: stretches.at(-1)?.lit === lit ? [...stretches.pop()!.passes, ...passes] : passes,
      })
    }
    const inPlace = this.#ownsTarget ? stretches.shift() : undefined
    if (inPlace) painter.draw(inPlace.passes, viewport)
    shading.illuminate(this.#illumination(painter, pass, viewport), viewport, (shader) => {
      if (inPlace) shader.lightTarget()
      for (const { lit, passes } of stretches) {
        const area = lit && seenOf(passes)
        if (!area) painter.draw(passes, viewport)
        else if (area.width) shader.lightLayer(passes, area)
      }
    })
  }

  #illumination(painter: Painter, pass: Pass, viewport: Viewport): Illumination {
    const stage = this.#stage
    const { moment } = painter
    const area = viewport.clip
    const shot = new Shot().of(pass, moment, viewport)
    const screen = new Shot().of(this.#screen, moment, viewport)
    const lamps = lampsOf(stage, pass.quads, moment.blend, shot, screen, area)
    const mapped = lamps.length ? this.#mapped : []
    // Light changes slowly from pixel to pixel, unless it falls on a normal map.
    const shrink = mapped.length ? 1 : Math.max(Math.round(viewport.scale), 2)
    const [a, b, c, d, x, y] = [shot.a, shot.b, shot.c, shot.d, shot.x - area.x, shot.y - area.y].map(
      (value) => value / shrink,
    )
    const blur = 1 / Math.hypot(a, b)
    if (stage.casters.length) painter.kept(Shadows).cast(lamps, stage.casters, pass.quads, moment.blend, blur)
    return {
      area,
      shrink,
      width: Math.ceil(area.width / shrink),
      height: Math.ceil(area.height / shrink),
      view: { a, b, c, d, x, y },
      blur,
      ambient: [16, 8, 0].map((shift) => channelOf(...stage.ambient, shift, moment.blend)),
      lamps,
      mapped,
    }
  }
}
