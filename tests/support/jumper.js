// A bot for demo/jumper. It reads the world, as a player reads the screen, and acts only through input.
// Nothing here needs Node, so a page can import it too.
import { Body, Collider, Transform } from 'kata2d'
import { Hero } from '../../demo/jumper/hero.ts'
import { GRAVITY, Run, RUN_SPEED, WIDTH } from '../../demo/jumper/rules.ts'
import { Foe, Ledge } from '../../demo/jumper/things.ts'

/** The short way from one x to another, which may be round the edge. */
const across = (from, to) => ((to - from + WIDTH * 1.5) % WIDTH) - WIDTH / 2

const riseLeft = (velocityY) => (velocityY < 0 ? (velocityY * velocityY) / (2 * GRAVITY) : 0)

export const placesOf = (world, ...components) =>
  world.find(components).map((entity) => ({ ...world.get(entity, Transform), entity }))

/** Wick's position, velocity and state. */
export function wickIn(world) {
  const [place] = placesOf(world, Hero)
  const { velocityX, velocityY } = world.get(place.entity, Body)
  return { ...place, velocityX, velocityY, state: world.get(place.entity, Hero).state }
}

/** -1, 0 or 1: toward the highest ledge that this jump can reach, or away from a foe overhead. */
export function climb(world) {
  const { x, y, velocityX, velocityY, state } = wickIn(world)
  const rise = riseLeft(velocityY)
  const danger = placesOf(world, Foe).find(
    (foe) => foe.y < y + 16 && foe.y > y - rise - 70 && Math.abs(across(x, foe.x)) < 95,
  )
  if (danger && rise && state === 'lit') return across(x, danger.x) > 0 ? -1 : 1

  const below = placesOf(world, Ledge, Collider).filter((ledge) => ledge.y >= y - Math.max(0, rise - 4))
  const reachable = below.filter((ledge) => {
    const seconds = (Math.sqrt(velocityY * velocityY + 2 * GRAVITY * (ledge.y - y)) - velocityY) / GRAVITY
    return Math.abs(across(x, ledge.x)) - 55 < seconds * RUN_SPEED
  })
  const target = reachable.at(-1) ?? below[0]
  const off = target ? across(x, target.x) - velocityX * 0.07 : 0
  return Math.abs(off) < 10 ? 0 : Math.sign(off)
}

/** Toward the nearest place with the longest drop under it. */
export function dive(world) {
  const { x, y, velocityX, velocityY } = wickIn(world)
  const below = placesOf(world, Ledge, Collider).filter((ledge) => ledge.y >= y - riseLeft(velocityY))
  const floor = (off) => below.findLast((ledge) => Math.abs(across(x + off, ledge.x)) < 80)?.y ?? Infinity
  const offs = Array.from({ length: 25 }, (_, index) => Math.ceil(index / 2) * (index % 2 ? 15 : -15))
  const off = offs.reduce((best, next) => (floor(next) > floor(best) ? next : best)) - velocityX * 0.07
  return Math.abs(off) < 10 ? 0 : Math.sign(off)
}

const thumb = (side) => ({ x: 240 + side * 150, y: 650 })
const key = (side) => (side < 0 ? 'ArrowLeft' : 'ArrowRight')

/** Each changes the steering from one side to another, where 0 is neither. */
export const HANDS = {
  touch(player, from, to) {
    if (from) player.up(thumb(from))
    if (to) player.down(thumb(to))
  },
  keys(player, from, to) {
    if (from) player.keyUp(key(from))
    if (to) player.keyDown(key(to))
  },
  tilt: (player, from, to) => player.axis('TiltX', to * 0.7),
}

/** Plays until `done(world)` or the end of the run. `onTick` is awaited after every tick. */
export async function steerUntil(
  player,
  done,
  { plan = climb, by = 'touch', onTick, maxTicks = 20_000 } = {},
) {
  const { world } = player
  let side = 0
  for (let tick = 0; !done(world) && wickIn(world).state !== 'out'; tick++) {
    if (tick === maxTicks) throw new Error(`The bot is stuck at ${world.local(Run).metres} m.`)
    const wanted = plan(world)
    if (wanted !== side) HANDS[by](player, side, (side = wanted))
    await player.step()
    await onTick?.(world)
  }
  HANDS[by](player, side, 0)
}

export const reached = (metres) => (world) => world.local(Run).metres >= metres

/** Climbs, falls, and waits for the card that follows. */
export async function climbAndFall(player, metres, options) {
  await steerUntil(player, reached(metres), options)
  await steerUntil(player, () => false, { ...options, plan: dive })
  while (player.scenes.length === 1) await player.step()
  await player.settle()
}

/** From the menu to a named place in the table. */
export async function playJumper(player, { name = 'Bot', metres = 150, ...options } = {}) {
  await player.tap('Play')
  await player.settle()
  await climbAndFall(player, metres, options)
  await player.type('Your name', name)
  await player.tap('Save')
}
