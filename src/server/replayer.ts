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

type Outcome = Reply | 'late' | 'killed' | 'dead'

const START_SECONDS = 120
/** A replay that has still not had its seconds of the processor after this many times as long, and the time for a start, is given up. */
const PATIENCE = 20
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
      if ((await this.#next(START_SECONDS)) !== 'ready') throw new Error('The replay worker did not start.')
      setPriority(this.#worker.pid!, Math.max(getPriority(), NICENESS))
    }
    this.#worker.send({ job, seconds: replaySeconds })
    const reply = await this.#next(START_SECONDS + replaySeconds * PATIENCE)
    if (typeof reply === 'object' && 'value' in reply) return reply.value
    if (typeof reply === 'object') throw new JobFailure(reply.cause)
    if (reply === 'late') throw new Refusal(503, BUSY)
    throw new JobFailure(
      reply === 'killed'
        ? `it takes more than ${replaySeconds} seconds to replay`
        : `it takes more than ${replayMegabytes} MB to replay`,
    )
  }

  /** A worker that is late, or has died, is not used again. */
  #next(seconds: number): Promise<Outcome> {
    const worker = this.#worker!
    return new Promise((resolve) => {
      const settle = (reply: Outcome) => {
        clearTimeout(timer)
        worker.off('message', settle).off('exit', onExit)
        if (reply === 'late' || reply === 'killed' || reply === 'dead') this.#stop()
        resolve(reply)
      }
      const onExit = (_: unknown, signal: string | null) => settle(signal === 'SIGKILL' ? 'killed' : 'dead')
      const timer = setTimeout(settle, seconds * 1000, 'late')
      worker.on('message', settle).on('exit', onExit)
    })
  }

  #stop(): void {
    this.#worker?.kill('SIGKILL')
    this.#worker = undefined
  }
}
