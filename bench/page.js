// The page's side of the harness. Import it before any engine, so that it owns the display clock.
let muted = false
let nowMs = 0
let requests = new Map()
let lastRequest = 0

// Draw calls would time the software rasteriser. Uploads and every other call are kept, for all alike.
for (const prototype of [WebGLRenderingContext.prototype, WebGL2RenderingContext.prototype]) {
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const draw = prototype[name]
    if (draw) {
      prototype[name] = function (...args) {
        if (!muted) draw.apply(this, args)
      }
    }
  }
}

window.requestAnimationFrame = (callback) => {
  requests.set(++lastRequest, callback)
  return lastRequest
}
window.cancelAnimationFrame = (id) => requests.delete(id)

/** Shows one display frame, this long after the last. */
export function displayFrame(elapsedMs) {
  const due = requests
  requests = new Map()
  nowMs += elapsedMs
  for (const callback of due.values()) callback(nowMs)
}

/** Hands a contender to the runner. `step` does one unit of the work, drawing included. */
export function enter({ canvas, step }) {
  const gl = canvas.getContext('webgl2') ?? canvas.getContext('webgl')
  const readPixels = (width, height) => {
    const pixels = new Uint8Array(width * height * 4)
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels)
    return pixels
  }
  window.contender = {
    /** Mean JavaScript milliseconds a step. The GPU process is drained between steps, off the clock. */
    burst(steps) {
      muted = true
      let total = 0
      for (let i = 0; i < steps; i++) {
        const start = performance.now()
        step()
        total += performance.now() - start
        readPixels(1, 1)
      }
      return total / steps
    },
    /** The mean brightness of a real frame, from 0 to 1. */
    litShare() {
      muted = false
      step()
      const pixels = readPixels(canvas.width, canvas.height)
      let sum = 0
      for (let i = 0; i < pixels.length; i += 4) sum += pixels[i]
      return sum / 255 / (pixels.length / 4)
    },
  }
}

export const count = Number(new URLSearchParams(location.search).get('count'))
