// A game that is dragged about without rest, which is the most that one finger can give a recording.
import { component, game, gestures, scene, system } from 'kata2d'
import { dice } from './games.js'

export const Panned = component('Panned', { x: 0, y: 0, count: 0 })

const crash = system('crash', (world) => {
  if (world.input.pressed.includes('KeyX')) throw new Error('Boom')
})

function pan(world, { deltaX, deltaY }) {
  const panned = world.shared(Panned)
  Object.assign(panned, { x: panned.x + deltaX, y: panned.y + deltaY, count: panned.count + 1 })
}

export const panning = game({
  start: scene('map', { systems: [crash], gestures: { pan } }),
  width: 480,
  height: 800,
  use: [gestures],
})

/** Reports a trembling finger 60 times a second, and lifts it for no time at all every five. */
export async function panFor(player, minutes) {
  const roll = dice(player.tick + 1)
  for (let frame = 0; frame < minutes * 3600; frame++) {
    const at = {
      x: 240 + 200 * Math.sin(frame / 23) + roll(9) / 9,
      y: 400 + 300 * Math.sin(frame / 71) + roll(9) / 9,
    }
    player[frame % 300 ? (frame % 300 === 299 ? 'up' : 'move') : 'down'](at)
    if (frame % 2) await player.step()
  }
}
