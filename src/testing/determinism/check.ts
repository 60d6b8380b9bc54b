import { checkOptions, fail } from '../../errors.js'
import type { RecordingSource } from '../../kernel/replay/tape.js'
import type { Game, Simulation } from '../../kernel/simulation.js'
import { replay } from '../launch.js'
import { playAtRandom, type MonkeyOptions } from '../monkey/monkey.js'
import { Shadow } from './shadow.js'

/** The input that `checkDeterminism` plays: a monkey's, or a recording's. */
export interface DeterminismOptions extends MonkeyOptions {
  /** Takes the input from this, in place of random play. The only other option is then `assets`. */
  readonly recording?: RecordingSource
}

/** Runs every tick again after a rewind, and rejects with the fields that differ. Resolves with what it covered. */
export async function checkDeterminism(
  game: Game,
  options: DeterminismOptions = {},
): Promise<{ ticks: number; scenes: string[] }> {
  if (!game?.begin) fail('checkDeterminism() takes a game made by game().')
  const scenes = new Set<string>()
  let shadow: Shadow
  const shadowed: Game = {
    ...game,
    begin(...args) {
      shadow = new Shadow(() => game.begin(...args))
      return watched(shadow, scenes)
    },
  }
  const { recording, ...rest } = options
  if (recording === undefined) {
    // A tick costs several times as much here.
    await playAtRandom('checkDeterminism()', shadowed, { shrinkTicks: 5000, ...rest }, () =>
      shadow.endStretch(),
    )
  } else {
    checkOptions('checkDeterminism() of a recording', options, 'recording assets')
    // A recording of a game that is not deterministic has hashes that no run will give again.
    await replay(shadowed, recording, { assets: rest.assets, check: false })
    shadow!.endStretch()
  }
  return { ticks: shadow!.first.tick, scenes: [...scenes] }
}

/** The first run, with all that changes it passed on to the second. */
function watched(shadow: Shadow, scenes: Set<string>): Simulation {
  const { first } = shadow
  const note = () => first.worlds.forEach(({ scene }) => scenes.add(scene.name))
  const refuse = () => fail('checkDeterminism() follows only input, and not restore(), seek() or run().')
  const own: Partial<Simulation> = {
    step(events, draw) {
      shadow.repeat(
        () => first.step(events, draw),
        (second) => second.step(events, false),
      )
      note()
    },
    arrive(...args) {
      shadow.repeat(
        () => first.arrive(...args),
        (second) => second.arrive(...args),
      )
      note()
    },
    withState: (work, rewrites) => (rewrites ? refuse() : first.withState(work)),
    run: refuse,
  }
  note()
  return new Proxy(first, {
    get(_, key: keyof Simulation) {
      const value = own[key] ?? first[key]
      return typeof value === 'function' ? value.bind(first) : value
    },
  })
}
