import { expect, test } from 'vitest'
import { RENDERERS, useTab } from './page.js'
import { colorAt, extentOf, imageUrl, save, solidUrl } from './pictures.js'

// An accelerated Canvas2D treats edges in its own way. The other files, and Node, have the one that is not.
const tab = useTab({ accelerated: true })

const swatches = (count) => Array.from({ length: count }, (_, i) => solidUrl(`rgb(${i * 6} 200 0)`))

/** 400 moving sprites that take the images in turn, with every other one additive and shapes in between. */
function crowd(k, { urls, text }) {
  const assets = urls.map((url) => k.sheet(url))
  const drift = k.system('drift', (world) => world.each([k.Transform], (transform) => transform.x++))
  const setup = (world) => {
    for (let i = 0; i < 400; i++) {
      const sprite = k.Sprite({
        sheet: assets[Math.floor(i / 10) % assets.length],
        blend: i % 2 ? 'add' : 'normal',
      })
      world.spawn(k.Transform({ x: i % 100, y: i / 4 }), sprite, i % 7 === 0 && k.Circle({ radius: 3 }))
    }
    if (text) world.spawn(k.Transform({ x: 50, y: 50 }), k.Text({ text }))
  }
  return k.game({ start: k.scene('crowd', { assets, setup, systems: [drift] }), width: 100, height: 100 })
}

test.for([
  [1, 1],
  [16, 1],
  [32, 3],
  [40, 3],
])('%i textures, two blend modes and shapes take %i draw calls', async ([textures, calls]) => {
  await tab.open({ width: 100, height: 100 })
  await tab.mount(crowd, { urls: swatches(textures) })
  const drawn = await tab.run((kit) => {
    const draws = kit.spy(WebGL2RenderingContext.prototype, ['drawElements', 'drawArrays'])
    kit.step()
    return draws.length
  })
  expect(drawn).toBe(calls)
})

test('a frame between ticks uploads nothing, and a tick uploads no picture again', async () => {
  await tab.open({ width: 100, height: 100 })
  await tab.mount(crowd, { urls: swatches(3), text: 'Hi' })
  const { between, onTick } = await tab.run((kit) => {
    kit.step(2)
    const { prototype } = WebGL2RenderingContext
    const names = Object.keys(prototype).filter((name) =>
      /^(tex(Sub)?Image|texStorage|buffer|create|drawEl)/.test(name),
    )
    const calls = kit.spy(prototype, names)
    for (let i = 0; i < 3; i++) kit.frame(8)
    return { between: calls.splice(0), onTick: (kit.frame(10), calls) }
  })
  expect(between).toEqual(['drawElements', 'drawElements', 'drawElements'])
  expect(onTick).toEqual(['texSubImage2D', 'drawElements'])
})

test('text that changes every tick frees its old textures', async () => {
  await tab.open({ width: 100, height: 100 })
  await tab.mount((k) => {
    const count = k.system('count', (world) => world.each([k.Text], (text) => (text.text = `${world.tick}`)))
    const setup = (world) => world.spawn(k.Transform({ x: 50, y: 50 }), k.Text({ text: '0' }))
    return k.game({ start: k.scene('count', { setup, systems: [count] }), width: 100, height: 100 })
  })
  const counts = await tab.run((kit) => {
    const lists = ['createTexture', 'deleteTexture'].map((name) =>
      kit.spy(WebGL2RenderingContext.prototype, [name]),
    )
    kit.step(30)
    return lists.map((calls) => calls.length)
  })
  expect(counts).toEqual([30, 30])
})

/** A white bar that reaches right from its entity, which is `window.bar`. */
function bar(k, pose) {
  const setup = (world) => {
    window.bar = world.spawn(k.Transform(pose))
    world.spawn(k.Parent({ entity: window.bar }), k.Transform({ x: 15 }), k.Box({ width: 30, height: 10 }))
  }
  return k.game({ start: k.scene('bar', { setup }), width: 100, height: 100, background: 0 })
}

test.for(RENDERERS)('a frame between ticks shows the blended pose and camera: %s', async (renderer) => {
  await tab.open({ width: 100, height: 100 })
  await tab.mount(bar, { x: 10, y: 50 }, { renderer })
  await tab.run((kit) => {
    const { world } = window.app
    world.get(window.bar, kit.Transform).x += 40
    world.camera.y += 20
    kit.step()
  })
  for (const quarter of [0, 1, 2, 3, 4, 4]) {
    const expected = { x: 10 + quarter * 10, y: 45 - quarter * 5, width: 30, height: 10 }
    expect(extentOf(await tab.pixels(), 0xffffff)).toEqual(expected)
    await tab.frame(1000 / 120)
  }
})

test.for(RENDERERS)('an angle takes the short way between ticks: %s', async (renderer) => {
  await tab.open({ width: 100, height: 100 })
  await tab.mount(
    (k, url) => {
      const sheet = k.sheet(url)
      const setup = (world) =>
        world.spawn(k.Transform({ x: 50, y: 50, rotation: 2.5 }), k.Sprite({ sheet, anchorX: -2 }))
      const turn = k.system('turn', (world) => world.each([k.Transform], (pose) => (pose.rotation = -2.5)))
      const start = k.scene('turn', { assets: [sheet], setup, systems: [turn] })
      return k.game({ start, width: 100, height: 100, background: 0 })
    },
    solidUrl('#fff'),
    { renderer },
  )
  await tab.frame(50)
  const picture = await tab.pixels()
  expect([colorAt(picture, 30, 50), colorAt(picture, 70, 50)]).toEqual([0xffffff, 0])
})

/** Green tiles cut from a sheet whose other frames are magenta, on magenta. Any red or blue is a seam. */
function tiles(k, { url, kind }) {
  const sheet = k.sheet(url, { frameWidth: 8, frameHeight: 8, smooth: kind !== 'pixel' })
  const setup = (world) => {
    for (let i = 0; i < 900; i++) {
      const look =
        kind === 'box'
          ? k.Box({ width: 8, height: 8, color: 0x00ff00 })
          : k.Sprite({ sheet, frame: 4, flipX: i % 3 === 0 })
      world.spawn(k.Transform({ x: 1000 + ((i % 30) - 15) * 8, y: (Math.floor(i / 30) - 15) * 8 }), look)
    }
  }
  const start = k.scene('tiles', { assets: [sheet], setup })
  return k.game({ start, width: 48, height: 48, background: 0xff00ff })
}

const tileSheet = imageUrl(24, 24, (context) => {
  context.fillStyle = '#f0f'
  context.fillRect(0, 0, 24, 24)
  context.fillStyle = '#0f0'
  context.fillRect(8, 8, 8, 8)
})

test.for(RENDERERS.flatMap((renderer) => ['smooth', 'pixel', 'box'].map((kind) => [kind, renderer])))(
  'touching tiles show no seam at any offset, zoom or turn: %s, %s',
  async ([kind, renderer]) => {
    await tab.open({ width: 48, height: 48 })
    await tab.mount(tiles, { url: tileSheet, kind }, { renderer })
    const seams = await tab.run((kit) => {
      const { world } = window.app
      const found = []
      for (let i = 0; i < 100; i++) {
        // The first views put edges exactly on half and quarter pixels.
        const view =
          i < 16
            ? { x: 1000 + i / 4, y: i / 8, zoom: 1 + (i >> 3) / 2, rotation: 0 }
            : {
                x: 1000 + i * 0.137,
                y: i * -0.071,
                zoom: 0.4 + ((i * 0.618) % 3),
                rotation: i < 70 ? 0 : i < 74 ? (i * Math.PI) / 2 : i * 0.37,
              }
        Object.assign(world.camera, view)
        world.teleport(world.camera)
        const { data } = kit.pixels(window.app, kit.step)
        const leak = data.reduce((most, value, at) => (at % 2 ? most : Math.max(most, value)), 0)
        if (leak > 4) found.push({ ...view, leak })
      }
      return found
    })
    expect(seams.slice(0, 5)).toEqual([])
  },
)

/** A block of green tiles on magenta, turned inside a parent that may be stretched or faded. */
function block(k, { url, rotation, scaleX, alpha }) {
  const sheet = k.sheet(url, { frameWidth: 8, frameHeight: 8 })
  const setup = (world) => {
    const outer = world.spawn(k.Transform({ x: 24, y: 24, scaleX }), k.Visibility({ alpha }))
    const entity = world.spawn(k.Parent({ entity: outer }), k.Transform({ rotation }))
    for (let i = 0; i < 144; i++) {
      const place = k.Transform({ x: ((i % 12) - 6) * 8, y: (Math.floor(i / 12) - 6) * 8 })
      world.spawn(k.Parent({ entity }), place, k.Sprite({ sheet, frame: 4 }))
    }
  }
  return k.game({
    start: k.scene('block', { assets: [sheet], setup }),
    width: 48,
    height: 48,
    background: 0xff00ff,
  })
}

test.for(
  RENDERERS.flatMap((renderer) => [
    ['sheared', renderer, { rotation: 0.7, scaleX: 5, alpha: 1 }],
    ['faded', renderer, { rotation: 0, scaleX: 1.5, alpha: 0.5 }],
  ]),
)('a block of tiles is one even colour: %s, %s', async ([, renderer, pose]) => {
  await tab.open({ width: 48, height: 48 })
  await tab.mount(block, { url: tileSheet, ...pose }, { renderer })
  const errors = await tab.run(
    (kit, red) =>
      Array.from({ length: 16 }, (_, i) => {
        Object.assign(window.app.world.camera, { x: 24 + i / 8, y: 24 + i / 4 })
        const { data } = kit.pixels(window.app, () => kit.step(2))
        return data.reduce((most, value, at) => (at % 4 ? most : Math.max(most, Math.abs(value - red))), 0)
      }),
    255 * (1 - pose.alpha),
  )
  expect(Math.max(...errors)).toBeLessThan(5)
})

/** The share of inked pixels that are neither black nor white. Stretching a small raster raises it. */
function softness({ data }) {
  const inked = [...data].filter((value, at) => at % 4 === 1 && value > 24)
  expect(inked.length).toBeGreaterThan(1000)
  return inked.filter((value) => value < 231).length / inked.length
}

function word(k, size) {
  const setup = (world) =>
    world.spawn(k.Transform({ x: 30, y: 30 }), k.Text({ text: 'H国E', size, font: 'bold sans-serif' }))
  return k.game({ start: k.scene('word', { setup }), width: 60, height: 60, background: 0 })
}

test.for(RENDERERS)('text is sharp on a dense screen and under zoom: %s', async (renderer) => {
  await tab.open({ width: 60, height: 60, dpr: 3 })
  await tab.mount(word, 22, { renderer })
  expect(softness(await tab.pixels())).toBeLessThan(0.3)
  await tab.mount(word, 5.5, { renderer })
  await tab.run((kit) => ((window.app.world.camera.zoom = 4), kit.step(2)))
  const zoomed = await tab.pixels()
  save(`zoomed-text-${renderer}`, zoomed)
  expect(softness(zoomed)).toBeLessThan(0.3)
})

test.for(RENDERERS)('fine lines in a much shrunken image stay even: %s', async (renderer) => {
  await tab.open({ width: 32, height: 32 })
  // A line on every fourth column averages to a quarter of white.
  const url = imageUrl(256, 256, (context) => {
    context.fillStyle = '#fff'
    for (let x = 0; x < 256; x += 4) context.fillRect(x, 0, 1, 256)
  })
  await tab.mount(
    (k, source) => {
      const background = k.sheet(source)
      return k.game({ start: k.scene('lines', { background }), width: 32, height: 32, background: 0 })
    },
    url,
    { renderer },
  )
  const picture = await tab.pixels()
  for (let x = 2; x < 30; x++) expect(Math.abs((colorAt(picture, x, 16) & 255) - 64)).toBeLessThan(8)
})
