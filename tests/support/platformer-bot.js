// Plays Ember Trail by keys alone. It reads the world as a player reads the screen, and changes nothing in it.
import { Body, collidersIn, raycast, Transform } from 'kata2d'
import { Enemy } from '../../demo/platformer/enemies.js'
import { GRAVITY, Hero, JUMP_SPEED, RUN_SPEED } from '../../demo/platformer/hero.js'
import { ENEMY, GROUND, SPIKES } from '../../demo/platformer/state.js'

/** The first thing below a point, unless that is spikes or the point is inside the ground. */
function floorAt(world, x, top, bottom) {
  const hit = raycast(world, { x, y: top }, { x, y: bottom }, { mask: GROUND })
  if (!hit || collidersIn(world, { x, y: hit.y - 6 }, { mask: GROUND }).length) return undefined
  const prickly = collidersIn(world, { x: x - 7, y: hit.y - 8, width: 14, height: 7 }, { mask: SPIKES })
  return prickly.length ? undefined : hit
}

/** The furthest place that a jump from here is sure to reach, with room to stand. */
function landingFrom(world, { x, y }, ground) {
  for (let reach = 92; reach >= 16; reach -= 4) {
    const below = (side) => floorAt(world, x + reach + side, y - 50, y + 110)
    const { entity, y: level } = below(0) ?? {}
    if (!entity || ![-4, 8].every((side) => Math.abs(below(side)?.y - level) < 9)) continue
    const seconds = (JUMP_SPEED + Math.sqrt(JUMP_SPEED ** 2 - 2 * GRAVITY * (y - level))) / GRAVITY
    if (reach > seconds * RUN_SPEED - 2) continue
    if (!world.has(entity, Body)) return { x: x + reach }
    if (entity !== ground && world.get(entity, Transform).x - x < 48) return { raft: entity }
  }
  return undefined
}

/** Gives a function that chooses the keys to hold for the next tick. */
export function foxBot() {
  let goal
  let jumping = false
  return (world) => {
    const [hero] = world.find([Hero])
    const { x, y } = world.get(hero, Transform)
    const { grounded, ground, velocityX } = world.get(hero, Body)
    if (!grounded) {
      const gap = goal ? (goal.x ?? world.get(goal.raft, Transform).x) - x - velocityX / 14 : Infinity
      return [gap > 3 && 'ArrowRight', gap < -3 && 'ArrowLeft', jumping && 'Space'].filter(Boolean)
    }
    goal = undefined
    // The key has to come up between two jumps.
    const ready = !jumping
    jumping = false
    const ahead = { x, y: y - 16, width: 40, height: 18 }
    const threatened = collidersIn(world, ahead, { mask: ENEMY }).some(({ entity }) =>
      world.has(entity, Enemy),
    )
    const clear = floorAt(world, x + 9, y - 14, y + 14) && floorAt(world, x + 6, y - 14, y + 14)
    if (clear && !threatened) return ['ArrowRight']
    goal = ready ? landingFrom(world, { x, y }, ground) : undefined
    jumping = !!goal
    if (jumping) return ['ArrowRight', 'Space']
    // A wall that is too high has a mushroom before it.
    return ready && raycast(world, { x, y: y - 7 }, { x: x + 12, y: y - 7 }, { mask: GROUND })
      ? ['ArrowLeft']
      : []
  }
}

/** Plays the level that is on top until a scene covers it. `afterTick(player)` may watch. */
export async function playLevel(player, afterTick) {
  const choose = foxBot()
  const { world } = player
  let held = []
  const hold = (keys) => {
    for (const key of held) if (!keys.includes(key)) player.keyUp(key)
    for (const key of keys) if (!held.includes(key)) player.keyDown(key)
    held = keys
  }
  while (world.onTop) {
    if (world.tick > 2500) {
      const { x, y } = world.get(world.find([Hero])[0], Transform)
      throw new Error(`The bot is stuck in ${player.scenes}, at ${x}, ${y}.`)
    }
    hold(choose(world))
    await player.step()
    await afterTick?.(player)
  }
  hold([])
}

/** From the menu of a new game to the win. */
export async function playPlatformer(player, afterTick) {
  for (const label of ['Play', 'Next level', 'Next level']) {
    await player.tap(label)
    await player.settle()
    await playLevel(player, afterTick)
  }
}
