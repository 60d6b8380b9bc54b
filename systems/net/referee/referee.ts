// What happens in one room: who has which seat, when a match starts, and what each peer is sent. It has no clock and no
// socket, so a real server and a test's network drive the same code.
import { Random } from '../../../src/kernel/runtime.js'
import { nextRandom, seedRandom } from '../../../src/maths/random.js'
import type { GameSettings } from '../../../src/world/feature.js'
import { buildRefusal } from '../build.js'
import {
  ASLEEP_SECONDS,
  MAX_WATCHERS,
  MESSAGES_A_TICK,
  SAVED_MESSAGE_SECONDS,
  SEAT_SECONDS,
  UNREADY_SECONDS,
} from '../limits.js'
import type { DataOf } from '../match-run.js'
import type { Hello, Pong, ServerMessage } from '../protocol.js'
import type { MatchRules } from '../rules.js'
import { catchUp } from './catch-up.js'
import { cleanName, Member, readMessage, type Connection } from './member.js'
import { Round } from './round.js'

/** From the word to start until tick 0. It lets every peer set up, and get ahead by its own lag. */
const COUNTDOWN_SECONDS = 1

export interface RefereeOptions {
  /** What players share, to come to this room. */
  readonly code: string
  readonly private: boolean
  /** Of the first round. Later ones follow from it. */
  readonly seed: number
  readonly dataOf: DataOf
  /** A round has ended, or has been stopped. */
  onOver?(round: Round): void
  /** The game has thrown, and the room has closed. */
  onError(error: unknown): void
  warn(message: string): void
}

/** Everything that a match was played from. */
export interface MatchLog {
  readonly match: string
  readonly seed: number
  readonly present: readonly boolean[]
  readonly names: readonly string[]
  readonly frames: readonly string[]
}

export class Referee {
  /** Ticks since the room opened. */
  tick = 0
  round: Round | undefined
  /** While it is true, no round starts and nobody new is let in. */
  draining = false
  readonly members = new Map<string, Member>()
  readonly #game: GameSettings
  readonly #rules: MatchRules
  readonly #options: RefereeOptions
  readonly #random = { ...Random.defaults }
  readonly #warned = new Set<string>()
  /** The tick since which enough players have been ready. */
  #readySince: number | undefined
  /** Whether the members have yet to hear of a change. */
  #changed = false

  constructor(game: GameSettings, rules: MatchRules, options: RefereeOptions) {
    this.#game = game
    this.#rules = rules
    this.#options = options
    seedRandom(this.#random, options.seed)
  }

  get playing(): boolean {
    return !!this.round && !this.round.info.over
  }

  /** Whether a new player would get a seat. */
  get open(): boolean {
    return (
      !this.draining && this.#players.length < this.#rules.seats && (!this.playing || this.#rules.joinLate)
    )
  }

  get #players(): Member[] {
    return [...this.members.values()].filter(({ seat }) => seat >= 0)
  }

  /** Why someone would not be let in, if they would not. */
  refusal(token: string, { build, watch }: Hello): string | undefined {
    const refusal = buildRefusal(this.#game, this.#rules, build)
    if (refusal || this.members.has(token)) return refusal
    if (this.draining) return 'The server is about to stop.'
    if (watch)
      return this.members.size - this.#players.length < MAX_WATCHERS ? undefined : 'Too many are watching.'
    if (this.open) return undefined
    return this.#players.length < this.#rules.seats ? 'The match has begun.' : 'The room is full.'
  }

  /** Keeps a place for someone who is about to connect, or says why it cannot. */
  admit(token: string, hello: Hello): Member | string {
    const refusal = this.refusal(token, hello)
    if (refusal) return refusal
    let member = this.members.get(token)
    if (!member) {
      const taken = this.#players.map(({ seat }) => seat)
      let seat = hello.watch ? -1 : 0
      while (taken.includes(seat)) seat++
      this.members.set(token, (member = new Member(token, hello.name, seat)))
      // Asking for a quick match is being ready for one.
      member.ready = !this.#options.private && !hello.watch && !this.playing
      member.heardAt = this.tick
    }
    return member
  }

  /** Lets someone in, or closes their connection. A token that is here already takes over from its old connection. */
  join(token: string, hello: Hello, connection: Connection): Member | undefined {
    const member = this.admit(token, hello)
    if (typeof member === 'string') return void connection.close(member)
    const old = member.connection
    member.arrived = true
    member.connection = connection
    member.streaming = false
    member.allowance = this.#mostMessages
    old?.close('This seat is now being played in another window.')
    this.#hear(member)
    this.#tellOf(member)
    return member
  }

  /** A connection has dropped. Its seat is kept for a while. */
  drop(member: Member, connection: Connection): void {
    if (member.connection !== connection) return
    member.connection = undefined
    this.#setAwake(member, false)
  }

  /** A member has gone for good. */
  leave(member: Member, reason = ''): void {
    if (this.members.get(member.token) !== member) return
    const { connection } = member
    this.members.delete(member.token)
    member.connection = undefined
    this.#setAwake(member, false)
    this.#changed = true
    if (reason) connection?.close(reason)
  }

  /** Takes a message from a connection. One that no peer would send costs the sender their place. */
  receive(member: Member, connection: Connection, text: unknown): void {
    if (member.connection !== connection) return
    if (--member.allowance < 0) return this.leave(member, 'Too many messages were sent.')
    const message = readMessage(text, this.#rules.actions.actions.length)
    if (!message) return this.leave(member, 'A message was not understood.')
    if (!member.awake) this.#send(member, { type: 'behind' })
    this.#hear(member)
    const { round } = this
    if (message[0] === 'ping') this.#send(member, [this.tick, this.tick + 1 - message[1]])
    else if (message[0] === 'ready') {
      const ready = message[1] && member.seat >= 0 && !this.playing
      this.#changed ||= ready !== member.ready
      member.ready = ready
    } else if (message[0] === 'name') {
      const name = member.vouchedFor ? member.name : cleanName(message[1])
      this.#changed ||= name !== member.name && member.seat >= 0
      member.name = name
    } else if (message[1] !== round?.info.id) return
    else if (message[0] === 'sync') member.request = { confirmed: message[2], wanted: message[3] }
    else if (member.seat >= 0 && this.playing) round.give(member.seat, message[2], message[3], message[4])
  }

  step(): void {
    this.tick++
    try {
      for (const member of this.members.values()) this.#watchOver(member)
      if (this.playing) this.#play(this.round!)
      else this.#startIfReady()
    } catch (error) {
      this.close('The game has failed on the server.')
      this.#options.onError(error)
    }
    this.#flush()
  }

  /** In place of a tick, for a test that has stopped the server's clock: it still answers, and holds nobody to a rate. */
  rest(): void {
    for (const member of this.members.values())
      Object.assign(member, { allowance: this.#mostMessages, servedUntil: 0 })
    this.#flush()
  }

  #flush(): void {
    for (const member of this.members.values()) {
      if (this.#changed) this.#tellOf(member)
      if (member.request && this.tick >= member.servedUntil) this.#serve(member)
    }
    this.#changed = false
  }

  /** Sends everyone away, and frees the match. */
  close(reason: string): void {
    for (const member of this.members.values()) this.leave(member, reason)
    this.round?.run.dispose()
    this.round = undefined
  }

  /** The latest round, so far. */
  log(): MatchLog | undefined {
    if (!this.round) return undefined
    const { info, frames } = this.round
    return {
      match: this.#rules.name,
      seed: info.seed,
      present: info.present,
      names: this.#names,
      frames: [...frames],
    }
  }

  get #names(): string[] {
    return Array.from({ length: this.#rules.seats }, (_, seat) => this.#playerAt(seat)?.name ?? '')
  }

  get #mostMessages(): number {
    return MESSAGES_A_TICK * SAVED_MESSAGE_SECONDS * this.#game.tickRate
  }

  #playerAt(seat: number): Member | undefined {
    return this.#players.find((member) => member.seat === seat)
  }

  #secondsSince(tick: number): number {
    return (this.tick - tick) / this.#game.tickRate
  }

  #hear(member: Member): void {
    member.heardAt = this.tick
    this.#setAwake(member, true)
  }

  #setAwake(member: Member, awake: boolean): void {
    if (member.awake === awake) return
    member.awake = awake
    member.streaming = false
    member.request = undefined
    this.#changed = true
    if (member.seat >= 0) this.round?.setPresent(member.seat, awake)
  }

  #watchOver(member: Member): void {
    const silence = this.#secondsSince(member.heardAt)
    const kept = Math.max(
      SEAT_SECONDS[this.#options.private ? 'private' : 'public'],
      this.playing ? SEAT_SECONDS.playing : 0,
    )
    member.allowance = Math.min(member.allowance + MESSAGES_A_TICK, this.#mostMessages)
    if (silence > (member.arrived ? kept : SEAT_SECONDS.public))
      this.leave(member, 'You were away for too long.')
    else if (silence > ASLEEP_SECONDS) this.#setAwake(member, false)
  }

  #play(round: Round): void {
    if (!this.#players.length) round.stop('All the players have left.')
    else if (this.tick > round.info.start) {
      const frame = round.step()
      for (const { streaming, connection } of this.members.values()) if (streaming) connection!.send(frame)
    }
    if (!round.info.over) return
    this.#changed = true
    // Whoever dropped in the last moments still has time to come back for the result.
    for (const member of this.members.values())
      if (!member.awake)
        member.heardAt = Math.max(member.heardAt, this.tick - ASLEEP_SECONDS * this.#game.tickRate)
    this.#options.onOver?.(round)
  }

  #startIfReady(): void {
    const { seats, minPlayers, waitSeconds } = this.#rules
    const awake = this.#players.filter((member) => member.awake)
    const ready = awake.filter((member) => member.ready)
    if (this.draining || ready.length < minPlayers) return void (this.#readySince = undefined)
    const waited = this.#secondsSince((this.#readySince ??= this.tick))
    // Those who have just played together need not wait for more.
    const enough = this.#options.private || !!this.round || ready.length === seats || waited >= waitSeconds
    if (!(enough && (ready.length === awake.length || waited >= UNREADY_SECONDS))) return
    if (!this.#options.private)
      for (const member of awake) if (!member.ready) this.leave(member, 'The next match began without you.')
    this.#start()
  }

  #start(): void {
    const id = (this.round?.info.id ?? 0) + 1
    const info = {
      id,
      seed: id > 1 ? Math.floor(nextRandom(this.#random) * 0x100000000) : this.#options.seed,
      start: this.tick + Math.ceil(COUNTDOWN_SECONDS * this.#game.tickRate),
      present: Array.from({ length: this.#rules.seats }, (_, seat) => !!this.#playerAt(seat)?.awake),
      over: false,
      reason: '',
    }
    this.round?.run.dispose()
    this.round = undefined
    this.round = new Round(this.#game, this.#rules, info, this.#options.dataOf)
    for (const member of this.members.values())
      Object.assign(member, { ready: false, streaming: false, request: undefined, servedUntil: 0 })
    this.#readySince = undefined
    this.#changed = true
  }

  #serve(member: Member): void {
    const { message, restTicks } = catchUp(this.round!, member.request!, this.#game.tickRate, (text) => {
      if (!this.#warned.has(text)) this.#options.warn(text)
      this.#warned.add(text)
    })
    Object.assign(member, { request: undefined, streaming: true, servedUntil: this.tick + restTicks })
    this.#send(member, message)
  }

  #tellOf(member: Member): void {
    const players = Array.from({ length: this.#rules.seats }, (_, seat) => {
      const player = this.#playerAt(seat)
      return player ? { name: player.name, ready: player.ready, present: player.awake } : null
    })
    this.#send(member, {
      type: 'room',
      tick: this.tick,
      code: this.#options.code,
      private: this.#options.private,
      seat: member.seat,
      players,
      watchers: this.members.size - this.#players.length,
      round: this.round?.info ?? null,
    })
  }

  #send({ connection }: Member, message: ServerMessage | Pong): void {
    connection?.send(JSON.stringify(message))
  }
}
