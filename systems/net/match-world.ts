// A match has a runtime of its own, and so its own handles, random numbers and tick. Nothing of a device reaches it.
import { Music } from '../../components/sound/state.js'
import { Theme } from '../../components/theme.js'
import { component, type Component } from '../../src/ecs/component.js'
import { freeze } from '../../src/ecs/freeze.js'
import { fail, listOf } from '../../src/errors.js'
import { argumentsOf } from '../../src/kernel/change-queue.js'
import { Runtime } from '../../src/kernel/runtime.js'
import { LiveWorld } from '../../src/kernel/scene-world.js'
import type { Feature, GameSettings } from '../../src/world/feature.js'
import { rawWorld, type SeatActions } from '../../src/world/raw-world.js'
import { checkScene } from '../../src/world/scene.js'
import type { Transition } from '../../src/world/transition.js'
import type { Scene, World } from '../../src/world/types.js'
import { read, type Inputs } from './inputs.js'
import { Room } from './peer/link.js'
import type { MatchRules } from './rules.js'

/** Local to a match's world: the inputs of this tick, and of the one before. */
export const Seated = /* @__PURE__ */ component('Seated', { now: [] as Inputs, before: [] as Inputs })

/** Local to a match's world: whether its scene has been left, and for which. */
export const Ending = /* @__PURE__ */ component('Ending', {
  over: false as boolean,
  scene: null as Scene<never> | null,
  params: undefined as unknown,
  transition: undefined as Transition | null | undefined,
})

export class MatchRuntime extends Runtime {
  /** Whether the match's own code may be running, which must not see the device. */
  guarded = false
  readonly seats: SeatActions
  readonly #local: readonly Feature[]

  constructor(game: GameSettings, { name, actions, seats }: MatchRules, seed: number) {
    super({ ...game, use: game.use.filter(({ local }) => !local) }, seed)
    this.#local = game.use.filter(({ local }) => local)
    this.seats = {
      read: (what, map, action, seat) => {
        const index = actions.actions.indexOf(action)
        if (map !== actions.name)
          fail(`Match '${name}' is given the actions '${actions.name}', and cannot read '${map}'.`)
        if (index < 0)
          fail(`Action map '${map}' has no action '${action}'. It has ${listOf(actions.actions)}.`)
        const { now, before } = this.stack[0].rawLocal(Seated)
        let most = 0
        for (let each = seat ?? 0; each < Math.min((seat ?? seats) + 1, seats); each++)
          most = Math.max(most, read(what, now[each].codes[index], before[each].codes[index]))
        return most
      },
    }
  }

  override require(feature: string, user: string): Feature {
    if (this.#local.some(({ name }) => name === feature)) refuse(user)
    return super.require(feature, user)
  }
}

function refuse(what: string): never {
  return fail(
    `${what} differs from one device to the next, so a match cannot use it. Move that to the match's local scene.`,
  )
}

export class MatchWorld extends LiveWorld {
  declare readonly runtime: MatchRuntime

  constructor(runtime: MatchRuntime, scene: Scene<never>) {
    super(runtime, scene)
    for (const name of ['screen', 'input', 'loading', 'languages'] as const) {
      const value = this[name]
      Object.defineProperty(this, name, { get: () => (runtime.guarded ? refuse(`world.${name}`) : value) })
    }
  }

  /** The theme is as the game starts with it, and the music is passed on to each device. A page or a test may ask for the device's `Room`. */
  override shared<T extends object>(wanted: Component<T>): T {
    if (this.runtime.guarded && (wanted as unknown) !== Theme && (wanted as unknown) !== Music)
      refuse(`world.shared(${wanted?.name})`)
    const { outer } = this.runtime
    return outer && (wanted as unknown) === Room ? outer.stack[0].shared(wanted) : super.shared(wanted)
  }

  /** Ends the match. Each peer goes to the scene once the tick is confirmed. */
  override go(scene: Scene<never>, ...rest: unknown[]): void {
    const [params, { transition }] = argumentsOf('go', scene, rest)
    checkScene('world.go()', scene)
    freeze(params, `A parameter of scene '${scene.name}'`)
    Object.assign(this.rawLocal(Ending), { over: true, scene, params, transition })
  }

  /** Ends the match, and each peer goes back to the lobby. */
  override pop(): void {
    this.rawLocal(Ending).over = true
  }

  override push(): never {
    return fail(
      `A match is one scene, and cannot push another. Send a command, and push it from the match's local scene.`,
    )
  }
}

/** Whether someone is playing a seat of a match now. It is true of every seat in a scene that is not played as a match. */
export function isPresent(world: World, seat: number): boolean {
  return !rawWorld(world).game.seats || !!rawWorld(world).rawLocal(Seated).now[seat]?.present
}
