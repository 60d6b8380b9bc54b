// The host's end of a connection to a room. It only carries text: when to connect again is the game's business.
import type { Room, SeatReservation } from '@colyseus/sdk'
import type { Host } from '../../../src/world/host.js'
import {
  MESSAGE_TYPE,
  NET_SERVICE,
  REFUSED_CODE,
  type Hello,
  type NetNews,
  type NetRequest,
} from '../protocol.js'
import { baseOf, call, randomToken, Refusal } from './http.js'

/** What brings a reloaded page back to its seat. */
export interface Place extends Hello {
  readonly token: string
}

interface Socket {
  room?: Room
  /** Whether the player has left, though it had yet to open. */
  left?: boolean
}

export class Client {
  readonly #host: Host
  readonly #remember: (place: Place | undefined) => void
  #place: Place | undefined
  #socket: Socket | undefined
  #lagMs = 0
  readonly #delayed: Record<'up' | 'down', (() => void)[]> = { up: [], down: [] }

  constructor(host: Host, place?: Place, remember: (place: Place | undefined) => void = () => {}) {
    this.#host = host
    this.#place = place
    this.#remember = remember
  }

  serve(request: NetRequest): void {
    const socket = this.#socket
    if (request.type === 'send') this.#delay('up', () => socket?.room?.send(MESSAGE_TYPE, request.text))
    else if (request.type === 'lag') this.#lagMs = request.ms
    else if (request.type === 'join') void this.#join(request.hello, request.server)
    else if (request.type === 'leave') {
      this.close(true)
      this.#remember((this.#place = undefined))
    }
  }

  /** Unless the player has `left`, the server keeps their seat for a while. */
  close(left: boolean): void {
    const socket = this.#socket
    this.#socket = undefined
    if (socket) void Object.assign(socket, { left }).room?.leave(left)
  }

  async #join(hello: Hello, server: string | undefined): Promise<void> {
    this.close(false)
    const socket: Socket = (this.#socket = {})
    const tell = (data: NetNews) =>
      this.#delay(
        'down',
        () => this.#socket === socket && this.#host.send({ type: 'news', service: NET_SERVICE, data }),
      )
    const seated = hello.room && hello.room === this.#place?.room ? this.#place : undefined
    const token = seated?.token ?? randomToken()
    try {
      const base = baseOf(server)
      const sdk = await import('@colyseus/sdk').catch((cause) => {
        this.#host.warn(
          `Online play needs @colyseus/sdk, which could not be loaded. Install it with npm. ${cause.message}`,
        )
        throw cause
      })
      const reservation = await call<SeatReservation>(this.#host, `${base}/join`, { ...hello, token })
      const room = (socket.room = await new sdk.Client(base).consumeSeatReservation(reservation))
      room.reconnection.enabled = false
      room.onMessage(MESSAGE_TYPE, tell)
      room.onLeave((code, reason) =>
        tell({ type: 'closed', reason: (code === REFUSED_CODE && reason) || '' }),
      )
      if (this.#socket !== socket) return void room.leave(!!socket.left)
      this.#remember((this.#place = { ...hello, room: room.roomId, private: false, token }))
    } catch (error) {
      // A reason is final, and a player who has a seat should not lose it to a rate limit.
      const final = error instanceof Refusal && !(seated && error.temporary)
      tell({ type: 'closed', reason: final ? error.message : '' })
    }
  }

  /** Each timer runs the oldest that is waiting, so the order holds when the lag changes. */
  #delay(way: 'up' | 'down', work: () => void): void {
    const queue = this.#delayed[way]
    if (!this.#lagMs && !queue.length) return work()
    queue.push(work)
    setTimeout(() => queue.shift()!(), this.#lagMs / 2)
  }
}
