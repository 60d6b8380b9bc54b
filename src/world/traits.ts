import type { Grouper } from '../../components/group.js'
import type { Entity } from '../ecs/entity.js'
import type { Matrix, Rect } from '../maths/geometry.js'
import type { Follow } from '../draw/draw-list.js'
import type { Listening } from './listeners.js'
import type { SceneWorld } from '../kernel/scene-world.js'
import type { World } from './types.js'

declare module '../ecs/component.js' {
  /**
   * What the core does with a component that it does not import. The code hangs on the definition, so a game that
   * never names the component carries none of it. `Kinds.matching` takes a trait's name in place of a component.
   */
  interface Traits {
    /** Throws at values that only a world can judge, as they are attached. */
    readonly check?: (world: World, values: Readonly<Record<string, unknown>>) => void
    /** It is fixed to the screen. This moves a point to where its position is measured from. */
    readonly fixed?: (world: SceneWorld, row: number, origin: { x: number; y: number }) => void
    /** It and its children are drawn in passes of their own. */
    readonly grouped?: Grouper
    /** The part of the screen that a group is confined to. */
    readonly clip?: (world: SceneWorld, row: number, toScreen: Matrix) => Rect
    /** The finger that a group is drawn under, if any. `space` leads to the screen from where it is placed. */
    readonly follow?: (world: SceneWorld, entity: Entity, space: Matrix) => Follow | undefined
    /** It hears the fingers that land on it or on its children. */
    readonly listens?: Listening
    /** By name, the steps of the `widgets` feature that it brings. */
    readonly widget?: Readonly<Record<string, (world: World) => void>>
  }
}
