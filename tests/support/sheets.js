// Small packed sheets, written as their tools write them.
import { createCanvas } from '@napi-rs/canvas'
import { scene } from 'kata2d'
import { folderOf } from './files.js'
import { play } from './games.js'

export function picture(width, height, paint = () => {}) {
  const canvas = createCanvas(width, height)
  paint(canvas.getContext('2d'))
  return canvas
}

export const blankPng = (width = 64, height = 64) => picture(width, height).encodeSync('png')

export function dataUrl(content, type = 'application/json') {
  const bytes = Buffer.from(content.constructor === Object ? JSON.stringify(content) : content)
  return `data:${type};base64,${bytes.toString('base64')}`
}

/** Launches a scene with one asset, from a folder or from `{ path: content }`. Objects are written as JSON. */
export async function withAsset(asset, files = {}, settings = {}) {
  const written = Object.entries(typeof files === 'string' ? {} : files).map(([path, content]) => [
    path,
    content.constructor === Object ? JSON.stringify(content) : content,
  ])
  const assets = typeof files === 'string' ? files : folderOf(Object.fromEntries(written))
  const player = await play(scene('main', { assets: [asset] }), settings, { assets })
  return { player, world: player.world, data: player.world.data(asset) }
}

/** 12×8, and different in every pixel, so that any turn, flip or shift shows. */
const art = picture(12, 8, (context) => {
  for (let i = 0; i < 96; i++) {
    context.fillStyle = `rgb(${30 + (i % 12) * 20} ${30 + Math.floor(i / 12) * 30} ${(i % 5) * 60})`
    context.fillRect(i % 12, Math.floor(i / 12), 1, 1)
  }
})

/** The art at (3, 2) in a clear 20×16. */
export const loosePng = picture(20, 16, (context) => context.drawImage(art, 3, 2)).encodeSync('png')

/** The art upright at (2, 2) and turned clockwise at (20, 3), on a colour that must never be drawn. */
export const packedPng = picture(32, 20, (context) => {
  context.fillStyle = '#f0f'
  context.fillRect(0, 0, 32, 20)
  context.drawImage(art, 2, 2)
  context.setTransform(0, 1, -1, 0, 28, 3)
  context.drawImage(art, 0, 0)
}).encodeSync('png')

const trim = {
  trimmed: true,
  spriteSourceSize: { x: 3, y: 2, w: 12, h: 8 },
  sourceSize: { w: 20, h: 16 },
}

export const packedJson = {
  frames: {
    upright: { frame: { x: 2, y: 2, w: 12, h: 8 }, rotated: false, ...trim },
    turned: { frame: { x: 20, y: 3, w: 12, h: 8 }, rotated: true, ...trim },
    padded: { frame: { x: 1, y: 1, w: 14, h: 10 }, rotated: false, ...trim },
  },
  meta: { image: 'pack.png', scale: '0.5' },
}

export const packedXml = `<?xml version="1.0" encoding="UTF-8"?>
<TextureAtlas imagePath="pack.png">
  <SubTexture name="upright" x="2" y="2" width="12" height="8" frameX="-3" frameY="-2" frameWidth="20" frameHeight="16"/>
  <SubTexture name="turned" x="20" y="3" width="8" height="12" frameX="-3" frameY="-2" frameWidth="20" frameHeight="16" rotated="true"/>
</TextureAtlas>
`

/** A 200×200 game that shows one frame in many ways. It captures nothing, so a browser can run it too. */
export function gallery(k, { kind, url, options, frame }) {
  const sheet = k[kind](url, options)
  const setup = (world) => {
    const looks = [
      {},
      { flipX: true },
      { flipY: true, anchorX: 0.25, anchorY: 0.75 },
      { flipX: true, flipY: true, tint: 0x80ff80 },
      { crop: { x: 5, y: 0, width: 8, height: 6 } },
      { crop: { x: 0, y: 4, width: 10, height: 12 }, flipX: true },
      { crop: { x: 16, y: 12, width: 4, height: 4 } },
    ]
    looks.forEach((look, index) => {
      const [x, y] = [25 + (index % 4) * 50, 22 + Math.floor(index / 4) * 44]
      world.spawn(k.Transform({ x, y, scaleX: 2, scaleY: 2 }), k.Sprite({ sheet, frame, ...look }))
    })
    world.spawn(k.Transform({ x: 175, y: 66, rotation: Math.PI / 2 }), k.Sprite({ sheet, frame }))
    world.spawn(k.panel({ x: 100, y: 150, width: 76, height: 48, sheet, frame, borders: [5, 7, 7, 6] }))
  }
  const start = k.scene('gallery', { assets: [sheet], setup })
  return k.game({ start, width: 200, height: 200, background: 0, smooth: false, use: [k.widgets] })
}
