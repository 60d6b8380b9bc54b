import {
  Accessible,
  ActionButton,
  actionMap,
  children,
  component,
  HitArea,
  ScreenFixed,
  Sprite,
  system,
  Transform,
  Visibility,
} from 'kata2d'
import type { Part, World } from 'kata2d'
import { pad } from './art.js'
import { enlarged } from './upright.js'

export const controls = actionMap('fox', {
  left: ['ArrowLeft', 'KeyA', 'PadLeft', 'LeftStickLeft'],
  right: ['ArrowRight', 'KeyD', 'PadRight', 'LeftStickRight'],
  down: ['ArrowDown', 'KeyS', 'PadDown', 'LeftStickDown'],
  jump: ['Space', 'ArrowUp', 'KeyW', 'KeyZ', 'PadA', 'PadB'],
  pause: ['Escape', 'KeyP', 'PadStart'],
})

const Hands = component('Hands', { onScreen: true })
const Pad = component('Pad', {}, { requires: [Visibility] })

/** Each hit area is much larger than its picture, because a thumb that is watching the game drifts. */
function key(action: string, frame: number, x: number, width: number): Part {
  return [
    Transform({ x, y: -58 }),
    Sprite({ sheet: pad, frame }),
    HitArea({ width, height: 180 }),
    ActionButton({ action }),
    Accessible({ label: action[0].toUpperCase() + action.slice(1) }),
  ]
}

export const leftPad: Part = [
  ScreenFixed({ anchor: 'bottom-left' }),
  Pad,
  enlarged(),
  children(key('left', 0, 58, 116), key('right', 1, 174, 116)),
]
export const rightPad: Part = [
  ScreenFixed({ anchor: 'bottom-right' }),
  Pad,
  enlarged(),
  children(key('down', 2, -186, 92), key('jump', 3, -70, 140)),
]

export function removePad(world: World): void {
  for (const entity of world.find([Pad])) world.despawn(entity)
}

/** The pad steps aside for a keyboard or a gamepad, and comes back at a touch. */
export const showPad = system('show-pad', (world) => {
  const hands = world.shared(Hands)
  if (world.input.pressed.length) hands.onScreen = false
  if (world.input.fingers.length) hands.onScreen = true
  world.each([Visibility, Pad], (visibility) => (visibility.visible = hands.onScreen))
  world.each([Sprite, ActionButton], (sprite, { pointers }) => (sprite.alpha = pointers.length ? 1 : 0.6))
})
