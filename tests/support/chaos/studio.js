// A scene of the newer files, drawing and seams. It throws where two ways of knowing one thing disagree.
import assert from 'node:assert/strict'
import * as kata from 'kata2d'
import * as extend from 'kata2d/extend'
import { heroAse } from '../ase.js'
import { keys, Tally } from '../everything.js'
import { BLUE, RED, stripUrl } from '../games.js'
import { newAtlas, turnedPng } from '../gdx.js'
import { sineUrl } from '../sounds.js'
import { filled, layer, TILES, tileset, tmx } from '../tiled.js'
import { forget, used } from './census.js'

const { Box, Sprite, Transform } = kata

/** They are on disk, where chaos can delay and damage them. */
export const STUDIO_FILES = {
  'hero.aseprite': heroAse,
  'pack.atlas': newAtlas,
  'pack.png': turnedPng,
  'tiles.png': TILES,
  'bytes.bin': Buffer.from([3, 1, 4]),
  'game.tiled-project': JSON.stringify({ propertyTypes: [] }),
  'land.world': JSON.stringify({
    maps: ['near', 'yonder'].map((name, at) => ({
      fileName: `${name}.tmx`,
      x: at * 40,
      y: 0,
      width: 40,
      height: 40,
    })),
  }),
  'near.tmx': tmx({ width: 4, height: 4 }, tileset(), layer(filled(4, 1))),
  'yonder.tmx': tmx({ width: 4, height: 4 }, tileset(), layer(filled(4, 2))),
}

const hero = kata.aseprite('hero.aseprite')
const pack = kata.atlas('pack.atlas')
const bytes = extend.binaryAsset('bytes.bin')
const land = kata.tiledWorld('land.world', { lazy: true, project: 'game.tiled-project' })
const bumpy = kata.withNormalMap(kata.sheet(stripUrl([RED])), stripUrl([0xc080c0]))
const tune = kata.sound(sineUrl(330))
const slate = kata.renderTexture('slate', { width: 60, height: 60 })

const Sheen = kata.material('Sheen', {
  uniforms: { gain: 1 },
  fragment: 'vec4 effect(vec2 point) { return pixel(point) * gain; }',
})
const corners = ({ size }) => [
  { x: 0, y: -size },
  { x: size, y: size },
  { x: -size, y: size },
]
const Dart = extend.drawable(kata.component('Dart', { size: 20 }), {
  paint(brush, dart) {
    brush.color(BLUE)
    extend.fillPolygon(brush, corners(dart))
  },
  shape: (dart) => ({ points: corners(dart) }),
})
const Spent = kata.component('Spent')

/** How many darts have been thrown from each column, which `Thrown` counts in another way. */
const columns = extend.resource({
  create: (saved) => saved?.slice() ?? new Uint32Array(8),
  serialize: (counts) => counts.slice(),
})
const Thrown = kata.component('Thrown', { count: 0 })

const dartChanges = extend.changes([Dart])
/** Follows the darts through a change cursor alone. */
class Sizes {
  byDart = new Map()
}

const advert = kata.service('advert', { suspend: true })
const shop = kata.service('shop')
const answered = kata.handler('answered', (sent) => (world, _request, answer) => {
  assert.equal(answer, sent, 'An answer has reached the wrong request.')
  world.shared(Tally).count++
})
const refused = kata.handler(
  'refused',
  () => (world, _request, reason) => void (world.shared(Tally).last = reason),
)
const grow = kata.handler('grow', () => (world, dart) => void (world.get(dart, Dart).size += 1))

const request = kata.system('request', (world) => {
  if (world.random() > 0.08) return
  const sent = Math.floor(world.random() * 1e9)
  kata.ask(world, world.random() < 0.25 ? advert : shop, sent, {
    onAnswer: answered(sent),
    onFail: refused(),
  })
})

const plugin = kata.system('plugin', (world) => {
  const sizes = extend.rawWorld(world).cached(Sizes).byDart
  if (world.tick % 4 === 1) {
    const column = Math.floor(world.random() * 8)
    world.spawn(
      Transform({ x: 30 + column * 60, y: 500 }),
      Dart({ size: 20 + world.data(bytes)[0] }),
      kata.OnClick({ run: grow() }),
    )
    world.resource(columns)[column]++
    world.local(Thrown).count++
    for (const dart of world.find([Dart, Spent]).slice(3)) world.despawn(dart)
    world.add(world.find([kata.anyOf(Dart), kata.not(Spent)])[0], Spent)
  }
  const { added, written, removed } = dartChanges(world)
  for (const dart of removed) sizes.delete(dart)
  for (const dart of [...added, ...written]) sizes.set(dart, world.get(dart, Dart).size)
  const truth = new Map(world.find([Dart]).map((dart) => [dart, world.get(dart, Dart).size]))
  assert.deepEqual(sizes, truth, 'A change cursor has missed something.')
  assert.equal(
    world.resource(columns).reduce((sum, count) => sum + count),
    world.local(Thrown).count,
    'A resource is out of step.',
  )
  used(world, 'a plugin')

  if (world.tick % 10) return
  const [snapshot, hash] = [extend.snapshotWorld(world), extend.hashWorld(world)]
  world.resource(columns).fill(9)
  for (const dart of world.find([Dart])) world.despawn(dart)
  extend.restoreWorld(world, snapshot)
  assert.equal(extend.hashWorld(world), hash, 'A world differs after its own snapshot.')
  used(world, 'world snapshots')
})

const draw = kata.system('draw', (world) => {
  const at = Transform({ x: world.random() * 60, y: world.random() * 60 })
  kata.drawTo(world, slate, [at, kata.Circle({ radius: 12 })], { erase: world.tick % 5 === 0 })
  if (world.tick % 8 === 0 && kata.coverage(world, slate) > 0.7) kata.clearTexture(world, slate)
  world.each([Sprite, kata.AnimationFrames], (sprite) => (sprite.fillAmount = (world.tick % 8) / 8))
  used(world, 'render textures', 'Aseprite files and libGDX atlases', 'blends, gradients and normal maps')

  if (world.find([kata.Tilemap]).length > 1) used(world, 'levels fetched in play')
  else if (kata.loadLevel(world, land, 'yonder') === 'ready')
    world.spawn(kata.tilemap({ map: land, level: 'yonder', x: 40 }))

  world.each([kata.Stick], ({ pointer }) => pointer !== -1 && used(world, 'a floating stick held'))
  if (keys.of(1).axis(world, 'left', 'right') || keys.of(1).held(world, 'jump')) used(world, 'a second seat')
})

export const studio = kata.scene('studio', {
  assets: [hero, pack, bytes, land, land.level('near'), bumpy, tune, slate],
  keepAssets: false,
  systems: [forget, request, plugin, draw],
  menu: false,
  onMessage: (world, name, data) => void (world.shared(Tally).last = `${name} ${data} ${world.languages}`),
  setup(world) {
    kata.playMusic(world, tune, { startMs: 20 })
    world.local(kata.Ambient).color = 0x606080
    world.spawn(Transform({ x: 200, y: 200 }), kata.Light({ radius: 300, spread: 2 }))
    world.spawn(kata.tilemap({ map: land, level: 'near' }))
    world.spawn(Transform({ x: 300, y: 200, scaleX: 6, scaleY: 6 }), Sprite({ sheet: bumpy }))
    world.spawn(
      Transform({ x: 100, y: 200, scaleX: 6, scaleY: 6 }),
      Sprite({ sheet: hero, blend: 'screen' }),
      kata.AnimationFrames({ frames: [0, 1, 2] }),
    )
    world.spawn(Transform({ x: 100, y: 300 }), Sprite({ sheet: pack, frame: 1, blend: 'multiply' }), Sheen)
    world.spawn(Transform({ x: 400, y: 300 }), Sprite({ sheet: slate }))
    const fill = kata.radialGradient({ radius: 40, stops: [RED, { color: BLUE, alpha: 0 }] })
    const stroke = kata.linearGradient({ from: { x: 0, y: -40 }, to: { x: 0, y: 40 }, stops: [RED, BLUE] })
    world.spawn(
      Transform({ x: 240, y: 350 }),
      kata.Path({ d: kata.starPath({ radius: 40 }), fill, stroke }),
      kata.Occluder,
    )
    world.spawn(Transform({ x: 380, y: 420, rotation: 0.4 }), Box, kata.Unlit)
    world.spawn(kata.stick({ floating: true }))
    world.spawn(kata.button({ text: 'Export', x: 240, y: 60, request: 'exportSave' }))
  },
})

export const STUDIO_DEFINITIONS = [
  studio,
  Sheen,
  Dart,
  Spent,
  Thrown,
  answered,
  refused,
  grow,
  advert,
  shop,
  { columns },
]
