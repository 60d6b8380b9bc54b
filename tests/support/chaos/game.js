// The game that chaos plays: every other scene of these tests, and the ways between them.
import * as kata from 'kata2d'
import { feature } from 'kata2d/extend'
import * as net from 'kata2d/net'
import { everything, field, Tally } from '../everything.js'
import { RED, stripUrl } from '../games.js'
import { WORKSHOP, workshop } from '../workshop.js'
import { Used } from './census.js'
import { studio, STUDIO_DEFINITIONS, STUDIO_FILES } from './studio.js'
import { BOARDS, MATCHES, YARD_DEFINITIONS } from './yard.js'

export const FILES = {
  'far.png': Buffer.from(stripUrl([RED]).split(',')[1], 'base64'),
  'far.json': '7',
  ...STUDIO_FILES,
}

const picture = kata.sheet('far.png')
const note = kata.json('far.json')
const home = kata.handler('home', () => (world) => world.go(lobby))
const score = kata.handler('score', () => (world) => void (world.shared(Tally).count += world.random()))

/** The full game's scenes take far longer to run, so most ticks are spent here. */
export const lobby = kata.scene('lobby', {
  gestures: { tap: score(), swipe: score(), pinch: score() },
  setup(world) {
    world.spawn(kata.button({ text: 'Score', x: 240, y: 100, onClick: score() }))
    world.spawn(kata.Transform({ x: 240, y: 300 }), kata.Box({ width: 99, height: 99 }), kata.Draggable)
    world.spawn(kata.actionButton({ action: 'jump' }))
  },
})

/** Its files are on disk and are loaded for every visit, so they can be slow or fail at any time. */
const far = kata.scene('far', {
  assets: [picture, note],
  keepAssets: false,
  below: { tick: true, draw: true },
  transition: kata.slide({ durationMs: 100 }),
  setup(world) {
    world.spawn(kata.Transform({ x: world.data(note) }), kata.Sprite({ sheet: picture }))
    world.spawn(kata.button({ text: 'Home', x: 240, y: 400, onClick: home() }))
  },
})

/** Where each message sends a page. */
export const TOURS = {
  form: (world) => world.go(everything.start),
  field: (world) => world.go(field, { transition: kata.fade({ durationMs: 60 }) }),
  workshop: (world) => world.go(workshop),
  studio: (world) => world.go(studio),
  sofa: (world, choice) => net.playLocally(world, MATCHES[choice % 2], { players: 1 + (choice % 3) }),
  run: (world, choice) => net.startRun(world, BOARDS[choice % 2], { name: `Player ${choice}` }),
}

const ERRANDS = {
  ...TOURS,
  watch: (world, [board, id]) => net.watchRun(world, BOARDS[board], id),
  join: (world, [match, watch]) => net.joinMatch(world, MATCHES[match], { room: 'TEST', watch }),
  rename: (world, name) => net.setName(world, name),
  leave(world) {
    net.leaveMatch(world)
    world.command('left')
    world.go(lobby)
  },
}

/** Shared: what the page has asked for in this tick. A feature hears it, so that it works from any scene. */
const Errand = kata.component('Errand', { name: '', data: null })

const travel = feature('travel', {
  local: true,
  onInput(game, { type, name, data = null }) {
    if (type === 'message' && name in ERRANDS) Object.assign(game.rawShared(Errand), { name, data })
  },
  afterSystems: [
    kata.system('travel', (world) => {
      if (net.isRun(world)) return
      const { name, data } = world.shared(Errand)
      const { pressed } = world.input
      if (name) {
        Object.assign(world.shared(Errand), Errand.defaults)
        ERRANDS[name](world, data)
      }
      if (pressed.includes('KeyG')) world.go(far)
      if (pressed.includes('KeyP') && world.scene !== far) world.push(far)
    }),
  ],
})

const { begin: _begin, ...settings } = everything
export const game = kata.game({
  ...settings,
  start: lobby,
  scaling: 'expand',
  use: [
    ...settings.use.filter(({ name }) => name !== 'gestures' && name !== 'resuming'),
    ...WORKSHOP.use,
    kata.gestures,
    kata.resuming('everything'),
    ...MATCHES,
    ...BOARDS,
    travel,
  ],
  definitions: [
    ...settings.definitions,
    ...WORKSHOP.definitions,
    ...STUDIO_DEFINITIONS,
    ...YARD_DEFINITIONS,
    everything.start,
    far,
    home,
    score,
    Errand,
    Used,
  ],
})
