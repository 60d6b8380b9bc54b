import type { Rect, Size } from '../../maths/geometry.js'
import type { GlPainter, Pass } from '../draw-list.js'
import { withBlend } from '../gl/blending.js'
import { createTarget, deleteTarget, type Target } from '../gl/target.js'
import { BLEND_FLAGS, type Blend } from '../quads.js'
import { blendOfQuad } from '../read-quads.js'
import type { Viewport } from '../viewport.js'
import { viewportOn } from './areas.js'
import { StepPrograms } from './gl-steps.js'
import { Pool } from './pool.js'
import type { Lab, LabImage, PixelStep, Uniforms } from './types.js'

/** A picture in WebGL2. It is in the top left corner of its surface. */
export interface GlImage extends Size {
  readonly surface: Target & Size
}

const COPY: PixelStep = { glsl: 'vec4 run_(vec2 at) { return first_(at); }' }

/** What adds its light is drawn with no alpha. Its brightness stands in for that, as in Canvas2D. */
const LIGHT_AS_ALPHA: PixelStep = {
  glsl: `vec4 run_(vec2 at) {
  vec4 color = first_(at);
  return vec4(color.rgb, max(max(color.r, color.g), max(color.b, color.a)));
}`,
}

function mayAdd({ quads, from, to, drawer }: Pass): boolean {
  if (drawer) return (drawer.blend ?? 'add') === 'add'
  for (let quad = from; quad < to; quad++) if (blendOfQuad(quads, quad) === 'add') return true
  return false
}

/** The lab of the WebGL2 back end, as `painter.kept(GlLab)`. */
export class GlLab implements Lab {
  readonly painter: GlPainter
  readonly #pool: Pool<Target & Size>

  constructor(painter: GlPainter) {
    const { gl } = (this.painter = painter)
    const make = (width: number, height: number) => {
      const target = createTarget(gl, width, height)
      gl.bindFramebuffer(gl.FRAMEBUFFER, painter.target)
      return { ...target, width, height }
    }
    this.#pool = new Pool(make, (surface) => deleteTarget(gl, surface))
  }

  /** Runs some work, after which the pictures that it made are gone. */
  session(work: () => void): void {
    this.#pool.lending(work)
  }

  sweep(): void {
    this.#pool.sweep()
  }

  /** Makes a clear picture, which is the target while `work` runs. `viewport` is that of the target until now. */
  paint({ width, height }: Size, viewport: Size, work: (surface: Size) => void): GlImage {
    const { painter } = this
    const { gl, target, clear } = painter
    const surface = this.#pool.take({ width, height })
    gl.bindFramebuffer(gl.FRAMEBUFFER, (painter.target = surface.framebuffer))
    painter.clear = true
    gl.viewport(0, 0, surface.width, surface.height)
    gl.scissor(0, surface.height - height, width, height)
    gl.clearColor(0, 0, 0, 0)
    gl.clear(gl.COLOR_BUFFER_BIT)
    work(surface)
    gl.bindFramebuffer(gl.FRAMEBUFFER, (painter.target = target))
    painter.clear = clear
    gl.viewport(0, 0, viewport.width, viewport.height)
    return { width, height, surface }
  }

  capture(passes: readonly Pass[], area: Rect, viewport: Viewport): GlImage {
    const image = this.paint(area, viewport, (surface) =>
      this.painter.draw(passes, viewportOn(surface, { x: 0, y: 0 }, area, viewport)),
    )
    if (!passes.some(mayAdd)) return image
    const lit = this.run(LIGHT_AS_ALPHA, {}, [image])
    this.painter.gl.viewport(0, 0, viewport.width, viewport.height)
    return lit
  }

  grab({ x, y, width, height }: Rect, viewport: Viewport): GlImage {
    const { gl } = this.painter
    const surface = this.#pool.take({ width, height })
    gl.bindTexture(gl.TEXTURE_2D, surface.texture)
    gl.copyTexSubImage2D(
      gl.TEXTURE_2D,
      0,
      0,
      surface.height - height,
      x,
      viewport.height - y - height,
      width,
      height,
    )
    return { width, height, surface }
  }

  /** It leaves the context's viewport for `show` to put back. */
  run<U extends Uniforms>(
    step: PixelStep<U>,
    uniforms: U,
    inputs: readonly LabImage[],
    size: Size = inputs[0],
  ): GlImage {
    const { gl, target } = this.painter
    const { width, height } = size
    const surface = this.#pool.take(size)
    gl.bindFramebuffer(gl.FRAMEBUFFER, surface.framebuffer)
    gl.viewport(0, surface.height - height, width, height)
    gl.scissor(0, surface.height - height, width, height)
    this.#use(step, uniforms, inputs, size)
    gl.disable(gl.BLEND)
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4)
    gl.enable(gl.BLEND)
    gl.bindFramebuffer(gl.FRAMEBUFFER, target)
    return { width, height, surface }
  }

  show(image: LabImage, area: Rect, clip: Rect, viewport: Viewport, blend: Blend | 'replace'): void {
    const { gl } = this.painter
    if (blend === 'replace') gl.disable(gl.BLEND)
    if (blend === 'add') gl.blendFuncSeparate(gl.ONE, gl.ONE, gl.ZERO, gl.ONE)
    const draw = () => this.cover(COPY, {}, [image], area, clip, viewport)
    if (blend === 'multiply' || blend === 'screen') withBlend(this.painter, BLEND_FLAGS[blend], draw)
    else draw()
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
    gl.enable(gl.BLEND)
  }

  /** Runs a step straight onto an area of the target, with whatever blending is set. */
  cover<U extends Uniforms>(
    step: PixelStep<U>,
    uniforms: U,
    inputs: readonly LabImage[],
    area: Rect,
    clip: Rect,
    viewport: Size,
  ): void {
    const { gl } = this.painter
    gl.viewport(area.x, viewport.height - area.y - area.height, area.width, area.height)
    gl.scissor(clip.x, viewport.height - clip.y - clip.height, clip.width, clip.height)
    this.#use(step, uniforms, inputs, area)
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4)
    gl.viewport(0, 0, viewport.width, viewport.height)
  }

  /** Puts one or two pictures in the first two texture units. */
  bind(inputs: readonly LabImage[]): void {
    const { gl } = this.painter
    for (const unit of [1, 0]) {
      gl.activeTexture(gl.TEXTURE0 + unit)
      gl.bindTexture(gl.TEXTURE_2D, ((inputs[unit] ?? inputs[0]) as GlImage).surface.texture)
    }
  }

  #use(step: PixelStep<never>, uniforms: Uniforms, inputs: readonly LabImage[], size: Size): void {
    const both = [inputs[0], inputs[1] ?? inputs[0]] as GlImage[]
    const sizes = both.flatMap(({ width, height, surface }) => [width, height, surface.width, surface.height])
    this.bind(inputs)
    this.painter.kept(StepPrograms).use(step, uniforms, { size_: [size.width, size.height], sizes_: sizes })
  }
}
