// A finished run stays in storage until the server has judged it, so a page that closes, or has no network, loses no score.
import type { Host } from '../../../src/world/host.js'
import { MAX_RUN_LENGTH } from '../scores/protocol.js'
import { call, Refusal } from './http.js'

export interface FinishedRun {
  readonly ticket: string
  readonly recording: string
}

/** The runs that are bound for one URL. Games can share a site's storage, so it never reads a URL from there. */
export class Outbox {
  readonly #host: Host
  readonly #url: string
  readonly #key: string
  /** By ticket: the runs that are on their way. */
  readonly #sending = new Map<string, Promise<unknown>>()

  constructor(host: Host, url: string) {
    this.#host = host
    this.#url = url
    this.#key = `kata2d:unsent:${url}`
  }

  /** False if storage would not take it. The oldest runs make room, so that they never crowd out the saves. */
  keep(run: FinishedRun): boolean {
    const runs = [...this.#read(), run]
    while (runs.reduce((sum, { recording }) => sum + recording.length, 0) > MAX_RUN_LENGTH) runs.shift()
    return this.#write(runs)
  }

  /** Resolves with the run's entry. It rejects with a `Refusal` only if the server will never take the run. */
  send(run: FinishedRun): Promise<unknown> {
    const { ticket } = run
    if (!this.#sending.has(ticket))
      this.#sending.set(
        ticket,
        this.#post(run).finally(() => this.#sending.delete(ticket)),
      )
    return this.#sending.get(ticket)!
  }

  /** Tries once more to send each run that is kept. It never rejects. */
  async flush(): Promise<void> {
    await Promise.allSettled(this.#read().map((run) => this.send(run)))
  }

  async #post(run: FinishedRun): Promise<unknown> {
    const entry = await call(this.#host, this.#url, run).catch((error) => {
      if (!(error instanceof Refusal) || error.temporary) throw new Error(error.message)
      // An earlier try may have got through, and only its answer have been lost.
      return error.body.entry ?? error
    })
    this.#write(this.#read().filter(({ ticket }) => ticket !== run.ticket))
    if (entry instanceof Refusal) throw entry
    return entry
  }

  #read(): FinishedRun[] {
    try {
      const runs: FinishedRun[] = JSON.parse(this.#host.storage().getItem(this.#key) ?? '')
      return runs.filter((run) => typeof run?.recording === 'string')
    } catch {
      return []
    }
  }

  #write(runs: readonly FinishedRun[]): boolean {
    try {
      this.#host.storage().setItem(this.#key, JSON.stringify(runs))
      return true
    } catch {
      return false
    }
  }
}
