// A player with a real socket and no game. It says what a page says, so a thousand fit in one process.
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { WebSocket } from 'ws'

/** Colyseus's codes for messages, and for a closing that is meant. */
const [JOIN_ROOM, LEAVE_ROOM, ROOM_DATA] = [10, 12, 13]
const PING_TICKS = 6

/** MessagePack gives a string a head of 1, 2, 3 or 5 bytes. */
const textIn = (data) => data.toString('utf8', 2 + ({ 0xd9: 2, 0xda: 3, 0xdb: 5 }[data[2]] ?? 1))

export class LightClient {
  static inputsSent = 0
  /** The match's last confirmed tick. */
  tick = 0
  round
  closed = false
  #socket
  #wire
  #ticks = 0
  #sentFor = 0

  static async join(url, hello) {
    const response = await fetch(`${url}/kata2d/join`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ name: 'Penguin', room: '', token: randomUUID(), ...hello }),
    })
    const { processId, roomId, sessionId, reason } = await response.json()
    if (!response.ok) throw new Error(reason)
    const client = new LightClient()
    const socket = (client.#socket = new WebSocket(
      `${url.replace('http', 'ws')}/kata2d/${processId}/${roomId}?sessionId=${sessionId}`,
    ))
    socket.on('upgrade', (answer) => (client.#wire = answer.socket))
    socket.on('message', (data) => client.#hear(data))
    socket.on('close', () => (client.closed = true))
    await once(socket, 'message')
    return client
  }

  /** All that TCP has delivered, with the framing of WebSocket and of Colyseus. */
  get bytesRead() {
    return this.#wire.bytesRead
  }

  get playing() {
    return !!this.round && !this.round.over
  }

  /** One tick of a page's, in which it may have new codes for its actions. */
  step(codes) {
    if (this.#ticks++ % PING_TICKS === 0) this.#send('ping', this.#ticks)
    if (!codes || !this.playing) return
    this.#sentFor = Math.max(this.#sentFor + 1, this.tick + 3)
    this.#send('input', this.round.id, this.#sentFor, codes)
    LightClient.inputsSent++
  }

  leave() {
    this.#socket.send(Buffer.of(LEAVE_ROOM))
  }

  /** As a phone that has lost its signal. */
  vanish() {
    this.#socket.terminate()
  }

  #send(...message) {
    const text = JSON.stringify(message)
    this.#socket.send(Buffer.from(String.fromCharCode(ROOM_DATA, 0, 0xd9, text.length) + text, 'latin1'))
  }

  #hear(data) {
    if (data[0] === JOIN_ROOM) return this.#socket.send(Buffer.of(JOIN_ROOM))
    if (data[0] !== ROOM_DATA) return
    const text = textIn(data)
    if (text[0] === '[') return
    if (text[0] !== '{') return void this.tick++
    const message = JSON.parse(text)
    if (message.type === 'frames') this.tick = message.after + message.frames.length
    else if (message.type === 'state') this.tick = message.tick
    else if (message.type === 'behind' && this.playing) this.#send('sync', this.round.id, this.tick, 'any')
    else if (message.type === 'room' && message.round) {
      const { round } = message
      if (round.id !== this.round?.id) {
        this.tick = this.#sentFor = 0
        this.#send('sync', round.id, 0, 'any')
      }
      if (round.over && !this.round?.over) this.#send('ready', true)
      this.round = round
    }
  }
}
