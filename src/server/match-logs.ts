// Every match's inputs are kept, and become a recording when someone asks for one.
import type { MatchLog } from '../../systems/net/referee/referee.js'
import type { Database } from './database.js'
import { Refusal } from './refusal.js'
import { JobFailure, type Replayer } from './replayer.js'

const KEPT_DAYS = 30

export class MatchLogs {
  readonly #database: Database
  readonly #replayer: Replayer
  readonly #writes = new Set<Promise<unknown>>()

  constructor(database: Database, replayer: Replayer) {
    this.#database = database
    this.#replayer = replayer
  }

  keep(id: string, log: MatchLog): void {
    const write = this.#database
      .query(
        `with old as (delete from kata2d_matches where made < now() - make_interval(days => $3))
         insert into kata2d_matches (id, log) values ($1, $2) on conflict do nothing`,
        [id, JSON.stringify(log), KEPT_DAYS],
      )
      .catch((error) => console.error(`The recording of match ${id} could not be kept: ${error.message}`))
      .finally(() => this.#writes.delete(write))
    this.#writes.add(write)
  }

  async recording(id: string): Promise<string> {
    await this.written()
    const [row] = await this.#database.query<{ log: string }>(
      `select log from kata2d_matches where id = $1`,
      [id.replace(/[^\w-]/g, '')],
    )
    if (!row) throw new Refusal(404, `There is no such match. A recording is kept for ${KEPT_DAYS} days.`)
    return this.#replayer.run<string>({ type: 'record', log: JSON.parse(row.log) }).catch((error) => {
      throw error instanceof JobFailure
        ? new Refusal(422, `The match cannot be played again: ${error.message}`)
        : error
    })
  }

  written(): Promise<unknown> {
    return Promise.all(this.#writes)
  }
}
