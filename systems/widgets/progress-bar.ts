import { Accessible } from '../../components/accessible.js'
import { Box } from '../../components/box.js'
import { Theme } from '../../components/theme.js'
import { ProgressBar } from '../../components/widgets/progress-bar.js'
import { clamp } from '../../src/maths/geometry.js'
import { system } from '../../src/world/system.js'
import { set, showFill } from './common.js'

export const progressBars = /* @__PURE__ */ system('progress-bars', (world) => {
  const { track, accent, radius } = world.shared(Theme)
  world.each([ProgressBar, Box, Accessible], (own, box, accessible, entity) => {
    const [fill] = world.children(entity)
    const value = (accessible.value = clamp(own.value, 0, 1))
    Object.assign(box, { color: track, radius })
    set(world, fill, Box, { height: box.height, color: accent, radius })
    showFill(world, fill, -box.width / 2, box.width * value)
  })
})
