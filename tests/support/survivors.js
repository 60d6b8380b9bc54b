// A bot for Night Garden. It backs away from what is near, goes for pick-ups, and steers with a pad's stick.
import { collidersIn, nearest, Transform } from 'kata2d'
import { heroPlace } from '../../demo/survivors/hero.js'
import { ENEMY, PICKUP, THORN, WALL } from '../../demo/survivors/rules.js'
import { UPGRADES } from '../../demo/survivors/upgrades.js'

const WAYS = Array.from({ length: 8 }, (_, index) => ({
  x: Math.cos((index * Math.PI) / 4),
  y: Math.sin((index * Math.PI) / 4),
}))

function bestWay(world) {
  const hero = heroPlace(world)
  const goal = nearest(world, hero, { mask: PICKUP, within: 300 })
  const threats = collidersIn(world, { ...hero, radius: 100 }, { mask: ENEMY | THORN }).map(({ entity }) => {
    const { x, y } = world.get(entity, Transform)
    return { x, y }
  })
  const cost = (way) => {
    const at = { x: hero.x + way.x * 24, y: hero.y + way.y * 24 }
    if (collidersIn(world, { ...at, radius: 10 }, { mask: WALL }).length) return 1e9
    const from = ({ x, y }) => Math.hypot(x - at.x, y - at.y)
    return threats.reduce((sum, threat) => sum + 2e4 / (from(threat) ** 2 + 1), goal ? from(goal) / 5 : 0)
  }
  return [{ x: 0, y: 0 }, ...WAYS]
    .map((way) => ({ way, cost: cost(way) }))
    .toSorted((a, b) => a.cost - b.cost)[0].way
}

/** The names of the upgrades on offer, weapons first. */
export const offers = ({ controls }) =>
  Object.values(UPGRADES)
    .map(({ name }) => name)
    .filter((name) => controls.some(({ label }) => label === name))

/** Plays until `done()`, the end of the run, or this many ticks. */
export async function survive(player, ticks, done = () => false) {
  for (const last = player.tick + ticks; player.tick < last && !done();) {
    const top = player.scenes.at(-1)
    if (top === 'level-up') await player.tap(offers(player)[0])
    else if (top === 'play') {
      const { x, y } = bestWay(player.world)
      player.axis('LeftStickX', Math.round(x))
      player.axis('LeftStickY', Math.round(y))
      await player.step(3)
    } else return
  }
}
