// Brrrawl: four penguins on a melting floe. brawl.ts is the match, and has no code for the network.
import {
  actions,
  camera,
  game,
  parallax,
  particles,
  saves,
  TextField,
  Theme,
  transitions,
  Volume,
  widgets,
} from 'kata2d'
import type { World } from 'kata2d'
import { joinMatch, leaveMatch, match, playLocally, Room, setReady } from 'kata2d/net'
import * as art from './art.js'
import { brawl } from './brawl.js'
import { Commands } from './commands.js'
import * as effects from './effects.js'
import { Fish } from './fish.js'
import { Slab, Swell } from './floe.js'
import { hud } from './hud.js'
import { lobby } from './lobby.js'
import { online, sofa, title, Typed } from './menus.js'
import { Snowball } from './penguins.js'
import { results } from './results.js'
import * as sounds from './sounds.js'
import * as state from './state.js'
import { FONT, panes } from './ui.js'

export const brrrawl = match('brrrawl', {
  scene: brawl,
  actions: state.controls,
  seats: state.SEATS,
  // Bots take the rest.
  minPlayers: 1,
  waitSeconds: 8,
  local: hud,
  lobby,
})

function obey(world: World, command: string): void {
  const [verb, count] = command.split(' ')
  const here = world.shared(state.Sofa)
  const { players, seat, status } = world.shared(Room)
  const { name } = world.shared(state.Profile)
  if (verb === 'title' || verb === 'sofa' || verb === 'online') {
    leaveMatch(world)
    here.players = 0
    world.go({ title, sofa, online }[verb])
  } else if (verb === 'play' || (verb === 'rematch' && status === 'offline')) {
    here.players = Number(count ?? here.players)
    playLocally(world, brrrawl, { players: here.players })
  } else if (verb === 'ready' || verb === 'rematch') setReady(world, !players[seat]?.ready)
  else if (verb === 'quick' || verb === 'private')
    joinMatch(world, brrrawl, { name, private: verb === 'private' })
  else {
    const room = world.local(Typed).code.trim()
    if (room || verb === 'watch') joinMatch(world, brrrawl, { name, room, watch: verb === 'watch' })
    else world.focus(world.find([TextField]).at(-1)!)
  }
}

export default game({
  start: title,
  // A square, so that the shorter side of the screen is 480 whichever way it is held.
  width: 480,
  height: 480,
  scaling: 'expand',
  background: art.SEA,
  use: [
    actions,
    brrrawl,
    panes,
    camera,
    parallax,
    particles,
    transitions,
    widgets,
    saves('brrrawl', { components: [state.Profile, Volume] }),
  ],
  shared: [
    Commands({ obey }),
    Theme({
      accent: 0x38a8ee,
      onAccent: art.SNOW,
      surface: 0x071c3d,
      track: 0x3c5f96,
      text: art.SNOW,
      font: FONT,
      fontSize: 22,
      radius: 20,
      clickSound: sounds.click,
    }),
  ],
  // What the match's state holds, so that the server can send it to someone who comes late.
  definitions: [art, effects, sounds, state, Fish, Slab, Snowball, Swell, results],
})
