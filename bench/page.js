// The page's side of the harness. Import it before any engine, so that it owns the display clock.
let muted = true
let nowMs = 0

/** What the row asks of this contender. */
export const options = JSON.parse(new URLSearchParams(location.search).get('options'))

// Draw calls would time the software rasteriser. Uploads and every other call are kept, for all alike.
function mute(owner, name) {
  const draw = owner[name]
  if (!draw) return
  owner[name] = function (a, b, c, d, e) {
    if (!muted) draw.call(this, a, b, c, d, e)
  }
}

for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
  for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'])
    mute(prototype, name)
  // WebGL 1 draws instances through an extension.
  const { getExtension } = prototype
  const seen = new WeakSet()
  prototype.getExtension = function (name) {
    const extension = getExtension.call(this, name)
    if (name === 'ANGLE_instanced_arrays' && extension && !seen.has(extension)) {
      seen.add(extension)
      mute(extension, 'drawArraysInstancedANGLE')
      mute(extension, 'drawElementsInstancedANGLE')
    }
    return extension
  }
}

// The GPU is drained between steps, but a fence cannot say so within one task, and kata2d would then skip its draws.
const { getSyncParameter } = WebGL2RenderingContext.prototype
WebGL2RenderingContext.prototype.getSyncParameter = function (fence, name) {
  getSyncParameter.call(this, fence, name)
  return this.SIGNALED
}

// A ring, so that asking for a frame adds nothing to a contender's garbage.
const requests = Array.from({ length: 256 })
let lastRequest = 0
let lastServed = 0

window.requestAnimationFrame = (callback) => {
  requests[++lastRequest % requests.length] = callback
  return lastRequest
}
window.cancelAnimationFrame = (id) => {
  if (id > lastServed) requests[id % requests.length] = undefined
}

/** Shows one display frame, this long after the last. */
export function displayFrame(elapsedMs) {
  const due = lastRequest
  nowMs += elapsedMs
  while (lastServed < due) requests[++lastServed % requests.length]?.(nowMs)
}

/** Plays display frames until an engine that starts up in its own loop is ready. */
export async function framesUntil(isReady) {
  while (!isReady()) {
    await new Promise((resolve) => setTimeout(resolve, 10))
    if (!isReady()) displayFrame(1000 / 60)
  }
}

/** Precise only under --enable-precise-memory-info. It counts typed arrays too. */
const heapBytes = () => performance.memory.usedJSHeapSize

/**
 * Hands a contender to the runner. `step` does one unit of the work, drawing included, and `prepare` runs before it,
 * off the clock. A contender that computes and does not draw returns its answer from `step`.
 */
export function enter({ canvas, step, prepare, census }) {
  const gl = canvas.getContext('webgl2') ?? canvas.getContext('webgl')
  const pixel = new Uint8Array(4)
  const drain = () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel)
  // The profiler finds the timed work by this function's name.
  function timedStep() {
    return step()
  }
  function advance() {
    prepare?.()
    return step()
  }

  window.contender = {
    /** Mean milliseconds a step. The GPU process is drained after each, which only a whole frame pays for. */
    burst({ steps, wholeFrame, draws = true }) {
      muted = !wholeFrame
      let total = 0
      for (let i = 0; i < steps; i++) {
        prepare?.()
        const start = performance.now()
        timedStep()
        if (wholeFrame) drain()
        total += performance.now() - start
        if (draws || prepare) drain()
      }
      return total / steps
    },
    /** The RGBA bytes of a real frame after this many more steps, in base64. */
    picture(steps) {
      for (let i = 1; i <= steps; i++) {
        muted = i < steps
        advance()
      }
      const pixels = new Uint8Array(canvas.width * canvas.height * 4)
      gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels)
      return pixels.toBase64()
    },
    answers(steps) {
      muted = true
      return Array.from({ length: steps }, advance)
    },
    /** Figures that describe a simulation after this many more steps. */
    census(steps) {
      muted = true
      for (let i = 0; i < steps; i++) advance()
      return census()
    },
    /** The bytes by which each step grew the heap, less what it costs to ask. A collection makes one negative. */
    allocations(steps) {
      muted = true
      const grown = new Float64Array(steps)
      for (let i = 0; i < steps; i++) {
        const idle = heapBytes()
        const before = heapBytes()
        step()
        grown[i] = before < idle ? -1 : heapBytes() - before - (before - idle)
        drain()
      }
      return [...grown]
    },
    heapBytes,
  }
}
