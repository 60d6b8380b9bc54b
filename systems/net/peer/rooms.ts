// Getting into a room, staying in it, and leaving.
import { checkOptions, fail } from '../../../src/errors.js'
import { requestChange } from '../../../src/kernel/change-queue.js'
import { inner, type Runtime } from '../../../src/kernel/runtime.js'
import { rawWorld } from '../../../src/world/raw-world.js'
import type { Scene, World } from '../../../src/world/types.js'
import { assetsOf } from '../../click-sound.js'
import { buildOf } from '../build.js'
import { MAX_MESSAGE_LENGTH, SEAT_SECONDS, UNHEARD_SECONDS } from '../limits.js'
import { recordingId, type Hello, type NetNews, type Pong, type ServerMessage } from '../protocol.js'
import { matchesOf, type Match } from '../rules.js'
import { notePong, see, tickClock } from './clock.js'
import { Link, network, Room, send } from './link.js'

/** A first connection is given up after this long. A server that has to start first can take most of it. */
const CONNECT_SECONDS = 45
/** After a try that fails at once, the next waits this long. */
const RETRY_SECONDS = 1

/** How `joinMatch` finds a room. With none of `room` and `private`, it is a quick match with whoever is waiting. */
export interface JoinOptions {
  /** What other players see. It is cut to 24 characters. */
  readonly name?: string
  /** Opens a room that only its code or its link leads to. */
  readonly private?: boolean
  /** The code of a room to join. */
  readonly room?: string
  /** Takes no seat. */
  readonly watch?: boolean
}

/** Connects to a room of a match, and goes to its lobby. The match's scene follows when it starts. */
export function joinMatch(world: World, match: Match, options: JoinOptions = {}): void {
  const runtime = runtimeFor('joinMatch()', world, match)
  checkOptions('joinMatch()', options, 'name private room watch')
  const { name = '', room = '', watch = false } = options
  if (typeof name !== 'string' || typeof room !== 'string')
    fail(`joinMatch() takes a name and a room's code as text.`)
  if (options.private && (room || watch))
    fail(`joinMatch() opens a private room, or goes to one that exists, but not both.`)
  join(runtime, match, { name, room: room.trim().toUpperCase(), private: !!options.private, watch: !!watch })
}

/** Plays a match on this device alone, under its local scene and with no server. The players take the first seats, and by default all. */
export function playLocally(world: World, match: Match, options: { readonly players?: number } = {}): void {
  const runtime = runtimeFor('playLocally()', world, match)
  checkOptions('playLocally()', options, 'players')
  const { name, seats } = match.rules
  const { players = seats } = options
  if (!(Number.isInteger(players) && players >= 1 && players <= seats))
    fail(`Match '${name}' is played on one device by 1 to ${seats} players, not ${players}.`)
  disconnect(runtime, '')
  world.go(match.stage as Scene<unknown>, { players, seed: Math.floor(world.random() * 0x100000000) })
}

function runtimeFor(caller: string, world: World, match: Match): Runtime {
  const { runtime } = inner(rawWorld(world))
  if (!match?.rules) fail(`${caller} takes the world, and then what match() made.`)
  if (rawWorld(world).game.seats) fail(`A match cannot join another. Do that from its local scene.`)
  if (!runtime.features.includes(match))
    fail(`Match '${match.rules.name}' is not in this game. Add it to game({ use }).`)
  return runtime
}

/** Changes what the others in the room see this player called. A player who came by a link has no name until then. */
export function setName(world: World, name: string): void {
  if (typeof name !== 'string') fail(`setName() takes the world, and then a name as text.`)
  const { game } = rawWorld(world)
  const link = game.rawShared(Link)
  if (!link.hello || link.hello.name === name) return
  link.hello = { ...link.hello, name }
  link.renamed = true
}

/** Says whether this player is ready to start, or to play again. */
export function setReady(world: World, ready = true): void {
  const { game } = rawWorld(world)
  if (game.rawShared(Room).status === 'waiting') send(game, ['ready', !!ready])
}

/** Gives up the seat and the room. It changes no scene. */
export function leaveMatch(world: World): void {
  disconnect(inner(rawWorld(world)).runtime, '')
}

/** Offers the room's link to the device's share sheet, or else copies it, or else shows it to be copied. Call it from a click. */
export function shareRoom(world: World): void {
  const { game } = rawWorld(world)
  const { link, code } = game.rawShared(Room)
  if (code) game.tell(network, { type: 'share', link: link || code })
}

/** The match whose room this game is in, or is trying for. */
export function joinedMatch(runtime: Runtime): Match | undefined {
  const { hello } = runtime.rawShared(Link)
  return matchesOf(runtime.features).find(({ rules }) => rules.name === hello?.match)
}

/** Goes to a scene, unless the game is in it or on its way. */
export function goTo(runtime: Runtime, scene: Scene): void {
  const there = runtime.changes.length ? runtime.changes[0].scene === scene : runtime.stack[0].scene === scene
  if (!there) requestChange(runtime, { type: 'go', scene })
}

function join(runtime: Runtime, match: Match, wishes: Partial<Hello>): void {
  const { name = '', room = '', watch = false } = wishes
  const build = buildOf(runtime.settings, match.rules)
  disconnect(runtime, '')
  runtime.rawShared(Link).hello = {
    match: match.rules.name,
    build,
    name,
    room,
    private: !!wishes.private,
    watch,
  }
  runtime.rawShared(Room).status = 'connecting'
  connect(runtime)
  requestChange(runtime, { type: 'go', scene: match.lobby })
  // They load while the players gather.
  runtime.library.request(assetsOf(runtime, match.stage))
}

function connect(runtime: Runtime): void {
  const link = runtime.rawShared(Link)
  link.sinceTry = 0
  runtime.tell(network, { type: 'join', hello: link.hello!, server: joinedMatch(runtime)!.rules.server })
}

/** With a reason, the player is taken to the lobby to read it. */
export function disconnect(runtime: Runtime, reason: string): void {
  const link = runtime.rawShared(Link)
  const match = joinedMatch(runtime)
  const wasPlaying = !!link.round && link.finished !== link.round.id
  if (match) runtime.tell(network, { type: 'leave' })
  Object.assign(link, Link.defaults, { address: link.address, held: link.held })
  Object.assign(runtime.rawShared(Room), Room.defaults, reason ? { status: 'failed', reason } : {})
  if (match && reason && wasPlaying) goTo(runtime, match.lobby)
}

export function receive(runtime: Runtime, news: NetNews): void {
  const link = runtime.rawShared(Link)
  const room = runtime.rawShared(Room)
  if (typeof news === 'string') {
    if (!link.hello) return
    link.unheard = 0
    if (news.startsWith('{')) hear(runtime, JSON.parse(news))
    else if (news.startsWith('[')) {
      const [tick, lag]: Pong = JSON.parse(news)
      see(link, tick)
      notePong(runtime, lag)
    } else link.inbox = [...link.inbox, news]
  } else if (news.type === 'address') link.address = news.address
  else if (news.type === 'hold') link.held = news.on
  else if (news.type === 'open') {
    const match = matchesOf(runtime.features).find(({ rules }) => rules.name === news.match)
    if (match) join(runtime, match, news)
  } else if (!link.hello) return
  else if (news.type === 'missed') {
    if (room.status === 'connecting') return
    // What is already on its way does not follow on from what the game has had.
    link.inbox = [...link.inbox, { type: 'behind' }]
  } else if (news.reason) disconnect(runtime, news.reason)
  else if (room.status === 'connecting') disconnect(runtime, 'The server could not be reached.')
  else {
    // A try that has failed is followed by a short wait, and a connection that has dropped by none.
    const wait = room.status === 'reconnecting' ? RETRY_SECONDS : 0
    link.sinceTry = Math.ceil((UNHEARD_SECONDS - wait) * runtime.settings.tickRate)
    room.status = 'reconnecting'
  }
}

function hear(runtime: Runtime, message: ServerMessage): void {
  const link = runtime.rawShared(Link)
  const room = runtime.rawShared(Room)
  if (message.type !== 'room') link.inbox = [...link.inbox, message]
  else {
    const { tick, code, seat, players, watchers, round } = message
    if (round?.id !== link.round?.id) {
      Object.assign(link, { inbox: [], cameAt: round && tick > round.start ? tick - round.start : -1 })
      if (round?.over) link.finished = round.id
    } else if (room.status === 'reconnecting') link.inbox = [...link.inbox, { type: 'behind' }]
    // A new name may have been lost with the connection.
    if (room.status === 'reconnecting' && link.hello!.name) link.renamed = true
    see(link, tick)
    link.round = round
    link.hello = { ...link.hello!, room: code, private: false }
    Object.assign(room, {
      status: round && !round.over ? 'playing' : 'waiting',
      reason: round?.reason ?? '',
      link: link.address && `${link.address}#room=${encodeURIComponent(link.hello.match)}.${code}`,
      private: message.private,
      recording: round?.over ? recordingId(code, round.seed) : room.recording,
      code,
      seat,
      players,
      watchers,
    })
  }
}

/** As much of a name as fits in a message, in which JSON writes some characters at length. */
function sendable(name: string): string {
  const characters = Array.from(name.slice(0, MAX_MESSAGE_LENGTH))
  while (JSON.stringify(['name', characters.join('')]).length > MAX_MESSAGE_LENGTH) characters.pop()
  return characters.join('')
}

/** Runs once in each tick. */
export function keepConnected(runtime: Runtime): void {
  const link = runtime.rawShared(Link)
  const room = runtime.rawShared(Room)
  const { tickRate } = runtime.settings
  if (!link.hello) return
  const unheard = ++link.unheard / tickRate
  if (room.status === 'connecting') {
    if (unheard > CONNECT_SECONDS) disconnect(runtime, 'The server did not answer.')
  } else if (unheard > SEAT_SECONDS.playing) disconnect(runtime, 'The connection was lost.')
  else if (room.status === 'reconnecting') {
    link.clock++
    if (++link.sinceTry > UNHEARD_SECONDS * tickRate) connect(runtime)
  } else if (unheard > UNHEARD_SECONDS) {
    room.status = 'reconnecting'
    connect(runtime)
  } else {
    tickClock(runtime)
    if (link.renamed) send(runtime, ['name', sendable(link.hello.name)])
    link.renamed = false
  }
}
