import { expect, test } from 'vitest'
import { expectOnePicture } from './back-ends.js'
import { RENDERERS, useTab } from './page.js'
import { colorAt, imageUrl, solidUrl } from './pictures.js'

const tab = useTab()

/** Each item is a sprite's fields and its transform's. */
function sprites(k, { url, items, options, background = 0x4080c0 }) {
  const sheet = k.sheet(url, options)
  const setup = (world) => {
    for (const [fields, place] of items) world.spawn(k.Transform(place), k.Sprite({ sheet, ...fields }))
  }
  return k.game({ start: k.scene('main', { assets: [sheet], background, setup }), width: 200, height: 100 })
}

async function drawn(argument, renderer) {
  await tab.open({ width: 200, height: 100 })
  await tab.mount(sprites, argument, { renderer })
  return tab.pixels()
}

const inRow = (...list) => list.map((fields, index) => [fields, { x: 20 + index * 30, y: 50 }])
const near = (color, wanted) =>
  [16, 8, 0].every((shift) => Math.abs(((color >> shift) & 255) - ((wanted >> shift) & 255)) <= 2)

test('multiply, screen and fill give their colours', async () => {
  const items = inRow(
    { blend: 'multiply' },
    { blend: 'screen' },
    { blend: 'multiply', alpha: 0.5 },
    { fill: 0xffffff, fillAmount: 1 },
    { fill: 0x0000ff, fillAmount: 0.5, tint: 0x80ffff },
    { fill: 0, fillAmount: 1, alpha: 0.5 },
  )
  const wanted = [0x404000, 0xffc0c0, 0x406060, 0xffffff, 0x404080, 0x204060]
  const pictures = await expectOnePicture(tab, 'blends', sprites, { url: solidUrl('#ff8000', 24), items })
  for (const picture of Object.values(pictures))
    for (const [index, color] of wanted.entries())
      expect(near(colorAt(picture, 20 + index * 30, 50), color), `${index}`).toBe(true)
})

test.for([
  ['flashing sprites among plain ones', [{}, { fillAmount: 1 }, {}, { fillAmount: 0.5, blend: 'add' }], 1],
  ['neighbours that multiply', [{}, { blend: 'multiply' }, { blend: 'multiply' }, { blend: 'screen' }], 3],
])('%s take as few draw calls as they can', async ([, list, calls]) => {
  await drawn({ url: solidUrl('#fff'), items: inRow(...list), background: null })
  const count = await tab.run((kit) => {
    const draws = kit.spy(WebGL2RenderingContext.prototype, ['drawElements'])
    return (kit.step(), draws.length)
  })
  expect(count).toBe(calls)
})

test.for(RENDERERS)('a turned sprite with no padding has smooth edges: %s', async (renderer) => {
  const items = [[{}, { x: 100, y: 50, rotation: 0.1 }]]
  const picture = await drawn({ url: solidUrl('#fff', 60), items, background: 0 }, renderer)
  // Down each column, the light above the middle is how far the top edge is from it.
  const heights = Array.from(
    { length: 40 },
    (_, i) =>
      Array.from({ length: 50 }, (__, y) => colorAt(picture, 80 + i, y) & 255).reduce((a, b) => a + b) / 255,
  )
  const steps = heights.slice(1).map((height, i) => Math.abs(height - heights[i]))
  expect(Math.max(...steps)).toBeLessThan(0.3)
})

test.for(
  RENDERERS.flatMap((renderer) => [
    [renderer, true],
    [renderer, false],
  ]),
)(
  'art at a thirty-second is even and takes nothing from its neighbours: %s, smooth %s',
  async ([renderer, smooth]) => {
    // The middle frame has white lines on black, an eighth of it. Its size is odd, so no mipmap lines up with it.
    const url = imageUrl(1503, 501, (context) => {
      context.fillStyle = '#f00'
      context.fillRect(0, 0, 1503, 501)
      context.fillStyle = '#000'
      context.fillRect(501, 0, 501, 501)
      context.fillStyle = '#fff'
      for (let x = 504; x < 1002; x += 8) context.fillRect(x, 0, 1, 501)
    })
    const items = Array.from({ length: 8 }, (_, i) => [
      { frame: 1 },
      { x: 16 + i * 24.13, y: 50, scaleX: 1 / 32, scaleY: 1 / 32 },
    ])
    const picture = await drawn(
      { url, items, options: { frameWidth: 501, smooth }, background: 0x202020 },
      renderer,
    )
    const colors = Array.from({ length: 200 }, (_, x) => colorAt(picture, x, 50))
    expect(colors.filter((color) => color >> 16 !== (color & 255))).toEqual([])
    expect(Math.max(...colors.map((color) => Math.abs((color & 255) - 32)))).toBeLessThan(14)
  },
)
