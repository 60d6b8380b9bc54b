// A game with a match and a leaderboard, for the tests of the real server.
import { actionMap, Box, button, component, game, scene, system, Transform } from 'kata2d'
import { joinMatch, leaderboard, match, setReady, submitScore } from 'kata2d/net'

export const Pilot = component('Pilot', { seat: 0 })
export const Points = component('Points', { count: 0 })

const pad = actionMap('pad', { right: ['ArrowRight'], win: ['KeyW'], crash: ['KeyC'] })

const results = scene('results', {
  setup: (world) => world.spawn(button({ text: 'Again', x: 240, y: 400, onClick: () => setReady(world) })),
})

const steer = system('steer', (world) => {
  world.each([Transform, Pilot], (transform, { seat }) => {
    transform.x += pad.of(seat).value(world, 'right') * (1 + world.random())
    transform.rotation += world.random() / 10
    if (pad.of(seat).pressed(world, 'win')) world.go(results, { winner: seat })
    // Only the server has this variable.
    if (pad.of(seat).pressed(world, 'crash') && globalThis.process?.env.IS_SERVER)
      throw new Error('A secret fault.')
  })
})

export const arena = scene('arena', {
  systems: [steer],
  setup(world, { seats }) {
    for (let seat = 0; seat < seats; seat++)
      world.spawn(Transform({ x: 100, y: 200 + seat * 150 }), Box, Pilot({ seat }))
  },
})

const count = system('count', (world) => {
  const { pressed } = world.input
  const hoard = []
  if (pressed.includes('Space')) world.local(Points).count += 1 + Math.floor(world.random() * 100)
  if (pressed.includes('Enter')) submitScore(world, world.local(Points).count)
  if (!globalThis.process?.env.IS_SERVER) return
  if (pressed.includes('KeyH')) for (;;);
  if (pressed.includes('KeyM')) for (;;) hoard.push(Array(1e6).fill(0.5))
})

/** Its match and its board are on the server at a URL, or else at the page's own. */
export function gameFor(server, version) {
  const duel = match('duel', { scene: arena, actions: pad, seats: 2, server, version })
  const trio = match('trio', { scene: arena, actions: pad, seats: 3, minPlayers: 3, server })
  const daily = leaderboard('daily', {
    scene: scene('run', { systems: [count] }),
    daily: true,
    server,
    version,
  })
  const menu = scene('menu', {
    setup(world) {
      world.spawn(button({ text: 'Quick', x: 240, y: 300, onClick: () => joinMatch(world, trio) }))
      world.spawn(
        button({
          text: 'Private',
          x: 240,
          y: 400,
          onClick: () => joinMatch(world, duel, { private: true, name: '<i>Host' }),
        }),
      )
    },
  })
  return {
    duel,
    daily,
    made: game({ start: menu, width: 480, height: 800, use: [duel, trio, daily], definitions: [results] }),
  }
}

export default gameFor().made
