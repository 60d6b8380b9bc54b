import { partsOf } from '../../../components/render-textures/looks.js'
import type { RenderTexture } from '../../../components/render-textures/render-texture.js'
import { sharedCount, stampsFrom, type StampPage } from '../../../components/render-textures/stamps.js'
import { Layer, Transform, type Part, type Rect } from '../../../core.js'
import {
  areaOf,
  CanvasLab,
  GlLab,
  sharedArea,
  sketchPasses,
  type CanvasPainter,
  type Drawer,
  type GlPainter,
  type Painter,
  type Pass,
  type PixelStep,
  type RawWorld,
  type Texture,
  type Viewport,
} from '../../../src/extend/index.js'

/** Each sketch is a world of its own, so a long list is drawn in parts. */
const AT_ONCE = 2000

const FLIP: PixelStep = { glsl: 'vec4 run_(vec2 at) { return first_(vec2(at.x, sizes_[0].y - at.y)); }' }

/** What a back end has drawn on each texture. A WebGL2 one goes by its texture on the GPU, which a release replaces. */
class Progress {
  readonly pages = new WeakMap<object, readonly StampPage[]>()
  readonly canvases = new WeakMap<Texture, CanvasRenderingContext2D>()
}

/** Draws the stamps that a back end has not yet drawn, or all of them after a rewind or a lost context. */
export class TextureUpdate implements Drawer {
  readonly #world: RawWorld
  readonly #texture: Texture
  readonly #pages: readonly StampPage[]
  readonly #viewport: Viewport

  constructor(world: RawWorld, sheet: RenderTexture, pages: readonly StampPage[]) {
    const { width, height } = (this.#texture = world.data(sheet).frames[0].texture)
    this.#world = world
    this.#pages = pages
    this.#viewport = {
      width,
      height,
      scale: sheet.options.resolution ?? 1,
      x: 0,
      y: 0,
      clip: { x: 0, y: 0, width, height },
    }
  }

  bounds(): Rect {
    return { x: 0, y: 0, width: 0, height: 0 }
  }

  drawGl(painter: GlPainter, _: Pass, outer: Viewport): void {
    const { gl, target } = painter
    const uploaded = painter.textureOf(this.#texture)!
    const known = this.#catchUp(painter, uploaded)
    if (known === undefined) return
    const viewport = this.#viewport
    const lab = painter.kept(GlLab)
    const framebuffer = gl.createFramebuffer()
    gl.bindFramebuffer(gl.FRAMEBUFFER, (painter.target = framebuffer))
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, uploaded.texture, 0)
    gl.scissor(0, 0, viewport.width, viewport.height)
    gl.clearColor(0, 0, 0, 0)
    if (known < 0) gl.clear(gl.COLOR_BUFFER_BIT)
    this.#eachPart(painter, known, (passes, area, erases) =>
      lab.session(() => {
        const image = lab.capture(passes, area, viewport)
        // An image's first row is its top, and a target's is its bottom.
        const flipped = { ...area, y: viewport.height - area.y - area.height }
        gl.blendFunc(erases ? gl.ZERO : gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
        lab.cover(FLIP, {}, [image], flipped, flipped, viewport)
        gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
      }),
    )
    gl.bindFramebuffer(gl.FRAMEBUFFER, (painter.target = target))
    gl.deleteFramebuffer(framebuffer)
    gl.viewport(0, 0, outer.width, outer.height)
    gl.bindTexture(gl.TEXTURE_2D, uploaded.texture)
    if (uploaded.mipmapped) gl.generateMipmap(gl.TEXTURE_2D)
  }

  draw2d(painter: CanvasPainter): void {
    const texture = this.#texture
    const known = this.#catchUp(painter, texture)
    if (known === undefined) return
    const { canvases } = painter.kept(Progress)
    if (known < 0 || !canvases.has(texture))
      canvases.set(texture, painter.createContext(texture.width, texture.height))
    const context = canvases.get(texture)!
    const lab = painter.kept(CanvasLab)
    this.#eachPart(painter, known, (passes, area, erases) =>
      lab.session(() => {
        context.globalCompositeOperation = erases ? 'destination-out' : 'source-over'
        context.drawImage(lab.layer(passes, area, this.#viewport).canvas, area.x, area.y)
      }),
    )
    painter.cutouts.replace(texture, context.canvas)
  }

  /** How many of the stamps are there already, or -1 if it must start again. Nothing, if there is nothing to do. */
  #catchUp(painter: Painter, key: object): number | undefined {
    const { pages } = painter.kept(Progress)
    const before = pages.get(key)
    pages.set(key, this.#pages)
    return before === this.#pages ? undefined : before ? sharedCount(before, this.#pages) : -1
  }

  /** Visits the stamps after the first `known`, in parts that all draw or all erase. */
  #eachPart(
    painter: Painter,
    known: number,
    visit: (passes: readonly Pass[], area: Rect, erases: boolean) => void,
  ): void {
    const part: Part[] = []
    let erasing = false
    const flush = () => {
      const passes = part.length ? sketchPasses(this.#world, part.splice(0)) : []
      const area = sharedArea(areaOf(passes, painter, this.#viewport), this.#viewport.clip)
      if (area.width) visit(passes, area, erasing)
    }
    for (const { look, erases, place } of stampsFrom(this.#pages, Math.max(known, 0))) {
      if (erases !== erasing || part.length === AT_ONCE) flush()
      const [x, y, rotation, scaleX, scaleY] = place
      erasing = erases
      part.push([
        Transform({ x, y, rotation, scaleX, scaleY }),
        Layer({ order: part.length }),
        partsOf(this.#world, look),
      ])
    }
    flush()
  }
}
