import { Flash } from '../../components/screen-effects/flash.js'
import { ScreenEffect } from '../../components/screen-effects/screen-effect.js'
import { Box, feature, system } from '../../core.js'
import { effectPasses } from './effect-passes.js'

const fadeFlashes = /* @__PURE__ */ system('fade-flashes', (world) => {
  const { width, height, reducedMotion } = world.screen
  world.each([Flash, Box], ({ startTick, durationTicks, alpha }, box, entity) => {
    const left = 1 - (world.tick - startTick) / durationTicks
    if (left <= 0) return world.despawn(entity)
    box.alpha = alpha * left * (reducedMotion ? 0.25 : 1)
    // It still covers the screen when the stage is moved.
    box.width = width * 3
    box.height = height * 3
  })
})

/** Runs and draws `flash()` and `screenEffect()`. */
export const screenEffects = /* @__PURE__ */ feature('screenEffects', {
  definitions: [Flash, ScreenEffect],
  prefix: '@',
  beforeRender: [fadeFlashes],
  presents: [Box],
  draws: [{ components: [ScreenEffect], passes: effectPasses }],
})
