import { checkOptions, fail } from '../../src/errors.js'
import { inner, type Runtime } from '../../src/kernel/runtime.js'
import { feature } from '../../src/world/feature.js'
import { checkScene } from '../../src/world/scene.js'
import { system } from '../../src/world/system.js'
import { actions as actionsFeature } from '../actions/actions.js'
import { sourcesOf } from './build.js'
import { MAX_ACTIONS, MAX_SEATS } from './limits.js'
import { lobbyDefinitions, plainLobby } from './lobby.js'
import { finishTick, followRoom } from './peer/follow.js'
import { Link, network, Room } from './peer/link.js'
import { keepConnected, receive } from './peer/rooms.js'
import { held, MatchPicture, stageFor } from './peer/stage.js'
import type { NetNews } from './protocol.js'
import { MATCH_PREFIX, type Match, type MatchOptions } from './rules.js'

/** What all of a game's matches share. */
const online = /* @__PURE__ */ feature('online', {
  local: true,
  uses: [actionsFeature],
  services: [network],
  definitions: [Room, Link, MatchPicture, { held }, lobbyDefinitions],
  prefix: '@',
  // After the camera, and before parallax.
  order: 95,
  onInput(game, event) {
    if (event.type === 'news' && event.service === network.name)
      receive(game as Runtime, event.data as NetNews)
  },
  // A connection is the page's, and is in no saved state.
  onResume(game, before) {
    Object.assign(game.rawShared(Room), before(Room))
    Object.assign(game.rawShared(Link), before(Link))
  },
  // Input goes from the top scene down, so by the bottom one the player's actions are known. It runs under a menu too.
  afterInput: [
    /* @__PURE__ */ system('play-match', (world) => {
      const { runtime } = inner(world)
      if (world !== runtime.stack[0]) return
      keepConnected(runtime)
      followRoom(runtime)
    }),
  ],
  beforeRender: [
    /* @__PURE__ */ system('aim-at-match', (world) => world.onTop && finishTick(inner(world).runtime)),
  ],
})

/** Defines a scene as one that is played online, with rollback. List it in `game({ use })`, and enter it with `joinMatch`. */
/* @__NO_SIDE_EFFECTS__ */
export function match(name: string, options: MatchOptions): Match {
  if (typeof name !== 'string' || !/^[\w-]{1,40}$/.test(name))
    fail(
      `A match needs a name first, of up to 40 letters, digits and dashes: match('duel', { scene, actions, seats }).`,
    )
  const owner = `Match '${name}'`
  checkOptions(
    owner,
    options,
    'scene actions seats minPlayers waitSeconds joinLate local lobby camera maxInputDelayTicks checkTicks version sources server',
  )
  const {
    scene,
    actions,
    seats,
    local,
    lobby,
    server,
    minPlayers = 2,
    waitSeconds = 10,
    joinLate = true,
  } = options
  const { camera = 'match', maxInputDelayTicks = 3, checkTicks = 30, version = 1 } = options
  const checkWhole = (what: string, value: number, least: number, most: number) => {
    if (!(Number.isInteger(value) && value >= least && value <= most))
      fail(`${owner} takes a whole number from ${least} to ${most} as ${what}, not ${value}.`)
  }
  checkScene(`${owner}: scene`, scene)
  if (local) checkScene(`${owner}: local`, local)
  if (lobby) checkScene(`${owner}: lobby`, lobby)
  if (!actions?.actions) fail(`${owner} takes what actionMap() made as its actions.`)
  checkWhole('its number of actions', actions.actions.length, 1, MAX_ACTIONS)
  checkWhole('seats', seats, 2, MAX_SEATS)
  checkWhole('minPlayers', minPlayers, 1, seats)
  checkWhole('maxInputDelayTicks', maxInputDelayTicks, 0, 10)
  checkWhole('checkTicks', checkTicks, 1, 600)
  if (!(waitSeconds >= 0 && waitSeconds < Infinity)) fail(`${owner} cannot wait for ${waitSeconds} seconds.`)
  if (camera !== 'match' && !(camera === 'local' && local))
    fail(`${owner} takes a camera of 'match', or of 'local' if it has a local scene.`)
  if (scene.gestures)
    fail(`${owner} is given only actions, so its scene cannot have gestures. Move them to a local scene.`)
  if (local?.menu)
    fail(
      `${owner} has a local scene that is a menu, which would take the arrow keys. Give that scene menu: false.`,
    )

  const rules = Object.freeze({
    name,
    scene,
    actions,
    seats,
    local,
    lobby,
    server,
    minPlayers,
    waitSeconds,
    joinLate,
    camera,
    maxInputDelayTicks,
    checkTicks,
    version,
    sources: sourcesOf(options),
  })
  const stage = stageFor(rules)
  const definitions = [stage, local ?? [], lobby ?? []].flat()
  const self = feature(MATCH_PREFIX + name, { local: true, uses: [online], definitions })
  return Object.freeze({ ...self, rules, stage, lobby: lobby ?? plainLobby })
}
