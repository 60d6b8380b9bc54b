// Finds someone a place in a room, through Colyseus's matchmaker.
import { matchMaker } from '@colyseus/core'
import { buildRefusal } from '../../systems/net/build.js'
import { CROWDED_ADDRESS, type Applicant, type Hosted, type MatchRoom, type Venue } from './match-room.js'
import { identify, Refusal, textOf } from './refusal.js'

type Reservation = Awaited<ReturnType<typeof matchMaker.create>>

/** Another process may fill a room between its being found and its being asked. */
const QUICK_TRIES = 8

export class Matchmaking {
  readonly #matches: ReadonlyMap<string, Hosted>
  readonly #venue: Venue
  /** Quick matches go one at a time, so that a crowd does not all make for one free seat. */
  #lastQuick: Promise<unknown> = Promise.resolve()

  constructor(matches: ReadonlyMap<string, Hosted>, venue: Venue) {
    this.#matches = matches
    this.#venue = venue
  }

  async join(body: Record<string, unknown>, address: string): Promise<Reservation> {
    const [match, build, room, token] = ['match', 'build', 'room', 'token'].map((name) =>
      textOf(body, name, 200),
    )
    const hosted = this.#matches.get(match)
    if (!hosted) throw new Refusal(404, 'This server has no such match.')
    if (token.length < 16) throw new Refusal(400, 'The token is too short to be a secret.')
    const refusal = buildRefusal(hosted.module.default, hosted.rules, build)
    if (refusal) throw new Refusal(409, refusal)
    const { id: account, name } = await identify(hosted.module, body)
    const hello = { match, build, name, room, private: body.private === true, watch: body.watch === true }
    const applicant = { token, hello, address, account }

    if (room) return this.#byCode(room, applicant)
    if (hello.watch) return this.#byCode(await this.#busiest(match), applicant)
    if (hello.private) return this.#inNewRoom(applicant)
    const quick = this.#lastQuick.then(() => this.#quick(applicant))
    this.#lastQuick = quick.catch(() => {})
    return quick
  }

  async #quick(applicant: Applicant): Promise<Reservation> {
    const { match } = applicant.hello
    for (let tries = 0; tries < QUICK_TRIES; tries++) {
      if (!(await matchMaker.findOneRoomAvailable(match, {}))) this.#checkRoom()
      try {
        return await admitted(await matchMaker.joinOrCreate(match, applicant), applicant)
      } catch (error) {
        if ((error as Error).message === CROWDED_ADDRESS) throw error
        if (error instanceof Refusal) continue
        console.error(`An open room of match '${match}' could not be joined: ${(error as Error).message}`)
        // To wait for a busy process again would hold up everyone in the queue.
        break
      }
    }
    // A room's own process wins nearly every race for its last seat, so trying on could take any time.
    return this.#inNewRoom(applicant)
  }

  async #inNewRoom(applicant: Applicant): Promise<Reservation> {
    this.#checkRoom()
    return admitted(await matchMaker.create(applicant.hello.match, applicant), applicant)
  }

  async #byCode(code: string, applicant: Applicant): Promise<Reservation> {
    const gone = new Refusal(404, 'There is no such room. It may have closed.')
    const listing = /^\w{1,12}$/.test(code) && (await matchMaker.getRoomById(code))
    if (!listing || listing.name !== applicant.hello.match) throw gone
    // If the room's process has died, Colyseus finds that out here, and forgets its rooms.
    const reservation = await matchMaker.reserveSeatFor(listing, applicant).catch(() => Promise.reject(gone))
    return admitted(reservation, applicant)
  }

  async #busiest(name: string): Promise<string> {
    const open = (await matchMaker.query({ name })).filter(({ metadata }) => metadata?.public)
    if (!open.length) throw new Refusal(404, 'Nobody is playing now.')
    return open.reduce((most, each) => (each.clients > most.clients ? each : most)).roomId
  }

  #checkRoom(): void {
    const { draining, rooms, limits } = this.#venue
    if (draining) throw new Refusal(503, 'The server is about to stop.', { final: true })
    if (rooms.size >= limits.rooms)
      throw new Refusal(503, 'The server is full. Try again later.', { final: true })
  }
}

async function admitted(reservation: Reservation, applicant: Applicant): Promise<Reservation> {
  const { refusal } = await matchMaker.remoteRoomCall<MatchRoom, 'admit'>(reservation.roomId, 'admit', [
    applicant,
  ])
  if (refusal) throw new Refusal(409, refusal)
  return reservation
}
