// The way out of a game. Requests go to a service after the tick, and what comes back is recorded input.
import type { HeldFile } from '../assets/loader.js'
import type { Entity } from '../ecs/entity.js'
import { DEFINITION, type Definition } from '../ecs/freeze.js'
import { trait } from '../ecs/trait.js'
import { checkOptions, fail } from '../errors.js'
import type { AnswerInput, GameInput } from './input.js'
import type { World } from './types.js'

/** What a service's own code in a host does. Each part is optional. */
export interface ServiceHost<Request = never, Answer = unknown> {
  /** Serves `ask` and `tell`. */
  answer?(request: Request): Answer | PromiseLike<Answer>
  /** Serves an asset's `open`, with something that the host holds until the asset is released. */
  open?(url: string, options: never, bytes: (url: string) => Promise<Uint8Array>): Promise<HeldFile>
  /** After each tick, and each arrival of a file. */
  afterTick?(): void
  /** Before each display frame of a page, for a device that sends no events. */
  beforeFrame?(): void
  /** Told of each event that is sent to the game. */
  onInput?(event: GameInput, timeMs: number): void
  /** The game has thrown, and has stopped. */
  onStop?(): void
  /** Has `app.destroy()` run one last tick, in which the player has left, so that the game can store things. */
  readonly stores?: boolean
}

/** A module that serves in one kind of host. `install` gets a `Page` in a page, and a `Host` in Node. */
export type HostModule<Request, Answer> = () => Promise<{
  install(host: never): ServiceHost<Request, Answer> | void | Promise<ServiceHost<Request, Answer> | void>
}>

/** How a `service` behaves, and what serves it if the page or the test does not. */
export interface ServiceOptions<Request, Answer> {
  /** Stops ticks, sound and input until it has answered, as an ad needs. */
  readonly suspend?: boolean
  /** Its own code for a page and for Node, as `() => import('./page.js')`. It is fetched when it is first needed. */
  readonly page?: HostModule<Request, Answer>
  readonly node?: HostModule<Request, Answer>
  /** For one that a feature lists: whether its code is needed yet. By default it is, before the first scene. */
  readonly needed?: (worlds: readonly World[]) => boolean
  /** Whether what it is told reaches it in a replay too, as a sound should. */
  readonly replayed?: boolean
}

/** A service, whatever it takes and gives. */
export interface AnyService extends Definition, ServiceOptions<never, unknown> {
  readonly name: string
}

/** Exists only as a type. */
declare const SIGNATURE: unique symbol

/** Something outside the game that it can `ask`. */
export interface Service<Request = undefined, Answer = unknown> extends AnyService {
  /** Never set. It carries the types. */
  readonly [SIGNATURE]: (request: Request) => Answer
}

/** Defines something outside the game that it can `ask`. `mount` and `launch` take its function under this name. */
/* @__NO_SIDE_EFFECTS__ */
export function service<Request = undefined, Answer = unknown>(
  name: string,
  options: ServiceOptions<Request, Answer> = {},
): Service<Request, Answer> {
  if (typeof name !== 'string' || !name) fail(`A service needs a name first: service('scores').`)
  checkOptions(`Service '${name}'`, options, 'suspend page node needed replayed')
  return Object.freeze({ ...options, name, [DEFINITION]: name }) as Service<Request, Answer>
}

/** The functions that a page or a test gives, by the names of their services. */
// oxlint-disable-next-line no-explicit-any -- Each function has its own type of request.
export type Services = Readonly<Record<string, (request: any) => unknown>>

/** A component with this is a request that waits, and is given its answer. */
export const Awaiting =
  /* @__PURE__ */ trait<(world: World, entity: Entity, event: AnswerInput) => void>('Awaiting')
