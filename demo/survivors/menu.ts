import { AnimationFrames, Box, cos, Emitter, sin, Sprite, Text, tilemap, Transform } from 'kata2d'
import type { World } from 'kata2d'
import { enemies, garden, GOLD, INK, items, ITEMS, MINT, witch } from './art.js'
import { Best, bestText } from './best.js'
import { fireflies } from './effects.js'
import { KINDS } from './enemies.js'
import { gardenSize } from './garden.js'
import { TURN } from './rules.js'
import { goldButton, line, soundToggle, words } from './ui.js'

/** The witch in her pool of light, with enemies all round. */
function showSiege(world: World, x: number, y: number): void {
  const corner = gardenSize(world) / 2
  world.spawn(tilemap({ map: garden, x: x - corner, y: y - corner, z: -2 }))
  world.spawn(
    Transform({ x, y, z: -2 }),
    Box({ width: corner * 2, height: corner * 2, color: INK, alpha: 0.72 }),
  )
  world.spawn(Transform({ x, y, scaleX: 13, scaleY: 11 }), Sprite({ sheet: items, frame: ITEMS.halo }))
  for (let index = 0; index < 14; index++) {
    const angle = ((index + 0.5) / 14) * TURN
    world.spawn(
      Transform({ x: x + cos(angle) * 178, y: y + 10 + sin(angle) * 118, scaleX: 1.7, scaleY: 1.7 }),
      Sprite({ sheet: enemies, flipX: cos(angle) > 0 }),
      AnimationFrames({ clip: KINDS[index % KINDS.length].name, ticksPerFrame: 4 + (index % 3) }),
    )
  }
  world.spawn(
    Transform({ x, y, scaleX: 3, scaleY: 3 }),
    Sprite({ sheet: witch }),
    AnimationFrames({ clip: 'walk', ticksPerFrame: 7 }),
  )
  world.spawn(
    Transform({ x, y, z: -1 }),
    Emitter({ style: fireflies, width: 520, height: 760, perTick: 0.5, warmUpTicks: 90 }),
  )
}

export function showMenu(world: World, startRun: (world: World) => void): void {
  showSiege(world, 240, 370)
  world.spawn(
    Transform({ x: 240, y: 110 }),
    words('Night Garden', 56, GOLD),
    Text({ width: 440, maxLines: 1, outline: 5, outlineColor: INK }),
  )
  world.spawn(
    Transform({ x: 240, y: 168 }),
    line(world.shared(Best).seconds ? bestText(world) : 'Hold back the horde until dawn', 19, MINT),
  )
  world.spawn(goldButton({ text: 'Play', x: 240, y: 596, onClick: startRun }))
  world.spawn(soundToggle(world), Transform({ x: 240, y: 672 }))
  world.spawn(Transform({ x: 240, y: 742 }), line('Drag to move. Spells aim themselves.', 16))
}
