import { shrunken, viewportOf, type Viewport } from '../draw/viewport.js'
import { createElement } from '../extend/elements.js'
import { clamp, type Point, type Rect } from '../maths/geometry.js'
import type { GameSettings } from '../world/feature.js'
import type { ResizeInput } from '../world/input.js'
import { screenOf } from '../world/screen-of.js'

/** Chrome shrinks a WebGL canvas that has more pixels than a square of this side. */
const MAX_CANVAS_SIZE = 5760

/** In device pixels. Layout rounds a length down to a 64th, and a division may fall just short of a whole one. */
const LAYOUT_ALLOWANCE = 0.008

const SIDES = ['top', 'right', 'bottom', 'left'] as const

/** The game's elements in the page, and the map between them and logical pixels. */
export class Surface {
  readonly root: HTMLElement
  readonly canvas: HTMLCanvasElement
  readonly motionQuery = matchMedia('(prefers-reduced-motion: reduce)')
  /** CSS pixels to each logical one. */
  cssScale = 1
  /** At full resolution, which is all that the game and its input know of. */
  viewport!: Viewport
  /** On the canvas, which may have fewer pixels. */
  drawn!: Viewport
  screen!: ResizeInput
  readonly #game: GameSettings
  readonly #maxPixelRatio: number
  /** Its padding is the safe area's insets, which only CSS can read. */
  readonly #insetGauge: HTMLElement
  readonly #observer: ResizeObserver
  /** The element's size in CSS pixels, before any transform. */
  #width: number
  #height: number
  /** The canvas's size in the same pixels. */
  #cssWidth = 1
  #cssHeight = 1
  #pixelRatio = 0
  #share = 1
  #maxSide = MAX_CANVAS_SIZE

  constructor(game: GameSettings, parent: HTMLElement, maxPixelRatio: number, onResize: () => void) {
    this.#game = game
    this.#maxPixelRatio = maxPixelRatio
    // In a parent with no height of its own, the aspect ratio decides.
    const place =
      parent === document.body
        ? 'position:fixed;inset:0'
        : `position:relative;width:100%;height:100%;aspect-ratio:${game.width}/${game.height}`
    this.root = createElement(
      'div',
      parent,
      `${place};overflow:clip;outline:0;touch-action:none;user-select:none;-webkit-user-select:none;` +
        '-webkit-touch-callout:none;-webkit-tap-highlight-color:transparent',
    )
    this.root.tabIndex = 0
    this.canvas = createElement('canvas', this.root, 'position:absolute;inset:0;width:100%;height:100%')
    const insets = SIDES.map((side) => `env(safe-area-inset-${side})`).join(' ')
    // Counting two sides twice makes its size change even when a notch only moves to the opposite side.
    const size = 'box-sizing:content-box;width:env(safe-area-inset-left);height:env(safe-area-inset-top)'
    this.#insetGauge = createElement(
      'div',
      this.root,
      `position:absolute;visibility:hidden;padding:${insets};${size}`,
    )
    this.#width = this.root.clientWidth
    this.#height = this.root.clientHeight
    this.#observer = new ResizeObserver((entries) => {
      const box = entries.find(({ target }) => target === this.root)?.contentRect
      this.#width = box?.width ?? this.#width
      this.#height = box?.height ?? this.#height
      onResize()
    })
    for (const element of [this.root, this.#insetGauge])
      this.#observer.observe(element, { box: 'border-box' })
    this.measure()
  }

  /** True once the page has been zoomed, or moved to a display of another density. */
  get stale(): boolean {
    return this.#pixelRatio !== devicePixelRatio
  }

  /** `maxSide` is the back end's limit, which holds from then on. */
  measure(maxSide = Infinity): void {
    this.#maxSide = Math.min(this.#maxSide, maxSide)
    const { canvas } = this
    // An element that is not displayed has no size. The game runs on as if it had its logical one.
    const shown = this.#width > 0 && this.#height > 0
    const [width, height] = shown ? [this.#width, this.#height] : [this.#game.width, this.#game.height]
    this.#pixelRatio = devicePixelRatio
    const ratio = Math.min(devicePixelRatio, this.#maxPixelRatio, this.#maxSide / Math.max(width, height))
    const [across, down] = [width, height].map((side) => Math.round(side * ratio) || 1)
    this.viewport = viewportOf(this.#game, across, down)
    this.drawAt(this.#share)
    // A box that is not a whole number of device pixels covers one more or one fewer, by where it starts.
    const exact = shown && ratio === devicePixelRatio
    this.#cssWidth = exact ? across / ratio : width
    this.#cssHeight = exact ? down / ratio : height
    canvas.style.width = exact ? `${(across + LAYOUT_ALLOWANCE) / ratio}px` : '100%'
    canvas.style.height = exact ? `${(down + LAYOUT_ALLOWANCE) / ratio}px` : '100%'

    this.cssScale = (this.viewport.scale * this.#cssWidth) / across
    const box = this.root.getBoundingClientRect()
    const gaps = [box.top, innerWidth - box.right, innerHeight - box.bottom, box.left]
    const style = getComputedStyle(this.#insetGauge)
    const insets = SIDES.map((side, index) => {
      const inset = parseFloat(style.getPropertyValue(`padding-${side}`)) || 0
      return clamp(inset - gaps[index], 0, inset) * ratio
    })
    this.screen = {
      ...screenOf(this.#game, this.viewport, insets),
      slop: 10 / this.cssScale,
      reducedMotion: this.motionQuery.matches,
      fullscreen: this.#isFullscreen,
    }
  }

  /** The least share of the resolution that is worth drawing. */
  get leastShare(): number {
    return Math.min(Math.max((this.#isPixelArt ? 1 : 0.5) / this.viewport.scale, 0.2), 1)
  }

  get #isPixelArt(): boolean {
    return !this.#game.smooth || this.#game.scaling === 'pixel'
  }

  /** Gives the canvas a share of its pixels on each side. Pixel art keeps a whole number of them to each of its own. */
  drawAt(wanted: number): void {
    const { canvas, viewport } = this
    const crisp = wanted < 1 && this.#isPixelArt
    const share = crisp
      ? Math.min(Math.max(Math.floor(viewport.scale * wanted + 1e-6), 1) / viewport.scale, 1)
      : wanted
    const { width, height } = (this.drawn = share < 1 ? shrunken(viewport, share) : viewport)
    this.#share = wanted
    canvas.style.imageRendering = crisp ? 'pixelated' : ''
    // Setting a canvas's size clears it, even to the size that it has.
    if (canvas.width !== width) canvas.width = width
    if (canvas.height !== height) canvas.height = height
  }

  /** Whether the game is most of the window, and so may take the keyboard and the wheel. */
  get dominant(): boolean {
    return this.#width * this.#height * 2 >= innerWidth * innerHeight
  }

  /** Whether the game or one of its controls has the keyboard. */
  get focused(): boolean {
    return this.root.contains(this.#tree.activeElement)
  }

  get #isFullscreen(): boolean {
    return this.#tree.fullscreenElement === this.root
  }

  /** The document knows of what is in a shadow root only by its host. */
  get #tree(): Document {
    return this.root.getRootNode() as Document
  }

  /** Lays an element over a logical rectangle. It starts on a whole pixel, which `pointOf` relies on. */
  place({ style }: HTMLElement, { x, y, width, height }: Rect): void {
    const { cssScale, viewport } = this
    const [left, top] = [x + viewport.x / viewport.scale, y + viewport.y / viewport.scale]
    const edges = { left, top, width, height }
    for (const [name, value] of Object.entries(edges))
      style.setProperty(name, `${Math.round(value * cssScale)}px`)
  }

  /** `offsetX` is in the target's own space, so it holds under any CSS transform or scroll. */
  pointOf(event: MouseEvent): Point {
    const { width, height, scale, x, y } = this.viewport
    const target = event.target === this.root ? this.canvas : (event.target as HTMLElement)
    // The browsers that have this leave CSS `zoom` in an event's offsets, and not in an element's.
    const zoom = target.currentCSSZoom ?? 1
    const offsetX = event.offsetX / zoom + target.offsetLeft
    const offsetY = event.offsetY / zoom + target.offsetTop
    // Sixteenths of a pixel are finer than any finger, and short to write down.
    const logical = (pixels: number) => Math.round((pixels / scale) * 16) / 16 + 0
    return {
      x: logical((offsetX * width) / this.#cssWidth - x),
      y: logical((offsetY * height) / this.#cssHeight - y),
    }
  }

  /** Whether a point is in the game, and not on the bars around it. */
  shows({ x, y }: Point): boolean {
    const { width, height } = this.screen
    return Math.abs(2 * x - this.#game.width) <= width && Math.abs(2 * y - this.#game.height) <= height
  }

  /** Resolves with whether it is on. iPhones have no full screen at all. */
  async fullscreen(on = !this.#isFullscreen): Promise<boolean> {
    if (on !== this.#isFullscreen)
      await (on ? this.root.requestFullscreen?.() : document.exitFullscreen())?.catch(() => {})
    return this.#isFullscreen
  }

  destroy(): void {
    this.#observer.disconnect()
    this.root.remove()
    this.canvas.width = this.canvas.height = 0
  }
}
