// Ember Trail: a fox runs through three Tiled levels to light a beacon at the end of each.
import {
  actions,
  camera,
  column,
  fade,
  game,
  lighting,
  parallax,
  particles,
  physics,
  playMusic,
  playSound,
  row,
  saves,
  scene,
  slider,
  stopMusic,
  system,
  Text,
  Theme,
  tilemaps,
  tilePhysics,
  timeline,
  toggle,
  transitions,
  tweens,
  Volume,
  wait,
  widgets,
} from 'kata2d'
import type { Part, World } from 'kata2d'
import { beacon, CREAM, font, fox, frame, icons, INK, pad, pauseSign, raft, slab, things } from './art.js'
import { controls, removePad, showPad } from './controls.js'
import { moveEnemies } from './enemies.js'
import { flicker } from './glow.js'
import { animateHero, meetDangers, steerHero } from './hero.js'
import { board, cell, choice, clock, gemRow, label, note, spawnHud, updateHud } from './interface.js'
import { buildLevel, LEVELS } from './levels.js'
import { click, sounds, tunes } from './sounds.js'
import { Attempt, GEMS, Progress, Settings, type Result } from './state.js'
import { runTitle, spawnTitle, titleAssets } from './title.js'
import { fitScreen } from './upright.js'

const common = [font, frame, slab, icons]
const transition = fade({ color: INK, durationMs: 500 })
const overlay = { assets: common, systems: [fitScreen], background: INK, backgroundAlpha: 0.6, menu: true }

const start = (index: number) => (world: World) => world.go(levels[index], { transition })
const toMenu = (world: World) => world.go(menu, { transition })
const back = (world: World) => world.pop()

const menu = scene('menu', {
  assets: [...common, ...titleAssets, tunes.meadow],
  systems: [runTitle],
  background: LEVELS[0].sky,
  menu: true,
  setup(world) {
    playMusic(world, tunes.meadow, { fadeMs: 400 })
    spawnTitle(world)
    const next = world.shared(Progress).best.length % LEVELS.length
    world.spawn(
      column(
        { anchor: 'center', y: 30, gap: 8 },
        choice('Play', start(next)),
        choice('Levels', () => world.push(levelList)),
        choice('Settings', () => world.push(settings)),
      ),
    )
  },
})

const closeOnEscape = system('close-on-escape', (world) => {
  if (controls.pressed(world, 'pause') || world.input.pressed.includes('PadB')) world.pop()
})

const levelList = scene('levels', {
  ...overlay,
  systems: [closeOnEscape, fitScreen],
  setup(world) {
    const { best } = world.shared(Progress)
    const rows = LEVELS.map(({ name }, index) => {
      const result = best.at(index)
      const locked = index > best.length
      const record = result ? `${result.acorns} acorns\n${clock(result.seconds)}` : locked ? 'Locked' : 'New'
      return row(
        {},
        [choice(name, start(index), { disabled: locked }), Text({ size: 20, shadowY: 2 })],
        gemRow(result?.gems ?? 0),
        cell(120, label(record)),
      )
    })
    world.spawn(board('Levels', ...rows, choice('Back', back)))
  },
})

const settings = scene('settings', {
  ...overlay,
  systems: [closeOnEscape, fitScreen],
  setup(world) {
    const volume = world.shared(Volume)
    const own = world.shared(Settings)
    const level = (name: string, channel: 'music' | 'effects'): Part =>
      row(
        {},
        cell(90, [label(name), Text({ align: 'left', offsetX: -45 })]),
        slider({
          label: name,
          width: 240,
          step: 0.1,
          value: volume[channel],
          onChange: (_, __, value) => (volume[channel] = value),
        }),
      )
    world.spawn(
      board(
        'Settings',
        level('Music', 'music'),
        level('Sounds', 'effects'),
        toggle({
          label: 'Screen shake',
          width: 346,
          value: own.shake,
          onChange: (_, __, on) => (own.shake = on),
        }),
        choice('Done', back),
      ),
    )
  },
})

const pauseOnKey = system('pause-on-key', (world) => {
  if (controls.pressed(world, 'pause')) world.command('pause')
})

/** A scene for each level, so that only its own map and music are loaded. */
const levels = LEVELS.map(({ name, map, tune, sky }, index) =>
  scene(`level-${index + 1}`, {
    assets: [map, tune, fox, things, beacon, raft, pad, pauseSign, ...common, ...Object.values(sounds)],
    systems: [
      pauseOnKey,
      showPad,
      moveEnemies,
      meetDangers,
      steerHero,
      animateHero,
      flicker,
      updateHud,
      fitScreen,
    ],
    background: sky,
    setup(world) {
      playMusic(world, tune, { fadeMs: 600 })
      buildLevel(world, index)
      spawnHud(world, name)
    },
    onDeactivate: (world) => world.command('pause'),
    onCommand(world, command) {
      if (command === 'pause' && world.onTop) world.push(pause, { index })
      if (command === 'lost') end(world, sounds.lost, () => world.push(gameOver, { index }))
      if (command === 'won') {
        const { gems, acorns } = world.local(Attempt)
        const result = { gems, acorns, seconds: Math.round(world.tick / world.tickRate) }
        keepBest(world, index, result)
        end(world, sounds.fanfare, () =>
          index + 1 < LEVELS.length ? world.push(cleared, { index, result }) : world.push(win),
        )
      }
    },
  }),
)

function end(world: World, jingle: typeof click, then: () => void): void {
  removePad(world)
  stopMusic(world, { fadeMs: 200 })
  playSound(world, jingle)
  timeline(world, [wait(50), then])
}

function keepBest(world: World, index: number, result: Result): void {
  const progress = world.shared(Progress)
  const old = progress.best.at(index) ?? result
  progress.best = progress.best.toSpliced(index, 1, {
    gems: Math.max(old.gems, result.gems),
    acorns: Math.max(old.acorns, result.acorns),
    seconds: Math.min(old.seconds, result.seconds),
  })
}

const pause = scene('pause', {
  ...overlay,
  systems: [closeOnEscape, fitScreen],
  setup(world, { index }: { index: number }) {
    world.spawn(
      board(
        'Paused',
        choice('Resume', back),
        choice('Restart', start(index)),
        choice('Settings', () => world.push(settings)),
        choice('Menu', toMenu),
      ),
    )
  },
})

const gameOver = scene('game-over', {
  ...overlay,
  setup(world, { index }: { index: number }) {
    world.spawn(
      board(
        'Game over',
        note('The beacon is still dark.'),
        choice('Try again', start(index)),
        choice('Menu', toMenu),
      ),
    )
  },
})

/** The fire goes on burning behind these two. */
const celebration = { ...overlay, backgroundAlpha: 0.3, below: { tick: true } }

const cleared = scene('cleared', {
  ...celebration,
  setup(world, { index, result: { gems, acorns, seconds } }: { index: number; result: Result }) {
    world.spawn(
      board(
        'Beacon lit!',
        gemRow(gems),
        note(`${acorns} acorns in ${clock(seconds)}`),
        choice('Next level', start(index + 1)),
        choice('Menu', toMenu),
      ),
    )
  },
})

const win = scene('win', {
  ...celebration,
  assets: [...common, tunes.meadow],
  setup(world) {
    playMusic(world, tunes.meadow, { fadeMs: 1500 })
    const { best } = world.shared(Progress)
    const total = (figure: keyof Result) => best.reduce((sum, result) => sum + result[figure], 0)
    world.spawn(
      board(
        'You win!',
        note('All three beacons burn,\nand the way home is bright.'),
        row({ gap: 20 }, ...best.map(({ gems }) => gemRow(gems))),
        note(
          `${total('gems')} of ${GEMS * LEVELS.length} gems, ${total('acorns')} acorns, ${clock(total('seconds'))}`,
        ),
        choice('Menu', toMenu),
      ),
    )
  },
})

export default game({
  start: menu,
  width: 800,
  height: 450,
  scaling: 'expand',
  smooth: false,
  background: INK,
  use: [
    actions,
    camera,
    lighting,
    parallax,
    particles,
    physics,
    tilemaps,
    tilePhysics,
    transitions,
    tweens,
    widgets,
    saves('ember-trail', { components: [Progress, Settings, Volume] }),
  ],
  shared: [
    Theme({
      font,
      fontSize: 20,
      text: CREAM,
      onAccent: CREAM,
      accent: 0xf58a33,
      track: 0x5f4099,
      surface: 0x3b2a4f,
      radius: 4,
      clickSound: click,
    }),
  ],
})
