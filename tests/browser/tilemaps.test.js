import * as kata2d from 'kata2d'
import { launch } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { colorsIn } from '../support/pixels.js'
import { D, filled, H, layer, R, shareApart, TEAL, TILES, tileset, tmx, V } from '../support/tiled.js'
import { RENDERERS, useTab } from './page.js'

const tab = useTab()

const urlOf = (content, type = 'text/xml') => `data:${type};base64,${Buffer.from(content).toString('base64')}`
const files = { 'tiles.png': urlOf(TILES, 'image/png') }

function mapGame({ game, scene, tiledMap, tilemap, tilemaps }, { url, options, x }) {
  const map = tiledMap(url, options)
  const start = scene('map', { assets: [map], setup: (world) => void world.spawn(tilemap({ map, x, y: x })) })
  return game({ start, width: 200, height: 200, background: 0xff00ff, use: [tilemaps] })
}

const flips = [0, H, V, H + V].map((flip) => [1, 2, 3 + flip, 3 + flip + D, 3 + flip + R, 3 + flip + D + R])
const keyed = tileset().replace('<image', '<image trans="808080"')

// The back ends treat the edges of slanted tiles differently.
test.each([
  ['orthogonal', 0],
  ['hexagonal', 0.012],
])('WebGL2 draws every flip of an %s map as a test does', async (orientation, share) => {
  const url = urlOf(
    tmx({ orientation, tilewidth: 20, tileheight: 20, hexsidelength: 16 }, keyed, layer(flips)),
  )
  const argument = { url, options: { files, smooth: false }, x: 10 }
  await tab.open()
  await tab.mount(mapGame, argument)
  const player = await launch(mapGame(kata2d, argument))
  expect(shareApart(await tab.pixels(), await player.screenshot(), 2)).toBeLessThanOrEqual(share)
})

test.each(RENDERERS)('%s shows no seam while the camera moves and zooms', async (renderer) => {
  await tab.open()
  await tab.mount(
    mapGame,
    {
      url: urlOf(tmx({}, tileset(), layer(filled(150, 2)))),
      options: { files },
      x: -600,
    },
    { renderer },
  )
  const teal = await tab.pixels()
  expect([...colorsIn(teal)]).toEqual([TEAL])
  for (let step = 1; step <= 20; step++) {
    const camera = {
      x: step * 13.37,
      y: step * 7.31,
      zoom: 0.45 + step * step * 0.013,
      rotation: step > 16 ? step : 0,
    }
    await tab.run((kit, values) => (Object.assign(window.app.world.camera, values), kit.step()), camera)
    await tab.frame(11)
    // Turned tiles overlap in Canvas2D, which rounds their shared pixels.
    expect(
      shareApart(await tab.pixels(), teal, renderer === 'canvas' && step > 16 ? 3 : 0),
      `step ${step}`,
    ).toBe(0)
  }
})
