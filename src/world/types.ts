// A world, its scene and their systems are each described by the others, so they share a file.
import type { Asset } from '../assets/asset.js'
import type { Sheet } from '../assets/frames.js'
import type { AnyComponent, Component, ComponentValue } from '../ecs/component.js'
import type { Entity } from '../ecs/entity.js'
import type { Filter } from '../ecs/filter.js'
import type { Definition } from '../ecs/freeze.js'
import type { Columns, EntityColumn } from '../ecs/store.js'
import type { Point } from '../maths/geometry.js'
import type { WorldCamera, WorldLoading, WorldScreen, WorldStage } from './display.js'
import type { Gesture, Pan, Pinch, Rotate, Swipe } from './gestures.js'
import type { WorldInput } from './input.js'
import type { Resource } from './resource.js'
import type { Transition } from './transition.js'

/**
 * What `spawn` and `add` take: a component with or without values, a list of parts, or a function of the
 * new entity that returns parts. `false`, `null` and `undefined` are skipped, for conditional parts.
 */
export type Part =
  | ComponentValue
  | AnyComponent
  | readonly Part[]
  | ((world: World, entity: Entity) => Part | void)
  | false
  | null
  | undefined

/** A function kept in a component. It may capture its world, handles and constants, but nothing that changes. */
export type Handler<Event = unknown> = (world: World, entity: Entity, event: Event) => void

/** The fields of a component, as a type. */
export type Fields<C> = C extends Component<infer T> ? T : never

/** The components of a query, without its filters. */
type Listed<List> = List extends readonly [infer First, ...infer Rest]
  ? [...(First extends Filter ? [] : [First]), ...Listed<Rest>]
  : List extends readonly []
    ? []
    : List extends readonly (infer Item)[]
      ? Exclude<Item, Filter>[]
      : never

/** What `world.each` passes: the fields of each component in a list. */
type Cursors<List extends readonly unknown[]> = { -readonly [K in keyof List]: Fields<List[K]> }

/** What `world.columns` passes: the columns of each component in a list. */
type Arrays<List extends readonly unknown[]> = { -readonly [K in keyof List]: Columns<Fields<List[K]>> }

/** A scene's parameters as trailing arguments. They can be left out, also before options, unless its `setup` needs them. */
export type ParamsArguments<P, Rest extends unknown[] = []> = undefined extends P
  ? [params?: P, ...Rest] | Rest
  : [params: P, ...Rest]

/** For `world.go`, `push` and `pop`. */
export interface ChangeOptions {
  /** In place of the scene's own, or `null` for none. `pop` plays it backward, and by default plays the push's. */
  readonly transition?: Transition | null
}

/** For `world.push`. */
export interface PushOptions extends ChangeOptions {
  /** The scene to go just above. The default is the one on top. */
  readonly above?: Scene<never>
}

/** One scene's entities, and its way to the rest of the game. */
export interface World {
  /** The scene that this world belongs to. */
  readonly scene: Scene<never>
  /** Ticks that this world has run, the one in progress included. It is 0 during `setup`. */
  readonly tick: number
  /** Ticks a second. */
  readonly tickRate: number
  /** Whether no scene is above this one. */
  readonly onTop: boolean
  readonly camera: WorldCamera
  readonly stage: WorldStage
  readonly input: WorldInput
  readonly screen: Readonly<WorldScreen>
  /** The player's languages, best first, such as `['pt-BR', 'en']`. */
  readonly languages: readonly string[]
  /** The load that a scene change is waiting for. */
  readonly loading: Readonly<WorldLoading>

  /** If two parts name one component, the later one's values are laid over the earlier one's. */
  spawn(...parts: Part[]): Entity
  /** Takes effect at once, on its children too. Despawning a dead entity does nothing. */
  despawn(entity: Entity): void
  alive(entity: Entity): boolean
  /** A live view of the fields. Throws if the entity is dead or lacks the component. */
  get<T extends object>(entity: Entity, component: Component<T>): T
  /** False for a dead entity. */
  has(entity: Entity, component: AnyComponent): boolean
  /** A component that the entity already has starts again from its defaults. Throws if the entity is dead. */
  add(entity: Entity, ...parts: Part[]): void
  /** Does nothing if the entity is dead or lacks the component. */
  remove(entity: Entity, ...components: AnyComponent[]): void
  /** The entities that have all the components and meet the filters, `not` and `anyOf`, in spawn order. */
  find(components: readonly (AnyComponent | Filter)[]): Entity[]
  /** The entities whose `Parent` is this one, in spawn order. */
  children(entity: Entity): Entity[]
  /**
   * Visits the entities that have all the components, in spawn order. A despawn takes effect at once and a
   * new entity waits for the next loop. The objects passed are reused: keep the entity, not them.
   */
  each<const List extends readonly (AnyComponent | Filter)[]>(
    components: List,
    visit: (...args: [...Cursors<Listed<List>>, entity: Entity]) => void,
  ): void
  /**
   * The fast path: one call, with an array per field and the rows to visit, in spawn order. Writes are not
   * checked, the arrays are valid only during the call, and `spawn` and `add` throw inside it.
   */
  columns<const List extends readonly (AnyComponent | Filter)[]>(
    components: List,
    visit: (...args: [...Arrays<Listed<List>>, rows: Int32Array, entities: EntityColumn]) => void,
  ): void
  /**
   * Draws an entity and its children, or the camera, at its new place with no glide from the old one.
   * An entity can glide from another place instead, given relative to its new one.
   */
  teleport(target: Entity | World['camera'], from?: Point): void

  /** The game's one copy of a component. It outlives scenes. */
  shared<T extends object>(component: Component<T>): T
  /** This world's one copy of a component. */
  local<T extends object>(component: Component<T>): T
  /** This world's value of a resource. Ask for it in each use, since a restore may replace it. */
  resource<Value>(resource: Resource<Value>): Value
  /** What a loaded asset holds, such as the content of a `json` file. */
  data<Data>(asset: Asset<Data>): Data
  /** The next seeded random number, from 0 up to but not including 1. */
  random(): number
  /** Tells the page around the game, and the `onCommand` of this scene or else the nearest one below. */
  command(command: string): void
  /** Has a screen reader say something. */
  announce(message: string): void
  /** Gives a control the keyboard's focus. `NO_ENTITY` takes it away. */
  focus(entity: Entity): void

  /** Leaves every scene and enters this one, after the systems have run. The last call in a tick wins. */
  go<P>(scene: Scene<P>, ...rest: ParamsArguments<P, [options?: ChangeOptions]>): void
  /** Enters a scene on top of the others, or just above the one named. */
  push<P>(scene: Scene<P>, ...rest: ParamsArguments<P, [options?: PushOptions]>): void
  /** Leaves the scene now on top, or the one named, wherever it is. */
  pop(...rest: [scene?: Scene<never>, options?: ChangeOptions] | [options: ChangeOptions]): void
  /** Asks again for the assets that failed to load. */
  retry(): void
}

/** A named function of a world, to list in a scene's `systems` or in a feature. */
export interface System extends Definition {
  readonly name: string
  readonly run: (world: World) => void
}

/** What a `scene` loads, runs and responds to. */
export interface SceneOptions<P> {
  /** Loaded before the scene is entered, once for the whole game. */
  readonly assets?: readonly Asset[]
  /** Run every tick, in this order. */
  readonly systems?: readonly System[]
  /** Where `world.stage` starts. A background image is loaded with the assets. */
  readonly background?: number | Sheet
  readonly backgroundAlpha?: number
  /** What the scenes under this one still get. By default they are drawn and nothing else. */
  readonly below?: { readonly draw?: boolean; readonly tick?: boolean; readonly input?: boolean }
  /** Shown while this scene's assets load, in place of the game's loading screen. */
  readonly loading?: Scene
  /** False frees its assets when it is left, apart from those that another scene on the stack lists. */
  readonly keepAssets?: boolean
  /** How it is entered, unless `go` or `push` says otherwise. It needs the `transitions` feature. */
  readonly transition?: Transition
  /** It needs the `gestures` feature. */
  readonly gestures?: Gestures
  /**
   * Whether the arrow keys and the pad pick up its controls without Tab being pressed first. By default a
   * scene is a menu if it has no systems, which might want those keys for themselves. One that has none and
   * lets input through, as a HUD does, leaves the matter to the scene below.
   */
  readonly menu?: boolean
  /** Runs on every entry, on a new world. Its second parameter gives the scene's parameters their type. */
  readonly setup?: (world: World, params: P) => void
  /** Runs while the scene's entities still exist. */
  readonly onLeave?: (world: World) => void
  /** The player switched to another app or tab. This runs for covered scenes too. */
  readonly onDeactivate?: (world: World) => void
  readonly onActivate?: (world: World) => void
  /** A button of this scene was clicked, or `world.command` was called. */
  readonly onCommand?: (world: World, command: string) => void
  /** The page called `app.send`. Every scene on the stack hears it, from the top down. */
  readonly onMessage?: (world: World, name: string, data: unknown) => void
}

/** A screen or a level, to enter with `world.go` or `world.push`. `P` is the type of its parameters. */
export interface Scene<P = undefined> extends Definition, SceneOptions<P> {
  readonly name: string
  readonly assets: readonly Asset[]
  readonly systems: readonly System[]
  readonly below: { readonly draw: boolean; readonly tick: boolean; readonly input: boolean }
}

/** The gestures that a scene wants. They come from fingers that no control took. */
export interface Gestures {
  /** A finger lifted where it landed. Each tap of a double tap is one too. */
  readonly tap?: (world: World, event: Gesture) => void
  readonly doubleTap?: (world: World, event: Gesture) => void
  /** A finger stayed put for half a second. It is then no tap. */
  readonly hold?: (world: World, event: Gesture) => void
  readonly pan?: (world: World, event: Pan) => void
  readonly swipe?: (world: World, event: Swipe) => void
  readonly pinch?: (world: World, event: Pinch) => void
  readonly rotate?: (world: World, event: Rotate) => void
}
