import { children, scene, ScreenFixed, system } from 'kata2d'
import type { World } from 'kata2d'
import { matchOf, Room } from 'kata2d/net'
import { ICE, INK } from './art.js'
import { onCommand } from './commands.js'
import { goldButton, line, plainButton, plate, soundToggle } from './ui.js'

export function carryOn(world: World): void {
  world.pop()
}

const closeOnEscape = system('close-on-escape', (world) => {
  if (world.input.pressed.some((code) => code === 'Escape' || code === 'PadStart')) carryOn(world)
})

export const pause = scene('pause', {
  menu: true,
  background: INK,
  backgroundAlpha: 0.6,
  systems: [closeOnEscape],
  onCommand,
  setup(world) {
    const online = !matchOf(world)?.localPlayers
    world.spawn(
      ScreenFixed({ anchor: 'center' }),
      plate(384, 340),
      children(
        line(online ? `Room ${world.shared(Room).code}` : 'Paused', -126, 30),
        line(online ? 'The match goes on without you.' : 'The ice can wait.', -88, 17, ICE),
        goldButton({ text: 'Carry on', y: -28, onClick: carryOn }),
        soundToggle(world, 44),
        plainButton({ text: 'Leave', y: 116, command: 'title' }),
      ),
    )
  },
})
