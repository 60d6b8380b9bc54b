import { createCanvas, loadImage } from '@napi-rs/canvas'
import { flipsAt, game, MapLayer, scene, tileAt, tiledMap, tilemap, tilemaps, Visibility } from 'kata2d'
import { launch } from 'kata2d/testing'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { patchesIn, readPatch } from '../../components/tilemaps/tiles/cells.js'
import { save } from '../browser/pictures.js'
import { casesOf, corpus } from '../support/corpus.js'
import { shareApart } from '../support/tiled.js'

const TYPES = { tiles: 'tilelayer', objects: 'objectgroup', image: 'imagelayer', group: 'group' }
const ANY_NUMBER = expect.any(Number)
const pair = ({ x, y }) => [x, y]
const letters = ({ flipX, flipY, diagonal, turn120 }) =>
  [flipX && 'H', flipY && 'V', diagonal && 'D', turn120 && 'R'].filter(Boolean).join('')

/** The expected values leave each item of a list as `{ type, value }`. */
const unwrapped = (properties) =>
  Object.fromEntries(
    Object.entries(properties).map(([name, value]) => [name, value.map?.((item) => item.value) ?? value]),
  )

async function open(entry, { size: [width, height] = [100, 100], origin: [x, y] = [0, 0] } = {}) {
  const map = tiledMap(entry, { smooth: false })
  const setup = (world) => void world.spawn(tilemap({ map, x, y, parallax: false }))
  const start = scene('map', { assets: [map], setup })
  const player = await launch(game({ start, width, height, background: 0xff00ff, use: [tilemaps] }), {
    assets: corpus,
  })
  return { player, world: player.world, data: player.world.data(map) }
}

async function referenceOf({ file, size }) {
  const context = createCanvas(...size).getContext('2d')
  context.fillStyle = '#f0f'
  context.fillRect(0, 0, ...size)
  context.drawImage(await loadImage(join(corpus, file)), 0, 0)
  return context.getImageData(0, 0, ...size)
}

function summaryOf({ chunks }) {
  const cells = patchesIn(chunks, null, { left: -1e4, top: -1e4, right: 1e4, bottom: 1e4 })
    .flatMap((patch) =>
      Array.from({ length: 256 }, (_, at) => {
        const [x, y] = [patch.x + (at % 16), patch.y + (at >> 4)]
        return { x, y, gid: readPatch(patch, x, y) }
      }),
    )
    .filter(({ gid }) => gid)
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)]
  return {
    tileCount: cells.length,
    flippedCount: cells.filter(({ gid }) => gid >>> 28).length,
    gidSum: cells.reduce((sum, { gid }) => sum + gid, 0),
    bounds: cells.length ? [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)] : null,
  }
}

describe.skipIf(!corpus)('real maps', () => {
  const cases = casesOf('tiled')
  test('are there', () => expect(cases.length).toBeGreaterThan(0))

  test.each(cases)('%s has its expected values', async (_, expected) => {
    const { world, data } = await open(expected.entry)
    const { orientation, infinite, properties, layers, tilesets } = data
    const stagger = { axis: data.staggerAxis, index: data.staggerIndex, hexSideLength: data.hexSideLength }
    expect(expected).toMatchObject({
      orientation,
      infinite,
      size: [data.width, data.height],
      tileSize: [data.tileWidth, data.tileHeight],
      layerNames: layers.map(({ name }) => name),
      objectCount: layers.flatMap(({ objects }) => objects).length,
    })
    expect([properties, expected.stagger && stagger]).toEqual([expected.properties, expected.stagger])
    expect(
      tilesets.map((tileset) => ({
        name: tileset.name,
        firstgid: tileset.firstGid,
        tileSize: [tileset.tileWidth, tileset.tileHeight],
        tileCount: tileset.tileCount,
        margin: tileset.margin,
        spacing: tileset.spacing,
        tileOffset: pair(tileset.offset),
        animations: Object.fromEntries(
          [...data.tiles.values()]
            .filter((tile) => tile.tileset === tileset && tile.animation.length)
            .map(({ id, animation }) => [id, animation.map((step) => [step.id, step.durationMs])]),
        ),
      })),
    ).toEqual(
      expected.tilesets.map((each) => ({
        ...each,
        tileCount: each.tileCount ?? ANY_NUMBER,
        external: undefined,
        collection: undefined,
      })),
    )

    const entities = world.find([MapLayer])
    const parentsOf = ({ parent }) => (parent < 0 ? [] : [...parentsOf(layers[parent]), layers[parent].name])
    const named = (tile, flips) => ({
      tileset: tilesets.indexOf(tile.tileset),
      id: tile.id,
      flags: letters(flips),
    })
    expected.layers.forEach(({ cells = [], objects = [], image, tint, ...wanted }, index) => {
      const layer = layers[index]
      expect({
        name: layer.name,
        parents: parentsOf(layer),
        type: TYPES[layer.type],
        visible: layer.visible,
        opacity: layer.opacity,
        offset: pair(layer.offset),
        parallax: pair(layer.parallax),
        properties: layer.properties,
        ...(layer.type === 'tiles' && summaryOf(layer)),
        ...(layer.type === 'objects' && { objectCount: layer.objects.length }),
      }).toEqual(wanted)
      expect(layer.tint).toBe(parseInt(tint?.slice(-6) ?? 'ffffff', 16))
      expect(layer.image?.texture.url.split('/').at(-1)).toBe(image?.split('/').at(-1))
      for (const { x, y, tileset, id, flags } of cells) {
        const at = [world, entities[index], { x, y }]
        expect(named(tileAt(...at), flipsAt(...at))).toEqual({ tileset, id, flags })
      }
      for (const sample of objects) {
        const object = layer.objects.find(({ id }) => id === sample.id)
        const { id, name, shape, x, y, width, height, tile } = object
        expect({
          id,
          name,
          shape,
          x,
          y,
          width,
          height,
          class: object.class,
          properties: object.properties,
          rotation: object.rotation,
          tile: tile && named(tile, object),
          points: object.points.length ? object.points.map(pair) : undefined,
          text: object.text?.text,
        }).toEqual({
          ...sample,
          class: sample.class || (tile?.class ?? ''),
          properties: { ...tile?.properties, ...unwrapped(sample.properties) },
          rotation: (sample.rotation * Math.PI) / 180,
          template: undefined,
        })
      }
    })
  })

  test.each(cases.filter(([, each]) => each.referenceTiles))(
    '%s has the tiles of its picture',
    async (_, expected) => {
      const { player, world, data } = await open(expected.entry, expected.referenceTiles)
      world.each([MapLayer, Visibility], ({ index }, visibility) => {
        if (/objects|image/.test(data.layers[index].type)) visibility.visible = false
      })
      await player.step()
      expect(shareApart(await player.screenshot(), await referenceOf(expected.referenceTiles), 2)).toBe(0)
    },
    60_000,
  )

  // These pictures have the editor's outlines and pins in them too.
  const mixed = cases.filter(([, each]) => each.reference.file !== each.referenceTiles?.file)
  test.each(mixed)(
    '%s looks like its whole picture',
    async (name, { entry, reference }) => {
      const { player } = await open(entry, reference)
      const shot = await player.screenshot()
      save(name.replace('/', '-'), shot)
      expect(shareApart(shot, await referenceOf(reference), 48)).toBeLessThan(0.07)
    },
    60_000,
  )
})
