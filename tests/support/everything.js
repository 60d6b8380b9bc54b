// A game that uses every built-in that has state, and that can be saved at any tick.
import * as kata from 'kata2d'
import { strip, RED, GREEN, BLUE } from './games.js'
import * as ldtk from './ldtk.js'
import { sineUrl } from './sounds.js'
import { layer, TILES, tileset, tmx } from './tiled.js'

const { button, component, handler, scene, timeline, Transform, tween, wait, Box, Sprite } = kata

const dataUrl = (type, content) => `data:${type};base64,${Buffer.from(content).toString('base64')}`

const art = strip([RED, GREEN, BLUE])
const tune = kata.sound(sineUrl(440))
const click = kata.sound(sineUrl(880))
const floor = [...Array.from({ length: 3 }, () => Array(12).fill(0)), Array(12).fill(1)]
const map = kata.tiledMap(dataUrl('text/xml', tmx({ width: 12 }, tileset(), layer(floor))), {
  files: { 'tiles.png': dataUrl('image/png', TILES) },
})
const rooms = ['A', 'B'].map((name) =>
  ldtk.level(name, [ldtk.intGrid([[1]]), ldtk.entities([ldtk.entity(name, 0, 0, { __tile: ldtk.rect(0) })])]),
)
const levels = kata.ldtk(dataUrl('application/json', JSON.stringify(ldtk.project(rooms))), {
  lazy: true,
  files: { 'tiles.png': dataUrl('image/png', TILES) },
})

const paper = kata.renderTexture('paper', { width: 20, height: 20 })

export const Tally = component('Tally', { count: 0, last: '' })
const Hero = component('Hero')
const Ripple = kata.shader('Ripple', {
  uniforms: { amount: 0 },
  fragment: 'vec4 effect(vec2 point) { return pixel(point); }',
})
const sparks = kata.particleStyle({ sheet: art, lifeTicks: 9 })
const wipe = kata.transition('wipe', { durationMs: 150, faces: (alpha) => [{ shows: 'to', alpha }] })
export const keys = kata.actionMap('hero', { left: ['ArrowLeft'], right: ['ArrowRight'], jump: ['Space'] })

const count = handler('count', (what) => (world) => {
  const tally = world.shared(Tally)
  Object.assign(tally, { count: tally.count + world.random(), last: what })
})

const WAYS = [
  () => kata.fade({ color: RED, durationMs: 150 }),
  () => kata.slide({ direction: 'up', durationMs: 150 }),
  () => kata.cube({ durationMs: 150 }),
  () => kata.flip({ direction: 'right', durationMs: 150 }),
  () => kata.crossFade({ durationMs: 150 }),
  () => wipe,
]

const visit = handler('visit', (target) => (world) => {
  world.go(
    target,
    { from: world.scene.name },
    { transition: WAYS[Math.floor(world.random() * WAYS.length)]() },
  )
})

const scores = kata.service('scores')

const row = handler(
  'row',
  () => (_, index) => button({ text: `Row ${index}`, onClick: count(`row ${index}`) }),
)

function ask(world) {
  const buttons = [
    { text: 'Yes', onClick: count('yes') },
    { text: 'No', command: 'no', cancel: true },
  ]
  world.push(kata.dialog, { title: 'Sure?', buttons }, { transition: WAYS[4]() })
}

function celebrate(world) {
  world.spawn(kata.burst({ style: sparks, x: 60, y: 20, count: 4 }))
  world.spawn(kata.flash({ durationTicks: 4 }))
  kata.shake(world, { strength: 3 })
  const [root] = world.find([kata.Tilemap])
  const cell = { x: Math.floor(world.random() * 12), y: 0 }
  kata.setTile(world, kata.findLayer(world, root, 'ground'), cell, 2)
  const mote = world.spawn(Transform, Box)
  return [tween(mote, Transform({ x: 50 }), { durationTicks: 5 }), kata.despawn(mote)]
}

const form = scene('form', {
  assets: [art, tune],
  background: art,
  onCommand: (world, command) => count(command)(world),
  onMessage: (world) => kata.ask(world, scores, world.languages, { onFail: count('failed') }),
  setup(world) {
    kata.playMusic(world, tune, { volume: 0.5 })
    const options = (label) => ({ label, onChange: count(label) })
    world.spawn(
      kata.panel({ sheet: art, borders: 2 }),
      kata.column(
        { x: 240, y: 400 },
        kata.row({}, button({ text: 'Play', onClick: visit(field) }), button({ text: 'Ask', onClick: ask })),
        button({ text: 'Command', command: 'go' }),
        kata.toggle(options('Toggle')),
        kata.slider(options('Slider')),
        kata.textField(options('Name')),
        kata.radioGroup({ ...options('Radio'), options: ['A', 'B'] }),
        kata.progressBar({ label: 'Bar', value: 0.3 }),
        kata.scrollList({ label: 'List', width: 300, height: 160, count: 50, row: row() }),
      ),
    )
  },
})

const steer = kata.system('steer', (world) => {
  world.each([kata.Body, Hero], (body) => {
    body.velocityX = keys.axis(world, 'left', 'right') * 40
    if (keys.pressed(world, 'jump') || keys.of(1).pressed(world, 'jump')) body.velocityY = -100
  })
})

export const field = scene('field', {
  assets: [art, tune, map, paper, levels, levels.level('A')],
  keepAssets: false,
  systems: [steer],
  gestures: { tap: count('tap'), doubleTap: count('double'), hold: count('hold') },
  setup(world) {
    const fixed = (x, y) => [kata.ScreenFixed, Transform({ x, y })]
    world.local(kata.Gravity).y = 400
    keys.rebind(world, 'jump', ['Space', 'ArrowUp', 'PadB'])
    world.spawn(kata.CameraBounds({ left: -400 }))
    world.spawn(
      kata.RichText({ spans: ['Find ', { text: 'three', bold: true }, { icon: art, frame: 1 }] }),
      fixed(240, 20),
    )
    world.add(kata.findLayer(world, world.spawn(kata.tilemap({ map })), 'ground'), kata.TileCollider)
    world.spawn(kata.tilemap({ map: levels, x: 300 }))
    kata.loadLevel(world, levels, 'B')
    world.spawn(
      [
        Hero,
        Transform({ x: 60, y: 15 }),
        Sprite({ sheet: art }),
        kata.AnimationFrames({ frames: [0, 1, 2] }),
      ],
      [
        kata.Body({ bounce: 0.5 }),
        kata.Collider({ onHit: count('hit') }),
        kata.CameraTarget({ smoothingTicks: 3 }),
      ],
      [kata.Emitter({ style: sparks, perTick: 0.5 }), kata.SoundLoop({ sound: tune })],
    )
    const lift = world.spawn(
      [Transform({ x: 20, y: 20 }), kata.Circle({ radius: 6 }), kata.Body({ kinematic: true })],
      kata.Collider({ trigger: true, onEnter: count('enter'), onExit: count('exit') }),
    )
    world.spawn(
      Transform,
      Sprite({ sheet: art }),
      kata.SpriteRepeat({ repeatY: false }),
      kata.Parallax({ rateX: 0.5 }),
    )
    world.spawn(Transform, kata.Line, kata.Layer({ order: 1 }), kata.Visibility({ alpha: 0.5 }))
    world.spawn(kata.screenEffect({ glow: 1, shader: Ripple({ amount: 2 }) }))
    const materials = [kata.Outline, kata.Glow, kata.Blur, kata.Dissolve, kata.DropShadow, kata.PaletteSwap]
    world.spawn(Sprite({ sheet: paper }), materials, kata.Mask({ entity: world.spawn(kata.Circle) }))
    kata.drawTo(world, paper, Sprite({ sheet: art }))
    world.spawn(kata.View({ width: 20, height: 20, follow: lift }))
    world.local(kata.MainView).layers = [0, 1]
    world.spawn(kata.FollowPath({ d: 'M0 0Q20 40 40 0', progress: 0.5 }), kata.Trail({ lengthTicks: 4 }))
    world.spawn(kata.Path({ d: 'M0 0h20q0 20-20 20z', fill: RED, stroke: BLUE, dashes: [4, 2] }))
    world.spawn(kata.Mesh({ sheet: art, ...kata.gridMesh({ width: 10, height: 10 }) }))
    world.spawn(kata.Rope({ sheet: art, tiled: true, points: [0, 30].map((x) => ({ x, y: 0 })) }))
    world.local(kata.Ambient).color = 0x8080a0
    world.spawn(
      Transform({ x: 90, y: 90 }),
      kata.Light({ radius: 60 }),
      kata.Circle({ radius: 3 }),
      kata.Unlit,
    )
    world.add(lift, kata.Occluder)
    const [ground] = world.find([kata.TileCollider])
    const grid = world.spawn(kata.tileNavGrid({ layer: ground }))
    kata.setCost(world, grid, { x: 4, y: 1 }, 2.5)
    world.spawn(kata.FlowField({ grid, target: lift }))
    const walker = world.spawn(Transform({ x: 5, y: 25 }), kata.NavAgent({ grid, onArrive: count('arrive') }))
    kata.walkTo(world, walker, { x: 115, y: 15 })
    for (const x of [30, 32, 34])
      world.spawn(
        Transform({ x, y: 8 }),
        kata.Collider({ radius: 3, layer: 2 }),
        kata.CrowdMember({ target: lift, steering: 'arrive', knockX: 90 }),
      )
    world.spawn(kata.stick())
    // If it showed, it would take every finger from the gestures.
    world.spawn(kata.stick({ floating: true }), kata.Visibility({ visible: false }))
    world.spawn(kata.actionButton({ action: 'jump' }))
    const square = (label) => [Box({ width: 90, height: 90 }), kata.Accessible({ label })]
    world.spawn(fixed(100, 200), square('Counter'), kata.Draggable({ returns: true, onDrop: count('drop') }))
    world.spawn(fixed(300, 200), square('Tray'), kata.DropTarget({ onDrop: count('take') }))
    world.spawn(button({ text: 'Back', onClick: visit(form) }), fixed(240, 60))
    const sway = tween(lift, Transform({ x: 100 }), { yoyo: true, ease: kata.easings.inOutSine })
    const zoom = tween(world.camera, { zoom: 1.2 }, { yoyo: true })
    timeline(
      world,
      kata.repeat(Infinity, [kata.together([sway, zoom, celebrate], { staggerTicks: 1 }), wait(2)]),
    )
  },
})

export const everything = kata.game({
  start: form,
  width: 480,
  height: 800,
  use: [
    kata.actions,
    kata.camera,
    kata.crowds,
    kata.dragging,
    // Without the host's recogniser, whose memory of a moving finger is no part of the game's state.
    { ...kata.gestures, services: [] },
    kata.lighting,
    kata.navigation,
    kata.parallax,
    kata.particles,
    kata.pathFollowing,
    kata.physics,
    kata.physicsOutlines,
    kata.renderTextures,
    kata.screenEffects,
    kata.tilemaps,
    kata.tilePhysics,
    kata.trails,
    kata.transitions,
    kata.tweens,
    kata.widgets,
    kata.saves('everything', { components: [Tally, kata.Volume] }),
    kata.resuming(),
  ],
  shared: [kata.Theme({ clickSound: click, accent: GREEN }), kata.Volume({ music: 0.5 })],
  definitions: [field, Hero, Ripple, wipe, count, visit, row, { ask, celebrate }],
})
