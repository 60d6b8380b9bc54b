// Draws the frames of a document, as Aseprite does for an export.
import { fail } from '../../errors.js'
import type { Rect, Size } from '../../maths/geometry.js'
import type { Bitmap } from '../bitmap.js'
import { blend, BLEND_MODES, needsColor, times } from './blend.js'
import type { AsepriteDocument, Cel, DocumentFrame, Layer, Stored, Tileset } from './document.js'
import { inflated } from './inflate.js'
import { shownLayers } from './layers.js'
import { allowance, checkLimit, MAX_BLENDED_PIXELS, MAX_SPRITE_PIXELS } from './limits.js'

/** Gives the pixel at a place in a cel or a group. */
type Sampler = (x: number, y: number) => number

/** A cel, or a group that is drawn alone first. */
interface Step {
  readonly layer: Layer
  readonly cel?: Cel
  readonly inside?: Step[]
}

/** The pictures of some frames, one at a time. It checks all the limits before it draws the first. */
export function* compose(
  document: AsepriteDocument,
  frames: readonly DocumentFrame[],
  layers?: readonly string[],
): Generator<Bitmap> {
  const { width, height } = document
  checkLimit(width * height * frames.length, MAX_SPRITE_PIXELS, 'pixels in its frames')
  const composer = new Composer(document, shownLayers(document.layers, layers))
  const plans = frames.map((frame) => composer.plan(frame))
  for (const [at, steps] of plans.entries())
    yield { width, height, pixels: new Uint32Array(composer.draw(steps, frames[at]).buffer) }
}

class Composer {
  readonly #document: AsepriteDocument
  readonly #shown: ReadonlySet<Layer>
  readonly #spend = allowance(MAX_BLENDED_PIXELS, 'pixels to blend in all its layers and frames')
  /** Each is kept for the cels that are linked to it. */
  readonly #inflated = new Map<Stored, Uint8Array>()
  /** Each layer's place among the layers of its group. */
  readonly #places: number[]

  constructor(document: AsepriteDocument, shown: ReadonlySet<Layer>) {
    this.#document = document
    this.#shown = shown
    const counts = new Map<Layer | undefined, number>()
    this.#places = document.layers.map(({ parent }) =>
      counts.set(parent, (counts.get(parent) ?? 0) + 1).get(parent)!,
    )
  }

  /** What a frame draws, bottom first. */
  plan({ cels }: DocumentFrame): Step[] {
    const { composesGroups, width, height } = this.#document
    const lists = new Map<Layer | undefined, Step[]>([[undefined, []]])
    const listOf = (group: Layer | undefined): Step[] => {
      if (!lists.has(group)) {
        this.#spend(width * height)
        lists.set(group, [])
        listOf(group!.parent).push({ layer: group!, inside: lists.get(group) })
      }
      return lists.get(group)!
    }
    for (const [layer, cel] of cels) {
      if (!this.#shown.has(layer)) continue
      const area = this.#areaOf(cel)
      this.#spend(area.width * area.height)
      listOf(composesGroups ? layer.parent : undefined).push({ layer, cel })
    }
    // A z-index counts layers, hidden ones too, and cannot take a cel under the background.
    const zOf = ({ cel }: Step) => cel?.zIndex ?? 0
    const orderOf = (step: Step) =>
      (composesGroups ? this.#places[step.layer.index] : step.layer.index) + zOf(step)
    for (const list of lists.values())
      list.sort(
        (a, b) => +b.layer.isBackground - +a.layer.isBackground || orderOf(a) - orderOf(b) || zOf(a) - zOf(b),
      )
    return lists.get(undefined)!
  }

  /** The words are signed, which keeps them out of floating point. */
  draw(steps: readonly Step[], frame: DocumentFrame): Int32Array {
    const { width, height, bytesPerPixel } = this.#document
    const canvas = new Int32Array(width * height)
    for (const { layer, cel, inside } of steps) {
      const group = inside && this.draw(inside, frame)
      const sample: Sampler = cel ? this.#samplerOf(cel, frame) : (x, y) => group![y * width + x]
      const area = cel ? this.#areaOf(cel) : { x: 0, y: 0, width, height }
      const { x: left = 0, y: top = 0, opacity: own = 255 } = cel ?? {}
      const opacity = times(own, layer.opacity)
      const mode =
        bytesPerPixel === 2 && needsColor(layer.blendMode) ? undefined : BLEND_MODES[layer.blendMode]
      // Art has runs of one colour, so the last blend is often the next one too.
      let [back, front, result] = [0, 0, 0]
      for (let y = area.y; y < area.y + area.height; y++) {
        for (let x = area.x, at = y * width + x; x < area.x + area.width; x++, at++) {
          const pixel = sample(x - left, y - top)
          if (!(pixel >>> 24)) continue
          if (pixel !== front || canvas[at] !== back)
            result = blend((back = canvas[at]), (front = pixel), opacity, mode)
          canvas[at] = result
        }
      }
    }
    return canvas
  }

  /** The part of the canvas that a cel covers. */
  #areaOf(cel: Cel): Rect {
    const unit: Size = cel.stored.masks ? this.#tilesetOf(cel.layer) : { width: 1, height: 1 }
    const [x, y] = [Math.max(cel.x, 0), Math.max(cel.y, 0)]
    const width = Math.min(cel.x + cel.stored.width * unit.width, this.#document.width) - x
    const height = Math.min(cel.y + cel.stored.height * unit.height, this.#document.height) - y
    return width > 0 && height > 0 ? { x, y, width, height } : { x, y, width: 0, height: 0 }
  }

  #tilesetOf({ tileset: id, path }: Layer): Tileset {
    const tileset =
      this.#document.tilesets.get(id!) ?? fail(`it is damaged: the layer '${path}' has no tileset`)
    if (!tileset.stored)
      fail(`the tileset '${tileset.name}' is in another file. Save the sprite with its tiles in it`)
    return tileset
  }

  #bytesOf(stored: Stored, place: string): Uint8Array {
    if (!this.#inflated.has(stored)) this.#inflated.set(stored, inflated(stored, place))
    return this.#inflated.get(stored)!
  }

  #samplerOf({ stored, layer }: Cel, frame: DocumentFrame): Sampler {
    const bytes = this.#bytesOf(stored, `a cel of the layer '${layer.path}'`)
    const { masks, unit } = stored
    if (!masks) {
      const colorAt = this.#colorsIn(bytes, layer, frame)
      return (x, y) => colorAt(y * stored.width + x)
    }
    const { name, width, height, count, zeroIsEmpty, stored: tiles } = this.#tilesetOf(layer)
    const colorAt = this.#colorsIn(this.#bytesOf(tiles!, `the tileset '${name}'`), layer, frame)
    return (x, y) => {
      const tile = wordAt(bytes, (Math.trunc(y / height) * stored.width + Math.trunc(x / width)) * unit, unit)
      const id = (tile & masks.id) >>> 0
      if (id >= count || (!id && zeroIsEmpty)) return 0
      const across = tile & masks.x ? width - 1 - (x % width) : x % width
      const down = tile & masks.y ? height - 1 - (y % height) : y % height
      if (!(tile & masks.diagonal)) return colorAt((id * height + down) * width + across)
      return down < width && across < height ? colorAt((id * height + across) * width + down) : 0
    }
  }

  /** Gives a stored pixel's colour by its place. */
  #colorsIn(bytes: Uint8Array, layer: Layer, { palette }: DocumentFrame): (index: number) => number {
    const { bytesPerPixel, transparentIndex } = this.#document
    if (bytesPerPixel === 4) return (index) => wordAt(bytes, index * 4, 4)
    if (bytesPerPixel === 2) return (index) => (bytes[index * 2] * 0x010101) | (bytes[index * 2 + 1] << 24)
    const clear = layer.isBackground ? -1 : transparentIndex
    return (index) => (bytes[index] === clear ? 0 : wordAt(palette, bytes[index] * 4, 4))
  }
}

function wordAt(bytes: Uint8Array, at: number, length: number): number {
  if (length === 4) return bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24)
  return length === 2 ? bytes[at] | (bytes[at + 1] << 8) : bytes[at]
}
