import { clamp, type Rect } from '../../../core.js'
import { CanvasLab, type CanvasPainter, type Viewport } from '../../../src/extend/index.js'
import { CanvasNormals } from './canvas-normals.js'
import { MAX_RELIEF, type Lamp } from './lamps.js'
import type { Illumination, Shader, Shading } from './shading.js'
import { exposureAt } from './shadow-map.js'

/** Lights in Canvas2D, pixel by pixel. It follows the shaders in gl-lamp-shaders.ts. */
export class CanvasShading implements Shading {
  readonly #painter: CanvasPainter

  constructor(painter: CanvasPainter) {
    this.#painter = painter
  }

  illuminate(illumination: Illumination, viewport: Viewport, work: (shader: Shader) => void): void {
    const painter = this.#painter
    const lab = painter.kept(CanvasLab)
    const { area, width, height, ambient, lamps, mapped } = illumination
    const normals = mapped.length ? painter.kept(CanvasNormals).draw(mapped, area, viewport) : undefined
    const light = new Float32Array(width * height * 3)
    for (let at = 0; at < light.length; at++) light[at] = ambient[at % 3]
    for (const lamp of lamps) addLamp(light, illumination, lamp, normals)
    for (let at = 0; at < light.length; at++) if (light[at] > 2) light[at] = 2
    const relight = (context: CanvasRenderingContext2D, x: number, y: number, part: Rect) => {
      const pixels = context.getImageData(x, y, part.width, part.height)
      multiplyByLight(pixels.data, part, light, illumination)
      context.putImageData(pixels, x, y)
    }
    work({
      lightTarget: () => relight(painter.context, area.x, area.y, area),
      lightLayer: (passes, part) =>
        lab.session(() => {
          const layer = lab.layer(passes, part, viewport)
          relight(layer, 0, 0, part)
          lab.place(layer, part, part, 'normal')
        }),
    })
  }
}

function addLamp(
  light: Float32Array,
  { view, blur, width, height }: Illumination,
  lamp: Lamp,
  normals?: Float32Array,
): void {
  const { radius, wayX, wayY, outer, inner, softness, shadowMap } = lamp
  const centreX = view.a * lamp.x + view.c * lamp.y + view.x
  const centreY = view.b * lamp.x + view.d * lamp.y + view.y
  const [cosine, sine, pixels] = [view.a * blur * blur, view.b * blur * blur, radius / blur]
  const [left, right] = [Math.max(Math.floor(centreX - pixels), 0), Math.min(centreX + pixels, width)]
  const [top, bottom] = [Math.max(Math.floor(centreY - pixels), 0), Math.min(centreY + pixels, height)]
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const across = column + 0.5 - centreX
      const down = row + 0.5 - centreY
      const x = cosine * across + sine * down
      const y = cosine * down - sine * across
      const fall = 1 - (x * x + y * y) / (radius * radius)
      if (fall <= 0) continue
      const cone = clamp(
        ((x * wayX + y * wayY) / Math.max(Math.sqrt(x * x + y * y), 1e-6) - outer) / (inner - outer),
        0,
        1,
      )
      let share = fall * fall * cone * cone * (3 - 2 * cone)
      if (share && shadowMap) share *= exposureAt(shadowMap, x, y, softness, blur)
      const at = row * width + column
      if (normals) {
        const normalX = normals[at * 2]
        const normalY = normals[at * 2 + 1]
        const upward = Math.sqrt(Math.max(1 - normalX * normalX - normalY * normalY, 0))
        share *= clamp(upward - ((normalX * across + normalY * down) * blur) / lamp.height, 0, MAX_RELIEF)
      }
      light[at * 3] += lamp.red * share
      light[at * 3 + 1] += lamp.green * share
      light[at * 3 + 2] += lamp.blue * share
    }
  }
}

/** The pixels are those of a part of the target. The light is read smoothly between its own. */
function multiplyByLight(
  pixels: Uint8ClampedArray,
  part: Rect,
  light: Float32Array,
  { area, shrink, width, height }: Illumination,
): void {
  for (let row = 0, at = 0; row < part.height; row++) {
    const v = clamp((row + part.y - area.y + 0.5) / shrink - 0.5, 0, height - 1)
    const down = v - (v | 0)
    for (let column = 0; column < part.width; column++, at += 4) {
      if (!pixels[at + 3]) continue
      const u = clamp((column + part.x - area.x + 0.5) / shrink - 0.5, 0, width - 1)
      const across = u - (u | 0)
      const above = ((v | 0) * width + (u | 0)) * 3
      const below = down ? above + width * 3 : above
      const right = across ? 3 : 0
      for (let i = 0; i < 3; i++) {
        const upper = light[above + i] + (light[above + right + i] - light[above + i]) * across
        const lower = light[below + i] + (light[below + right + i] - light[below + i]) * across
        pixels[at + i] *= upper + (lower - upper) * down
      }
    }
  }
}
