// What each penguin wants: its player's actions, or else a bot's choice. Nothing here knows whether the match is online.
import { hypot, system, Transform } from 'kata2d'
import type { Point, World } from 'kata2d'
import { isPresent } from 'kata2d/net'
import { Fish } from './fish.js'
import { holdsFor, SLABS, WARNING_TICKS } from './floe.js'
import { distance, playersOf, rivalOf, type Player } from './penguins.js'
import { Bout, controls, MIDDLE } from './state.js'

/** A bot reacts about as fast as a person. */
const THINK_TICKS = 6

/** The nearest ice that will last, or else that which will last longest. */
function refuge(bout: typeof Bout.defaults, from: Point): Point {
  let [best, least] = [from, Infinity]
  SLABS.forEach(({ x, y }, index) => {
    const at = { x: MIDDLE + x, y: MIDDLE + y }
    const cost = distance(from, at) - Math.min(bout.sinksAt[index] - bout.clock, 260)
    if (bout.sinksAt[index] > bout.clock && cost < least) [best, least] = [at, cost]
  })
  return best
}

function think(world: World, player: Player, players: readonly Player[]): void {
  const { bird, place } = player
  const bout = world.local(Bout)
  const rival = rivalOf(player, players)
  if (!rival) return
  const [fish] = world.find([Fish]).map((entity) => world.get(entity, Transform))
  const ahead = { x: place.x + bird.speedX * 11, y: place.y + bird.speedY * 11 }
  const far = distance(place, rival.place)
  const inDanger = bird.dry && holdsFor(bout, ahead.x, ahead.y) < WARNING_TICKS
  const goal = inDanger
    ? refuge(bout, place)
    : bird.dry && fish && distance(place, fish) < far * 1.5
      ? fish
      : rival.place
  const from = inDanger ? ahead : place
  const [x, y] = [
    goal.x - from.x + (world.random() - 0.5) * 36,
    goal.y - from.y + (world.random() - 0.5) * 36,
  ]
  const length = hypot(x, y) || 1
  ;[bird.wishX, bird.wishY] = [(x / length) * 0.85, (y / length) * 0.85]
  const landsSafely = holdsFor(bout, place.x + (x / length) * 100, place.y + (y / length) * 100) > 20
  const wants = !bird.dry
    ? 0.12
    : goal === rival.place && far < 95
      ? landsSafely
        ? 0.2
        : far < 55
          ? 0.1
          : 0
      : 0
  bird.wishDash = bout.clock > 30 && world.random() < wants
}

export const steer = system('steer', (world) => {
  const { phase, clock } = world.local(Bout)
  if (phase !== 'brawl') return
  const players = playersOf(world)
  for (const player of players) {
    const { bird } = player
    if (isPresent(world, bird.seat)) {
      const own = controls.of(bird.seat)
      bird.wishX = own.axis(world, 'left', 'right')
      bird.wishY = own.axis(world, 'up', 'down')
      bird.wishDash = own.held(world, 'dash') || own.pressed(world, 'dash')
    } else if ((clock + bird.seat) % THINK_TICKS === 0) think(world, player, players)
  }
})
