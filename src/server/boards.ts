// One leaderboard on the server. It issues seeds, has runs replayed, and keeps those that are fair.
import { randomInt, randomUUID } from 'node:crypto'
import { buildRefusal } from '../../systems/net/build.js'
import {
  MAX_ENTRIES,
  MAX_RUN_LENGTH,
  type BoardEntries,
  type BoardEntry,
  type Ticket,
} from '../../systems/net/scores/protocol.js'
import type { LeaderboardRules } from '../../systems/net/scores/rules.js'
import type { Verdict } from '../testing/scores/verify-run.js'
import type { Database } from './database.js'
import type { ServedModule } from './options.js'
import { identify, Refusal, textOf } from './refusal.js'
import { JobFailure, type Replayer } from './replayer.js'

/** A ticket lasts for the longest run and this much more, for pauses and for a page that sends its run at the next visit. */
const SPARE_SECONDS = 24 * 3600
/** Each costs a replay. An honest page needs another only if the server has failed it. */
const MAX_TRIES = 3
/** A run cannot have been played in less time than it lasts, give or take this. */
const CLOCK_SLACK_SECONDS = 2
const CLOCK_SLACK_SHARE = 0.02

/** Each player's best run of a board ($1) and a day ($2). */
const BEST = `select distinct on (player) id, player, name, score, merit, made from kata2d_runs
  where board = $1 and day = $2 order by player, merit desc, made`

interface TicketRow {
  readonly seed: string
  readonly day: string
  readonly age: number
}

const newSeed = () => randomInt(2 ** 32)
const today = () => new Date().toISOString().slice(0, 10)

export class Boards {
  readonly #module: ServedModule
  readonly #rules: LeaderboardRules
  readonly #database: Database
  readonly #replayer: Replayer
  /** Another version's runs could not be watched, so they are another board's. */
  readonly #key: string

  constructor(module: ServedModule, rules: LeaderboardRules, database: Database, replayer: Replayer) {
    this.#module = module
    this.#rules = rules
    this.#database = database
    this.#replayer = replayer
    this.#key = `${rules.name} ${rules.version}`
  }

  get #ticketSeconds(): number {
    return this.#rules.maxMinutes * 60 + SPARE_SECONDS
  }

  async issue(body: object): Promise<Ticket> {
    const database = this.#database
    const refusal = buildRefusal(this.#module.default, this.#rules, textOf(body, 'build', 200))
    if (refusal) throw new Refusal(409, refusal)
    const device = textOf(body, 'device', 64).replace(/\W/g, '')
    const { id: account, name } = await identify(this.#module, body)
    const day = this.#rules.daily ? today() : ''
    const ticket = { id: randomUUID(), seed: day ? await this.#seedOf(day) : newSeed() }
    await database.query(
      `delete from kata2d_tickets where board = $1 and issued < now() - make_interval(secs => $2)`,
      [this.#key, this.#ticketSeconds],
    )
    await database.query(
      `insert into kata2d_tickets (id, board, day, seed, player, name) values ($1, $2, $3, $4, $5, $6)`,
      [ticket.id, this.#key, day, ticket.seed, account ? `account ${account}` : `device ${device}`, name],
    )
    return ticket
  }

  /** It answers only once the run is in the database. */
  async submit(body: object): Promise<BoardEntry> {
    const database = this.#database
    const id = textOf(body, 'ticket', 64).replace(/[^\w-]/g, '')
    const recording = textOf(body, 'recording', MAX_RUN_LENGTH)
    await this.#refuseIfSent(id)
    const [ticket] = await database.query<TicketRow>(
      `update kata2d_tickets set tries = tries + 1 where id = $1 and board = $2 and tries < $3
       returning seed, day, extract(epoch from now() - issued)::float8 as age`,
      [id, this.#key, MAX_TRIES],
    )
    if (!ticket || ticket.age > this.#ticketSeconds)
      throw new Refusal(410, `The run's ticket is unknown, or has run out.`)
    const { score, ticks, digest } = await this.#verify({ id, seed: Number(ticket.seed) }, recording)
    if (
      (ticks / this.#module.default.tickRate) * (1 - CLOCK_SLACK_SHARE) >
      ticket.age + CLOCK_SLACK_SECONDS
    ) {
      await database.query(`delete from kata2d_tickets where id = $1`, [id])
      throw new Refusal(422, 'The run was refused: it was played faster than time passes.')
    }
    const added = await database.query(
      `insert into kata2d_runs (id, ticket, digest, board, day, player, name, score, merit, recording)
       select $2, id, $3, board, day, player, name, $4, $5, $6 from kata2d_tickets where id = $1
       on conflict do nothing returning id`,
      [id, randomUUID(), digest, score, this.#rules.order === 'highest' ? score : -score, recording],
    )
    if (added.length) return (await this.#entryOf(id))!
    await this.#refuseIfSent(id)
    throw new Refusal(409, 'The run was refused: it is a copy of another.')
  }

  async entries(given: unknown): Promise<BoardEntries> {
    if (given && !(typeof given === 'string' && /^\d{4}-\d\d-\d\d$/.test(given)))
      throw new Refusal(400, 'A day is written as 2027-01-31.')
    const day = this.#rules.daily ? (given as string) || today() : ''
    const rows = await this.#database.query<BoardEntry>(
      `select id, name, score from (${BEST}) best order by merit desc, made limit $3`,
      [this.#key, day, MAX_ENTRIES],
    )
    return { day, entries: rows.map((row, index) => ({ ...row, rank: index + 1 })) }
  }

  async recording(id: string): Promise<string> {
    const [run] = await this.#database.query<{ recording: string }>(
      `select recording from kata2d_runs where id = $1 and board = $2`,
      [id.replace(/[^\w-]/g, ''), this.#key],
    )
    if (!run) throw new Refusal(404, 'There is no such run.')
    return run.recording
  }

  /** It is drawn when the day's first player asks, so nobody can know it before. */
  async #seedOf(day: string): Promise<number> {
    const [{ seed }] = await this.#database.query<{ seed: string }>(
      `insert into kata2d_days values ($1, $2, $3) on conflict (board, day) do update set day = excluded.day returning seed`,
      [this.#key, day, newSeed()],
    )
    return Number(seed)
  }

  async #verify(ticket: Ticket, recording: string): Promise<Verdict> {
    try {
      return await this.#replayer.run<Verdict>({ type: 'verify', board: this.#rules.name, ticket, recording })
    } catch (error) {
      if (error instanceof JobFailure)
        throw new Refusal(422, `The run was refused: ${error.message.slice(0, 300).replace(/\.$/, '')}.`)
      // This try was the server's failure, and not the player's.
      await this.#database.query(`update kata2d_tickets set tries = tries - 1 where id = $1`, [ticket.id])
      throw error
    }
  }

  /** The refusal has the run's entry, for a page that never heard that it was accepted. */
  async #refuseIfSent(ticket: string): Promise<void> {
    const entry = await this.#entryOf(ticket)
    if (entry) throw new Refusal(409, 'This run has been sent already.', { entry })
  }

  /** Its rank is among the other players' best. */
  async #entryOf(ticket: string): Promise<BoardEntry | undefined> {
    const [entry] = await this.#database.query<BoardEntry>(
      `select id, name, score, 1 + (
         select count(distinct player) from kata2d_runs other
         where other.board = run.board and other.day = run.day and other.player <> run.player
           and (other.merit > run.merit or other.merit = run.merit and other.made < run.made)
       )::integer as rank from kata2d_runs run where ticket = $1`,
      [ticket],
    )
    return entry
  }
}
