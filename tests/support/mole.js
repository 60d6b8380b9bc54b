import { Transform } from 'kata2d'
import { Hole } from '../../demo/mole/holes.js'

/** Taps whatever is up, until the round ends or the turns run out. */
export async function whack(player, turns = 900) {
  for (let turn = 0; turn < turns && player.scenes.length === 1; turn++) {
    const { world } = player
    const up = world.find([Hole]).find((hole) => world.get(hole, Hole).state === 'up')
    await (up ? player.tap(world.get(up, Transform)) : player.step(4))
  }
}
