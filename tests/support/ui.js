import { actions, dragging, gestures, scene, transitions, widgets } from 'kata2d'
import { play } from './games.js'

export const EVERYTHING = {
  width: 400,
  height: 600,
  use: [actions, dragging, gestures, transitions, widgets],
}

/** Launches a 400×600 game with every feature, whose one scene spawns an entity for each of `parts`. */
export async function ui(parts = [], sceneOptions = {}, launchOptions = {}, settings = {}) {
  const entities = []
  const setup = (world) => void entities.push(...parts.map((part) => world.spawn(part)))
  const player = await play(
    scene('main', { setup, ...sceneOptions }),
    { ...EVERYTHING, ...settings },
    launchOptions,
  )
  return { player, world: player.world, entities }
}

/** A handler that notes its last argument in its `seen`. */
export function recorder() {
  const seen = []
  return Object.assign((...values) => void seen.push(values.at(-1)), { seen })
}

export function control(player, label) {
  return player.controls.find((other) => other.label === label)
}

export function centre(player, label) {
  const { x, y, width, height } = control(player, label).box
  return { x: x + width / 2, y: y + height / 2 }
}

/** Presses each key in turn, and gives the label that has focus after each. */
export async function walk(player, ...codes) {
  const labels = []
  for (const code of codes) {
    await player.press(code)
    labels.push(player.focused?.label)
  }
  return labels
}

/** Up to three fingers that land, wander, lift and are cancelled as the dice say. */
export function randomFingers(player, roll) {
  const fingers = new Map()
  return {
    act() {
      const pointer = roll(3)
      const finger = fingers.get(pointer)
      const choice = roll(40)
      // Now and then a finger lands again without having been seen to lift.
      if (!finger || choice === 0) {
        fingers.set(pointer, { pointer, x: roll(400), y: roll(600) })
        player.down(fingers.get(pointer))
      } else if (choice < 30) {
        player.move(Object.assign(finger, { x: finger.x + roll(81) - 40, y: finger.y + roll(81) - 40 }))
      } else {
        if (choice < 38) player.up(finger)
        else player.cancel(pointer)
        fingers.delete(pointer)
      }
    },
    leaveApp() {
      player.deactivate()
      player.activate()
      fingers.clear()
    },
    liftAll() {
      for (const finger of fingers.values()) player.up(finger)
      fingers.clear()
    },
  }
}
