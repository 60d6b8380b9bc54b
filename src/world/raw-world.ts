// What a plugin gets beyond what a game does: rows and columns, and writes that are not checked.
import type { Asset } from '../assets/asset.js'
import type { Scaling } from '../draw/viewport.js'
import type { AnyComponent, Component, ComponentValue } from '../ecs/component.js'
import type { Entity } from '../ecs/entity.js'
import { Table } from '../ecs/table.js'
import { trait } from '../ecs/trait.js'
import { fail } from '../errors.js'
import type { Point } from '../maths/geometry.js'
import type { Service } from './service.js'
import type { Scene, World } from './types.js'

/** What `game` is given, apart from its features, with the defaults filled in. */
export interface BasicSettings {
  /** The logical size. Every coordinate in the game is in these pixels, whatever the screen. */
  readonly width: number
  readonly height: number
  /** Ticks a second. The default is 30. */
  readonly tickRate: number
  /** The default is `fit`. */
  readonly scaling: Scaling
  /** The colour behind every scene, and of the bars around them. */
  readonly background: number
  /** Whether images are sampled smoothly. Set it to false for pixel art. A sheet can differ. */
  readonly smooth: boolean
  /** Starting values for shared components, such as `[Theme({ accent: 0xe8532a })]`. */
  readonly shared: readonly ComponentValue[]
  /** Shown while a scene's assets load. The default is a progress bar. */
  readonly loading: Scene
  /** For `resuming`: the game's scenes, components, assets and handlers, or modules that export them. */
  readonly definitions?: readonly object[]
}

/** A singleton's own values. A write is not checked, so it must be of plain data that will not change. */
export type Raw<T> = { -readonly [K in keyof T]: T[K] }

/** The actions of a match's players. */
export interface SeatActions {
  /** With no seat, it is the most that any gives. */
  read(what: 'value' | 'held' | 'pressed' | 'released', map: string, action: string, seat?: number): number
}

/** What the worlds of one running game have in common. */
export interface RawGame {
  readonly settings: BasicSettings
  /** Ticks that the game has run, whichever scenes it was in. */
  readonly ticks: number
  /** The engine whose rules this run follows. It is older than today's only in the replay of an old recording. */
  readonly rules: number
  /** The features in use, in the order in which they run. */
  readonly features: readonly { readonly name: string }[]
  /** In a match, where its actions come from, in place of the devices. */
  readonly seats?: SeatActions
  rawShared<T extends object>(component: Component<T>): Raw<T>
  /** The feature of that name. If the game does not use it, this throws, and blames `user`. */
  require(feature: string, user: string): object
  /** Tells the developer, once, of something that the game can carry on from. */
  warn(message: string): void
  isLoaded(asset: Asset): boolean
  /** Loads assets in play. A failure is soon forgotten: the asset is then neither loaded nor awaited. */
  readonly library: {
    /** Asks for those that are new, and says how far the whole list has come. */
    request(assets: readonly Asset[]): { progress: number; failed: boolean }
    isAwaited(asset: Asset): boolean
  }
  /** Hands a request to a service after the tick, and wants no answer. */
  tell<Request>(service: Service<Request, unknown>, request: Request): void
}

/** A world, as `rawWorld` gives it. */
export interface RawWorld extends World {
  readonly game: RawGame
  readonly table: Table
  /** Whether its systems run, as they do unless a scene above has paused it. */
  readonly ticking: boolean
  /** What was teleported in this tick, and from where it is to glide. */
  readonly teleported: ReadonlyMap<Entity | World['camera'], Point | undefined>
  /** An entity's row. Unlike the table's, this throws if it is dead. */
  rowOf(entity: Entity): number
  rawLocal<T extends object>(component: Component<T>): Raw<T>
  /** This world's one instance of a class. It is not state, so it must hold only what the state could rebuild. */
  cached<T>(Helper: new (world: RawWorld) => T): T
  /** Runs once the `spawn` or `add` in progress has attached all its parts, or else at once. */
  afterParts(work: () => void): void
}

/** The same world, with what plugins need. */
export function rawWorld(world: World): RawWorld {
  return (world as RawWorld)?.game
    ? (world as RawWorld)
    : fail(`The first argument is the world, not ${world}.`)
}

/** A component with this throws at values that only a world can judge, as they are attached. */
export const CheckedOnAttach =
  /* @__PURE__ */ trait<(world: World, values: Readonly<Record<string, unknown>>) => void>('CheckedOnAttach')

/** What a shared component holds as the game starts. */
export function startingValues({ shared }: BasicSettings, component: AnyComponent): Record<string, unknown> {
  const given = shared.filter((value) => value.component === component)
  return Object.assign({}, component.defaults, ...given.map(({ values }) => values))
}
