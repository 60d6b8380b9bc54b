import type { Point, Rect } from '../../../core.js'
import { grown, type Extent, type GlPainter, type Pass, type Viewport } from '../../../src/extend/index.js'
import type { Masked } from './masked.js'
import { ShiftedQuads } from './shifted-quads.js'

const MAX_WIDTH = 2048
const MAX_HEIGHT = 1024

/** Up to this size, a layer and its mask get room for all that they draw, and so need no clip. */
const MAX_WHOLE_SIDE = 256

/** Passes that take a call of their own: the part of the target that shows them, and their shift into the atlas. */
interface Loose extends Point {
  readonly passes: readonly Pass[]
  readonly shown: Rect
}

/** Where the layers of one atlas go. A frame may have hundreds, so most of them cost no object here. */
export class Batch {
  blend = 0
  count = 0
  width = 0
  height = 0
  /** Four numbers for each layer, as the atlas's vertex shader reads them. */
  areas = new Float32Array(0)
  cells = new Float32Array(0)
  readonly shifted: ShiftedQuads
  readonly loose: Loose[] = []
  #clip: Rect = { x: 0, y: 0, width: 0, height: 0 }
  /** Where the next layer goes. */
  #x = 0
  #y = 0

  constructor(painter: GlPainter) {
    this.shifted = new ShiftedQuads(painter)
  }

  start(blend: number, viewport: Viewport): void {
    this.blend = blend
    this.count = this.width = this.height = this.#x = this.#y = 0
    this.#clip = viewport.clip
    this.shifted.start(viewport)
  }

  /** Returns false if the layer needs another batch. An empty one of its blend takes any. */
  add({ passes, source, invert }: Masked, own: Extent, mask: Extent, blend: number): boolean {
    const clip = this.#clip
    const limit = invert ? own : mask
    const x = Math.max(own.left, limit.left, clip.x)
    const y = Math.max(own.top, limit.top, clip.y)
    const width = Math.min(own.right, limit.right, clip.x + clip.width) - x
    const height = Math.min(own.bottom, limit.bottom, clip.y + clip.height) - y
    if (!(width > 0 && height > 0)) return true

    const left = Math.min(own.left, mask.left)
    const top = Math.min(own.top, mask.top)
    const wholeWidth = Math.max(own.right, mask.right) - left
    const wholeHeight = Math.max(own.bottom, mask.bottom) - top
    const whole = Math.max(wholeWidth, wholeHeight) <= MAX_WHOLE_SIDE
    const across = whole ? wholeWidth : width
    const down = whole ? wholeHeight : height
    if (this.#x + across * 2 > MAX_WIDTH) {
      this.#x = 0
      this.#y = this.height
    }
    if (blend !== this.blend || (this.count && this.#y + down > MAX_HEIGHT)) return false

    const shiftX = this.#x - (whole ? left : x)
    const shiftY = this.#y - (whole ? top : y)
    if (!whole || !this.shifted.add(passes, shiftX, shiftY))
      this.loose.push({ passes, shown: { x, y, width, height }, x: shiftX, y: shiftY })
    if (!whole || !this.shifted.add(source, shiftX + across, shiftY))
      this.loose.push({ passes: source, shown: { x, y, width, height }, x: shiftX + across, y: shiftY })

    const at = this.count++ * 4
    const areas = (this.areas = grown(this.areas, at + 4))
    const cells = (this.cells = grown(this.cells, at + 4))
    areas[at] = x
    areas[at + 1] = y
    areas[at + 2] = width
    areas[at + 3] = height
    cells[at] = x + shiftX
    cells[at + 1] = y + shiftY
    cells[at + 2] = across
    cells[at + 3] = +invert
    this.#x += across * 2
    this.width = Math.max(this.width, this.#x)
    this.height = Math.max(this.height, this.#y + down)
    return true
  }
}
