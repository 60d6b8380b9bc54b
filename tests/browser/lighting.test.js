import { expect, test } from 'vitest'
import {
  boxAt,
  dataUrl,
  domeUrl,
  greyTiles,
  levelAt,
  lightAt,
  litGame,
  mapUrl,
  slopeTile,
} from '../support/lighting.js'
import { D, H } from '../support/tiled.js'
import { expectOnePicture } from './back-ends.js'
import { useTab } from './page.js'
import { colorAt, difference, imageUrl, solidUrl } from './pictures.js'

const tab = useTab()

const pictures = async (name, argument, options) =>
  Object.values(await expectOnePicture(tab, `lights-${name}`, litGame, argument, options))
const about = (level) => expect.toSatisfy((found) => Math.abs(found - level) < 5, `about ${level}`)
const grey = solidUrl('#808080', 30)

/** The angle between the way in which a dome gets brighter, and the way from it to a light. */
function errorOf(picture, [x, y], [lightX, lightY], reach = 8) {
  const across = levelAt(picture, x + reach, y) - levelAt(picture, x - reach, y)
  const down = levelAt(picture, x, y + reach) - levelAt(picture, x, y - reach)
  if (Math.hypot(across, down) < 20) return Infinity
  const [toX, toY] = [lightX - x, lightY - y]
  return Math.abs(Math.atan2(across * toY - down * toX, across * toX + down * toY))
}

test('points, a cone and the soft shadows of moving things', async () => {
  const things = [
    lightAt(60, 60, { radius: 260, color: 0xffc080, softness: 8 }, { move: 4 }),
    {
      Transform: { x: 190, y: 190, rotation: -2.2 },
      Light: { radius: 220, color: 0x4080ff, spread: 0.9, intensity: 2 },
    },
    { ...boxAt(110, 90, 24, { Occluder: {}, move: -2 }), Transform: { x: 120, y: 90, rotation: 0.4 } },
    { Transform: { x: 60, y: 120 }, Circle: { radius: 12, color: 0xc0c0c0 }, Occluder: {} },
    { Transform: { x: 30, y: 58 }, Collider: { width: 6, height: 10 }, Occluder: {} },
  ]
  const [webgl, node] = await pictures(
    'shadows',
    { things, ambient: 0x202020, camera: { rotation: 0.1 } },
    { dpr: 2 },
  )
  expect(difference(webgl, node, 10).worst).toBeLessThan(12)
  expect(levelAt(webgl, 110, 350)).toBeLessThan(levelAt(webgl, 200, 300) - 20)
})

test('tiles cast shadows by their outer edges', async () => {
  const gidAt = (x, y) =>
    (y > 14 && y < 17) || (x > 13 && y === 14) || (y === 5 && x > 3 && x < 8)
      ? 1
      : x === 13 && y === 14
        ? 2
        : 0
  const sheets = [{ url: mapUrl(gidAt, slopeTile(1)), image: greyTiles(), map: true }]
  const things = [{ map: true, TileCollider: {}, Occluder: {} }, lightAt(90, 110)]
  for (const picture of await pictures('tiles', { things, sheets }, { dpr: 2 })) {
    for (const x of [20, 135, 145, 190]) expect(levelAt(picture, x * 2, 330)).toEqual(about(128))
    expect(levelAt(picture, 200, 370)).toEqual(about(0))
    expect(levelAt(picture, 80, 40)).toEqual(about(0))
  }
})

test('eight turned, flipped, tinted and filled copies of a rotated atlas frame are each bright toward the light', async () => {
  const frames = { dome: { frame: { x: 0, y: 0, w: 30, h: 30 }, rotated: true } }
  const url = dataUrl('application/json', JSON.stringify({ frames, meta: { image: 'tiles.png' } }))
  const image = imageUrl(
    70,
    30,
    (context) => ((context.fillStyle = '#808080'), context.fillRect(0, 0, 70, 30)),
  )
  const sheets = [{ url, image, normals: domeUrl({ turned: true, width: 70 }) }]
  const around = (angle) => [100 + Math.cos(angle) * 70, 100 + Math.sin(angle) * 70]
  const copies = Array.from({ length: 8 }, (_, index) => {
    const [x, y] = around((index * Math.PI) / 4)
    const look = [{}, { tint: 0xff0040 }, { fill: 0x8000ff, fillAmount: 0.8 }][index % 3]
    return {
      Transform: { x, y, rotation: index * 1.1, scaleY: index === 5 ? -1 : 1 },
      Sprite: { frame: 'dome', flipX: index % 2 === 1, flipY: index % 4 === 2, ...look },
    }
  })
  const things = [...copies, lightAt(100, 100)]
  for (const picture of await pictures('turned', { things, sheets, camera: { rotation: 0.5 } }))
    for (const index of copies.keys())
      expect(errorOf(picture, around((index * Math.PI) / 4 - 0.5), [100, 100]), `${index}`).toBeLessThan(0.25)
})

test('green points up, unless flipY says otherwise', async () => {
  const greenDown = domeUrl({ greenDown: true })
  const sheets = [
    { normals: domeUrl() },
    { normals: greenDown, options: { flipY: true } },
    { normals: greenDown },
  ].map((each) => ({ url: grey, ...each }))
  const things = [0, 1, 2].map((sheet) => ({ Transform: { x: 60 + sheet * 40, y: 140 }, Sprite: { sheet } }))
  for (const picture of await pictures('convention', { things: [...things, lightAt(100, 40)], sheets })) {
    expect(errorOf(picture, [60, 140], [100, 40])).toBeLessThan(0.25)
    expect(errorOf(picture, [100, 140], [100, 40])).toBeLessThan(0.25)
    expect(errorOf(picture, [140, 140], [100, 40])).toBeGreaterThan(2)
  }
})

test('flipped and transposed tiles are bright toward the light', async () => {
  const cells = { '4 4': 1, '15 4': 1 + D, '4 15': 1 + H, '15 15': 1 + D + H }
  const url = mapUrl((x, y) => cells[`${x} ${y}`] ?? 0)
  const sheets = [{ url, image: greyTiles(), map: true, normals: domeUrl({ size: 10, width: 30 }) }]
  for (const picture of await pictures(
    'mapped-tiles',
    { things: [{ map: true }, lightAt(100, 70)], sheets },
    { dpr: 2 },
  ))
    for (const x of [90, 310])
      for (const y of [90, 310]) expect(errorOf(picture, [x, y], [200, 140], 5)).toBeLessThan(0.3)
})

test('a flat map changes nothing, and what has no map hides the normals under it', async () => {
  const sheets = [
    { url: grey, normals: domeUrl() },
    { url: grey, normals: solidUrl('#8080ff', 30) },
    { url: grey },
  ]
  const dome = (x) => ({ Transform: { x, y: 150 }, Sprite: {} })
  const over = (x, sheet) => ({ Transform: { x, y: 150 }, Sprite: { sheet } })
  const things = [
    dome(30),
    over(30, 1),
    dome(70),
    over(70, 2),
    dome(110),
    boxAt(110, 150, 30),
    dome(150),
    lightAt(100, 40),
  ]
  for (const picture of await pictures('flat', { things, sheets })) {
    for (const x of [30, 70, 110])
      for (const y of [140, 160]) expect(levelAt(picture, x, y)).toEqual(about(128))
    expect(levelAt(picture, 150, 160)).toBeLessThan(60)
  }
})

test('a translucent HUD is unlit, also under a lit foreground layer', async () => {
  const hud = { Transform: { x: 100, y: 100 }, Box: { width: 120, height: 120, alpha: 0.5 }, ScreenFixed: {} }
  const front = boxAt(150, 100, 60, { Layer: { order: 1 } })
  const veil = { ...front, Transform: { x: 50, y: 100 }, Visibility: { alpha: 0.5 } }
  const flame = boxAt(20, 20, 20, { Unlit: {} })
  for (const picture of await pictures('hud', { things: [flame, hud, front, veil], ambient: 0x404040 })) {
    expect(levelAt(picture, 100, 10)).toEqual(about(32))
    expect(levelAt(picture, 20, 20)).toEqual(about(128))
    expect(levelAt(picture, 100, 100)).toEqual(about((255 + 32) / 2))
    expect(levelAt(picture, 140, 100)).toEqual(about(32))
    expect(levelAt(picture, 60, 100)).toEqual(about(((255 + 32) / 2 + 32) / 2))
  }
})

test('a scene stays lit in a transition, and the next one is not', async () => {
  const things = [lightAt(50, 100, { radius: 60 })]
  for (const picture of await pictures('transition', { things, fades: true })) {
    expect(levelAt(picture, 50, 100)).toBeGreaterThan(30)
    expect(levelAt(picture, 150, 100)).toEqual(about(0))
    expect(colorAt(picture, 150, 100) & 255).toBeGreaterThan(30)
  }
})

test('200 lights with shadows all shine, in one draw call', async () => {
  const places = Array.from({ length: 200 }, (_, index) => [
    (index % 20) * 10 + 5,
    Math.floor(index / 20) * 20 + 10,
  ])
  const lights = places.map(([x, y], index) => lightAt(x, y, { radius: 12, color: 0xff0000 + index * 300 }))
  const posts = Array.from({ length: 10 }, (_, y) => ({
    Transform: { x: 100, y: y * 20 + 16 },
    Box: { width: 200, height: 2 },
    Occluder: {},
  }))
  for (const picture of await pictures('many', { things: [...posts, ...lights] }, { dpr: 2 }))
    for (const [x, y] of places) expect(levelAt(picture, x * 2, y * 2)).toBeGreaterThan(120)
  const calls = await tab.run((kit) => {
    const draws = kit.spy(WebGL2RenderingContext.prototype, ['drawArrays', 'drawElements'])
    const uploads = kit.spy(WebGL2RenderingContext.prototype, ['texSubImage2D'])
    kit.step()
    return { draws: draws.length, uploads: uploads.length }
  })
  // The background, the boxes, the lights and the multiplying. No shadow map is sent again while nothing moves.
  expect(calls).toEqual({ draws: 4, uploads: 1 })
})

test('what a drawer draws hides the normals under it', async () => {
  const sheets = [{ url: grey, normals: domeUrl() }]
  const domes = [70, 130].map((x) => ({ Transform: { x, y: 150 }, Sprite: {} }))
  const things = [...domes, boxAt(70, 150, 30), lightAt(100, 40)]
  for (const picture of await pictures('drawer', { things, sheets, boxesInDrawers: true })) {
    expect(levelAt(picture, 70, 160)).toEqual(about(128))
    expect(levelAt(picture, 130, 160)).toBeLessThan(60)
  }
})

test.for([true, false])('a second, smaller viewpoint has its own light if it is lit: %s', async (lit) => {
  const sheets = [{ url: grey, normals: domeUrl() }]
  const things = [
    { Transform: { x: 40, y: 160 }, Sprite: {} },
    boxAt(80, 40, 30, { Occluder: {} }),
    lightAt(40, 40),
  ]
  for (const picture of await pictures(`inset-${lit}`, { things, sheets, inset: { lit } }, { dpr: 2 })) {
    // The inset is the bottom right quarter.
    for (const [corner, scale, dark] of [
      [0, 2, 0],
      [200, 1, lit ? 0 : 128],
    ]) {
      const at = (x, y) => levelAt(picture, corner + x * scale, corner + y * scale)
      expect([at(40, 90), at(150, 40), at(40, 172)]).toEqual([128, dark, dark].map(about))
    }
  }
})
