/**
 * Runs in the page before any of its own scripts. It takes over requestAnimationFrame, and makes `window.kit`,
 * which every function passed to `tab.run` receives. On the blank page the kit also has all of kata2d's exports.
 */
export function installKit() {
  const realFrame = requestAnimationFrame.bind(window)
  const requests = new Map()
  const undo = []
  let lastRequest = 0
  let nowMs = 0
  window.requestAnimationFrame = (callback) => (requests.set(++lastRequest, callback), lastRequest)
  window.cancelAnimationFrame = (id) => void requests.delete(id)
  // A fence never passes within one task, and this clock shows many frames in one.
  WebGL2RenderingContext.prototype.getSyncParameter = () => WebGL2RenderingContext.SIGNALED

  // A software GPU would take most of a test's time, so frames that nobody looks at are not rasterised.
  let unseen = true
  for (const [{ prototype }, names] of [
    [WebGL2RenderingContext, ['clear', 'drawElements', 'drawArrays', 'copyTexSubImage2D']],
    [CanvasRenderingContext2D, ['clearRect', 'fillRect', 'drawImage', 'fill', 'stroke']],
  ]) {
    for (const name of names) {
      const draw = prototype[name]
      prototype[name] = function (...args) {
        // Canvases outside the page hold what is drawn once and kept.
        if (!unseen || this.canvas.getRootNode?.() !== document) draw.apply(this, args)
      }
    }
  }
  const withUnseen = (value, work) => {
    const before = unseen
    unseen = value
    try {
      work()
    } finally {
      unseen = before
    }
  }

  const kit = (window.kit = {
    /** Frame requests that are waiting. */
    requests,
    /** For a test's game to write in. `tab.notes()` empties it. */
    notes: [],
    touchEvents: 0,

    /** One display frame, this long after the last. */
    frame(ms = 0) {
      nowMs += ms
      for (const [id, callback] of Array.from(requests)) if (requests.delete(id)) callback(nowMs)
    },

    step(ticks = 1) {
      for (let left = ticks; left > 0; left--) withUnseen(unseen || left > 1, () => kit.frame(1000 / 30))
    },

    /** Only what is drawn inside this reaches the canvas. */
    seen: (draw) => withUnseen(false, draw),

    /** Lets every frame reach the canvas, until the test ends. */
    watch() {
      unseen = false
      undo.push(() => (unseen = true))
    },

    /** Lets the browser lay out, run its observers and deliver the input that it is holding. */
    async settle() {
      for (let i = 0; i < 2; i++) await new Promise(realFrame)
    },

    /** The limit only turns a hang into a message. */
    async until(condition) {
      for (const limit = performance.now() + 20_000; !condition();) {
        if (performance.now() > limit) throw new Error(`Never came true: ${condition}`)
        await new Promise((resolve) => setTimeout(resolve))
      }
    },

    /** A new element in the body. */
    element(css) {
      const element = document.body.appendChild(document.createElement('div'))
      element.style.cssText = css
      return element
    },

    /** Mounts a game as `window.app`, in the body or in a new element with this `css`, and waits for nothing. */
    begin(game, { css, ...options } = {}) {
      const app = kit.mount(game, css ? kit.element(css) : document.body, { seed: 1, ...options })
      undo.push(() => app.destroy())
      return (window.app = app)
    },

    /** As `begin`, and then waits for the first scene and starts the clock. */
    async start(game, options) {
      const app = kit.begin(game, options)
      await app.ready
      await kit.settle()
      kit.frame()
      return app
    },

    /** Draws and reads in one task, after which a WebGL canvas may be cleared. */
    pixels({ canvas } = window.app, draw = kit.frame) {
      kit.seen(draw)
      const { width, height } = canvas
      const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
      context.drawImage(canvas, 0, 0)
      return context.getImageData(0, 0, width, height)
    },

    /** Replaces a property until the test ends. */
    replace(object, name, value) {
      const own = Object.getOwnPropertyDescriptor(object, name)
      Object.defineProperty(object, name, { value, configurable: true, writable: true })
      undo.push(() => (own ? Object.defineProperty(object, name, own) : delete object[name]))
    },

    /** Returns a list that gains a method's name each time that it is called. */
    spy(object, names) {
      const calls = []
      for (const name of names) {
        const original = object[name]
        kit.replace(object, name, function (...args) {
          calls.push(name)
          return original.apply(this, args)
        })
      }
      return calls
    },

    /** A headless browser never hides a page, so this plays its part. */
    hide(hidden) {
      kit.replace(document, 'hidden', hidden)
      document.dispatchEvent(new Event('visibilitychange'))
    },

    reset() {
      while (undo.length) undo.pop()()
      document.body.replaceChildren()
      requests.clear()
      kit.notes.length = 0
    },
  })
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel']) {
    addEventListener(type, ({ pointerType }) => (kit.touchEvents += pointerType === 'touch'), true)
  }
}
