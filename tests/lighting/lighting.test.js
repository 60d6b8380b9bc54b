import * as k from 'kata2d'
import { launch } from 'kata2d/testing'
import { describe, expect, test } from 'vitest'
import { solidUrl } from '../browser/pictures.js'
import {
  boxAt,
  domeUrl,
  greyTiles,
  levelAt,
  lightAt,
  litGame,
  mapUrl,
  slopeTile,
} from '../support/lighting.js'
import { tag } from '../support/tiled.js'

const open = (things, more) => launch(litGame(k, { things, ...more }))

/** The ground's own level is 128. */
async function levels(player, points, blend = 1) {
  await player.step()
  const picture = await player.screenshot({ blend })
  return points.map(([x, y]) => levelAt(picture, x, y))
}

const about = (...wanted) =>
  wanted.map((level) => expect.toSatisfy((found) => Math.abs(found - level) < 5, `about ${level}`))
const first = ({ world }, component) => world.find([component])[0]

describe('a light', () => {
  test('shows a surface as it is at its centre, and falls to nothing at its radius', async () => {
    const player = await open([lightAt(100, 100, { radius: 80 })])
    expect(
      await levels(player, [
        [100, 100],
        [140, 100],
        [100, 181],
      ]),
    ).toEqual(about(128, 71, 0))
  })

  test('adds to the ambient colour, up to twice as bright', async () => {
    const things = [
      lightAt(50, 100, { radius: 40, intensity: 0.5 }),
      lightAt(150, 100, { radius: 40, intensity: 9 }),
    ]
    const player = await open(things, { ambient: 0x808080, background: 0x404040 })
    expect(
      await levels(player, [
        [100, 10],
        [50, 100],
        [150, 100],
      ]),
    ).toEqual(about(32, 64, 128))
  })

  test.each([
    [{ rotation: Math.PI / 2 }, [0, 128, 0]],
    [{ scaleX: -1 }, [0, 0, 128]],
  ])('as a cone, follows %o', async (pose, wanted) => {
    const player = await open([{ ...lightAt(0, 0, { spread: 1 }), Transform: { x: 100, y: 100, ...pose } }])
    expect(
      await levels(player, [
        [160, 100],
        [100, 160],
        [40, 100],
      ]),
    ).toEqual(about(...wanted))
  })

  test('fades and hides with its entity', async () => {
    const player = await open([lightAt(100, 100, {}, { Visibility: { alpha: 0.5 } })])
    expect(await levels(player, [[100, 100]])).toEqual(about(64))
    player.world.get(first(player, k.Light), k.Visibility).visible = false
    expect(await levels(player, [[100, 100]])).toEqual(about(0))
  })

  test('that is fixed to the screen ignores the camera', async () => {
    const player = await open([lightAt(50, 50, { radius: 40 }, { ScreenFixed: {} })], {
      camera: { x: 900, zoom: 3, rotation: 1 },
    })
    expect(
      await levels(player, [
        [50, 50],
        [70, 50],
        [95, 50],
      ]),
    ).toEqual(about(128, 70, 0))
  })

  test('glides in place and in intensity, as the ambient colour does', async () => {
    const player = await open([lightAt(40, 100, { radius: 30 })])
    await player.step()
    player.world.add(
      first(player, k.Light),
      k.Transform({ x: 160, y: 100 }),
      k.Light({ radius: 30, intensity: 0 }),
    )
    player.world.local(k.Ambient).color = 0x808080
    expect(
      await levels(
        player,
        [
          [100, 100],
          [160, 100],
        ],
        0.5,
      ),
    ).toEqual(about(96, 32))
  })

  test.each([{ radius: 0 }, { radius: -5 }, { radius: Infinity }, { intensity: -1 }, { spread: 0 }])(
    'with %o gives no light',
    async (fields) => {
      const player = await open([lightAt(100, 100, fields)], { ambient: 0x808080 })
      expect(await levels(player, [[110, 120]])).toEqual(about(64))
    },
  )
})

test('Unlit holds for a whole family', async () => {
  const player = await open([boxAt(30, 30, 20, { Unlit: {} }), boxAt(150, 30, 20)])
  player.world.add(
    first(player, k.Unlit),
    k.children([k.Transform({ x: 50 }), k.Box({ width: 20, height: 20 })]),
  )
  expect(
    await levels(player, [
      [30, 30],
      [80, 30],
      [150, 30],
    ]),
  ).toEqual(about(128, 255, 0))
})

describe('an occluder', () => {
  const wall = (more) => boxAt(80, 100, 20, { Occluder: {}, ...more })

  test('is lit itself, and its shadow softens with distance', async () => {
    const player = await open([lightAt(20, 90, { softness: 8 }), wall()])
    expect(
      await levels(player, [
        [85, 100],
        [110, 105],
      ]),
    ).toEqual(about(128, 0))
    const penumbraAt = async (x) =>
      (
        await levels(
          player,
          Array.from({ length: 50 }, (_, y) => [x, 60 + y]),
        )
      ).filter((level) => level > 10 && level < 115).length
    expect(await penumbraAt(190)).toBeGreaterThan((await penumbraAt(100)) * 2)
  })

  test.each([
    ['a light inside it', [lightAt(82, 100), wall()]],
    ['its own light', [wall({ Light: { radius: 2000, offsetX: -50 } })]],
    ['a light without shadows', [lightAt(20, 100, { shadows: false }), wall()]],
    ['any light while it is hidden', [lightAt(20, 100), wall({ Visibility: { visible: false } })]],
  ])('does not block %s', async (_, things) => {
    expect(await levels(await open(things), [[150, 100]])).toEqual(about(128))
  })

  test.each([
    ['drawn', [0, 128]],
    ['collider', [128, 0]],
  ])('takes the shape %s', async (shape, wanted) => {
    const points = [
      { x: 0, y: 20 },
      { x: -10, y: 40 },
      { x: 10, y: 40 },
    ]
    const player = await open([lightAt(20, 100), wall({ Occluder: { shape }, Collider: { points } })])
    expect(
      await levels(player, [
        [140, 100],
        [140, 162],
      ]),
    ).toEqual(about(...wanted))
  })

  test('casts the same shadow when it is mirrored, and a new one when it moves or grows', async () => {
    const player = await open([
      lightAt(20, 100, { softness: 0 }),
      wall({ Transform: { x: 80, y: 100, scaleX: -1 } }),
    ])
    const [entity, points] = [
      first(player, k.Occluder),
      [
        [80, 100],
        [140, 100],
        [140, 160],
      ],
    ]
    expect(await levels(player, points)).toEqual(about(128, 0, 128))
    player.world.get(entity, k.Transform).y = 160
    expect(await levels(player, points, 0.5)).toEqual(about(128, 128, 0))
    player.world.get(entity, k.Box).height = 160
    expect(await levels(player, points)).toEqual(about(128, 0, 0))
  })
})

describe('a tile layer', () => {
  const tiles = (gidAt, light, more, ...described) =>
    open([{ map: true, Occluder: {}, ...more }, light], {
      sheets: [{ url: mapUrl(gidAt, ...described), image: greyTiles(), map: true }],
    })
  const thickWall = (x) => x > 5 && x < 10

  test('as a mask, lets taps through only where it has tiles', async () => {
    const player = await tiles(thickWall, lightAt(20, 105))
    const { world } = player
    const taps = []
    world.spawn(
      k.Transform({ x: 100, y: 100 }),
      k.Box({ width: 200, height: 200 }),
      k.Mask({ entity: first(player, k.MapLayer) }),
      k.OnClick({ run: () => void taps.push('hit') }),
    )
    await player.tap({ x: 150, y: 100 })
    expect(taps).toEqual([])
    await player.tap({ x: 80, y: 100 })
    expect(taps).toEqual(['hit'])
  })

  test('casts no shadow between its tiles, and follows setTile', async () => {
    const player = await tiles(thickWall, lightAt(20, 105, { softness: 0 }))
    expect(
      await levels(player, [
        [95, 105],
        [150, 105],
      ]),
    ).toEqual(about(128, 0))
    for (let x = 6; x < 10; x++) k.setTile(player.world, first(player, k.Occluder), { x, y: 10 }, 0)
    expect(
      await levels(player, [
        [150, 105],
        [150, 150],
      ]),
    ).toEqual(about(128, 0))
  })

  test('lets out a light that is in a wall, as far as the next wall', async () => {
    const player = await tiles((x) => x === 3 || x === 12, lightAt(35, 100))
    expect(
      await levels(player, [
        [10, 100],
        [100, 100],
        [150, 100],
      ]),
    ).toEqual(about(128, 128, 0))
  })

  test('blocks only by what is solid', async () => {
    const trigger = tag('tile', { id: 2, type: 'trigger' })
    const gidAt = (x, y) => (x !== 5 ? 0 : y < 7 ? 1 : y < 13 ? 2 : 3)
    const points = [
      [90, 10],
      [90, 108],
      [90, 190],
    ]
    const levelsWith = async (TileCollider) =>
      levels(
        await tiles(gidAt, lightAt(0, 100, { softness: 0 }), { TileCollider }, slopeTile(1), trigger),
        points,
      )
    expect(await levelsWith({})).toEqual(about(0, 0, 128))
    expect(await levelsWith({ markedOnly: true })).toEqual(about(128, 0, 128))
  })
})

describe('withNormalMap', () => {
  const url = solidUrl('#808080', 30)

  test.each([
    [domeUrl({ size: 20 }), /20×20.*30×30.*same size/],
    [{ 'other.png': domeUrl() }, /names 'other.png'/],
  ])('refuses a map that does not fit: %#', async (normals, message) => {
    await expect(open([], { sheets: [{ url, normals }] })).rejects.toThrow(message)
  })

  test('checks its arguments', () => {
    expect(() => k.withNormalMap('hero.png', 'n.png')).toThrow(/takes an asset/)
    expect(() => k.withNormalMap(k.sheet(url))).toThrow(/URL of a normal map/)
    expect(() => k.withNormalMap(k.sheet(url), 'n.png', { flipy: true })).toThrow(/flipY/)
  })
})

test('a restore and a resume bring back the same picture', async () => {
  const sheets = [
    {
      url: mapUrl((x) => x === 12),
      image: greyTiles(),
      map: true,
      normals: domeUrl({ size: 10, width: 30 }),
    },
  ]
  const game = litGame(k, {
    things: [{ map: true, Occluder: {} }, lightAt(20, 100, {}, { move: 5 })],
    sheets,
    resumes: true,
  })
  const player = await launch(game)
  await player.step(3)
  const [snapshot, state, { png }] = [player.snapshot(), k.saveState(player.world), await player.screenshot()]
  k.setTile(player.world, first(player, k.Occluder), { x: 12, y: 10 }, 0)
  await player.step(3)
  expect((await player.screenshot()).png.equals(png)).toBe(false)
  await player.restore(snapshot)
  expect((await player.screenshot()).png.equals(png)).toBe(true)
  expect((await (await launch(game, { state })).screenshot()).png.equals(png)).toBe(true)
})

test('the background of a view is lit', async () => {
  const player = await open([lightAt(100, 100, { radius: 80 })])
  player.world.spawn(
    k.Transform({ x: 100, y: 100 }),
    k.View({ width: 200, height: 200, x: 100, y: 100, layers: [], background: 0x808080 }),
  )
  expect(
    await levels(player, [
      [100, 100],
      [140, 100],
      [10, 10],
    ]),
  ).toEqual(about(128, 71, 0))
})

test.each([
  ['two walls', 'M40 60h10v80h-10z M150 60h10v80h-10z'],
  ['a room', 'M40 40h120v120h-120z M50 50v100h100v-100z'],
])('a path that is %s casts the shadow of each wall, and no more', async (_, d) => {
  const player = await open([lightAt(100, 100, { radius: 400 })])
  const points = [
    [130, 100],
    [180, 100],
    [20, 100],
  ]
  const [between] = await levels(player, points)
  player.world.spawn(k.Transform, k.Path({ d }), k.Occluder)
  expect(between).toBeGreaterThan(100)
  expect(await levels(player, points)).toEqual(about(between, 0, 0))
})
