import type { Texture } from '../../assets/asset.js'
import type { Presenter } from '../../draw/presenter.js'
import { Backlog } from './backlog.js'
import { Device, type Extensions } from './device.js'

/** Nothing, if the browser has no WebGL2. */
export function createWebGlPresenter(
  canvas: HTMLCanvasElement,
  background: number,
  imageOf: (texture: Texture) => CanvasImageSource | undefined,
  extensions: Extensions,
  signal: AbortSignal,
): Presenter | undefined {
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false })
  if (!gl) return undefined
  let device: Device | undefined
  let backlog = new Backlog(gl)
  canvas.addEventListener(
    'webglcontextlost',
    (event) => {
      // This asks for the context back. The draw list and the images are kept, so a new device rebuilds all.
      event.preventDefault()
      device = undefined
      backlog = new Backlog(gl)
    },
    { signal },
  )
  return {
    // A context that is lost already answers null.
    maxSide: gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? 4096,
    admit: (nowMs) => gl.isContextLost() || backlog.admit(nowMs),
    draw(list, moment, viewport) {
      if (gl.isContextLost()) return
      try {
        ;(device ??= new Device(gl, background, imageOf, extensions)).present(list, moment, viewport)
      } catch (error) {
        // The context can go in the middle of a frame, and then creating things fails.
        if (!gl.isContextLost()) throw error
      }
    },
    release: (urls) => device?.release(urls),
    destroy() {
      device = undefined
      // Browsers allow a page only about 16 contexts, and would otherwise keep this one until it is collected.
      gl.getExtension('WEBGL_lose_context')?.loseContext()
    },
  }
}
