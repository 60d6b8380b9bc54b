// One device in a test's match: a launched game, and its connection to the referee.
import { network } from '../../../systems/net/peer/link.js'
import type { Hello, NetNews, NetRequest } from '../../../systems/net/protocol.js'
import type { Connection, Member } from '../../../systems/net/referee/member.js'
import type { Referee } from '../../../systems/net/referee/referee.js'
import type { Game } from '../../kernel/simulation.js'
import type { GameInput } from '../../world/input.js'
import type { LaunchOptions } from '../options.js'
import { TestHost } from '../test-host.js'
import type { Line } from './network.js'

export const newsOf = (data: NetNews): GameInput => ({ type: 'news', service: network.name, data })

/** The two ends of one connection. */
interface Socket extends Connection {
  member?: Member
}

export class TestPeer {
  host!: TestHost
  readonly line: Line
  /** Ticks that it has yet to sit out. */
  asleepTicks = 0
  /** Characters that the server has sent it. */
  received = 0
  /** What it last asked for, which a page keeps across a reload. */
  hello: Partial<Hello> | undefined
  readonly #referee: Referee
  readonly #token: string
  #socket: Socket | undefined

  constructor(referee: Referee, token: string, line: Line) {
    this.#referee = referee
    this.#token = token
    this.line = line
  }

  /** Starts its page, as a room's link does. The server is not told of any that it had before. */
  async open(
    game: Game,
    options: LaunchOptions,
    hello: Partial<Hello> & Pick<Hello, 'match'>,
  ): Promise<void> {
    const services = { ...options.services, [network.name]: (request: NetRequest) => this.#serve(request) }
    this.#abandon()
    this.host = await TestHost.begin(game, { ...options, services }, undefined, [
      newsOf({ ...hello, type: 'open' }),
    ])
    await this.host.start()
  }

  tell(news: NetNews): void {
    this.host.hands.send(newsOf(news))
  }

  /** Breaks its connection. The server finds that out only from the silence. */
  drop(ms: number): void {
    this.line.downUntilMs = this.line.nowMs + ms
    if (this.#socket) this.tell({ type: 'closed', reason: '' })
    this.#abandon()
  }

  #abandon(): void {
    this.#socket = undefined
    this.line.up.cut()
    this.line.down.cut()
  }

  #serve(request: NetRequest): void {
    const referee = this.#referee
    const socket = this.#socket
    if (request.type === 'join') this.#connect(request.hello)
    else if (request.type === 'send' && socket)
      this.line.up.push(() => socket.member && referee.receive(socket.member, socket, request.text))
    else if (request.type === 'leave') {
      this.#socket = this.hello = undefined
      if (socket)
        this.line.up.push(() => socket.member?.connection === socket && referee.leave(socket.member))
    }
  }

  #connect(hello: Hello): void {
    const { line } = this
    const reply = (news: NetNews) => line.down.push(() => this.#socket === socket && this.tell(news))
    const socket: Socket = {
      send: (text) => {
        if (this.#socket !== socket) return
        this.received += text.length
        reply(text)
      },
      close: (reason) => reply({ type: 'closed', reason }),
    }
    this.#socket = socket
    this.hello = hello
    if (line.nowMs < line.downUntilMs) socket.close('')
    else line.up.push(() => (socket.member = this.#referee.join(this.#token, hello, socket)))
  }
}
