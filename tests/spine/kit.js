// A skeleton of flat squares, so that a test can read its pose from pixels.
import { createCanvas } from '@napi-rs/canvas'
import { game, resuming, scene, Transform } from 'kata2d'
import { Skeleton, skeleton, skeletons } from 'kata2d/spine'
import { launch } from 'kata2d/testing'

export const [RED, GREEN, BLUE, WHITE] = [0xff0000, 0x00ff00, 0x0000ff, 0xffffff]

const COLORS = {
  red: '#f00',
  green: '#0f0',
  blue: '#00f',
  white: '#fff',
  black: '#000',
  f1: '#f00',
  f2: '#00f',
}
const page = createCanvas(128, 16)
Object.values(COLORS).forEach((fillStyle, at) =>
  Object.assign(page.getContext('2d'), { fillStyle }).fillRect(at * 16, 0, 16, 16),
)

export const PNG = page.encodeSync('png')
export const ATLAS = `toy.png\nsize:128,16\n${Object.keys(COLORS)
  .map((name, at) => `${name}\nbounds:${at * 16 + 3},3,10,10\n`)
  .join('')}`

export const square = (path, side = 10) => ({ path, width: side, height: side })
const slide = (time, to) => ({ bones: { arm: { translate: [{}, { time, ...to }] } } })
const hold = (at) => ({ bones: { arm: { translate: [at, { time: 1, ...at }] } } })

export const TOY = {
  skeleton: { spine: '4.2.43', x: -5, y: -5, width: 10, height: 30 },
  bones: [{ name: 'root' }, { name: 'arm', parent: 'root' }, { name: 'top', parent: 'root', y: 20 }],
  slots: [
    { name: 'hand', bone: 'arm', attachment: 'hand' },
    { name: 'hat', bone: 'top', attachment: 'hat' },
  ],
  skins: [
    { name: 'default', attachments: { hand: { hand: square('red'), glove: square('white') } } },
    { name: 'capped', attachments: { hat: { hat: square('green') } } },
    { name: 'cold', attachments: { hand: { hand: square('blue') } } },
  ],
  events: { step: { int: 7, string: 'left' }, hit: {} },
  animations: {
    walk: { ...slide(1, { x: 30 }), events: [{ name: 'step' }, { time: 0.5333, name: 'step', float: 0.5 }] },
    punch: { ...slide(0.3667, { y: 11 }), events: [{ time: 0.3333, name: 'hit' }] },
    left: hold({ x: -40 }),
    right: hold({ x: 40 }),
    up: hold({ y: 40 }),
    swap: { slots: { hand: { attachment: [{ time: 0.0667, name: 'glove' }] } } },
  },
}

export const urlOf = (content, type = 'application/octet-stream') =>
  `data:${type};base64,${Buffer.from(content).toString('base64')}`

/** The arguments of `skeleton` for some content, with names as a bundler would leave them. */
export function filesOf(content = TOY, atlas = ATLAS) {
  const url = urlOf(content.constructor === Object ? JSON.stringify(content) : content)
  return [url, { files: { 'toy.json': url, 'toy.atlas': urlOf(atlas), 'toy.png': urlOf(PNG, 'image/png') } }]
}

export const toy = (content, atlas) => skeleton(...filesOf(content, atlas))

export function gameOf(data, { use = [], definitions = [], size = 120, background = 0, ...options } = {}) {
  const start = scene('stage', { assets: [data], ...options })
  return game({
    start,
    width: size,
    height: size,
    background,
    use: [skeletons, resuming(), ...use],
    definitions: [{ data }, ...definitions],
  })
}

/** One skeleton at (60, 60). `heard` lists its events, each with the tick of its clock. */
export async function staged(fields = {}, data = toy(), options = {}) {
  const player = await launch(gameOf(data, options))
  const { world } = player
  const heard = []
  const hear = (_, entity, { name = 'end', animation }) =>
    heard.push(`${world.get(entity, Skeleton).clockTicks} ${animation} ${name}`)
  const entity = world.spawn(
    Transform({ x: 60, y: 60 }),
    Skeleton({ data, onEvent: hear, onFinish: hear, ...fields }),
  )
  return { player, world, entity, data, heard, body: world.get(entity, Skeleton) }
}

const float = (value) => [...new Uint8Array(Float32Array.of(value).buffer).toReversed()]
const floats = (...values) => values.flatMap(float)
const text = (words) => [words.length + 1, ...Buffer.from(words)]
const boneAtRest = [...floats(0, 0, 0, 1, 1, 0, 0, 0), 0, 0]

/** The toy's hand and its walk in the binary format, with a key of the draw order. */
export const binaryToy = (version = '4.2.43') =>
  Buffer.from(
    [
      [...Buffer.from('{hash!!}'), ...text(version), ...floats(-5, -5, 10, 30, 100), 0],
      [1, ...text('red')],
      [2, ...text('root'), ...boneAtRest, ...text('arm'), 0, ...boneAtRest],
      [2, ...['hand', 'hat'].flatMap((name, at) => [...text(name), 1, ...Array(8).fill(255), 1 - at, 0])],
      // No constraints, the default skin, no others, and no events.
      [0, 0, 0, 0, 1, 0, 1, 1, 0, ...floats(0, 0, 1, 1, 10, 10), 0, 0],
      [1, ...text('walk'), 2, 0, 1, 1, 1, 1, 2, 0, ...floats(0, 0, 0, 1, 30, 0), 0],
      [0, 0, 0, 0, 0, 1, ...float(0), 1, 0, 1, 0],
    ].flat(),
  )
