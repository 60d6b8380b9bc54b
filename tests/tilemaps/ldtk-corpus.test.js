import { createCanvas, loadImage } from '@napi-rs/canvas'
import { game, ldtk, levelData, scene, tilemap, tilemaps } from 'kata2d'
import { launch } from 'kata2d/testing'
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { corpus } from '../support/corpus.js'
import { folderOf } from '../support/files.js'
import { separated } from '../support/ldtk.js'
import { colorsIn, differences, largestDifference } from '../support/pixels.js'

const root = corpus && join(corpus, 'ldtk')
const projects = corpus ? readdirSync(root, { recursive: true }).filter((path) => path.endsWith('.ldtk')) : []
const jsonAt = (...path) => JSON.parse(readFileSync(join(root, ...path), 'utf8'))

async function shown(assets, path, { identifier, pxWid: width, pxHei: height }) {
  const map = ldtk(path, { smooth: false })
  const objects = []
  const setup = (world) =>
    void world.spawn(
      tilemap({
        map,
        level: identifier,
        parallax: false,
        objects: (object) => (objects.push(object), false),
      }),
    )
  const start = scene('map', { assets: [map], setup })
  const player = await launch(game({ start, width, height, use: [tilemaps] }), { assets })
  return { shot: await player.screenshot(), objects, data: levelData(player.world, map, identifier) }
}

/** The editor and kata2d take a PNG's colours as they are stored, and a canvas would correct them. */
function withoutGamma(png) {
  const at = png.indexOf('gAMA')
  return at < 0 ? png : Buffer.concat([png.subarray(0, at - 4), png.subarray(at + 12)])
}

/** Draws a level straight from its JSON, as LDtk's documentation tells an importer to. */
async function referenceOf(level, defs, folder) {
  const context = createCanvas(level.pxWid, level.pxHei).getContext('2d')
  context.imageSmoothingEnabled = false
  context.fillStyle = level.__bgColor
  context.fillRect(0, 0, level.pxWid, level.pxHei)
  for (const layer of level.layerInstances.toReversed().filter(({ visible }) => visible)) {
    const { __gridSize: size, __tilesetRelPath: path, __opacity: opacity } = layer
    const [left, top] = [layer.__pxTotalOffsetX, layer.__pxTotalOffsetY]
    const image = path && (await loadImage(withoutGamma(readFileSync(join(root, folder, path)))))
    for (const { px, src, f, a = 1 } of [...layer.gridTiles, ...layer.autoLayerTiles]) {
      context.globalAlpha = a * opacity
      context.setTransform(
        f & 1 ? -1 : 1,
        0,
        0,
        f & 2 ? -1 : 1,
        left + px[0] + size / 2,
        top + px[1] + size / 2,
      )
      context.drawImage(image, ...src, size, size, -size / 2, -size / 2, size, size)
    }
    context.setTransform(1, 0, 0, 1, left, top)
    context.globalAlpha = opacity
    const { intGridValues } = defs.layers.find(({ uid }) => uid === layer.layerDefUid)
    for (const [at, value] of path ? [] : layer.intGridCsv.entries()) {
      if (!value) continue
      context.fillStyle = intGridValues.find((each) => each.value === value).color
      context.fillRect((at % layer.__cWid) * size, Math.floor(at / layer.__cWid) * size, size, size)
    }
  }
  return context.getImageData(0, 0, level.pxWid, level.pxHei)
}

describe.skipIf(!corpus)('the corpus', () => {
  test('has LDtk projects', () => expect(projects.length).toBeGreaterThan(5))

  test.each(projects)('every level of %s draws, and is the same from a file of its own', async (path) => {
    const [json, folder] = [jsonAt(path), dirname(path)]
    const apart = folderOf(json.externalLevels ? {} : separated(json))
    cpSync(join(root, folder, 'atlas'), join(apart, 'atlas'), { recursive: true })
    for (const listed of [json, ...json.worlds].flatMap(({ levels }) => levels)) {
      const level = listed.layerInstances ? listed : jsonAt(folder, listed.externalRelPath)
      const { shot, objects, data } = await shown(root, path, level)
      const saved = level.layerInstances.toReversed()
      expect(data.layers.slice(1).map(({ name }) => name)).toEqual(saved.map((layer) => layer.__identifier))
      expect(objects.map(({ iid }) => iid)).toEqual(
        saved.flatMap((layer) => layer.entityInstances.map(({ iid }) => iid)),
      )
      const isPlain =
        !level.bgRelPath &&
        data.layers.every(({ scale = 1 }) => scale === 1) &&
        saved.every((layer) => !layer.__tilesetRelPath?.endsWith('.aseprite'))
      const isRight = isPlain
        ? largestDifference(shot, await referenceOf(level, json.defs, folder)) < 4
        : colorsIn(shot).size > 8
      expect(isRight, level.identifier).toBe(true)
      if (json.externalLevels) continue
      const other = await shown(apart, 'world.ldtk', level)
      expect([differences(other.shot, shot), other.objects]).toEqual([0, objects])
    }
  })
})
