import { actionMap } from 'kata2d'

export const controls = actionMap('witch', {
  left: ['ArrowLeft', 'KeyA', 'PadLeft', 'LeftStickLeft'],
  right: ['ArrowRight', 'KeyD', 'PadRight', 'LeftStickRight'],
  up: ['ArrowUp', 'KeyW', 'PadUp', 'LeftStickUp'],
  down: ['ArrowDown', 'KeyS', 'PadDown', 'LeftStickDown'],
  pause: ['Escape', 'KeyP', 'PadStart'],
})
