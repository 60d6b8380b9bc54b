import * as kata2d from 'kata2d'
import { launch } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { TOLERANCE } from './back-ends.js'
import { RENDERERS, useTab } from './page.js'
import { colorAt, difference, imageUrl, save, solidUrl } from './pictures.js'

const tab = useTab()

const art = {
  // Two frames of a letter F, which shows any flip or turn.
  letters: imageUrl(48, 24, (context) => {
    for (const [index, color] of ['#e8553d', '#3d9be8'].entries()) {
      context.fillStyle = color
      context.fillRect(index * 24, 0, 24, 24)
      context.fillStyle = '#fff'
      for (const [y, width, height] of [
        [4, 4, 16],
        [4, 14, 4],
        [11, 10, 3],
      ])
        context.fillRect(index * 24 + 5, y, width, height)
    }
  }),
  glow: imageUrl(32, 32, (context) => {
    context.fillStyle = context.createRadialGradient(16, 16, 2, 16, 16, 16)
    context.fillStyle.addColorStop(0, '#ffc040')
    context.fillStyle.addColorStop(1, '#ffc04000')
    context.fillRect(0, 0, 32, 32)
  }),
  rings: imageUrl(256, 256, (context) => {
    context.strokeStyle = '#fff'
    context.lineWidth = 3
    for (let radius = 10; radius < 128; radius += 22) {
      context.beginPath()
      context.arc(128, 128, radius, 0, 7)
      context.stroke()
    }
  }),
  sky: imageUrl(16, 16, (context) => {
    for (let y = 0; y < 16; y++) {
      context.fillStyle = `rgb(${20 + y * 2} ${30 + y * 3} ${70 - y})`
      context.fillRect(0, y, 16, 1)
    }
  }),
  swatches: Array.from({ length: 20 }, (_, i) => solidUrl(`rgb(${i * 12} ${240 - i * 12} ${(i % 2) * 255})`)),
}

function everything(k, { urls, wrong }) {
  const letters = k.sheet(urls.letters, { frameWidth: 24 })
  const crisp = k.sheet(urls.letters, { frameWidth: 24, smooth: false })
  const [glow, rings, sky, ...swatches] = [urls.glow, urls.rings, urls.sky, ...urls.swatches].map((url) =>
    k.sheet(url),
  )
  const setup = (world) => {
    Object.assign(world.camera, { x: 1160, y: 160 })
    const put = (x, y, pose, ...parts) => world.spawn(k.Transform({ x: x + 1000, y, ...pose }), parts)
    const letter = (look) => k.Sprite({ sheet: letters, ...look })
    const scale = (scaleX, scaleY = scaleX) => ({ scaleX, scaleY })
    const looks = [
      {},
      { frame: 1 },
      { crop: { x: 2, y: 2, width: 14, height: 12 } },
      { tint: wrong === 'tint' ? 0xffffff : 0x80ff80 },
      { alpha: 0.5 },
      { flipX: wrong !== 'flip' },
      { flipY: true },
      { anchorX: 0, anchorY: 0.25 },
    ]
    looks.forEach((look, i) => put(24 + i * 36, 50, {}, letter(look)))
    put(28, 100, { rotation: 0.5 }, letter())
    put(78, 100, scale(2), letter())
    put(132, 100, scale(2), letter({ sheet: crisp }))
    const parent = put(196, 100, scale(2, 1))
    world.spawn(k.Parent({ entity: parent }), k.Transform({ rotation: 0.6 }), letter({ frame: 1 }))
    put(256, 100, scale(0.2), k.Sprite({ sheet: rings }))
    put(300, 100, scale(0.11), k.Sprite({ sheet: rings }))
    put(24, 150, {}, letter({ frame: 1 }))
    for (const x of [34, 46])
      put(x, 154, {}, k.Sprite({ sheet: glow, blend: wrong === 'blend' ? 'normal' : 'add' }))
    put(92, 150, {}, k.Box({ width: 44, height: 32, radius: 10, color: 0x40c080 }))
    put(
      142,
      150,
      {},
      k.Box({ width: 44, height: 32, radius: 8, outline: 3, outlineColor: 0xffe040, color: 0x803080 }),
    )
    put(190, 150, { rotation: 0.3 }, k.Box({ width: 30, height: 24, color: 0xf08040 }))
    put(236, 150, {}, k.Circle({ radius: 16, color: 0x60a0ff, outline: 2, outlineColor: 0xffffff }))
    put(284, 150, scale(1.6, 0.8), k.Circle({ radius: 16, alpha: 0, outline: 4, outlineColor: 0xff6090 }))
    put(12, 184, {}, k.Line({ toX: 90, toY: 14, thickness: 5, color: 0xffe040 }))
    put(116, 198, {}, k.Line({ toX: 80, toY: -16, thickness: 1 }))
    put(212, 190, {}, k.Line({ toX: 90, thickness: 8, alpha: 0.4 }))
    swatches.forEach((swatch, i) => put(17 + i * 15, 214, scale(1.5), k.Sprite({ sheet: swatch })))
    const text = (words, more) => k.Text({ text: words, font: '16px "Liberation Sans"', ...more })
    put(64, 240, {}, text('Quick fox'))
    put(170, 242, {}, text('你好，世界', { font: '18px "Noto Sans CJK SC"', color: 0xffe040 }))
    put(272, 244, { rotation: -0.3 }, text('Turned'))
    put(
      60,
      284,
      {},
      text('Fade', { font: 'bold 30px "Liberation Sans"', outline: 4, outlineColor: 0xff0000, alpha: 0.6 }),
    )
    put(162, 286, {}, text('Words that wrap', { width: 90, align: 'left', anchorX: 0.5 }))
    world.spawn(
      k.button({ text: 'OK', font: '20px "Liberation Sans"', x: 1264, y: 288, width: 80, height: 40 }),
    )
    world.spawn(
      k.ScreenFixed({ anchor: 'top' }),
      k.Transform({ y: 14 }),
      k.Box({ width: 320, height: 28, color: 0, alpha: 0.5 }),
      text('Score 120'),
    )
  }
  const start = k.scene('all', { assets: [letters, crisp, glow, rings, ...swatches], background: sky, setup })
  return k.game({ start, width: 320, height: 320 })
}

const TURNED = { zoom: 0.9, rotation: 0.2 }

async function drawn(renderer, { camera, wrong } = {}) {
  await tab.mount(everything, { urls: art, wrong }, { renderer })
  await tab.run((kit, view) => (Object.assign(window.app.world.camera, view), kit.step(2)), camera)
  const picture = await tab.pixels()
  await tab.run(() => window.app.destroy())
  return picture
}

function compare(a, b) {
  const found = difference(a, b, a.width / 16)
  if (process.env.KATA2D_PICTURES) console.log(JSON.stringify(found))
  return { ...found, alike: found.mean < TOLERANCE.mean && found.worst < TOLERANCE.worst }
}

test.for([
  ['plain', 1, undefined],
  ['dense', 2, undefined],
  ['turned', 2, TURNED],
])('WebGL2, Canvas2D and Node draw one picture: %s', async ([name, dpr, camera]) => {
  await tab.open({ width: 320, height: 320, dpr })
  const webgl = await drawn('auto', { camera })
  const canvas = await drawn('canvas', { camera })
  const player = await launch(everything(kata2d, { urls: art }))
  Object.assign(player.world.camera, camera)
  await player.step(2)
  const node = await player.screenshot({ scale: dpr })
  for (const [host, picture] of Object.entries({ webgl, canvas, node })) save(`${name}-${host}`, picture)
  for (const found of [compare(webgl, canvas), compare(webgl, node)])
    expect.soft(found.alike, JSON.stringify(found)).toBe(true)
})

test('the comparison notices one wrong sprite', async () => {
  await tab.open({ width: 320, height: 320 })
  const webgl = await drawn('auto')
  for (const wrong of ['flip', 'tint', 'blend'])
    expect(compare(webgl, await drawn('canvas', { wrong })).alike, wrong).toBe(false)
})

test.for(RENDERERS)('the picture has the colours that were asked for: %s', async (renderer) => {
  await tab.open({ width: 320, height: 320 })
  const picture = await drawn(renderer)
  expect(colorAt(picture, 33, 59)).toBe(0xe8553d)
  expect(colorAt(picture, 69, 59)).toBe(0x3d9be8)
  expect(colorAt(picture, 132 - 6, 50)).toBe(0x80ff80)
  expect(colorAt(picture, 92, 150)).toBe(0x40c080)
  expect(colorAt(picture, 142, 135)).toBe(0xffe040)
  for (let i = 0; i < 20; i++)
    expect(colorAt(picture, 17 + i * 15, 214)).toBe(
      ((i * 12) << 16) | ((240 - i * 12) << 8) | ((i % 2) * 255),
    )
})

test('losing the context twice gives the same picture back, text included', async () => {
  await tab.open({ width: 320, height: 320 })
  await tab.mount(everything, { urls: art })
  const before = await tab.pixels()
  for (let loss = 0; loss < 2; loss++) {
    const ticks = await tab.run(async (kit) => {
      const { canvas, world } = window.app
      const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context')
      const event = (type) => new Promise((resolve) => canvas.addEventListener(type, resolve, { once: true }))
      const from = world.tick
      extension.loseContext()
      kit.step()
      await event('webglcontextlost')
      await kit.settle()
      kit.step()
      extension.restoreContext()
      await event('webglcontextrestored')
      return world.tick - from
    })
    expect(ticks).toBe(2)
    expect(difference(before, await tab.pixels(), 20).mean).toBe(0)
  }
})

test('with no WebGL2, the fallback draws the game', async () => {
  await tab.open({ width: 320, height: 320 })
  const expected = await drawn('canvas')
  await tab.run((kit) => {
    const { getContext } = HTMLCanvasElement.prototype
    kit.replace(HTMLCanvasElement.prototype, 'getContext', function (type, options) {
      return type === 'webgl2' ? null : getContext.call(this, type, options)
    })
  })
  expect(difference(expected, await drawn('auto'), 20).mean).toBe(0)
})
