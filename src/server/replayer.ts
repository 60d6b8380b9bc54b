// The queue of replays, and the worker that takes them one at a time.
import { fork, type ChildProcess } from 'node:child_process'
import { getPriority, setPriority } from 'node:os'
import type { Job, Reply } from './jobs.js'
import type { Loaded } from './loaded.js'
import type { ServerLimits } from './options.js'
import { Refusal } from './refusal.js'

/** Why a job has failed, which is the fault of what it was given. */
export class JobFailure extends Error {}

const BUSY = 'The server is busy. Try again in a moment.'

/** How a worker is lost: it is starved of the processor, it kills itself at the limit of time, or it dies of a full heap. */
type Loss = 'late' | 'killed' | 'dead'
type Outcome = Reply | { readonly loss: Loss }

const FAILURES: Record<Loss, (limits: ServerLimits) => Error> = {
  late: () => new Refusal(503, BUSY),
  killed: ({ replaySeconds }) => new JobFailure(`it takes more than ${replaySeconds} seconds to replay`),
  dead: ({ replayMegabytes }) => new JobFailure(`it takes more than ${replayMegabytes} MB to replay`),
}

/** How long a new worker may take to load the game. */
const START_SECONDS = 120
/** A replay that has still not had its seconds of the processor after this many times as long, and this much more, is given up. */
const PATIENCE = 20
const GRACE_SECONDS = 120
/** Matches come first, but on a busy core a replay still gets a quarter of the time. */
const NICENESS = 5

export class Replayer {
  readonly #command: Loaded['worker']
  readonly #limits: ServerLimits
  #worker: ChildProcess | undefined
  #last: Promise<unknown> = Promise.resolve()
  #queued = 0

  constructor({ worker }: Loaded, limits: ServerLimits) {
    this.#command = worker
    this.#limits = limits
  }

  run<Value>(job: Job): Promise<Value> {
    if (this.#queued >= this.#limits.queuedReplays) throw new Refusal(503, BUSY)
    this.#queued++
    const result = this.#last.then(() => this.#perform(job)).finally(() => this.#queued--)
    this.#last = result.catch(() => {})
    return result as Promise<Value>
  }

  async close(): Promise<void> {
    await this.#last
    this.#stop()
  }

  async #perform(job: Job): Promise<unknown> {
    const { replaySeconds, replayMegabytes } = this.#limits
    if (!this.#worker?.connected) {
      const [script, ...args] = this.#command
      this.#worker = fork(script, args, {
        execArgv: [`--max-old-space-size=${replayMegabytes}`],
        stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
      })
      this.#worker.on('error', (error) => console.error(`The replay worker has failed: ${error.message}`))
      if ('loss' in (await this.#next(START_SECONDS))) throw new Error('The replay worker did not start.')
      setPriority(this.#worker.pid!, Math.max(getPriority(), NICENESS))
    }
    this.#worker.send({ job, seconds: replaySeconds })
    const outcome = await this.#next(GRACE_SECONDS + replaySeconds * PATIENCE)
    if ('loss' in outcome) throw FAILURES[outcome.loss](this.#limits)
    if ('cause' in outcome) throw new JobFailure(outcome.cause)
    return outcome.value
  }

  /** A worker that is lost is not used again. */
  #next(seconds: number): Promise<Outcome> {
    const worker = this.#worker!
    return new Promise((resolve) => {
      const settle = (outcome: Outcome) => {
        clearTimeout(timer)
        worker.off('message', settle).off('exit', onExit)
        if ('loss' in outcome) this.#stop()
        resolve(outcome)
      }
      const onExit = (_: unknown, signal: string | null) =>
        settle({ loss: signal === 'SIGKILL' ? 'killed' : 'dead' })
      const timer = setTimeout(settle, seconds * 1000, { loss: 'late' })
      worker.on('message', settle).on('exit', onExit)
    })
  }

  #stop(): void {
    this.#worker?.kill('SIGKILL')
    this.#worker = undefined
  }
}
