import { actionMap, Box, component, game, scene, system, Transform } from '../../dist/index.js'
import { isPresent, match } from '../../dist/systems/net/index.js'

const pad = actionMap('pad', { left: ['LeftStickLeft'], right: ['LeftStickRight'], dash: ['Space'] })
const Pilot = component('Pilot', { seat: 0, hits: 0 })
const Mover = component('Mover', { speedX: 0, speedY: 0 })
const Shot = component('Shot', { seat: 0 })
const over = scene('over')

/** Shots take handles and random numbers, and a seat that is away drifts, so every input and every drop-out is in the hash. */
const fight = system('fight', (world) => {
  world.each([Transform, Pilot], (place, { seat }) => {
    const own = pad.of(seat)
    place.x += isPresent(world, seat) ? own.axis(world, 'left', 'right') * 4 : world.random() - 0.5
    if (own.pressed(world, 'dash'))
      world.spawn(
        Transform({ x: place.x, y: place.y }),
        Shot({ seat }),
        Mover({ speedY: 20 + world.random() * 20 }),
      )
  })
  world.each([Transform, Shot], ({ x, y }, { seat }, shot) => {
    if (y < 760) return
    world.each([Pilot], (pilot) => void (pilot.seat === seat && (pilot.hits += x)))
    world.despawn(shot)
  })
})

const move = system('move', (world) => {
  world.each([Transform, Mover], (place, mover) => {
    place.x += mover.speedX
    place.y += mover.speedY
    if (place.x < 0 || place.x > 480) mover.speedX = -mover.speedX
    if (place.y < 0 || place.y > 800) mover.speedY = -mover.speedY
  })
})

/** Four pilots among some bouncing boxes, for a number of ticks. */
export function skirmish({ movers, ticks }) {
  const arena = scene('arena', {
    systems: [fight, move, system('end', (world) => void (world.tick >= ticks && world.go(over)))],
    setup(world, { seats }) {
      for (let seat = 0; seat < seats; seat++)
        world.spawn(Transform({ x: 240, y: 100 + seat * 50 }), Box, Pilot({ seat }))
      for (let count = 0; count < movers; count++)
        world.spawn(
          Transform({ x: world.random() * 480, y: world.random() * 800 }),
          Box({ width: 4, height: 4 }),
          Mover({ speedX: world.random() * 8 - 4, speedY: world.random() * 8 - 4 }),
        )
    },
  })
  const played = match('skirmish', { scene: arena, actions: pad, seats: 4 })
  return {
    match: played,
    game: game({
      start: scene('menu'),
      width: 480,
      height: 800,
      use: [played],
      definitions: [over, Pilot, Mover, Shot],
    }),
  }
}
