import { Brush } from '../../src/draw/brush.js'
import { Quads, type Label } from '../../src/draw/quads.js'
import type { Lettering } from '../../src/draw/text/lettering.js'
import { cos, sin, TAU } from '../../src/maths/trigonometry.js'
import { fadedGeometry } from './paint/faded.js'

type Layers = Pick<Label, 'outline' | 'outlineColor' | 'shadowX' | 'shadowY' | 'shadowColor' | 'shadowAlpha'>

/** Gives one world's bitmap text its outlines and shadows. */
export class Effects {
  /** By row, the quads of text that is fading. They are reused, so that a back end keeps its copy of them. */
  readonly #layers = new Map<number, { readonly quads: Quads; readonly brush: Brush }>()

  draw(brush: Brush, lettering: Lettering, label: Layers, alpha: number): void {
    const opacity = alpha * brush.alpha
    const layered = label.outline > 0 || label.shadowX || label.shadowY
    if (!layered || opacity >= 1 || opacity <= 0) {
      this.#layers.delete(brush.row)
      return paintLayers(brush, lettering, label, alpha)
    }
    // Faded one after the other, the outline and the shadow would show through the letters.
    let layer = this.#layers.get(brush.row)
    if (!layer) {
      const quads = new Quads()
      this.#layers.set(brush.row, (layer = { quads, brush: new Brush(quads) }))
    }
    layer.brush.start()
    paintLayers(layer.brush, lettering, label, 1)
    layer.brush.finish()
    brush.geometry(fadedGeometry(brush.row, layer.quads, opacity))
  }
}

function paintLayers(brush: Brush, lettering: Lettering, label: Layers, alpha: number): void {
  const { outline, shadowX, shadowY } = label
  const ring = outline > 0 ? ringOf(outline, lettering.smooth) : undefined
  if (shadowX || shadowY) {
    brush.color(label.shadowColor, alpha * label.shadowAlpha)
    for (const [dx, dy] of ring ?? [[0, 0]]) lettering.silhouette(brush, shadowX + dx, shadowY + dy)
  }
  if (ring) {
    brush.color(label.outlineColor, alpha)
    for (const [dx, dy] of ring) lettering.silhouette(brush, dx, dy)
  }
  lettering.face(brush, alpha)
}

/** Where to put copies of the text so that they make an outline. Pixel art gets square corners. */
function ringOf(width: number, round: boolean): [number, number][] {
  // A wide outline takes an inner ring too, or thin strokes would leave gaps in it.
  const rings =
    width > 2
      ? [
          [width, 16],
          [width / 2, 8],
        ]
      : [[width, 8]]
  return rings.flatMap(([radius, count]) =>
    Array.from({ length: count }, (_, index): [number, number] => {
      const [x, y] = [cos((index * TAU) / count), sin((index * TAU) / count)]
      const reach = round ? radius : radius / Math.max(Math.abs(x), Math.abs(y))
      return [x * reach, y * reach]
    }),
  )
}
