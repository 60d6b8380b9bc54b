// A survivors game. Enemies chase a hero and keep apart, while a ring of turrets fires into them. Speeds are in pixels
// a step.
import { seeded } from './screen.js'

export const ENEMY = { radius: 8, speed: 2 }
export const SHOT = { radius: 3, speed: 12 }
export const SHOTS = 500
/** The oldest enemies that die in a step, and the new ones that take their place. */
export const DEATHS = 50
/** It shows the whole field. */
export const ZOOM = 0.24

const RING = 900
const random = seeded(11)
const around = (angle, distance) => ({ x: Math.cos(angle) * distance, y: Math.sin(angle) * distance })

/** Each has the direction of the enemy that is nearest to it. */
export const turrets = Array.from({ length: 20 }, (_, i) => {
  const { x, y } = around((i * Math.PI) / 10, RING)
  return { x, y, aimX: -x / RING, aimY: -y / RING, distance: 0 }
})

export const heroAt = (step) => around(step / 60, 60)

export const nextEnemy = () => around(random() * 2 * Math.PI, 600 * Math.sqrt(0.05 + random() * 0.95))

/** A shot that hits, or leaves the ring, is fired again. */
export const hasLeft = (x, y) => x * x + y * y > (RING + 50) ** 2

/** The first shots are spread along their way. */
export function firstShot(index) {
  const turret = turrets[index % turrets.length]
  const gone = (index / SHOTS) * 300
  return { turret, x: turret.x + turret.aimX * gone, y: turret.y + turret.aimY * gone }
}

export function aim(turret, { x, y }) {
  turret.distance = Math.hypot(x - turret.x, y - turret.y)
  turret.aimX = (x - turret.x) / turret.distance
  turret.aimY = (y - turret.y) / turret.distance
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length

/** Figures that two simulations of this game share, though no enemy is at the same place in both. */
export function censusOf(enemies, shots, hits) {
  const gapOf = (a) =>
    Math.min(...enemies.map((b) => (a === b ? Infinity : Math.hypot(a.x - b.x, a.y - b.y))))
  return {
    enemies: enemies.length,
    shots,
    hits,
    spread: mean(enemies.map(({ x, y }) => Math.hypot(x, y))),
    gap: mean(enemies.filter((_, i) => i % 5 === 0).map(gapOf)),
    aim: mean(turrets.map(({ distance }) => distance)),
  }
}
