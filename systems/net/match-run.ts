// One playing of a match's scene, as a function of its seed and its inputs. Each peer has one, and so does the server.
import type { Asset } from '../../src/assets/asset.js'
import { shortUrl } from '../../src/assets/load-error.js'
import type { SingletonsSnapshot } from '../../src/ecs/singletons.js'
import { fail } from '../../src/errors.js'
import type { Output } from '../../src/kernel/output.js'
import { Random } from '../../src/kernel/runtime.js'
import { hashWorld, loadWorld, snapshotWorld, type WorldSnapshot } from '../../src/kernel/world-snapshot.js'
import { seedRandom } from '../../src/maths/random.js'
import { Camera, Screen } from '../../src/world/display.js'
import type { Feature, GameSettings } from '../../src/world/feature.js'
import type { System } from '../../src/world/types.js'
import { animate } from '../animation-index.js'
import { idleInputs, type Inputs } from './inputs.js'
import { Ending, MatchRuntime, MatchWorld, Seated } from './match-world.js'
import type { RoundInfo } from './protocol.js'
import type { MatchRules } from './rules.js'

export interface RunSnapshot {
  readonly world: WorldSnapshot
  readonly shared: SingletonsSnapshot
}

/** Gives what a loaded asset holds. */
export type DataOf = (asset: Asset) => unknown

/** A system, and whether it may read the screen. */
type Step = readonly [System, presents: boolean]

const UNHASHED = { except: [Camera] }
const NO_OUTPUTS: readonly Output[] = []

/** What a match needs loaded. */
export function assetsOfMatch({ use }: GameSettings, { scene }: MatchRules): Asset[] {
  return [...new Set([...scene.assets, ...use.flatMap(({ assets = [], local }) => (local ? [] : assets))])]
}

export class MatchRun {
  readonly rules: MatchRules
  readonly runtime: MatchRuntime
  readonly world: MatchWorld
  /** What its setup asked of the host. */
  readonly opening: readonly Output[]
  readonly #systems: readonly Step[]
  readonly #beforeRender: readonly Step[]
  /** The screen that it is played for, on every device. */
  readonly #screen: object

  constructor(
    game: GameSettings,
    rules: MatchRules,
    round: Pick<RoundInfo, 'seed' | 'present'>,
    dataOf: DataOf,
  ) {
    const { scene, actions, seats } = (this.rules = rules)
    const runtime = (this.runtime = new MatchRuntime(game, rules, round.seed))
    const { width, height } = game
    const stepsOf = (slot: 'afterInput' | 'beforeSystems' | 'afterSystems' | 'beforeRender') =>
      runtime.features.flatMap((used: Feature) =>
        (used[slot] ?? []).map((each): Step => [each, !!used.presents]),
      )
    this.#systems = [
      ...stepsOf('afterInput'),
      ...stepsOf('beforeSystems'),
      ...scene.systems.map((each): Step => [each, false]),
      ...stepsOf('afterSystems'),
    ]
    this.#beforeRender = stepsOf('beforeRender')
    this.#screen = { ...Screen.defaults, width, height }

    seedRandom(runtime.shared.raw(Random), round.seed)
    for (const { component, values } of game.shared)
      Object.assign(runtime.shared.raw(component as never), values)
    const assets = assetsOfMatch(game, rules)
    runtime.library.request(assets)
    assets.forEach((asset, id) => runtime.library.arrive(id, dataOf(asset)))
    runtime.outputs.length = 0

    const world = (this.world = new MatchWorld(runtime, scene))
    const inputs = idleInputs(round.present, actions.actions.length)
    runtime.stack = [world]
    Object.assign(world.rawLocal(Seated), { now: inputs, before: inputs })
    Object.assign(world.camera, { x: width / 2, y: height / 2 })
    Object.assign(world.stage, {
      background: scene.background ?? null,
      backgroundAlpha: scene.backgroundAlpha ?? 1,
    })
    this.opening = this.#play(0, () => {
      for (const { onEnter } of runtime.features) onEnter?.(world)
      scene.setup?.(world, { seats } as never)
    })
  }

  get inputs(): Inputs {
    return this.world.rawLocal(Seated).now
  }

  get ending(): typeof Ending.defaults {
    return this.world.rawLocal(Ending)
  }

  /** Runs a tick, and returns what it asks of the host. Once the match is over, it does nothing. */
  step(inputs: Inputs): readonly Output[] {
    const { world, runtime } = this
    if (this.ending.over) return NO_OUTPUTS
    const seated = world.rawLocal(Seated)
    const before = (seated.before = seated.now)
    seated.now = inputs
    runtime.tick++
    runtime.counters.ticks++
    world.counters.ticks++
    // The picture has yet to hear of earlier teleports and corrections, but a tick must see only its own.
    const undrawn = world.teleported.size ? new Map(world.teleported) : undefined
    if (undrawn) world.teleported.clear()
    const outputs = this.#play(1, () => {
      for (let seat = 0; seat < inputs.length; seat++) {
        const { present } = inputs[seat]
        if (present !== before[seat].present)
          world.scene.onMessage?.(world, present ? 'join' : 'leave', { seat })
      }
      this.#run(this.#systems)
    })
    undrawn?.forEach((from, target) => world.teleported.has(target) || world.teleport(target, from))
    return outputs
  }

  /** Equal on every peer that has had the same inputs. The camera is left out. */
  hash(): string {
    const { a, counter } = this.runtime.shared.raw(Random)
    const rest = (a ^ Math.imul(counter, 0x9e3779b1) ^ this.runtime.counters.entities) >>> 0
    return hashWorld(this.world, UNHASHED) + rest.toString(16).padStart(8, '0')
  }

  /** It shares what it can with an earlier one. */
  snapshot(after?: RunSnapshot): RunSnapshot {
    return {
      world: snapshotWorld(this.world, { after: after?.world }),
      shared: this.runtime.shared.snapshot(),
    }
  }

  /** `sources` is for the picture, as `loadWorld` takes it. */
  restore({ world, shared }: RunSnapshot, sources?: Int32Array): void {
    loadWorld(this.world, world, sources)
    this.runtime.shared.restore(shared)
    this.runtime.tick = this.world.tick
  }

  dispose(): void {
    this.world.clear()
  }

  /** Runs some of the game's code, and then what ends every tick. */
  #play(ticks: number, work: () => void): readonly Output[] {
    const { world, runtime } = this
    Object.assign(runtime.shared.raw(Screen), this.#screen)
    runtime.guarded = runtime.busy = true
    try {
      work()
      animate(world, ticks)
      world.table.compact()
      this.#run(this.#beforeRender)
    } finally {
      runtime.guarded = runtime.busy = false
    }
    if (!runtime.outputs.length) return NO_OUTPUTS
    return runtime.outputs.splice(0).map(checked)
  }

  #run(steps: readonly Step[]): void {
    const { world, runtime } = this
    for (let i = 0; i < steps.length; i++) {
      runtime.guarded = !steps[i][1]
      steps[i][0].run(world)
    }
    runtime.guarded = true
  }
}

function checked(output: Output): Output {
  if (output.type === 'call' && output.id)
    fail(
      `A match cannot ask the service '${output.service.name}', which answers on one device. Ask from its local scene.`,
    )
  if (output.type === 'load')
    fail(
      `A match cannot wait for '${shortUrl(output.asset.url)}'. List it in the assets of the match's scene.`,
    )
  return output
}
