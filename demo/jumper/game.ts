// Wick: a flame climbs the night sky, lighting lanterns as it goes. The scenes are here, in the order a player meets them.
import {
  AnimationFrames,
  burst,
  button,
  camera,
  children,
  component,
  Emitter,
  game,
  Gravity,
  parallax,
  particles,
  physics,
  playMusic,
  playSound,
  saves,
  scene,
  Sprite,
  system,
  Text,
  textField,
  Theme,
  tilt,
  timeline,
  Transform,
  tweens,
  Volume,
  wait,
  widgets,
} from 'kata2d'
import type { Scene, World } from 'kata2d'
import { isRun, submitScore } from 'kata2d/net'
import * as art from './art.js'
import { buildCourse } from './course.js'
import { dailyClimb } from './daily.js'
import { embers, fireworks, halo } from './effects.js'
import { climbOrFall, Hero, hero, pose, steer, wrapRound } from './hero.js'
import { atTop, showHud, updateHud } from './hud.js'
import { hearPortal, setPlaying, takeBreak } from './portal.js'
import { decideOffer, Offer, relight, reviveOffer } from './revive.js'
import { GRAVITY, TICK_RATE, WIDTH } from './rules.js'
import { highScores, Progress, record, rename, scoreTable, type Result } from './scores.js'
import { Settings, settings } from './settings.js'
import { paintSky, raisePillars, raiseSky, skyArt } from './sky.js'
import { click, fanfare, music, runSounds } from './sounds.js'
import { sway, wall } from './things.js'
import { card, FONT, goldButton, line, overlay, plainButton, sign } from './ui.js'

const menu: Scene = scene('menu', {
  assets: [...skyArt, art.logo, art.wick, art.glow, art.bits, art.buttons, art.frame, music],
  systems: [paintSky],
  menu: true,
  onMessage: hearPortal,
  setup(world) {
    playMusic(world, music, { fadeMs: 400 })
    raiseSky(world)
    world.spawn(Transform({ x: 240, y: 215 }), Sprite({ sheet: art.logo }))
    world.spawn(
      Transform({ x: 217, y: 162, z: 2 }),
      Sprite({ sheet: art.wick }),
      AnimationFrames({ clip: 'idle' }),
      children(halo(3, 0.5), [
        Transform({ y: -10, z: -1 }),
        Emitter({ style: embers, width: 44, perTick: 0.5 }),
      ]),
    )
    const best = world.shared(Progress).scores.at(0)
    world.spawn(
      Transform({ x: 240, y: 325 }),
      sign(best ? `Best: ${best.name}, ${best.score}` : 'Light up the night', 22),
      Text({ width: 340, maxLines: 1 }),
    )
    // iOS asks on each visit before it reports tilt, and only inside a tap.
    const request = world.shared(Settings).tilt ? 'tilt' : undefined
    world.spawn(goldButton({ text: 'Play', x: 240, y: 410, request, onClick: () => world.go(play) }))
    world.spawn(
      plainButton({ text: 'Daily climb', x: 240, y: 492, request, onClick: () => world.go(daily.page) }),
    )
    world.spawn(plainButton({ text: 'High scores', x: 240, y: 574, onClick: () => world.push(highScores) }))
    world.spawn(plainButton({ text: 'Settings', x: 240, y: 656, onClick: () => world.push(settings) }))
  },
})

const Ending = component('Ending', { begun: false })
/** The result of a fall that came with the offer of a second chance. */
const Fall = component('Fall', { result: null as Result | null })

function pauseRun(world: World): void {
  if (world.onTop && !world.local(Ending).begun) world.push(pause)
}

const pausePressed = (world: World) =>
  ['Escape', 'KeyP', 'PadStart'].some((code) => world.input.pressed.includes(code))

const pauseKeys = system('pause-keys', (world) => {
  if (pausePressed(world)) pauseRun(world)
})

const showResult = (world: World, result: Result) =>
  world.push(result.place < 0 ? gameOver : nameEntry, result)

const endRun = system('end-run', (world) => {
  const ending = world.local(Ending)
  world.each([Hero], ({ state }) => {
    if (state !== 'out' || ending.begun) return
    ending.begun = true
    const result = record(world, world.local(Fall).result)
    if (isRun(world)) return timeline(world, [wait(35), () => submitScore(world, result.score)])
    const offered = decideOffer(world)
    if (offered) world.local(Fall).result = result
    timeline(world, [wait(35), () => (offered ? world.push(reviveOffer, result) : showResult(world, result))])
  })
  setPlaying(world, !ending.begun)
})

const play = scene('play', {
  assets: [
    ...skyArt,
    art.wick,
    art.ledges,
    art.lanterns,
    art.drums,
    art.foes,
    art.goldStar,
    art.bits,
    art.glow,
    art.arrow,
    art.pauseSign,
    ...runSounds,
  ],
  systems: [steer, wrapRound, climbOrFall, pose, buildCourse, sway, paintSky, updateHud, endRun, pauseKeys],
  setup(world) {
    playMusic(world, music, { fadeMs: 400 })
    world.local(Gravity).y = GRAVITY
    raiseSky(world)
    raisePillars(world)
    world.spawn(wall())
    world.spawn(hero())
    buildCourse.run(world)
    showHud(world)
    world.spawn(atTop, button({ label: 'Pause', sheet: art.pauseSign, x: 196, y: 46, onClick: pauseRun }))
  },
  onDeactivate: pauseRun,
  onMessage: hearPortal,
  onCommand(world, command) {
    if (command === 'give-up') showResult(world, world.local(Fall).result!)
    if (command !== 'revive') return
    world.local(Ending).begun = false
    relight(world)
  },
})

const daily = dailyClimb(play, (world) => world.go(menu))

const resumeKeys = system('resume-keys', (world) => {
  if (pausePressed(world)) world.pop()
})

const pause = scene('pause', {
  ...overlay,
  systems: [resumeKeys],
  menu: true,
  onLeave: (world) => playMusic(world, music, { fadeMs: 400 }),
  setup(world) {
    setPlaying(world, false)
    playMusic(world, music, { volume: 0.4, fadeMs: 400 })
    world.spawn(
      card(
        line('Paused', 40, art.GOLD),
        goldButton({ text: 'Resume', onClick: () => world.pop() }),
        plainButton({ text: 'Settings', onClick: () => world.push(settings) }),
        plainButton({ text: 'Menu', onClick: () => world.go(menu) }),
      ),
    )
  },
})

const nameEntry = scene('name-entry', {
  ...overlay,
  assets: [...overlay.assets, art.bits, fanfare],
  setup(world, result: Result) {
    const done = () => {
      world.pop()
      world.push(gameOver, result)
    }
    playSound(world, fanfare, { outlast: true })
    world.spawn(
      card(
        line(result.place ? `Number ${result.place + 1}!` : 'A new best!', 34, art.GOLD),
        line(`${result.score}`, 60),
        textField({
          label: 'Your name',
          placeholder: 'Your name',
          value: world.shared(Progress).name,
          maxLength: 12,
          width: 276,
          onChange: (_, __, name) => rename(world, result.place, name),
          onSubmit: done,
        }),
        goldButton({ text: 'Save', onClick: done }),
      ),
      // High enough to stay clear of a phone's keyboard.
      Transform({ y: 270 }),
    )
    for (const x of [70, 410]) world.spawn(burst({ style: fireworks, x, y: 110, z: -1, count: 70 }))
  },
})

const startRun = (world: World) => world.go(play)

/** One fall brings the offer of an ad or a break, and never both. */
const playAgain = (world: World) => (world.shared(Offer).made ? startRun(world) : takeBreak(world, startRun))

const gameOver = scene('game-over', {
  ...overlay,
  setup(world, { score, metres, lanterns, place }: Result) {
    world.spawn(
      card(
        line('Game over', 40, art.GOLD),
        line(`Score: ${score}`, 28),
        line(`${metres} m · ${lanterns} ${lanterns === 1 ? 'lantern' : 'lanterns'} lit`, 19, art.LILAC),
        scoreTable(world, place),
        goldButton({ text: 'Play again', onClick: playAgain }),
        plainButton({ text: 'Menu', onClick: () => world.go(menu) }),
      ),
    )
  },
})

export default game({
  start: menu,
  width: WIDTH,
  height: 800,
  tickRate: TICK_RATE,
  scaling: 'expand',
  background: 0x2b2470,
  use: [
    physics,
    camera,
    parallax,
    tweens,
    particles,
    widgets,
    tilt,
    daily.board,
    saves('wick', { components: [Progress, Settings, Volume] }),
  ],
  shared: [
    Theme({
      accent: 0xffa834,
      onAccent: art.CREAM,
      surface: 0x170b2e,
      track: 0x5a3fae,
      text: art.CREAM,
      font: FONT,
      clickSound: click,
    }),
  ],
})
