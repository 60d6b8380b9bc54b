import { ActionButton } from '../../components/actions/action-button.js'
import { Holding } from '../../components/actions/holding.js'
import { Stick } from '../../components/actions/stick.js'
import { Accessible, system } from '../../core.js'
import { releaseListener } from '../../src/extend/index.js'
import { onPointer as onButtonPointer, pulse } from './action-button.js'
import { onPointer as onStickPointer } from './stick.js'

/** Takes the wiring off an entity that is no longer a control. Losing `Holding` releases its actions. */
export const retireControls = /* @__PURE__ */ system('retire-controls', (world) => {
  world.each([Holding], (_, entity) => {
    if (world.has(entity, ActionButton) || world.has(entity, Stick)) return
    for (const run of [onButtonPointer, onStickPointer]) releaseListener(world, entity, run)
    if (world.has(entity, Accessible) && world.get(entity, Accessible).onInput === pulse)
      world.get(entity, Accessible).onInput = null
    world.remove(entity, Holding)
  })
})
