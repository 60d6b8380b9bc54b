import { game, scene } from 'kata2d'
import { leaderboard, match } from 'kata2d/net'
import { DEFINITION } from '../../src/ecs/freeze.js'
import { fetchDefinitions, knownDefinitions } from '../../systems/resume/definitions.js'
import { everything, keys } from './everything.js'
import { WORKSHOP } from './workshop.js'

const online = [
  match('duel', { scene: scene('duel', {}), actions: keys, seats: 2 }),
  leaderboard('best', { scene: scene('run', {}) }),
]
const { begin: _begin, ...options } = everything
const settings = game({ ...options, use: [...options.use, ...WORKSHOP.use, ...online] })

/** The defaults of all that a state can name in a game with every feature, as a sample's `builtIns` has them. */
export async function describeDefinitions() {
  await Promise.all(fetchDefinitions(settings))
  const entries = knownDefinitions(settings).flatMap(([prefix, definitions]) =>
    definitions
      .flat()
      .flatMap((each) =>
        DEFINITION in each
          ? [[prefix + each[DEFINITION], each.defaults ?? {}]]
          : Object.keys(each).map((key) => [prefix + key, {}]),
      ),
  )
  const finite = (_, value) => (typeof value === 'number' && !Number.isFinite(value) ? `${value}` : value)
  return JSON.parse(JSON.stringify(Object.fromEntries(entries), finite))
}
