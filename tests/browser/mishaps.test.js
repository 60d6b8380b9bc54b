// What a page, a GPU or a game's own mistakes can do to a running game.
import { expect, test } from 'vitest'
import { RENDERERS, useTab } from './page.js'
import { colorAt, difference, imageUrl, solidUrl } from './pictures.js'

const tab = useTab()
const [RED, GREEN] = [0xff0000, 0x00ff00]

/** A scene with text and a glow, and `kit.next`, which needs a file. */
function journey(k, url) {
  const art = k.sheet(url)
  const scene = (name, options, ...parts) =>
    k.scene(name, {
      ...options,
      setup(world) {
        world.spawn(k.Transform({ x: 30, y: 20 }), k.Text({ text: name, size: 20 }))
        world.spawn(k.Transform({ x: 30, y: 45 }), parts)
        world.spawn(k.screenEffect({ glow: 1, saturation: 0.5 }))
      },
    })
  k.next = scene('next', { assets: [art], background: 0x000080 }, k.Sprite({ sheet: art }))
  const start = scene('first', { background: 0x800000 }, k.Circle({ radius: 8 }))
  return k.game({ start, width: 60, height: 60, use: [k.transitions, k.screenEffects] })
}

test('a context that is lost at every stage of a load and a transition gives the pictures of one that is not', async () => {
  await tab.open({ width: 60, height: 60 })
  const runs = []
  for (const losing of [false, true]) {
    await tab.mount(journey, solidUrl('#0f0'))
    await tab.run((kit, loses) => {
      const { canvas } = window.app
      const gl = canvas.getContext('webgl2')
      const loser = gl.getExtension('WEBGL_lose_context')
      const next = (type) =>
        new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve), { once: true }))
      // With `inside`, the context goes in the middle of a frame, as that method is called.
      kit.meanwhile = async (work, inside) => {
        if (!loses) return work()
        const lost = next('webglcontextlost')
        if (!inside) loser.loseContext()
        else gl[inside] = (...args) => (delete gl[inside], loser.loseContext(), gl[inside](...args))
        await work()
        await kit.until(() => gl.isContextLost())
        await lost
        await Promise.all([next('webglcontextrestored'), loser.restoreContext()])
      }
    }, losing)
    const pictures = []
    for (const stage of [
      // The load begins, and its file is held back.
      (kit) => {
        const { fetch } = window
        const held = new Promise((resolve) => (kit.release = resolve))
        window.fetch = (...args) => ((window.fetch = fetch), held.then(() => fetch(...args)))
        window.app.world.go(kit.next, undefined, { transition: kit.cube({ durationMs: 1000 }) })
        return kit.meanwhile(() => kit.step(20))
      },
      // It arrives, and the transition begins.
      (kit) =>
        kit.meanwhile(async () => {
          kit.release()
          await kit.until(() => window.app.scenes.join() === 'next')
          kit.step(8)
        }),
      // The frame that rebuilds everything is itself cut short.
      async (kit) => {
        await kit.meanwhile(() => kit.step(3))
        await kit.meanwhile(() => kit.step(3), 'linkProgram')
        await kit.meanwhile(() => kit.step(3), 'createFramebuffer')
      },
      (kit) => kit.meanwhile(() => kit.step(30)),
    ]) {
      await tab.run(stage)
      pictures.push(await tab.pixels())
    }
    runs.push(pictures)
    await tab.run((kit) => kit.reset())
  }
  const [calm, troubled] = runs
  for (const [stage, picture] of calm.entries()) {
    expect(difference(picture, calm.at(stage - 1), 10).mean, `stage ${stage} is new`).toBeGreaterThan(5)
    expect(difference(picture, troubled[stage], 10).mean, `stage ${stage}`).toBe(0)
  }
})

test.for(RENDERERS)('a game with no size plays on, and is drawn once it has one: %s', async (renderer) => {
  await tab.open({ width: 60, height: 60 })
  await tab.mount(journey, solidUrl('#0f0'), { renderer, css: 'width:60px;height:60px' })
  const before = await tab.pixels()
  await tab.mount(journey, solidUrl('#0f0'), { renderer, css: 'width:0;height:0' })
  await tab.run(async (kit) => {
    const { app } = window
    const { style } = app.canvas.parentElement.parentElement
    app.world.go(app.world.scene, undefined, { transition: kit.slide({ durationMs: 300 }) })
    for (const css of [
      'width:0',
      'width:60px;height:0',
      'width:.2px;height:60px',
      'width:.2px;height:.2px',
    ]) {
      kit.pixels(app, () => kit.step(2))
      style.cssText = css
      await kit.settle()
    }
    kit.pixels(app, () => kit.step(2))
    style.cssText = 'width:60px;height:60px'
    await kit.settle()
    kit.step(10)
  })
  expect(difference(before, await tab.pixels(), 10).mean).toBe(0)
})

test("an image that is too large for the GPU is named, with the GPU's limit", async () => {
  await tab.open()
  const message = await tab.run(
    async (kit, url) => {
      const start = kit.scene('wide', { background: kit.sheet(url) })
      const app = kit.begin(kit.game({ start, width: 100, height: 100 }))
      return (await new Promise((resolve) => app.on('error', resolve))).message
    },
    imageUrl(8193, 1, () => {}),
  )
  expect(message).toMatch(/^'data:image\/png.*' is 8193×1, and this GPU's limit is 8192 a side/)
})

test("the canvas, its render targets and its labels keep within the GPU's limit", async () => {
  await tab.open({ width: 1000, height: 10, dpr: 3 })
  await tab.run((kit) => {
    const { prototype } = WebGL2RenderingContext
    const { getParameter, texImage2D, texStorage2D } = prototype
    // The least that WebGL2 allows.
    kit.replace(prototype, 'getParameter', function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name)
    })
    kit.replace(prototype, 'texImage2D', function (...args) {
      kit.notes.push(args.at(-1).width)
      texImage2D.apply(this, args)
    })
    kit.replace(prototype, 'texStorage2D', function (...args) {
      kit.notes.push(args[3])
      texStorage2D.apply(this, args)
    })
  })
  await tab.mount((k) => {
    const start = k.scene('long', {
      background: 0xff0000,
      setup(world) {
        world.spawn(k.Transform({ x: 500, y: 5 }), k.Text({ text: 'long '.repeat(200), size: 4 }))
        world.spawn(k.Transform({ x: 995, y: 5 }), k.Box({ width: 10, height: 10, color: 0x00ff00 }))
        world.spawn(k.screenEffect({ vignette: 0.001 }))
      },
    })
    return k.game({ start, width: 1000, height: 10, use: [k.transitions, k.screenEffects] })
  })
  await tab.run((kit) => {
    const { world } = window.app
    world.go(world.scene, undefined, { transition: kit.crossFade() })
    kit.step(3)
  })
  const picture = await tab.pixels()
  expect([picture.width, Math.max(...(await tab.notes()))]).toEqual([2048, 2048])
  expect([colorAt(picture, 2000, 1), colorAt(picture, 2020, 1)]).toEqual([RED, GREEN])
})

/** One button, and open ground below it. */
function button(k, fault) {
  const onClick = () => {
    if (fault) throw new Error(fault)
    k.notes.push('click')
  }
  const setup = (world) =>
    world.spawn(k.button({ text: 'OK', x: 50, y: 25, width: 100, height: 50, onClick }))
  return k.game({ start: k.scene('button', { setup }), width: 100, height: 100, use: [k.gestures] })
}

test('a flood of events is cut short, and what is let go during it does not stick', async () => {
  await tab.open({ width: 100, height: 100 })
  await tab.mount(button)
  const held = () =>
    tab.run((kit) => {
      kit.step()
      const { input } = window.app.world
      return { keys: input.held, fingers: input.touches.length, events: input.events.length }
    })
  await tab.page.keyboard.down('KeyD')
  await tab.down(50, 80)
  expect(await held()).toMatchObject({ keys: ['KeyD'], fingers: 1 })
  await tab.run(() => {
    const send = (Kind, type, init) =>
      window.app.canvas.dispatchEvent(new Kind(type, { bubbles: true, ...init }))
    for (let index = 0; index < 1500; index++) {
      const at = { clientX: index % 100, clientY: 80, pointerId: 100 + index }
      for (const type of ['pointerdown', 'pointermove', 'pointerup']) send(PointerEvent, type, at)
      for (const type of ['keydown', 'keyup']) send(KeyboardEvent, type, { code: `Digit${index % 10}` })
      send(WheelEvent, 'wheel', { ...at, deltaY: 1 })
    }
  })
  await tab.page.keyboard.up('KeyD')
  await tab.up()
  const after = await held()
  expect(after).toMatchObject({ keys: [], fingers: 0 })
  expect(after.events).toBeLessThanOrEqual(2048)
  await tab.tap(50, 25)
  expect(await tab.notes()).toEqual(['click'])
})

test('a handler that throws stops the game, which keeps its picture, and the page is told once', async () => {
  await tab.open({ width: 100, height: 100 })
  await tab.mount(button, 'broken handler')
  await tab.run((kit) => {
    kit.watch()
    window.app.on('error', ({ message, recording }) => kit.notes.push([message, recording.ticks]))
  })
  for (let taps = 0; taps < 2; taps++) await tab.tap(50, 25)
  expect(await tab.notes(3)).toEqual([['broken handler', 2]])
  expect(colorAt(await tab.screenshot(), 15, 25) & 0xff).toBeGreaterThan(0x80)
})

test.for(RENDERERS)(
  'a pose that is not a number spoils nothing else, and does not last: %s',
  async (renderer) => {
    await tab.open({ width: 60, height: 60 })
    await tab.mount(
      (k, url) => {
        const sheet = k.sheet(url)
        const looks = [k.Sprite({ sheet }), k.Box({ width: 9, height: 9, radius: 2 }), k.Text({ text: 'A' })]
        const setup = (world) => {
          for (const [index, look] of looks.entries())
            world.spawn(k.Transform({ x: 10 + index * 20, y: 15 }), look)
          world.spawn(k.Transform({ x: 30, y: 50 }), k.Box({ width: 60, height: 20, color: 0xff0000 }))
        }
        return k.game({ start: k.scene('poses', { assets: [sheet], setup }), width: 60, height: 60 })
      },
      solidUrl('#0f0'),
      { renderer },
    )
    const spoilt = await tab.run((kit) => {
      const { world } = window.app
      const picture = () => kit.pixels(window.app, () => (kit.step(), kit.frame(1000 / 60))).data
      const good = picture()
      const same = (data, from) => data.every((value, at) => at < from || value === good[at])
      // Views refuse NaN, and `columns` checks nothing.
      const write = (field, valueOf) =>
        world.columns([kit.Transform], (columns, rows) =>
          [0, 1, 2].forEach((index) => (columns[field][rows[index]] = valueOf(index))),
        )
      return ['x', 'y', 'rotation', 'scaleX', 'scaleY'].flatMap((field) =>
        [NaN, Infinity, -Infinity, 1e300].flatMap((bad) => {
          const values = world.find([kit.Transform]).map((entity) => world.get(entity, kit.Transform)[field])
          write(field, () => bad)
          const during = same(picture(), 60 * 40 * 4)
          write(field, (index) => values[index])
          kit.step()
          return during && same(picture(), 0) ? [] : `${field} = ${bad}`
        }),
      )
    })
    expect(spoilt).toEqual([])
  },
)
