import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { deflateSync, inflateSync } from 'node:zlib'
import * as kata2d from 'kata2d'
import { AnimationFrames, aseprite, sheetFrame, Sprite, tiledMap, tilemap, tilemaps } from 'kata2d'
import { binaryAsset, loadPicture } from 'kata2d/extend'
import { launch } from 'kata2d/testing'
import { describe, expect, test } from 'vitest'
import * as write from '../support/ase.js'
import { ase, BLUE, cel, CLEAR, GREEN, group, heroAse, layer, link, RED, WHITE } from '../support/ase.js'
import { corpus } from '../support/corpus.js'
import { isClearError, mutated } from '../support/files.js'
import { dice, range } from '../support/games.js'
import { lineUp } from '../support/gdx.js'
import { colorAt, differences, extentOf } from '../support/pixels.js'
import { dataUrl, packedJson, withAsset } from '../support/sheets.js'
import * as tiled from '../support/tiled.js'

/** The exact RGBA bytes of a PNG of 8 bits, which a canvas would round where they are translucent. */
function decoded(content) {
  const file = Buffer.from(content)
  const chunks = {}
  for (let at = 8; at < file.length; at += 12 + file.readUInt32BE(at))
    (chunks[file.toString('latin1', at + 4, at + 8)] ??= []).push(
      file.subarray(at + 8, at + 8 + file.readUInt32BE(at)),
    )
  const [width, height, unit] = [
    file.readUInt32BE(16),
    file.readUInt32BE(20),
    { 2: 3, 3: 1, 4: 2, 6: 4 }[file[25]],
  ]
  const [rows, stride] = [inflateSync(Buffer.concat(chunks.IDAT)), width * unit]
  const bytes = new Uint8Array(stride * height)
  for (let at = 0; at < bytes.length; at++) {
    const y = Math.floor(at / stride)
    const [left, up, corner] = [
      at % stride >= unit && at - unit,
      at - stride,
      at % stride >= unit && at - stride - unit,
    ].map((from) => bytes[from] ?? 0)
    const filter = rows[y * (stride + 1)]
    const away = (level) => Math.abs(left + up - corner - level)
    const guess =
      filter === 4
        ? [left, up, corner].toSorted((a, b) => away(a) - away(b))[0]
        : [0, left, up, (left + up) >> 1][filter]
    bytes[at] = rows[at + y + 1] + guess
  }
  const pixelAt = (x, y) => {
    const [a, b, c, d = 255] = bytes.subarray((y * width + x) * unit, (y * width + x + 1) * unit)
    const pixel =
      unit === 1
        ? [...chunks.PLTE[0].subarray(a * 3, a * 3 + 3), chunks.tRNS?.[0][a] ?? 255]
        : unit === 2
          ? [a, a, a, b]
          : [a, b, c, d]
    return pixel[3] ? pixel : CLEAR
  }
  return { width, height, pixelAt }
}

/** Loads a file with a host that keeps the images that it is given. */
async function load(content, options) {
  const image = async (url, smooth, png) => {
    const { buffer, byteOffset } = png
    const view = new DataView(buffer, byteOffset)
    return { url, smooth, width: view.getUint32(16), height: view.getUint32(20), png }
  }
  return aseprite('a.aseprite', options).load({ bytes: async () => content, image })
}

/** A frame's whole canvas, as a list of pixels. */
function pixelsOf({ texture, source, inner, width, height }) {
  const { pixelAt } = decoded(texture.png)
  return range(width * height).map((at) => {
    const [x, y] = [(at % width) - inner.x, Math.floor(at / width) - inner.y]
    return x >= 0 && y >= 0 && x < source.width && y < source.height
      ? pixelAt(source.x + x, source.y + y)
      : CLEAR
  })
}

const framesOf = async (frames, header, options) =>
  (await load(ase(frames, header), options)).frames.map(pixelsOf)
const drawn = async (chunks, header, options) => (await framesOf([chunks], header, options))[0]

describe('pixels', () => {
  test('raw and compressed cels are clipped to the canvas', async () => {
    const chunks = [
      layer('a'),
      layer('b'),
      cel(0, [RED, GREEN], { x: -1, type: 0 }),
      cel(1, [BLUE, RED], { x: 2 }),
    ]
    expect(await drawn(chunks, { width: 3 })).toEqual([GREEN, CLEAR, BLUE])
  })

  test('grey has an alpha', async () => {
    expect(
      await drawn(
        [
          layer('a'),
          cel(0, [
            [9, 255],
            [200, 7],
          ]),
        ],
        { depth: 16 },
      ),
    ).toEqual([
      [9, 9, 9, 255],
      [200, 200, 200, 7],
    ])
  })

  test('the transparent index is a colour on the background only, and a later frame can change the palette', async () => {
    const colors = write.palette([RED, GREEN])
    const header = { depth: 8, transparent: 1 }
    expect(await drawn([colors, layer('a'), cel(0, [[0], [1]])], header)).toEqual([RED, CLEAR])
    const first = [
      colors,
      write.oldPalette([WHITE]),
      layer('a', { flags: write.BACKGROUND }),
      cel(0, [[0], [1]]),
    ]
    expect(await framesOf([first, [write.palette([BLUE], 1), link(0, 0)], [link(0, 0)]], header)).toEqual([
      [RED, GREEN],
      [RED, BLUE],
      [RED, BLUE],
    ])
  })

  test('old palettes, of 256 colours or of 6 bits', async () => {
    const rest = [layer('a'), cel(0, [[255], [1]])]
    const ramp = (mask) => range(256).map((index) => [index & mask, 0, 0])
    expect(await drawn([write.oldPalette(ramp(255)), ...rest], { depth: 8 })).toEqual([RED, [1, 0, 0, 255]])
    expect(await drawn([write.oldPalette(ramp(63), 0x11), ...rest], { depth: 8 })).toEqual([
      RED,
      [4, 0, 0, 255],
    ])
  })

  test("a cel's opacity and its layer's multiply, unless the file is too old for the layer's", async () => {
    const chunks = [layer('a', { opacity: 128 }), cel(0, [RED], { opacity: 128 })]
    expect((await drawn(chunks))[0]).toEqual([255, 0, 0, 64])
    expect((await drawn(chunks, { flags: 0 }))[0]).toEqual([255, 0, 0, 128])
  })

  test('a group is blended as one picture only where the file says so', async () => {
    const chunks = [
      group('g', { opacity: 128 }),
      layer('a', { level: 1 }),
      layer('b', { level: 1 }),
      cel(1, [RED, RED]),
      cel(2, [BLUE]),
    ]
    expect(await drawn(chunks)).toEqual([BLUE, RED])
    expect(await drawn(chunks, { flags: 3 })).toEqual([
      [0, 0, 255, 128],
      [255, 0, 0, 128],
    ])
  })

  test('a z-index counts layers, wins a tie, and stays above the background', async () => {
    const layers = [
      layer('back', { flags: write.BACKGROUND }),
      layer('a'),
      layer('hidden', { flags: write.HIDDEN }),
      layer('b'),
    ]
    const top = async (a, b) =>
      (await drawn([...layers, cel(0, [WHITE]), cel(1, [RED], { z: a }), cel(3, [BLUE], { z: b })]))[0]
    expect([await top(1, 0), await top(2, 0), await top(0, -2), await top(-9, -5)]).toEqual([
      BLUE,
      RED,
      RED,
      BLUE,
    ])
  })

  test('tiles are flipped each way', async () => {
    const { FLIP_X, FLIP_Y, FLIP_DIAGONAL } = write
    const tile = async (id) =>
      drawn(
        [
          write.tileset(2, [...write.square(RED, 2), RED, GREEN, BLUE, WHITE]),
          layer('a', { type: 2 }),
          write.tiles(0, [id]),
        ],
        { height: 2 },
      )
    expect(await tile(0)).toEqual(write.square(CLEAR, 2))
    expect(await tile(1)).toEqual([RED, GREEN, BLUE, WHITE])
    expect(await tile(1 + FLIP_X)).toEqual([GREEN, RED, WHITE, BLUE])
    expect(await tile(1 + FLIP_Y)).toEqual([BLUE, WHITE, RED, GREEN])
    expect(await tile(1 + FLIP_DIAGONAL)).toEqual([RED, BLUE, GREEN, WHITE])
    expect(await tile(1 + FLIP_DIAGONAL + FLIP_X)).toEqual([BLUE, RED, WHITE, GREEN])
  })

  const MODES =
    'source-over multiply screen overlay darken lighten color-dodge color-burn hard-light soft-light difference exclusion hue saturation color luminosity'
  const blended = (mode, backs, fronts) =>
    drawn([layer('a'), layer('b', { mode }), cel(0, backs), cel(1, fronts)], { width: backs.length })

  test.each([...MODES.split(' ').entries()])(
    "blend mode %i is within rounding of Skia's %s",
    async (mode, name) => {
      const roll = dice(mode + 1)
      const colors = () =>
        range(400)
          .map(() => [roll(256), roll(256), roll(256), 255])
          .filter((color) => new Set(color).size === 4)
          .slice(0, 300)
      const [backs, fronts] = [colors(), colors()]
      const { createCanvas } = await import('@napi-rs/canvas')
      const context = createCanvas(300, 1).getContext('2d')
      for (const [row, operation] of [
        [backs, 'source-over'],
        [fronts, name],
      ]) {
        context.globalCompositeOperation = operation
        row.forEach((color, x) =>
          Object.assign(context, { fillStyle: `rgb(${color.slice(0, 3)})` }).fillRect(x, 0, 1, 1),
        )
      }
      const wanted = context.getImageData(0, 0, 300, 1).data
      const found = (await blended(mode, backs, fronts)).flat()
      expect(Math.max(...found.map((level, at) => Math.abs(level - wanted[at])))).toBeLessThanOrEqual(2)
    },
  )

  test('addition, subtraction and division, and a mode over nothing', async () => {
    const results = (mode) =>
      blended(mode, [[200, 100, 0, 255], CLEAR], write.square([100, 200, 50, 255], 2).slice(2))
    expect(await results(16)).toEqual([
      [255, 255, 50, 255],
      [100, 200, 50, 255],
    ])
    expect((await results(17))[0]).toEqual([100, 0, 0, 255])
    expect((await results(18))[0]).toEqual([255, 128, 0, 255])
  })
})

describe('the option layers', () => {
  const chunks = [
    layer('body'),
    group('gear', { flags: write.HIDDEN }),
    layer('hat', { level: 1 }),
    layer('cape', { level: 1, flags: write.HIDDEN }),
    layer('sketch', { flags: write.REFERENCE }),
    ...[0, 2, 3, 4].map((index, x) => cel(index, [RED], { x })),
  ]
  test.each([
    [undefined, '#...'],
    [['gear'], '.#..'],
    [['body', 'gear/cape'], '#.#.'],
    [['hat', 'sketch'], '.#..'],
  ])('%j draws %s', async (layers, wanted) => {
    expect(
      (await drawn(chunks, { width: 4 }, { layers })).map((pixel) => (pixel[3] ? '#' : '.')).join(''),
    ).toBe(wanted)
  })

  test('misuse is explained', async () => {
    await expect(drawn(chunks, {}, { layers: ['gear/hta'] })).rejects.toThrow(
      /no layer 'gear\/hta'. Did you mean 'gear\/hat'/,
    )
    expect(() => aseprite('a.ase', { layers: 'hat' })).toThrow(/a list of names/)
    await expect(withAsset(aseprite(dataUrl(packedJson), { layers: ['a'] }))).rejects.toThrow(
      /needs the .aseprite file/,
    )
    await expect(load(heroAse, { image: 'a.png' })).rejects.toThrow(/takes no option image/)
  })
})

describe('in a game', () => {
  test('tags play with their durations, slices are frames, and equal frames share their pixels', async () => {
    const sheet = aseprite('hero.ase')
    const { player, world, data } = await withAsset(sheet, { 'hero.ase': heroAse }, { smooth: false })
    world.spawn(kata2d.Transform({ x: 4, y: 4 }), Sprite({ sheet }), AnimationFrames({ clip: 'run' }))
    const seen = []
    for (let tick = 0; tick < 18; tick++) {
      await player.step()
      seen.push(colorAt(await player.screenshot(), 3, 3))
    }
    expect([0xff0000, 0x00ff00].map((color) => seen.filter((each) => each === color).length)).toEqual([6, 12])
    expect(data.clips.get('rest')).toEqual({
      frames: [2, 3],
      durationsMs: [100, 50],
      mode: 'pingpong',
      repeat: 2,
    })
    expect(sheetFrame(world, sheet, 'head')).toMatchObject({ width: 4, height: 2, pivotX: 0.25, pivotY: 0.5 })
    expect(data.frames[2].source).toEqual(data.frames[0].source)
  })

  test('two choices of layers from one inlined file are two pictures', async () => {
    const url = dataUrl(heroAse, 'application/octet-stream')
    const sheets = [aseprite(url), aseprite(url, { layers: ['hat'] })]
    const setup = (world) =>
      sheets.forEach((sheet) => world.spawn(kata2d.Transform({ x: 4, y: 4 }), Sprite({ sheet })))
    const player = await launch(
      kata2d.game({
        start: kata2d.scene('main', { assets: sheets, setup }),
        width: 8,
        height: 8,
        smooth: false,
      }),
    )
    const shot = await player.screenshot()
    expect(extentOf(shot, 0xff0000)).toEqual({ x: 2, y: 2, width: 4, height: 4 })
    expect(extentOf(shot, 0xffffff)).toEqual({ x: 3, y: 0, width: 2, height: 2 })
  })

  test('frames that do not fit one page take more', async () => {
    const corners = (color) => [cel(0, [color]), cel(1, [color], { x: 2099 })]
    const frames = range(4097).map((index) => corners([index & 255, index >> 8, 0, 255]))
    frames[0].unshift(layer('a'), layer('b'))
    const data = await load(ase(frames, { width: 2100 }))
    expect([data.frames[0], data.frames[4096]].map(({ texture }) => texture.height)).toEqual([4096, 1])
    expect(pixelsOf(data.frames[4096]).at(-1)).toEqual([0, 16, 0, 255])
  })

  test("a Tiled map takes it as a tileset's image, and a plugin can take any frame", async () => {
    const image = tiled.tag('image', { source: 'art/hero.aseprite', width: 8, height: 8 })
    const set = tiled.tag(
      'tileset',
      { firstgid: 1, name: 'hero', tilewidth: 4, tileheight: 4, tilecount: 4, columns: 2 },
      image,
    )
    const level = tiled.tmx(
      { width: 1, height: 1, tilewidth: 4, tileheight: 4 },
      set,
      tiled.tag('layer', { name: 'a', width: 1, height: 1 }, tiled.tag('data', { encoding: 'csv' }, '4')),
    )
    const map = tiledMap('a.tmx')
    const files = { 'a.tmx': level, 'art/hero.aseprite': heroAse }
    const { player, world } = await withAsset(map, files, { use: [tilemaps], smooth: false })
    world.spawn(tilemap({ map }))
    await player.step()
    expect(extentOf(await player.screenshot(), 0xff0000)).toEqual({ x: 0, y: 0, width: 2, height: 2 })

    const frame = (index) =>
      binaryAsset('a.tmx', (_, source) => loadPicture(source, 'art/hero.aseprite', { frame: index }))
    expect((await withAsset(frame(3), files)).data).toMatchObject({ width: 8, height: 8 })
    await expect(withAsset(frame(4), files)).rejects.toThrow(
      /'art\/hero.aseprite': it has no frame 4.* needed by 'a.tmx'/,
    )
  })
})

test('user data goes to the part before it', async () => {
  const { u8, u16, u32, i32, f64, text, userData } = write
  const properties = {
    0: [
      ['solid', 1, u8(1)],
      ['small', 2, u8(254)],
      ['large', 8, i32(-5, -1)],
      ['half', 10, i32(0x8000)],
      ['area', 16, i32(1, -2, 3, 4)],
      ['mixed', 17, u32(2), u16(0), u16(12), f64(1.5), u16(13), text('é')],
      ['__proto__', 18, u32(1), text('at'), u16(14), i32(7, 8)],
    ],
    5: [['id', 19, u8(...range(16))]],
  }
  const first = [
    write.chunk(0x2008, u32(1, 0, 0, 5, 2, 0), text('me/tool')),
    write.palette([RED]),
    userData('sprite', properties),
    write.tileset(1, [CLEAR]),
    userData('tileset'),
    userData('tile'),
    group('g'),
    layer('a', { level: 1 }),
    userData('layer'),
    write.tags(['go', 0, 0], ['go', 1, 9]),
    userData('one'),
    userData('two'),
    write.slice('box', [0, 0, 1, 1]),
    userData('slice'),
    cel(1, [RED]),
    write.chunk(0x2006, Buffer.alloc(36)),
    write.chunk(0x7777, text('from a later version')),
    userData('cel'),
  ]
  const { userData: found, slices, clips } = await load(ase([first, [link(1, 0)], []]))
  const texts = (map) => Object.fromEntries([...map].map(([name, data]) => [name, data.text]))
  expect([found.layers, found.tags, found.slices, ...found.cels].map(texts)).toEqual([
    { 'g/a': 'layer' },
    { go: 'one', 'go#2': 'two' },
    { box: 'slice' },
    { 'g/a': 'cel' },
    { 'g/a': 'cel' },
    {},
  ])
  expect([slices.get('box').data, clips.get('go#2').frames]).toEqual(['slice', [1, 2]])
  expect(found.sprite).toMatchObject({ text: 'sprite', color: 0x010203 })
  expect(Object.entries(found.sprite.properties)).toEqual([
    ['solid', true],
    ['small', -2],
    ['large', -5],
    ['half', 0.5],
    ['area', { x: 1, y: -2, width: 3, height: 4 }],
    ['mixed', [1.5, 'é']],
    ['__proto__', { at: { x: 7, y: 8 } }],
    ['me/tool', { id: '00010203-0405-0607-0809-0a0b0c0d0e0f' }],
  ])
})

describe('bad files', () => {
  const one = (...chunks) => ase([[layer('a'), ...chunks]])
  const bomb = deflateSync(Buffer.alloc(1 << 24))
  const large = { width: 2048, height: 2048 }
  const nested = [range(70).map(() => [write.u32(1), write.u16(17)])]
  test.each([
    ['empty', () => Buffer.alloc(0), 'it is empty'],
    ['a PNG', () => Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), 'it is not a sprite that Aseprite has saved'],
    [
      'a newer layer',
      () => one(layer('tune', { type: 3 })),
      "the layer 'tune' of the unknown type 3, .* newer Aseprite",
    ],
    ['a newer blend mode', () => one(layer('b', { mode: 19 })), 'blend mode .* newer Aseprite'],
    ['a newer cel', () => one(cel(0, [RED], { type: 4 })), 'a cel of the unknown type 4'],
    ['a newer depth', () => ase([[]], { depth: 64 }), 'colours of the unknown type 64'],
    ['a cel of no layer', () => one(cel(1, [RED])), 'a cel of frame 1 has no layer'],
    [
      'linked tiles',
      () => ase([[write.tileset(1), layer('a', { type: 2 }), write.tiles(0, [1])]]),
      "'ground' is in another file",
    ],
    [
      'too few pixels',
      () => one(cel(0, [RED], { width: 2, height: 1 })),
      'inflates to less than its 2×1 need',
    ],
    ['a zlib bomb', () => one(cel(0, [RED], { data: bomb })), 'inflates to more than its 1×1 need'],
    [
      'a size that its data cannot fill',
      () => one(cel(0, [RED], { width: 8000, height: 8000 })),
      'cannot hold a picture of 8000×8000',
    ],
    [
      'cels that are too large',
      () => one(...range(17).map(() => cel(0, [], { ...large, data: bomb }))),
      'more than 268435456 bytes of pixels',
    ],
    ['a long side', () => ase([[]], { width: 16_385 }), '16385 pixels along a side, and the limit is 16384'],
    [
      'too many pixels',
      () =>
        ase(
          range(17).map(() => []),
          large,
        ),
      'pixels in its frames, and the limit is 67108864',
    ],
    [
      'too much to blend',
      () =>
        ase(
          [
            range(5).flatMap((at) => [layer('a'), cel(at, [], { ...large, data: bomb })]),
            ...range(15).map(() => range(5).map((at) => link(at, 0))),
          ],
          large,
        ),
      'more than 268435456 pixels to blend',
    ],
    [
      'too many layers',
      () => one(...range(4096).map(() => layer('a'))),
      'layers or more, and the limit is 4096',
    ],
    [
      'deep groups',
      () => ase([range(34).map((level) => group('g', { level }))]),
      'groups around a layer, and the limit is 32',
    ],
    [
      'a huge list',
      () => one(write.userData('', { 0: [['a', 17, write.u32(4e9), write.u16(1)]] })),
      'more than 1000000 chunks',
    ],
    ['deep user data', () => one(write.userData('', { 0: [['a', 17, nested]] })), 'nested more than 64 deep'],
  ])('%s', async (_, make, cause) => {
    await expect(load(make())).rejects.toThrow(new RegExp(`^Could not load 'a.aseprite': .*${cause}`))
  })

  test('a file that is cut anywhere says so', async () => {
    for (let length = 1; length < heroAse.length; length++)
      await expect(load(heroAse.subarray(0, length))).rejects.toThrow(
        "Could not load 'a.aseprite': the file is cut short.",
      )
  })

  test('a damaged file loads or fails clearly', async () => {
    const runs = Number(process.env.KATA2D_FUZZ ?? 1500)
    const folder = process.env.KATA2D_FUZZ && corpus && join(corpus, 'aseprite-native')
    const real = folder ? readdirSync(folder).filter((name) => name.endsWith('.aseprite')) : []
    const samples = [heroAse, ...real.map((name) => readFileSync(join(folder, name)))]
    let failures = 0
    for (let seed = 0; seed < runs; seed++) {
      const roll = dice(seed * 7919 + 5)
      const sample = samples[seed % 2 ? 0 : roll(samples.length)]
      const bytes = seed % 5 ? Buffer.from(sample) : mutated(sample, seed)
      // The size of the canvas is left alone: a large one is sound, and only slow.
      for (let changes = seed % 5; changes--;)
        bytes[12 + roll(bytes.length - 12)] = [0, 1, 2, 255, roll(256)][roll(5)]
      const error = await load(bytes).then(
        () => undefined,
        (thrown) => thrown,
      )
      failures += !!error
      if (error && !isClearError(error)) throw new Error(`Seed ${seed}`, { cause: error })
    }
    expect(failures / runs).toBeGreaterThan(0.2)
    expect(failures / runs).toBeLessThan(0.9)
  }, 3_600_000)
})

describe.skipIf(!corpus)('real files', () => {
  const folder = join(corpus ?? '', 'aseprite-native')
  const read = (name) => load(readFileSync(join(folder, `${name}.aseprite`)))

  test.each(corpus ? readdirSync(folder).filter((name) => name.endsWith('.png')) : [])(
    "every byte of Aseprite's %s",
    async (file) => {
      const [, name, number = 1] = /^(.*?)(?:_(\d\d))?\.png$/.exec(file)
      const { width, height, pixelAt } = decoded(readFileSync(join(folder, file)))
      const frame = (await read(name)).frames[number - 1]
      expect([frame.width, frame.height]).toEqual([width, height])
      const wrong = pixelsOf(frame).filter(
        (pixel, at) => `${pixel}` !== `${pixelAt(at % width, Math.floor(at / width))}`,
      )
      expect(wrong.length).toBe(0)
      if (number > 1) return
      const shot = async (kind, url) =>
        (await launch(lineUp(kata2d, { kind, url, width, height }), { assets: folder })).screenshot()
      expect(differences(await shot('aseprite', `${name}.aseprite`), await shot('sheet', file))).toBe(0)
    },
  )

  test('user data and slices', async () => {
    const { userData } = await read('user_data')
    const texts = [
      userData.sprite,
      userData.layers.get('Layer 1'),
      userData.tags.get('Tag 2'),
      userData.slices.get('Slice 1'),
      userData.cels[0].get('Layer 1'),
    ]
    expect(texts.map(({ text }) => text)).toEqual(
      ['sprite', 'layer', 'tag_2', 'slice', 'cel'].map((part) => `test_user_data_${part}`),
    )
    const { slices } = await read('slice_advanced')
    expect(slices.get('Slice 1').keys[3]).toEqual({
      frame: 3,
      bounds: { x: 15, y: 21, width: 8, height: 10 },
      pivot: { x: 4, y: 10 },
    })
    expect(slices.get('Slice 2').frame.borders).toEqual([3, 3, 3, 3])
  })
})
