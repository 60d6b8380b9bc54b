import { scene, system } from 'kata2d'
import type { World } from 'kata2d'
import { GOLD } from './art.js'
import { controls } from './controls.js'
import { Run } from './rules.js'
import { card, goldButton, line, overlay, plainButton, soundToggle } from './ui.js'

export function pauseRun(world: World): void {
  if (world.onTop && !world.local(Run).ended) world.push(pause)
}

export const pauseKeys = system('pause-keys', (world) => {
  if (controls.pressed(world, 'pause')) pauseRun(world)
})

const resumeKeys = system('resume-keys', (world) => {
  if (controls.pressed(world, 'pause')) world.pop(pause)
})

const pause = scene('pause', {
  ...overlay,
  systems: [resumeKeys],
  setup(world) {
    world.spawn(
      card(
        line('Paused', 38, GOLD),
        goldButton({ text: 'Resume', onClick: () => world.pop(pause) }),
        plainButton({ text: 'Menu', command: 'menu' }),
        soundToggle(world),
      ),
    )
  },
})
