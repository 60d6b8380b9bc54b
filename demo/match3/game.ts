import {
  Accessible,
  actions,
  burst,
  button,
  camera,
  children,
  component,
  crossFade,
  game,
  gestures,
  handler,
  particles,
} from 'kata2d'
import {
  playMusic,
  playSound,
  repeat,
  resuming,
  saves,
  SaveStatus,
  scene,
  ScreenFixed,
  Sprite,
  system,
  Text,
} from 'kata2d'
import {
  Theme,
  timeline,
  Transform,
  transitions,
  tween,
  tweens,
  Visibility,
  Volume,
  wait,
  widgets,
  type World,
} from 'kata2d'
import { art, GOLD, logo, MIST, night } from './art.js'
import { boardGestures, keys, showCursor, spawnCursor, steerCursor } from './controls.js'
import { modules } from './definitions.js'
import { confetti, releaseLanterns, sparkle } from './effects.js'
import { goalRow, showRound, spawnHud } from './hud.js'
import { fitLevelList, lanternRow, spawnLevelList } from './level-list.js'
import { showDeal } from './motion.js'
import { levelCount, levelOf, levels, Progress, recordWin, totalStars } from './progress.js'
import { Round } from './round.js'
import { deal } from './rules/board.js'
import { starsFor, targetsOf, type Goals } from './rules/goals.js'
import { settingsItems, switchLanguage } from './settings.js'
import { click, music, playNote, sounds } from './sounds.js'
import { endTurn } from './turn.js'
import { at, FAMILY, iconButton, label, moonAt, scaled, sign, spawnCard, star, wideButton } from './ui.js'
import { spawnBoard } from './view.js'
import { languageIndex, Phrase, say, Settings, translation } from './words.js'

const screen = {
  assets: [...art, ...Object.values(sounds), music, levels],
  background: night,
  transition: crossFade({ durationMs: 250 }),
}
const overlay = { background: 0x0b0728, backgroundAlpha: 0.7 }

export const openMenu = handler(
  'open-menu',
  () =>
    (world): void =>
      world.go(menu),
)
export const openLevels = handler(
  'open-levels',
  () =>
    (world): void =>
      world.go(levelList),
)
export const openLevel = handler(
  'open-level',
  (level: number) =>
    (world): void =>
      world.go(play, { level }),
)
export const openPause = handler(
  'open-pause',
  (level: number) =>
    (world): void =>
      world.push(pause, { level }),
)
export const openSettings = handler(
  'open-settings',
  () =>
    (world): void =>
      world.push(settings),
)
export const close = handler('close', () => (world) => world.pop())
export const levelRow = handler('level-row', () => (world, row: number) => lanternRow(world, row, openLevel))

const playTune = (world: World, volume = 1) => playMusic(world, music, { volume, fadeMs: 400 })

const closeByKey = system('close-by-key', (world) => {
  if (keys.pressed(world, 'pause')) world.pop()
})

export const Logo = component('Logo')
export const SaveWarning = component('SaveWarning')

const showMenu = system('show-menu', (world) => {
  const { problem } = world.shared(SaveStatus)
  world.each([Sprite, Logo], (sprite) => (sprite.frame = languageIndex(world)))
  world.each([Visibility, Phrase, SaveWarning], (visibility, phrase) => {
    visibility.visible = problem !== ''
    phrase.word = problem === 'corrupt' ? 'damaged' : 'unsaved'
  })
})

export const menu = scene('menu', {
  ...screen,
  systems: [showMenu],
  menu: true,
  setup(world) {
    playTune(world)
    world.spawn(moonAt(240, 215, 1.2))
    releaseLanterns(world)
    const title = world.spawn(
      at(240, 270),
      Sprite({ sheet: logo }),
      Logo,
      Accessible({ role: 'img' }),
      Phrase({ word: 'title' }),
    )
    const bob = tween(title, Transform({ y: 260 }), { durationTicks: 50, ease: 'inOutSine', yoyo: true })
    if (!world.screen.reducedMotion) timeline(world, repeat(Infinity, bob))
    world.spawn(wideButton('play', openLevels(), true), at(240, 490, 1.2))
    world.spawn(wideButton('settings', openSettings()), at(240, 580))
    world.spawn(
      button({ text: '', color: null, width: 160, height: 56, onClick: switchLanguage() }),
      at(240, 655),
      sign(24),
      Phrase({ word: 'otherLanguage' }),
    )
    world.spawn(at(240, 750), sign(19), Visibility, Phrase, SaveWarning, Accessible({ role: 'note' }))
    showMenu.run(world)
  },
})

export const levelList = scene('levels', {
  ...screen,
  systems: [fitLevelList],
  menu: true,
  setup(world) {
    playTune(world)
    releaseLanterns(world)
    spawnLevelList(world, levelRow())
    world.spawn(
      ScreenFixed({ anchor: 'top' }),
      children(
        [iconButton('back', openMenu()), at(-196, 44)],
        [at(0, 44), sign(34), Phrase({ word: 'levels' })],
        [at(142, 43, 0.6), star(true)],
        [at(166, 44), sign(26, GOLD), Text({ text: `${totalStars(world)}`, align: 'left' })],
      ),
    )
  },
})

const watchRound = system('watch-round', (world) => {
  const { phase, level, score, goals } = world.local(Round)
  if (phase === 'won') world.push(won, { level, score })
  else if (phase === 'lost') world.push(lost, { level, goals })
  else if (keys.pressed(world, 'pause')) world.push(pause, { level })
})

export const play = scene('play', {
  ...screen,
  systems: [steerCursor, showCursor, showRound, watchRound],
  gestures: boardGestures,
  setup(world, { level }: { level: number }) {
    const { goals, moves, ...design } = levelOf(world, level)
    const board = deal(design, () => world.random())
    Object.assign(world.local(Round), { level, board, goals, moves })
    playTune(world)
    world.spawn(moonAt(48, 43, 0.21))
    releaseLanterns(world)
    spawnBoard(world, board)
    spawnCursor(world)
    spawnHud(world)
    world.spawn(ScreenFixed, iconButton('pause', openPause(level)), at(438, 44))
    timeline(world, [showDeal(world, board), endTurn()])
  },
  onDeactivate(world) {
    if (world.onTop) world.push(pause, { level: world.local(Round).level })
  },
})

export const pause = scene('pause', {
  ...overlay,
  systems: [closeByKey],
  menu: true,
  onLeave: (world) => playTune(world),
  setup(world, { level }: { level: number }) {
    playTune(world, 0.4)
    spawnCard(
      world,
      'paused',
      440,
      [wideButton('resume', close(), true), at(0, -80)],
      [wideButton('restart', openLevel(level)), at(0, -2)],
      [wideButton('settings', openSettings()), at(0, 76)],
      [wideButton('levels', openLevels()), at(0, 154)],
    )
  },
})

export const settings = scene('settings', {
  ...overlay,
  systems: [closeByKey],
  menu: true,
  setup(world) {
    spawnCard(world, 'settings', 530, ...settingsItems(world), [
      wideButton('done', close(), true),
      at(0, 202),
    ])
  },
})

export const won = scene('won', {
  ...overlay,
  setup(world, { level, score }: { level: number; score: number }) {
    const best = world.shared(Progress).scores[level - 1] ?? 0
    const stars = starsFor(levelOf(world, level), score)
    recordWin(world, level, stars, score)
    playTune(world, 0.3)
    playSound(world, sounds.win)
    const places = [
      { x: -96, y: -78 },
      { x: 0, y: -96 },
      { x: 96, y: -78 },
    ]
    const last = level === levelCount(world)
    spawnCard(
      world,
      'won',
      480,
      ...places.map(({ x, y }) => [at(x, y, 1.6), star(false)]),
      [at(0, -2), label(44), Text({ text: `${score}` })],
      [at(0, 40), label(20, MIST), Phrase({ word: score > best ? 'newBest' : 'best', number: best })],
      [
        last ? wideButton('retry', openLevel(level), true) : wideButton('next', openLevel(level + 1), true),
        at(0, 102),
      ],
      [wideButton('levels', openLevels()), at(0, 178)],
    )
    world.announce(say(world, 'starCount', stars))
    world.spawn(burst({ style: confetti, x: 240, y: 320, z: -1, count: 50 * stars, width: 300 }))
    timeline(world, [
      wait(8),
      places.slice(0, stars).map(({ x, y }, index) => {
        const place = { x: 240 + x, y: 400 + y }
        const lit = world.spawn(at(place.x, place.y, 0), star(true))
        return [
          playNote('match', index * 2),
          sparkle(place, 14),
          tween(lit, scaled(1.6), { ease: 'outBack' }),
        ]
      }),
    ])
  },
})

export const lost = scene('lost', {
  ...overlay,
  setup(world, { level, goals }: { level: number; goals: Goals }) {
    playTune(world, 0.3)
    playSound(world, sounds.lose)
    const unmet = Object.fromEntries(
      targetsOf(goals).flatMap((target) => (goals[target] ? [[target, goals[target]]] : [])),
    )
    spawnCard(
      world,
      'lost',
      430,
      [at(0, -108), label(20, MIST), Phrase({ word: 'stillWanted' })],
      ...goalRow(unmet, { x: 0, y: -32 }),
      [wideButton('retry', openLevel(level), true), at(0, 76)],
      [wideButton('levels', openLevels()), at(0, 152)],
    )
  },
})

export default game({
  start: menu,
  width: 480,
  height: 800,
  scaling: 'expand',
  background: 0x100b38,
  use: [
    actions,
    camera,
    gestures,
    particles,
    transitions,
    translation,
    tweens,
    widgets,
    saves('moon-gems', { components: [Progress, Settings, Volume] }),
    resuming('moon-gems'),
  ],
  definitions: [
    modules,
    [levelList, play, pause, settings, won, lost, Logo, SaveWarning],
    [openMenu, openLevels, openLevel, openPause, openSettings, close, levelRow],
  ],
  shared: [Theme({ clickSound: click, font: FAMILY, accent: 0xffb62e, track: 0x5d51a3, surface: 0x2a1d6b })],
})
