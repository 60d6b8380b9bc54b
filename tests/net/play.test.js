import { actionMap, actions, component, game, scene, system, Transform } from 'kata2d'
import { match, Room } from 'kata2d/net'
import { launchMatch } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { faultsOf, fly, mash } from './games.js'

test('a scene for one sofa is played online with no change', async () => {
  const Pilot = component('Pilot', { seat: 0 })
  const pad = actionMap('pad', { left: ['ArrowLeft'], right: ['ArrowRight'] })
  const steer = system('steer', (world) => {
    world.each([Transform, Pilot], (transform, { seat }) => {
      transform.x += pad.of(seat).axis(world, 'left', 'right') * 4
    })
  })
  const arena = scene('arena', {
    systems: [steer],
    setup(world, { seats }) {
      for (let seat = 0; seat < seats; seat++) world.spawn(Transform, Pilot({ seat }))
    },
  })
  const duel = match('duel', { scene: arena, actions: pad, seats: 2 })
  const online = await launchMatch(game({ start: arena, width: 480, height: 800, use: [actions] }), duel, {
    seed: 1,
    network: { latencyMs: 120, jitterMs: 40 },
  })
  const places = (index) => {
    const world = online.players[index].worldOf(arena)
    return world.find([Pilot]).map((pilot) => world.get(pilot, Transform).x)
  }
  online.players[0].keyDown('ArrowRight')
  await online.step()
  expect([places(0), places(1)]).toEqual([
    [4, 0],
    [0, 0],
  ])
  await online.step(59)
  online.players[0].keyUp('ArrowRight')
  await online.settle()
  expect(places(0)).toEqual(places(1))
  expect(places(1)[0]).toBeGreaterThan(230)
  expect(places(1)[0]).toBeLessThan(250)
  expect(online.players.map((player) => player.worldOf(arena).tick)).toEqual([
    online.server.tick,
    online.server.tick,
  ])
})

test.each([1, 2, 3, 4, 5, 6])(
  'four players agree through stalls and drop-outs, with seed %i',
  async (seed) => {
    const network = {
      latencyMs: 50 * seed,
      jitterMs: 60,
      stallsPerMinute: 12,
      stallMs: 1500,
      dropsPerMinute: 6,
    }
    const { online, pilotsOf, players } = await fly({ seed, network, rules: { seats: 4 } })
    await mash(online, 400, seed)
    expect(await faultsOf(online)).toEqual([])
    expect(pilotsOf(online.server.world).every(({ shots }) => shots > 0)).toBe(true)
    expect(players.map((player) => player.worldOf('duel').shared(Room).mends)).toEqual([0, 0, 0, 0])
  },
)
