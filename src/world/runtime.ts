import { Library } from '../assets/library.js'
import { component } from '../ecs/component.js'
import { Kinds } from '../ecs/kinds.js'
import { Singletons } from '../ecs/singletons.js'
import type { Effect, GameSettings } from '../simulation.js'
import type { GameInput } from './input.js'
import type { Scene } from './scene.js'
import type { SceneWorld } from './scene-world.js'

/** A scene change that has been asked for. `target` is the world to pop, or to push above. */
export interface Change {
  readonly type: 'go' | 'push' | 'pop'
  readonly scene: Scene<never>
  readonly params?: unknown
  readonly target?: SceneWorld
}

/** In the game: ticks run and entities spawned. In a world: its own ticks. */
export const Counters = /* @__PURE__ */ component('Counters', { ticks: 0, entities: 0 })

/** What the worlds of one running game have in common. */
export class Runtime {
  readonly settings: GameSettings
  readonly kinds = new Kinds()
  readonly shared = new Singletons()
  readonly counters = this.shared.raw(Counters)
  /** The host takes these out as it performs them. */
  readonly effects: Effect[] = []
  readonly library = new Library(this.effects)
  /** Bottom first. This and `changes` are replaced, never edited, so a snapshot can keep them. */
  stack: readonly SceneWorld[] = []
  changes: readonly Change[] = []
  /** The world of the loading screen, while one is up. */
  loadingScreen: SceneWorld | undefined
  /** This tick's events, less those that a higher scene took. A resting mouse adds a `hover` to every tick. */
  events: readonly GameInput[] = []

  constructor(settings: GameSettings) {
    this.settings = settings
  }

  /** Whether every scene above a world lets it be drawn, ticked or given input. */
  allows(world: SceneWorld, what: 'draw' | 'tick' | 'input'): boolean {
    const { stack } = this
    return (
      stack.slice(stack.indexOf(world) + 1).every((above) => above.scene.below[what]) &&
      (what !== 'input' || stack.every((other) => other.input.enabled))
    )
  }
}
