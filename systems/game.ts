import { checkColor, checkOptions, checkPositive, fail, listOf } from '../src/errors.js'
import type { Game } from '../src/kernel/simulation.js'
import { inRunningOrder, type GameSettings } from '../src/world/feature.js'
import type { GameInput } from '../src/world/input.js'
import { checkScene } from '../src/world/scene.js'
import type { Scene } from '../src/world/types.js'
import { loadingScreen } from './loading-screen.js'
import { SceneManager } from './scene-manager.js'

const SCALINGS = ['fit', 'fill', 'expand', 'pixel']

/** What `game` takes. Only the first scene and the logical size are required. */
export interface GameOptions extends Partial<GameSettings> {
  /** The first scene. */
  readonly start: Scene
  readonly width: number
  readonly height: number
}

/** Defines a game. It is a value: `mount` runs it in a page and `launch` in a test, any number of times. */
/* @__NO_SIDE_EFFECTS__ */
export function game(options: GameOptions): Game {
  checkOptions(
    'game()',
    options,
    'start width height tickRate scaling background smooth use shared loading definitions',
  )
  const { start, width, height, tickRate = 30, scaling = 'fit', background = 0x14161c } = options
  const { smooth = true, use = [], shared = [], loading = loadingScreen } = options
  checkScene('game({ start })', start)
  checkScene('game({ loading })', loading)
  for (const [name, value] of Object.entries({ width, height, tickRate }))
    checkPositive(`A game's ${name}`, value)
  checkColor(`A game's background`, background)
  if (!SCALINGS.includes(scaling)) fail(`A game's scaling is one of ${listOf(SCALINGS)}, not '${scaling}'.`)
  if (!use.every((used) => typeof used === 'object' && used?.name))
    fail('game({ use }) lists something that is no feature. Does it need a call, as saves() does?')
  if (!shared.every((value) => value?.component))
    fail('game({ shared }) takes components with values, such as Theme({}).')
  const self: Game = Object.freeze({
    ...options,
    tickRate,
    scaling,
    background,
    smooth,
    loading,
    shared: [...shared],
    use: inRunningOrder(use),
    begin: (seed: number, opening: readonly GameInput[]) => new SceneManager(self, start, seed, opening),
  })
  return self
}
