import { expect, test } from 'vitest'
import { RENDERERS, useTab } from './page.js'
import { colorAt, difference, extentOf, save, solidUrl } from './pictures.js'

const tab = useTab()

/** A red scene and a blue one, each with a mark, and a sheet that covers the lower half. */
function stage(k) {
  const make = (name, background, x) =>
    k.scene(name, {
      background,
      setup(world) {
        world.spawn(k.Transform({ x, y: 30 }), k.Box({ width: 30, height: 30, color: 0xffffff }))
        world.spawn(k.Transform({ x: 80, y: 90 }), k.Text({ text: name, size: 30, color: 0xffff00 }))
      },
    })
  window.scenes = {
    to: make('to', 0x0000ff, 120),
    sheet: k.scene('sheet', {
      setup: (world) =>
        void world.spawn(k.Transform({ x: 80, y: 90 }), k.Box({ width: 160, height: 60, color: 0x00ff00 })),
    }),
  }
  return k.game({
    start: make('from', 0xff0000, 40),
    width: 160,
    height: 120,
    background: 0x202020,
    use: [k.transitions],
  })
}

/** The window is taller than the game, which so has bars of 20 pixels. */
async function open(renderer) {
  await tab.open({ width: 160, height: 160 })
  await tab.mount(stage, null, { renderer })
}

/** Starts a transition that lasts 30 ticks, and runs some of them. */
async function play(name, ticks, { verb = 'go', scene = 'to', direction } = {}) {
  await tab.run(
    (kit, it) => {
      const transition = kit[it.name]({ durationMs: 1000, ...(it.direction && { direction: it.direction }) })
      window.app.world[it.verb](window.scenes[it.scene], undefined, { transition })
      kit.step(it.ticks)
      kit.frame(16)
    },
    { name, ticks, verb, scene, direction },
  )
  return tab.pixels()
}

// Canvas2D puts a face on whole pixels, and WebGL2 does not. So, of 255, the mean difference may be 1.5, and that
// of the worst square of 10 pixels 35.
test.for(['fade', 'crossFade', 'slide', 'flip', 'cube'])(
  '%s looks the same on both back ends',
  async (name) => {
    const pictures = []
    for (const renderer of RENDERERS) {
      await open(renderer)
      const before = await tab.pixels()
      const during = await play(name, 12)
      save(`${name}-${renderer}`, during)
      await tab.step(30)
      const after = await tab.pixels()
      expect(colorAt(after, 5, 25)).toBe(0x0000ff)
      for (const end of [before, after]) expect(difference(during, end, 10).mean).toBeGreaterThan(20)
      expect(colorAt(during, 80, 10)).toBe(0x202020)
      pictures.push(during)
      await tab.run((kit) => kit.reset())
    }
    const { mean, worst } = difference(...pictures, 10)
    expect(mean).toBeLessThan(1.5)
    expect(worst).toBeLessThan(35)
  },
)

test('a turned face is in true perspective', async () => {
  await open('auto')
  await tab.run((kit) => {
    const transition = kit.transition('turned', {
      durationMs: 1000,
      faces: () => [{ shows: 'from', turn: 1, z: 80 }],
    })
    window.app.world.go(window.scenes.to, undefined, { transition })
    kit.step(5)
  })
  const picture = await tab.pixels()
  save('perspective', picture)
  // The eye is 240 pixels from the screen. Without perspective in the mapping, the mark would be 4 pixels off.
  const depth = (x) => 1 + (80 + (x - 80) * Math.sin(1)) / 240
  const across = (x) => 80 + ((x - 80) * Math.cos(1)) / depth(x)
  const mark = extentOf(picture, 0xffffff)
  expect(Math.abs(mark.x - across(25))).toBeLessThan(1.5)
  expect(Math.abs(mark.x + mark.width - across(55))).toBeLessThan(1.5)
  for (const x of [6, 150]) {
    const column = Array.from({ length: 160 }, (_, y) => colorAt(picture, across(x), y))
    expect(Math.abs(column.filter((color) => color !== 0x202020).length - 120 / depth(x))).toBeLessThan(3)
  }
})

test.for(RENDERERS)('an overlay slides in over a scene that stays still: %s', async (renderer) => {
  await open(renderer)
  const picture = await play('slide', 15, { verb: 'push', scene: 'sheet' })
  save(`overlay-${renderer}`, picture)
  expect(extentOf(picture, 0xffffff)).toEqual({ x: 25, y: 35, width: 30, height: 30 })
  const { x, width, y } = extentOf(picture, 0x00ff00)
  expect([x > 60 && x < 100, x + width, y]).toEqual([true, 160, 80])
  expect([colorAt(picture, 5, 130), colorAt(picture, 150, 30)]).toEqual([0xff0000, 0xff0000])
})

test('with reduced motion, a slide becomes a cross-fade', async () => {
  await open('auto')
  await tab.page.emulateMedia({ reducedMotion: 'reduce' })
  await tab.run((kit) => kit.until(() => (kit.step(), window.app.world.screen.reducedMotion)))
  const picture = await play('slide', 4)
  await tab.page.emulateMedia({ reducedMotion: 'no-preference' })
  const color = colorAt(picture, 2, 25)
  expect([color >> 16 > 0, (color & 255) > 0, colorAt(picture, 157, 25)]).toEqual([true, true, color])
})

/** From now on, `window.live(kind)` counts the WebGL objects that have been made and not deleted. */
function countObjects(kit) {
  const made = []
  for (const name of ['createTexture', 'createFramebuffer']) {
    const create = WebGL2RenderingContext.prototype[name]
    kit.replace(WebGL2RenderingContext.prototype, name, function () {
      const object = create.call(this)
      made.push([this, object])
      return object
    })
  }
  window.live = (kind) =>
    made.filter(([gl, object]) => object instanceof window[`WebGL${kind}`] && gl[`is${kind}`](object)).length
}

const live = () => tab.run((kit) => (kit.frame(), [window.live('Texture'), window.live('Framebuffer')]))

test('the targets are freed afterwards', async () => {
  await tab.open()
  await tab.run(countObjects)
  await open('auto')
  const before = await live()
  await play('cube', 10)
  expect((await live())[1]).toBe(2)
  await tab.step(30)
  expect(await live()).toEqual(before)
})

test('a transition survives the loss of the context', async () => {
  await open('auto')
  const before = await play('cube', 12)
  await tab.run(async (kit) => {
    const { canvas } = window.app
    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context')
    const event = (type) => new Promise((resolve) => canvas.addEventListener(type, resolve, { once: true }))
    extension.loseContext()
    kit.frame()
    await event('webglcontextlost')
    await kit.settle()
    extension.restoreContext()
    await event('webglcontextrestored')
  })
  expect(difference(before, await tab.pixels(), 10).mean).toBe(0)
  await tab.step(30)
  expect(colorAt(await tab.pixels(), 5, 25)).toBe(0x0000ff)
})

test.for([false, true])(
  'keepAssets: false frees the texture, and loads it again (sliding: %s)',
  async (sliding) => {
    await tab.open()
    await tab.run(countObjects)
    await tab.mount((k, url) => {
      window.scenes = {
        bare: k.scene('bare', { background: 0x0000ff }),
        rich: k.scene('rich', { background: k.sheet(url), keepAssets: false }),
      }
      window.decodes = k.spy(Image.prototype, ['decode'])
      return k.game({ start: window.scenes.bare, width: 200, height: 200, use: [k.transitions] })
    }, solidUrl('#0f0'))
    const go = (name, slides) =>
      tab.run(
        async (kit, [to, moving]) => {
          window.app.world.go(window.scenes[to], undefined, moving ? { transition: kit.slide() } : {})
          await kit.until(() => (kit.step(), window.app.scenes.join() === to))
          kit.step(3)
        },
        [name, slides],
      )
    const [bare] = await live()
    for (const visit of [1, 2]) {
      await go('rich')
      expect(colorAt(await tab.pixels(), 100, 100)).toBe(0x00ff00)
      expect([await live(), await tab.run(() => window.decodes.length)]).toEqual([[bare + 1, 0], visit])
      await go('bare', sliding)
      expect(colorAt(await tab.pixels(), 20, 100)).toBe(sliding ? 0x00ff00 : 0x0000ff)
      await tab.step(15)
      expect(await live()).toEqual([bare, 0])
    }
  },
)

test('destroy() with every feature at work leaves nothing', async () => {
  await tab.open()
  const listeners = () =>
    Promise.all(['window', 'document', 'window.query ?? {}'].map((name) => tab.listeners(name)))
  const before = await listeners()
  await tab.mount((k) => {
    k.replace(navigator, 'getGamepads', () => [{ axes: [], buttons: [] }])
    const { matchMedia } = window
    k.replace(window, 'matchMedia', (query) => (window.query = matchMedia(query)))
    const start = k.scene('all', {
      gestures: { pan() {} },
      setup(world) {
        world.spawn(k.textField({ label: 'Name', x: 100, y: 30 }))
        world.spawn(k.stick({ x: 50, y: -50, radius: 30 }))
        world.announce('Hello')
      },
    })
    window.scenes = { to: start }
    const use = [k.gestures, k.dragging, k.actions, k.tilt, k.widgets, k.transitions]
    return k.game({ start, width: 200, height: 200, use })
  })
  expect(await listeners()).not.toEqual(before)
  await tab.press('Tab', 'a')
  await tab.down(50, 150, 0)
  await tab.down(150, 150, 1)
  await play('flip', 5)
  const left = await tab.run(async (kit) => {
    const { app } = window
    const { audioContext } = app
    const gl = app.canvas.getContext('webgl2')
    window.root = app.canvas.parentElement
    app.destroy()
    await kit.until(() => audioContext.state === 'closed')
    return [document.body.children.length, kit.requests.size, gl.isContextLost()]
  })
  expect(left).toEqual([0, 0, true])
  expect(await listeners()).toEqual(before)
  expect(await tab.listeners('window.root')).toEqual([])
})
