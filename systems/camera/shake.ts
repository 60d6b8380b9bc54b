import { Shake } from '../../components/camera/shake.js'
import { cos, sin, system, type World } from '../../core.js'
import { checkOptions, fail, rawWorld } from '../../src/extend/index.js'

/** How far and for how long `shake` moves the picture. */
export interface ShakeOptions {
  /** How far the picture moves at first, in pixels of the screen. The default is 8. */
  readonly strength?: number
  /** The default is 10. */
  readonly durationTicks?: number
}

/** The golden angle. Turning by it on every tick throws the picture to and fro, and never the same way twice. */
const TURN = 2.399963229728653

/** Shakes the picture of a world. A shake that is still stronger than the new one carries on instead. */
export function shake(world: World, options: ShakeOptions = {}): void {
  checkOptions('shake()', options, 'strength durationTicks')
  rawWorld(world).game.require('camera', 'shake()')
  const { strength = 8, durationTicks = 10 } = options
  if (!(Number.isFinite(strength) && strength >= 0 && durationTicks > 0))
    fail(
      `shake() needs a strength of 0 or more and durationTicks above 0, not ${strength} and ${durationTicks}.`,
    )
  if (strength >= strengthOf(world))
    Object.assign(world.local(Shake), { strength, durationTicks, startTick: world.tick })
}

function strengthOf(world: World): number {
  const { strength, startTick, durationTicks } = world.local(Shake)
  return strength * Math.max(1 - (world.tick - startTick) / durationTicks, 0)
}

export const shakeCamera = /* @__PURE__ */ system('shake-camera', (world) => {
  // A paused world would stay thrown to one side.
  const calm = world.screen.reducedMotion || !rawWorld(world).ticking
  const reach = calm ? 0 : strengthOf(world)
  world.camera.shakeX = reach && reach * cos(world.tick * TURN)
  world.camera.shakeY = reach && reach * sin(world.tick * TURN)
})
