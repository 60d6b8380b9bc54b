// Times a tick over maps of three full layers, to show that it follows the screen. Run `npm run build` first.
import { createCanvas } from '@napi-rs/canvas'
import { deflateSync } from 'node:zlib'
import { game, scene, tiledMap, tilemap, tilemaps } from '../dist/index.js'
import { launch } from '../dist/src/testing/index.js'

const ROUNDS = 15
const TICKS = 200

const image = createCanvas(256, 256).toDataURL('image/png')

async function open(size) {
  const gids = Uint32Array.from({ length: size * size }, (_, at) => 1 + ((at * 7919) % 251))
  const data = deflateSync(gids).toString('base64')
  const layer = {
    type: 'tilelayer',
    width: size,
    height: size,
    encoding: 'base64',
    compression: 'zlib',
    data,
  }
  const tile = { tilewidth: 16, tileheight: 16 }
  const tilesets = [{ firstgid: 1, image, ...tile }]
  const file = { width: size, height: size, ...tile, tilesets, layers: [layer, layer, layer] }
  const map = tiledMap(`data:application/json;base64,${btoa(JSON.stringify(file))}`)
  const start = scene('map', { assets: [map], setup: (world) => void world.spawn(tilemap({ map })) })
  const began = performance.now()
  const player = await launch(game({ start, width: 480, height: 800, use: [tilemaps] }))
  return { size, player, loadMs: performance.now() - began, still: [], scrolling: [] }
}

/** The mean, so that the ticks that lay the tiles out again are counted. */
async function tickMs({ player }, speed) {
  const began = performance.now()
  for (let tick = 0; tick < TICKS; tick++) {
    player.world.camera.x = 400 + Math.abs(tick - TICKS / 2) * speed
    player.world.camera.y = 800
    await player.step()
  }
  return (performance.now() - began) / TICKS
}

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1].toFixed(3)

const maps = [await open(100), await open(1000)]
for (let round = 0; round < ROUNDS; round++) {
  for (const map of maps) {
    map.still.push(await tickMs(map, 0))
    map.scrolling.push(await tickMs(map, 8))
  }
}
for (const { size, loadMs, still, scrolling } of maps) {
  const times = `load ${Math.round(loadMs)} ms, still ${median(still)} ms, scrolling ${median(scrolling)} ms`
  console.log(`${size}×${size}×3: ${times}`)
}
