import {
  AnimationFrames,
  button,
  component,
  game,
  playMusic,
  playSound,
  saves,
  scene,
  ScreenFixed,
  Sprite,
  stopMusic,
  system,
  Text,
  Theme,
  Transform,
  Volume,
  type World,
} from 'kata2d'
import { burst, garden, hearts, logo, mallet, moles, panel, pauseSign, sun, wideButton } from './art.js'
import { playEffects } from './effects.js'
import { hideMoles, hole, releaseMoles, Round } from './holes.js'
import { bigButton, fitGarden, notice, plantGarden, sign } from './scenery.js'
import { click, lostLife, music, muteButton, roundSounds, speaker } from './sounds.js'

export const Best = component('Best', { score: 0 })
const Heart = component('Heart', { index: 0 })
const ScoreLabel = component('ScoreLabel')

const menu = scene('menu', {
  assets: [garden, sun, logo, moles, wideButton, speaker, music],
  systems: [fitGarden],
  menu: true,
  setup(world) {
    playMusic(world, music, { fadeMs: 400 })
    plantGarden(world)
    world.spawn(Transform({ x: 240, y: 170 }), Sprite({ sheet: logo }))
    for (const [index, clip] of ['brown up', 'golden up', 'brown up'].entries()) {
      world.spawn(
        Transform({ x: 100 + index * 140, y: index === 1 ? 400 : 380 }),
        Sprite({ sheet: moles }),
        AnimationFrames({ clip, speed: 0.3 + index * 0.13 }),
      )
    }
    world.spawn(bigButton('Play', 560, () => world.go(play)))
    const { score } = world.shared(Best)
    world.spawn(
      Transform({ x: 240, y: 645 }),
      sign(score ? `Best: ${score}` : 'Tap the moles before they hide', 24),
    )
    world.spawn(ScreenFixed({ anchor: 'top-right' }), muteButton(world, -46))
  },
})

const showRound = system('show-round', (world) => {
  const { score, lives } = world.local(Round)
  world.each([Text, ScoreLabel], (label) => (label.text = `${score}`))
  world.each([Sprite, Heart], (sprite, { index }) => {
    if (index >= lives && sprite.frame === 0) playSound(world, lostLife)
    sprite.frame = index < lives ? 0 : 1
  })
  if (lives <= 0) world.push(gameOver, { score })
})

const pausePressed = (world: World) =>
  ['Escape', 'KeyP', 'PadStart'].some((code) => world.input.pressed.includes(code))

const pauseKeys = system('pause-keys', (world) => {
  if (pausePressed(world) && world.local(Round).lives > 0) world.push(pause)
})

const resumeKeys = system('resume-keys', (world) => {
  if (pausePressed(world)) world.pop()
})

const play = scene('play', {
  assets: [garden, sun, moles, burst, mallet, hearts, pauseSign, panel, wideButton, speaker, ...roundSounds],
  systems: [fitGarden, releaseMoles, hideMoles, playEffects, showRound, pauseKeys],
  setup(world) {
    playMusic(world, music, { fadeMs: 400 })
    plantGarden(world)
    const places = [340, 495, 650].flatMap((y) => [90, 240, 390].map((x) => ({ x, y })))
    for (const [index, { x, y }] of places.entries()) world.spawn(hole(x, y, index + 1))
    for (const index of [0, 1, 2]) {
      world.spawn(
        ScreenFixed({ anchor: 'top-left' }),
        Transform({ x: 38 + index * 44, y: 44 }),
        Sprite({ sheet: hearts }),
        Heart({ index }),
      )
    }
    world.spawn(ScreenFixed({ anchor: 'top' }), Transform({ y: 46 }), sign('0', 52), ScoreLabel)
    world.spawn(ScreenFixed({ anchor: 'top-right' }), muteButton(world, -118))
    world.spawn(
      ScreenFixed({ anchor: 'top-right' }),
      button({
        label: 'Pause',
        sheet: pauseSign,
        x: -46,
        y: 44,
        width: 80,
        height: 80,
        onClick: () => world.push(pause),
      }),
    )
  },
  onDeactivate(world) {
    if (world.onTop) world.push(pause)
  },
})

const dialog = { assets: [panel, wideButton], background: 0x10240a, backgroundAlpha: 0.55 }

const pause = scene('pause', {
  ...dialog,
  systems: [resumeKeys],
  menu: true,
  onLeave: (world) => playMusic(world, music, { fadeMs: 400 }),
  setup(world) {
    playMusic(world, music, { volume: 0.3, fadeMs: 400 })
    world.spawn(Transform({ x: 240, y: 400 }), Sprite({ sheet: panel }))
    world.spawn(notice('Paused', 295, 48))
    world.spawn(bigButton('Resume', 400, () => world.pop()))
    world.spawn(bigButton('Menu', 492, () => world.go(menu)))
  },
})

const gameOver = scene('game-over', {
  ...dialog,
  setup(world, { score }: { score: number }) {
    stopMusic(world, { fadeMs: 800 })
    const best = world.shared(Best)
    world.spawn(Transform({ x: 240, y: 400 }), Sprite({ sheet: panel }))
    world.spawn(notice('Game over', 272, 42))
    world.spawn(notice(`Score: ${score}`, 322, 30))
    world.spawn(notice(score > best.score ? 'A new best!' : `Best: ${best.score}`, 358, 22))
    world.spawn(bigButton('Play again', 424, () => world.go(play)))
    world.spawn(bigButton('Menu', 510, () => world.go(menu)))
    world.announce(`Game over. Score: ${score}`)
    best.score = Math.max(best.score, score)
  },
})

export default game({
  start: menu,
  width: 480,
  height: 800,
  scaling: 'expand',
  background: 0x3aa9ee,
  shared: [Theme({ clickSound: click })],
  use: [saves('mole-patrol', { components: [Best, Volume] })],
})
