import { GlLab, type GlPainter, type PixelStep, type Viewport } from '../../../src/extend/index.js'
import { UNIT } from './gl-lamp-shaders.js'
import { GlLamps } from './gl-lamps.js'
import { GlMultiplier } from './gl-multiplier.js'
import { GlNormals } from './gl-normals.js'
import type { Illumination, Shader, Shading } from './shading.js'

const LIT_LAYER: PixelStep = {
  glsl: 'vec4 run_(vec2 at) { return first_(at) * vec4(second_((at + corner) / shrink).rgb / unit, 1); }',
}

/** Lights in WebGL2. */
export class GlShading implements Shading {
  readonly #painter: GlPainter

  constructor(painter: GlPainter) {
    this.#painter = painter
  }

  illuminate(illumination: Illumination, viewport: Viewport, work: (shader: Shader) => void): void {
    const painter = this.#painter
    const { gl } = painter
    const lab = painter.kept(GlLab)
    const { area, shrink, ambient, lamps, mapped } = illumination
    lab.session(() => {
      const normals = mapped.length ? painter.kept(GlNormals).draw(mapped, area, viewport) : undefined
      const light = lab.paint(illumination, viewport, (surface) => {
        gl.clearColor(ambient[0] * UNIT, ambient[1] * UNIT, ambient[2] * UNIT, 1)
        gl.clear(gl.COLOR_BUFFER_BIT)
        if (lamps.length) painter.kept(GlLamps).add(illumination, surface, normals)
      })
      work({
        lightTarget: () => painter.kept(GlMultiplier).multiply(light, illumination, viewport),
        lightLayer(passes, part) {
          const uniforms = { shrink, unit: UNIT, corner: [part.x - area.x, part.y - area.y] }
          lab.session(() => {
            const layer = lab.capture(passes, part, viewport)
            lab.cover(LIT_LAYER, uniforms, [layer, light], part, part, viewport)
          })
        },
      })
    })
  }
}
