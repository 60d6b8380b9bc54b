// Lit games for both back ends. A function that takes `k` is also run in a page, so it can capture nothing.
import { imageUrl } from '../browser/pictures.js'
import { layer, tag, tileset, tmx } from './tiled.js'

/**
 * A game of 200×200 on a grey ground. Each thing is an object of components by name, and may `move` in each tick.
 * Each sheet is `{ url, normals, options }`, with `image` if its URL is of an atlas or, with `map`, of a map.
 */
export function litGame(
  k,
  { things, ambient = 0, background = 0x808080, sheets = [], camera, fades, resumes, boxesInDrawers, inset },
) {
  const assets = sheets.map(({ url, image, map, normals, options }) => {
    const plain = image ? (map ? k.tiledMap : k.atlas)(url, { files: { 'tiles.png': image } }) : k.sheet(url)
    return normals ? k.withNormalMap(plain, normals, options) : plain
  })
  const Moving = k.component('Moving', { x: 0 })
  const move = k.system('move', (world) => {
    world.each([k.Transform, Moving], (transform, { x }) => (transform.x += x))
    if (fades && world.tick === 1)
      world.go(after, undefined, { transition: k.crossFade({ durationMs: 200 }) })
  })
  function setup(world) {
    world.local(k.Ambient).color = ambient
    Object.assign(world.camera, camera)
    for (const { move: x, map, ...components } of things) {
      if (components.Sprite)
        components.Sprite = { ...components.Sprite, sheet: assets[components.Sprite.sheet ?? 0] }
      const parts = Object.entries(components).map(([name, fields]) => k[name](fields))
      if (map) world.add(k.findLayer(world, world.spawn(k.tilemap({ map: assets[0] })), 'ground'), parts)
      else world.spawn(parts, !!x && Moving({ x }))
    }
  }
  const after = k.scene('next', { background: 0x0000ff })
  const start = k.scene('lit', { assets, background, setup, systems: [move] })
  const use = [k.lighting, k.physics, k.tilemaps, k.tilePhysics, k.transitions]
  const drawerOf = (draw) => ({ drawGl: draw, draw2d: draw })
  class BoxesInDrawers {
    order = 0
    constructor(world) {
      this.world = world
    }
    begin(part) {
      this.rows = this.world.find([k.Box]).map((entity) => this.world.rowOf(entity))
      this.rows.forEach(part)
      return true
    }
    arrange(runs, viewpoint, next) {
      const wrap = (pass) => ({
        ...pass,
        drawer: drawerOf((painter, _, viewport) => painter.draw([pass], viewport)),
      })
      return runs.flatMap((run) =>
        next([run], viewpoint).map((pass) => (this.rows.includes(run.row) ? wrap(pass) : pass)),
      )
    }
  }
  class Inset {
    order = 20
    begin = () => true
    arrange(runs, viewpoint, next) {
      const passes = next(runs, { ...viewpoint, entity: 1, ...inset })
      const drawer = drawerOf((painter, _, viewport) => {
        const half = viewport.width / 2
        const clip = { x: half, y: half, width: half, height: half }
        painter.draw(passes, { ...viewport, scale: viewport.scale / 2, x: half, y: half, clip })
      })
      return [...next(runs, viewpoint), { ...passes[0], drawer }]
    }
  }
  use.push(
    k.feature('arranging', { arrangers: [boxesInDrawers && BoxesInDrawers, inset && Inset].filter(Boolean) }),
  )
  if (resumes) use.push(k.resuming())
  return k.game({ start, width: 200, height: 200, use, definitions: [start, Moving, { ...assets }] })
}

export const lightAt = (x, y, fields, more) => ({
  Transform: { x, y },
  Light: { radius: 2000, ...fields },
  ...more,
})
export const boxAt = (x, y, size, more) => ({
  Transform: { x, y },
  Box: { width: size, height: size, color: 0x808080 },
  ...more,
})

export const dataUrl = (type, text) => `data:${type};base64,${Buffer.from(text).toString('base64')}`

/** The normal map of a dome that fills a square, with green up. `turned` stores it a quarter turn clockwise. */
export function domeUrl({ size = 30, width = size, height = size, turned = false, greenDown = false } = {}) {
  return imageUrl(width, height, (context) => {
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) {
        const [across, down] = [x, y].map((at) => ((at + 0.5) / size) * 1.4 - 0.7)
        const [right, up] = turned ? [down, across] : [across, -down]
        context.fillStyle = `rgb(${Math.round(128 + right * 127)},${Math.round(128 + (greenDown ? -up : up) * 127)},255)`
        context.fillRect(x, y, 1, 1)
      }
    }
  })
}

/** A map of 20×20 cells of 10 pixels, in which `gidAt` says what each holds. */
export function mapUrl(gidAt, ...tiles) {
  const rows = Array.from({ length: 20 }, (_, y) => Array.from({ length: 20 }, (__, x) => +gidAt(x, y)))
  return dataUrl('text/xml', tmx({ width: 20, height: 20 }, tileset({}, ...tiles), layer(rows)))
}

/** A tile whose collision shape is the half of it below a slope that rises to the right. */
export const slopeTile = (id) =>
  tag(
    'tile',
    { id },
    tag(
      'objectgroup',
      {},
      tag('object', { id: 1, x: 0, y: 0 }, tag('polygon', { points: '0,10 10,0 10,10' })),
    ),
  )

/** Three grey tiles of 10×10. */
export const greyTiles = () =>
  imageUrl(30, 10, (context) => {
    context.fillStyle = '#808080'
    context.fillRect(0, 0, 30, 10)
  })

/** Of the red channel. */
export const levelAt = ({ width, data }, x, y) => data[(Math.floor(y) * width + Math.floor(x)) * 4]
