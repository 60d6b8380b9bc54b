// Small matches for the tests of online play.
import { actionMap, Box, component, game, playSound, scene, system, Transform } from 'kata2d'
import { match } from 'kata2d/net'
import { launchMatch } from 'kata2d/testing'

export const pad = actionMap('pad', {
  left: ['ArrowLeft', 'LeftStickLeft'],
  right: ['ArrowRight', 'LeftStickRight'],
  fire: ['Space'],
})

export const Pilot = component('Pilot', { seat: 0, shots: 0, releases: 0 })
export const Shot = component('Shot', { speed: 0 })

export const steer = system('steer', (world) => {
  world.each([Transform, Pilot], (transform, { seat }) => {
    transform.x += pad.of(seat).axis(world, 'left', 'right') * 4
  })
})

/** Shots take handles and random numbers, and die again. */
export const shoot = (bang) =>
  system('shoot', (world) => {
    world.each([Transform, Pilot], ({ x, y }, pilot) => {
      if (pad.of(pilot.seat).released(world, 'fire')) pilot.releases++
      if (!pad.of(pilot.seat).pressed(world, 'fire')) return
      pilot.shots++
      world.spawn(Transform({ x, y }), Shot({ speed: 8 + world.random() * 8 }))
      if (bang) playSound(world, bang)
    })
    world.each([Transform, Shot], (transform, { speed }, entity) => {
      if ((transform.y -= speed) < 0) world.despawn(entity)
    })
  })

export const COLORS = [0xff0000, 0x00ff00, 0x0000ff, 0xffff00]

export function spawnPilots(world, { seats }) {
  for (let seat = 0; seat < seats; seat++)
    world.spawn(
      Transform({ x: 100, y: 300 + seat * 40 }),
      Pilot({ seat }),
      Box({ width: 20, height: 20, color: COLORS[seat % 4] }),
    )
}

export const menu = scene('menu')

/** Launches a match of pilots. `more` is the scene's own options, with `systems` after the usual ones. */
export async function fly({ rules, settings, bang, systems = [], ...options } = {}, more = {}) {
  const arena = scene('arena', {
    setup: spawnPilots,
    assets: bang ? [bang] : [],
    ...more,
    systems: [steer, shoot(bang), ...systems],
  })
  const duel = match('duel', { scene: arena, actions: pad, seats: 2, ...rules })
  const made = game({
    start: menu,
    width: 480,
    height: 800,
    background: 0,
    ...settings,
    use: [...(settings?.use ?? []), duel],
  })
  const online = await launchMatch(made, duel, { network: { latencyMs: 120, jitterMs: 40 }, ...options })
  const worldOf = (index) => online.players[index].worldOf(arena)
  const pilotsOf = (world) =>
    world.find([Pilot]).map((each) => ({ ...world.get(each, Pilot), x: world.get(each, Transform).x }))
  return {
    online,
    players: online.players,
    arena,
    duel,
    worldOf,
    pilotsOf,
    seen: (index) => pilotsOf(worldOf(index)),
  }
}

/** Settles, and gives what differs from the server or has been warned of, which should be nothing. */
export async function faultsOf(online) {
  await online.settle()
  const hash = online.server.hash()
  return online.players.flatMap(({ warnings }, index) => [
    ...warnings,
    ...(online.hashOf(index) === hash ? [] : [`player ${index} differs`]),
  ])
}

/** Has every player change a key now and then, as a seed says. */
export async function mash(online, ticks, seed = 1, every = 6) {
  const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32
  for (let tick = 0; tick < ticks; tick++) {
    for (const player of online.players) {
      if (random() * every >= 1) continue
      const code = ['ArrowLeft', 'ArrowRight', 'Space'][Math.floor(random() * 3)]
      player[random() < 0.5 ? 'keyDown' : 'keyUp'](code)
    }
    await online.step()
  }
}
