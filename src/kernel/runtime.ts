import type { Asset } from '../assets/asset.js'
import { Library } from '../assets/library.js'
import type { DrawList } from '../draw/draw-list.js'
import { component, type Component } from '../ecs/component.js'
import type { Entity } from '../ecs/entity.js'
import { Kinds } from '../ecs/kinds.js'
import { Singletons } from '../ecs/singletons.js'
import { fail } from '../errors.js'
import { MAX_WARNINGS } from '../limits.js'
import type { Point } from '../maths/geometry.js'
import type { Control, Touched } from '../world/control.js'
import type { Feature, GameSettings } from '../world/feature.js'
import type { GameInput } from '../world/input.js'
import type { Raw, RawGame, RawWorld } from '../world/raw-world.js'
import type { AnyService } from '../world/service.js'
import type { Transition } from '../world/transition.js'
import type { Scene, World } from '../world/types.js'
import { Entities } from './entities.js'
import type { Output } from './output.js'
import { ENGINE, Recorder } from './replay/recorder.js'
import type { Resources } from './resources.js'

/** A world, as the kernel and the core systems see it. */
export interface SceneWorld extends RawWorld {
  readonly runtime: Runtime
  readonly entities: Entities
  readonly locals: Singletons
  readonly resources: Resources
  readonly counters: { ticks: number; still: boolean }
  /** Every tick ends by emptying it, so it is not hashed or saved. */
  readonly teleported: Map<Entity | World['camera'], Point | undefined>
  /** What is being played inside it, if it is at the bottom of the stack. */
  guest?: Guest
  cached<T>(Helper: new (world: SceneWorld) => T): T
  /** Drops the entities, the resources and the helpers. A restore can bring the world back. */
  clear(): void
}

/** What a host asks of whichever game takes the player's input. */
export interface Playing {
  /** Whether a scene change is waiting for assets. */
  readonly waiting: boolean
  readonly inTransition: boolean
  /** The controls of the scenes that take input, in reading order. A limit also leaves out what is off screen. */
  controls(limit?: number): Control[]
  /** With the number of a finger that is lifting, `request` comes only from what that finger can still click. */
  touchedAt(point: Point, lifting?: number): Touched
}

/** A match or a trusted run, which has a runtime of its own and takes the place of a scene for the host. */
export interface Guest {
  /** The whole stack, as a host is to see it. */
  worlds(): readonly World[]
  /** The game that takes the player's input, in place of the stack. */
  game?(): Playing | undefined
  /** A file has come. */
  arrived?(): void
  /** The picture, given the stack's own. */
  picture?(own: DrawList): DrawList
}

/** The kernel's side of a world. */
export function inner(world: World): SceneWorld {
  return world as SceneWorld
}

/** A scene change that has been asked for. `target` is the world to pop, or to push above. */
export interface Change {
  readonly type: 'go' | 'push' | 'pop'
  readonly scene: Scene<never>
  readonly params?: unknown
  readonly target?: SceneWorld
  readonly transition?: Transition | null
  /** Puts a saved state in place of the game's, and gives its picture, if the scene's assets are here. */
  readonly resume?: () => DrawList | undefined
}

/** A transition in progress. */
export interface Changeover {
  readonly transition: Transition
  readonly backward: boolean
  /** The worlds that were drawn as it began. Those that have left keep their entities until it ends. */
  readonly before: readonly SceneWorld[]
  readonly ticks: number
}

/** What runs transitions. */
export interface TransitionPlayer {
  begin(runtime: Runtime, transition: Transition, change: Change): void
  /** Counts a tick of the one in progress, and ends it after its last. */
  advance(runtime: Runtime): void
  /** A built-in transition, by the name that a state knows it by. */
  named(name: string): Transition | undefined
  /** The picture of the one in progress, given the worlds that are drawn after it. */
  draw(runtime: Runtime, drawn: readonly SceneWorld[]): DrawList
}

/** In the game: ticks run and entities spawned. In a world: its own ticks, and whether it is being held still. */
export const Counters = /* @__PURE__ */ component('Counters', { ticks: 0, entities: 0, still: false })

/** What the worlds of one running game have in common. */
export class Runtime implements RawGame {
  /** The game that this one is played inside, if it is a match or a leaderboard's run. */
  declare outer?: Runtime
  readonly settings: GameSettings
  readonly recorder: Recorder
  readonly kinds = new Kinds()
  readonly shared = new Singletons('shared')
  readonly counters = this.shared.raw(Counters)
  /** The host takes these out as it performs them. */
  readonly outputs: Output[] = []
  readonly library = new Library(this.outputs)
  /** Ticks of this run. A game that has resumed has counted more. */
  tick = 0
  /** The engine whose rules this run follows. Only an older recording changes it, before the first scene. */
  rules = ENGINE
  /** Whether the game's own code may be running. */
  busy = false
  /** Bottom first. This and `changes` are replaced, never edited, so a snapshot can keep them. */
  stack: readonly SceneWorld[] = []
  changes: readonly Change[] = []
  /** Scenes that were loading when their entry was called off. Every tick ends by emptying it. */
  readonly calledOff: Scene<never>[] = []
  /** The world of the loading screen, while one is up. */
  loadingScreen: SceneWorld | undefined
  changeover: Changeover | undefined
  /** This tick's events, less those that a higher scene took. A resting mouse adds a `hover` to every tick. */
  events: readonly GameInput[] = []
  /** This tick's events as the host gave them, before focus took any. */
  given: readonly GameInput[] = []
  /** Not state: it changes nothing in the game, and a restore does not repeat a warning. */
  readonly #warned = new Set<string>()
  readonly #features: ReadonlyMap<string, Feature>

  constructor(settings: GameSettings, seed: number) {
    this.recorder = new Recorder(seed)
    this.settings = settings
    this.#features = new Map(settings.use.map((used) => [used.name, used]))
  }

  get ticks(): number {
    return this.counters.ticks
  }

  get features(): readonly Feature[] {
    return this.settings.use
  }

  rawShared<T extends object>(wanted: Component<T>): Raw<T> {
    return this.shared.raw(wanted)
  }

  isLoaded(asset: Asset): boolean {
    return this.library.has(asset)
  }

  tell(service: AnyService, request: unknown): void {
    this.outputs.push({ type: 'call', service, request })
  }

  /** Whether every scene above a world lets it be drawn, ticked or given input. */
  allows(world: SceneWorld, what: 'draw' | 'tick' | 'input'): boolean {
    const { stack } = this
    if (what !== 'draw' && world.counters.still) return false
    for (let i = stack.length; i-- && stack[i] !== world;) if (!stack[i].scene.below[what]) return false
    return (
      what !== 'input' ||
      // A scene that switched input off as it left must not lock the player out of Retry.
      (!this.changeover && (world === this.loadingScreen || stack.every((other) => other.input.enabled)))
    )
  }

  /** A feature that has assets does not run in a loading screen, which may be waiting for them. */
  featuresIn(world: SceneWorld): readonly Feature[] {
    return world === this.loadingScreen
      ? this.features.filter(({ assets }) => !assets?.length)
      : this.features
  }

  /** The worlds that are taking input, bottom first. */
  listening(): SceneWorld[] {
    return this.stack.filter((world) => this.allows(world, 'input'))
  }

  /** Every world that has entities: the stack, and those that a transition is still showing. */
  worlds(): readonly SceneWorld[] {
    return this.changeover ? [...new Set([...this.stack, ...this.changeover.before])] : this.stack
  }

  /** Keeps an event from the scenes that have yet to see it. */
  take(event: GameInput): void {
    // A landing also ends any finger of that id whose lift was never seen, in every scene.
    const left = event.type === 'down' && this.rules !== 1 ? [{ ...event, type: 'cancel' as const }] : []
    this.events = this.events.flatMap((other) => (other === event ? left : other))
  }

  /** Tells the developer, once, of something that the game can carry on from. */
  warn(message: string): void {
    if (this.#warned.has(message) || this.#warned.size >= MAX_WARNINGS) return
    this.#warned.add(message)
    this.outputs.push({ type: 'warning', message })
  }

  /** Throws if the game does not use transitions. */
  get transitionPlayer(): TransitionPlayer {
    return (this.require('transitions', 'A transition') as Feature & { player: TransitionPlayer }).player
  }

  require(feature: string, user: string): Feature {
    return (
      this.#features.get(feature) ??
      fail(`${user} needs a feature that this game does not use. Add game({ use: [${feature}] }).`)
    )
  }
}

/** The state of the game's generator. */
export const Random = /* @__PURE__ */ component('Random', { a: 0, b: 0, c: 0, counter: 0 })
