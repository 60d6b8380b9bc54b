// How many enemies there are, and where they come from.
import { cos, hypot, isBlocked, navCellAt, sin, system, visibleArea } from 'kata2d'
import type { Point, World } from 'kata2d'
import { Enemy, enemy, KINDS, type Kind } from './enemies.js'
import { gardenSize } from './garden.js'
import { heroPlace } from './hero.js'
import { lateness, MOST_ENEMIES, Run, SECOND, TURN } from './rules.js'

function hordeSize(world: World): number {
  const { ticks, fixedEnemies } = world.local(Run)
  const late = Math.min(lateness(ticks) * 1.05, 1)
  return fixedEnemies ?? Math.round(16 + 284 * late + (MOST_ENEMIES - 300) * late * late * late)
}

function drawKind(world: World): Kind {
  const { ticks } = world.local(Run)
  const kinds = KINDS.filter(({ from }) => ticks >= from * SECOND)
  let roll = world.random() * kinds.reduce((sum, { share }) => sum + share, 0)
  return kinds.find(({ share }) => (roll -= share) < 0) ?? KINDS[0]
}

/** Open ground out of sight, up to `depth` beyond the screen. A try that lands on a wall or outside gives nothing. */
export function tryHiddenPlace(world: World, depth: number): Point | undefined {
  const { grid } = world.local(Run)
  const { width, height } = visibleArea(world)
  const { x, y } = heroPlace(world)
  const angle = world.random() * TURN
  // A very large screen shows them arrive, which is better than that none should fit in the garden.
  const distance = Math.min(hypot(width, height) / 2 + 40, gardenSize(world) / 3) + world.random() * depth
  const place = { x: x + cos(angle) * distance, y: y + sin(angle) * distance }
  return isBlocked(world, grid, navCellAt(world, grid, place)) ? undefined : place
}

function reinforce(world: World, most: number, depth: number): void {
  for (let left = Math.min(hordeSize(world) - world.find([Enemy]).length, most); left > 0;) {
    const place = tryHiddenPlace(world, depth)
    if (!place) continue
    world.spawn(enemy(world, drawKind(world), place))
    left--
  }
}

/** The whole horde at once. A larger one is spread further. */
export function gatherHorde(world: World): void {
  reinforce(world, Infinity, Math.sqrt(hordeSize(world)) * 12)
}

export const growHorde = system('grow-horde', (world) => {
  if (!world.local(Run).won) reinforce(world, 40, 220)
})
