// A Colyseus room round a referee. Colyseus finds it, reserves places in it and carries its messages.
import { randomInt } from 'node:crypto'
import { matchMaker, Room, type Client } from '@colyseus/core'
import type { DataOf } from '../../systems/net/match-run.js'
import { MESSAGE_TYPE, recordingId, REFUSED_CODE, type Hello } from '../../systems/net/protocol.js'
import type { Connection, Member } from '../../systems/net/referee/member.js'
import { Referee } from '../../systems/net/referee/referee.js'
import type { Round } from '../../systems/net/referee/round.js'
import type { MatchRules } from '../../systems/net/rules.js'
import type { MatchLogs } from './match-logs.js'
import type { ServedModule, ServerLimits } from './options.js'

/** With no vowel, a code spells no word, and none of these is easily taken for another. */
const CODE_CHARACTERS = 'BCDFGHJKMNPQRSTVWXZ23456789'
const CODE_LENGTH = 6

/** A room that nobody is in is closed after this long. It gives its first player time to be admitted. */
const EMPTY_SECONDS = 3
/** A stopping server keeps a room for this long after its match, so that the result reaches everyone. */
const LINGER_SECONDS = 2
/** A room that has fallen further behind than this lets the time go. */
const MAX_LATE_TICKS = 5
/** A peer that has left this much unread is cut off. */
const MAX_UNREAD_BYTES = 32_000_000
/** Colyseus's code for a client that has said that it is leaving. */
const CONSENTED = 4000

export const STOPPING = 'The server has stopped.'
export const CROWDED_ADDRESS = 'Too many are playing from your address.'

/** What a process's rooms share. */
export interface Venue {
  readonly rooms: Set<MatchRoom>
  readonly limits: ServerLimits
  readonly logs: MatchLogs
  draining: boolean
  /** Ticks that rooms have run, and have had to let go. */
  ticks: number
  lostTicks: number
}

export interface Hosted {
  readonly module: ServedModule
  readonly rules: MatchRules
  readonly dataOf: DataOf
}

/** Someone who wants a place. Only the server's own code makes one. */
export interface Applicant {
  readonly token: string
  readonly hello: Hello
  readonly address: string
  readonly account: string | undefined
}

export abstract class MatchRoom extends Room {
  protected abstract readonly hosted: Hosted
  protected abstract readonly venue: Venue
  override autoDispose = false
  /** It has no state of Colyseus's to send. */
  override patchRate = 1000
  /** By token. */
  readonly #applicants = new Map<string, Applicant>()
  readonly #peers = new Map<Client, { member: Member; connection: Connection }>()
  #referee!: Referee
  #private = false
  #timer: NodeJS.Timeout | undefined
  #dueMs = 0
  /** Ticks for which it has had no reason to stay open. */
  #idleTicks = 0

  override async onCreate({ hello }: Applicant): Promise<void> {
    const { module, rules, dataOf } = this.hosted
    do
      this.roomId = Array.from(
        { length: CODE_LENGTH },
        () => CODE_CHARACTERS[randomInt(CODE_CHARACTERS.length)],
      ).join('')
    while (await matchMaker.getRoomById(this.roomId))
    this.#private = hello.private
    await this.setMatchmaking({ private: hello.private, metadata: { public: !hello.private } })
    this.#referee = new Referee(module.default, rules, {
      code: this.roomId,
      private: hello.private,
      seed: randomInt(2 ** 32),
      dataOf,
      onOver: (round) => this.#onOver(round),
      onError: (error) =>
        console.error(`Match '${rules.name}' has thrown in room ${this.roomId}, which has closed.`, error),
      warn: (message) => console.warn(`Match '${rules.name}': ${message}`),
    })
    this.onMessage('*', (client, _, text) => {
      const peer = this.#peers.get(client)
      if (peer) this.#referee.receive(peer.member, peer.connection, text)
    })
    this.venue.rooms.add(this)
    this.#dueMs = performance.now()
    this.#schedule()
  }

  /** Keeps a place, or says why not. Another process may call it. */
  async admit(applicant: Applicant): Promise<{ refusal?: string }> {
    const { token, hello, address, account } = applicant
    const known = this.#referee.members.has(token) ? this.#applicants.get(token) : undefined
    const places = [...this.venue.rooms].reduce((sum, room) => sum + room.#placesOf(address), 0)
    if (known && known.account !== account) return { refusal: 'That seat belongs to another account.' }
    if (!known && places >= this.venue.limits.placesPerAddress) return { refusal: CROWDED_ADDRESS }
    const member = this.#referee.admit(token, hello)
    if (typeof member !== 'string' && !known) {
      this.#applicants.set(token, applicant)
      member.vouchedFor = account !== undefined
    }
    await this.#list()
    return typeof member === 'string' ? { refusal: member } : {}
  }

  override onJoin(client: Client, { token, hello }: Applicant): void {
    const connection: Connection = {
      send: (text) => {
        const socket = client.ref as unknown as { bufferedAmount: number; terminate(): void }
        if (socket.bufferedAmount > MAX_UNREAD_BYTES) socket.terminate()
        else client.send(MESSAGE_TYPE, text)
      },
      close: (reason) => client.leave(REFUSED_CODE, reason),
    }
    const member = this.#referee.members.has(token)
      ? this.#referee.join(token, hello, connection)
      : connection.close('Your place was not kept.')
    if (member) this.#peers.set(client, { member, connection })
  }

  override onLeave(client: Client, code?: number): void {
    const { member, connection } = this.#peers.get(client) ?? {}
    this.#peers.delete(client)
    if (!member || member.connection !== connection) return
    if (code === CONSENTED) this.#referee.leave(member)
    else this.#referee.drop(member, connection!)
  }

  override onDispose(): void {
    clearTimeout(this.#timer)
    this.#referee?.close(STOPPING)
    this.venue.rooms.delete(this)
  }

  /** Ends it now, whatever is being played. */
  shut(): void {
    const { round } = this.#referee
    if (this.#referee.playing)
      this.venue.logs.keep(recordingId(this.roomId, round!.info.seed), this.#referee.log()!)
    clearTimeout(this.#timer)
    this.#referee.close(STOPPING)
    void this.disconnect()
  }

  #placesOf(address: string): number {
    let places = 0
    for (const token of this.#referee.members.keys())
      if (this.#applicants.get(token)?.address === address) places++
    return places
  }

  /** Quick matches find it only while it has a seat for them. */
  #list(): Promise<void> {
    return this.setPrivate(this.#private || !this.#referee.open)
  }

  #schedule(): void {
    const tickMs = 1000 / this.hosted.module.default.tickRate
    const late = Math.floor((performance.now() - this.#dueMs) / tickMs)
    if (late > MAX_LATE_TICKS) {
      this.venue.lostTicks += late
      this.#dueMs += late * tickMs
    }
    this.#dueMs += tickMs
    this.#timer = setTimeout(() => this.#tick(), Math.max(this.#dueMs - performance.now(), 0))
  }

  #tick(): void {
    const referee = this.#referee
    const { draining } = this.venue
    referee.draining = draining
    referee.step()
    this.venue.ticks++
    if (this.#applicants.size > referee.members.size)
      for (const token of this.#applicants.keys())
        if (!referee.members.has(token)) this.#applicants.delete(token)
    this.#list().catch((error) => console.error(`Room ${this.roomId} could not be listed: ${error.message}`))
    const idle = !referee.members.size || (draining && !referee.playing)
    this.#idleTicks = idle ? this.#idleTicks + 1 : 0
    if (this.#idleTicks > (draining ? LINGER_SECONDS : EMPTY_SECONDS) * this.hosted.module.default.tickRate)
      this.shut()
    else this.#schedule()
  }

  #onOver({ info, run }: Round): void {
    const { module, rules } = this.hosted
    const recording = recordingId(this.roomId, info.seed)
    this.venue.logs.keep(recording, this.#referee.log()!)
    if (info.reason) return
    const members = [...this.#referee.members.values()]
    const players = info.present.map((_, seat) => {
      const member = members.find((each) => each.seat === seat)
      return member ? { name: member.name, id: this.#applicants.get(member.token)?.account } : null
    })
    const result = {
      match: rules.name,
      scene: run.ending.scene?.name,
      params: run.ending.params,
      players,
      recording,
    }
    Promise.resolve()
      .then(() => module.onMatchEnd?.(result))
      .catch((error) => console.error(`onMatchEnd has thrown for match '${rules.name}'.`, error))
  }
}
