import type { Asset } from '../assets/asset.js'
import type { AnyComponent, Component, ComponentValue } from '../ecs/component.js'
import type { Entity } from '../ecs/entity.js'
import type { Columns, EntityColumn } from '../ecs/store.js'
import type { Point } from '../maths/geometry.js'
import type { WorldCamera, WorldLoading, WorldScreen, WorldStage } from './display.js'
import type { WorldInput } from './input.js'
import type { Scene } from './scene.js'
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
export type Handler<Event = undefined> = (world: World, entity: Entity, event: Event) => void

/** The fields of a component, as a type. */
export type Fields<C> = C extends Component<infer T> ? T : never

/** What `world.each` passes: the fields of each component in a list. */
type Cursors<List> = { -readonly [K in keyof List]: Fields<List[K]> }

/** What `world.columns` passes: the columns of each component in a list. */
type Arrays<List> = { -readonly [K in keyof List]: Columns<Fields<List[K]>> }

/** A scene's parameters as trailing arguments: required only if its `setup` needs them. */
export type ParamsArguments<P, Rest extends unknown[] = []> = undefined extends P
  ? [params?: P, ...Rest]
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
  /** The load that a scene change is waiting for. */
  readonly loading: Readonly<WorldLoading>

  /** If two parts name one component, the later one's values are laid over the earlier one's. */
  spawn(...parts: Part[]): Entity
  /** Takes output at once, on its children too. Despawning a dead entity does nothing. */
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
  /** The entities that have all the components, in spawn order. */
  find(components: readonly AnyComponent[]): Entity[]
  /** The entities whose `Parent` is this one, in spawn order. */
  children(entity: Entity): Entity[]
  /**
   * Visits the entities that have all the components, in spawn order. A despawn takes output at once and a
   * new entity waits for the next loop. The objects passed are reused: keep the entity, not them.
   */
  each<const List extends readonly AnyComponent[]>(
    components: List,
    visit: (...args: [...Cursors<List>, entity: Entity]) => void,
  ): void
  /**
   * The fast path: one call, with an array per field and the rows to visit, in spawn order. Writes are not
   * checked, the arrays are valid only during the call, and `spawn` and `add` throw inside it.
   */
  columns<const List extends readonly AnyComponent[]>(
    components: List,
    visit: (...args: [...Arrays<List>, rows: Int32Array, entities: EntityColumn]) => void,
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
  pop(scene?: Scene<never>, options?: ChangeOptions): void
  /** Asks again for the assets that failed to load. */
  retry(): void
}
