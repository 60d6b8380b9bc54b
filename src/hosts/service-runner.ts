// Serves a game's calls, in either host: with the functions that the page or the test gave, or else with a service's
// own code. It also holds the messages that are on their way in.
import type { Entity } from '../ecs/entity.js'
import { fail } from '../errors.js'
import type { ServiceCall } from '../kernel/output.js'
import type { Simulation } from '../kernel/simulation.js'
import { MAX_REASON_LENGTH } from '../limits.js'
import type { Feature } from '../world/feature.js'
import type { Host } from '../world/host.js'
import type { AnswerInput, GameInput } from '../world/input.js'
import { rawWorld } from '../world/raw-world.js'
import { Awaiting, type AnyService, type ServiceHost, type Services } from '../world/service.js'
import { plainCopy } from './plain-copy.js'

/** A request that has been made. It has an `event` once it has been answered, or has failed. */
interface Call {
  readonly suspends: boolean
  event?: AnswerInput
}

/** What is on its way to the game at one moment. */
export interface Pending {
  readonly calls: ReadonlyMap<Entity, Call>
  readonly messages: readonly GameInput[]
}

/** A request is never made twice by itself, since it may be a purchase. */
const INTERRUPTED = 'The game was resumed or rewound while it waited, so the answer is not known.'

export class ServiceRunner {
  /** The services' own code that is running. */
  readonly installed = new Map<AnyService, ServiceHost>()
  /** The services' own code that has been asked for. */
  readonly loads = new Map<AnyService, Promise<ServiceHost | undefined>>()
  /** Runs when `suspended` may have changed. */
  onSuspend: (() => void) | undefined
  readonly #host: Host
  readonly #kind: 'page' | 'node'
  readonly #given: Services
  #calls = new Map<Entity, Call>()
  #messages: GameInput[] = []
  #stopped = false

  constructor(host: Host, kind: 'page' | 'node', given: Services = {}) {
    for (const [name, serve] of Object.entries(given))
      if (typeof serve !== 'function') fail(`The service '${name}' must be a function of its request.`)
    this.#host = host
    this.#kind = kind
    this.#given = given
  }

  /** Whether a service that stops the game has yet to answer. */
  get suspended(): boolean {
    for (const { suspends, event } of this.#calls.values()) if (suspends && !event) return true
    return false
  }

  get waiting(): boolean {
    return this.#calls.size > 0
  }

  /** Fetches and installs a service's own code, once. Nothing, if it has none for this host. */
  load(service: AnyService): Promise<ServiceHost | undefined> {
    if (!this.loads.has(service)) this.loads.set(service, this.#install(service))
    return this.loads.get(service)!
  }

  /** Starts to load the services that the features now need, and returns those loads. */
  loadNeeded(features: readonly Feature[]): Promise<unknown>[] {
    const loads = []
    for (const { services = [] } of features)
      for (const each of services)
        if (!this.loads.has(each) && (each.needed?.(this.#host.worlds) ?? true)) loads.push(this.load(each))
    return loads
  }

  /** Hands a request to a running service of the given name, as `app.importSave` does. */
  tellNamed(name: string, request: unknown, user: string): void {
    const [, code] =
      [...this.installed].find(([each]) => each.name === name) ??
      fail(`${user} needs a game that uses ${name}().`)
    code.answer!(request as never)
  }

  call({ service, request, id }: ServiceCall): void {
    if (id) return this.#ask(id, service, request)
    const warn = (error: unknown) => this.#host.warn(`Service '${service.name}' failed: ${reasonOf(error)}`)
    // What has no function and no code is told nothing, so a test need not mock what only a page can do.
    const served = this.#serve(service, request, () => {})
    if (served instanceof Promise) served.catch(warn)
  }

  send(name: string, data: unknown): void {
    if (typeof name !== 'string') fail(`send() takes a name first: send('coupon', { code }).`)
    this.#messages.push({ type: 'message', name, data: plainCopy(data, `The message '${name}'`) })
  }

  /** The answers and messages for the next tick. Messages wait while a scene is loading. */
  collect({ worlds, waiting, outputs }: Simulation): GameInput[] {
    // A request from between two ticks, as the inspector's step makes one, has yet to be served.
    for (const output of outputs)
      if (output.type === 'call' && output.id) this.#calls.set(output.id, { suspends: false })
    const events: GameInput[] = waiting ? [] : this.#messages.splice(0)
    for (const world of worlds) {
      const { table } = rawWorld(world)
      if (!table.storesOf(AWAITING).length) continue
      for (const row of table.rows(table.matching(AWAITING))) {
        const id = table.ids[row] as Entity
        if (!this.#calls.has(id)) events.push({ type: 'answer', id, reason: INTERRUPTED })
      }
    }
    for (const [id, { event }] of this.#calls) if (event && this.#calls.delete(id)) events.push(event)
    return events
  }

  snapshot(): Pending {
    return { calls: new Map(this.#calls), messages: [...this.#messages] }
  }

  restore({ calls, messages }: Pending): void {
    this.#calls = new Map(calls)
    this.#messages = [...messages]
  }

  /** Code that is still on its way is not installed. */
  stop(): void {
    this.#stopped = true
  }

  async #install(service: AnyService): Promise<ServiceHost | undefined> {
    const module = await service[this.#kind]?.()
    if (!module || this.#stopped) return undefined
    const code = (await module.install(this.#host as never)) ?? {}
    this.installed.set(service, code)
    return code
  }

  #ask(id: Entity, service: AnyService, request: unknown): void {
    const call: Call = { suspends: !!service.suspend }
    const missing = () => fail(`There is no service '${service.name}'. Give it in the option services.`)
    this.#calls.set(id, call)
    if (call.suspends) this.onSuspend?.()
    Promise.resolve(this.#serve(service, request, missing))
      .then((answer) => plainCopy(answer, 'The answer'))
      .then(
        (value) => ({ value }),
        (error) => ({ reason: reasonOf(error) }),
      )
      .then((result) => {
        call.event = { type: 'answer', id, ...result }
        if (call.suspends) this.onSuspend?.()
      })
      .catch(() => {})
  }

  /** At once where it can, since a page that is closing runs nothing later. A throw is a rejection. */
  #serve(service: AnyService, request: unknown, otherwise: () => void): unknown {
    const withCode = (code?: ServiceHost) => (code?.answer ? code.answer(request as never) : otherwise())
    // A feature's own storage is not to be taken over by a function that happens to have its name.
    const code = this.installed.get(service)
    try {
      if (Object.hasOwn(this.#given, service.name) && !code?.stores) return this.#given[service.name](request)
      return code ? withCode(code) : this.load(service).then(withCode)
    } catch (error) {
      return Promise.reject(error)
    }
  }
}

const AWAITING = [Awaiting]

/** Anything can be thrown, even what cannot be turned into text. */
function reasonOf(error: unknown): string {
  try {
    const cause = (error as Error | undefined)?.message || error
    const text = String(cause)
    return (text === '[object Object]' ? JSON.stringify(cause) : text).slice(0, MAX_REASON_LENGTH)
  } catch {
    return 'The cause is not known.'
  }
}
