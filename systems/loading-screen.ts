import { Box } from '../components/box.js'
import { button } from '../components/button.js'
import { OnClick } from '../components/on-click.js'
import { Text } from '../components/text/text.js'
import { Theme } from '../components/theme.js'
import { Transform } from '../components/transform.js'
import { clamp } from '../src/maths/geometry.js'
import { scene } from '../src/world/scene.js'
import { system } from '../src/world/system.js'
import type { World } from '../src/world/types.js'

const BAR_WIDTH = 200

/** A load that is over by then shows nothing, instead of a flash. */
const DELAY_TICKS = 6

export const retry = (world: World) => world.retry()

const showProgress = /* @__PURE__ */ system('show-progress', (world) => {
  const { progress, failed } = world.loading
  const { x, y } = world.camera
  if (failed && world.find([OnClick]).length) return
  for (const entity of world.find([])) world.despawn(entity)
  const alpha = failed ? 1 : clamp((world.tick - DELAY_TICKS) / DELAY_TICKS, 0, 1)
  world.stage.backgroundAlpha = alpha * 0.85
  if (failed) {
    world.announce('Loading failed')
    world.spawn(Transform({ x, y: y - 50 }), Text({ text: 'Loading failed' }))
    // The theme's font may be the very file that failed.
    const font = typeof world.shared(Theme).font === 'string' ? undefined : 'bold 26px sans-serif'
    world.spawn(button({ text: 'Retry', font, x, y: y + 20, onClick: retry }))
  } else {
    const width = 8 + (BAR_WIDTH - 8) * progress
    world.spawn(Transform({ x, y }), Box({ width: BAR_WIDTH, height: 8, radius: 4, alpha: alpha / 4 }))
    world.spawn(Transform({ x: x - (BAR_WIDTH - width) / 2, y }), Box({ width, height: 8, radius: 4, alpha }))
  }
})

/** A progress bar, and a button to try again if a load fails. */
export const loadingScreen = /* @__PURE__ */ scene('loading', {
  background: 0x14161c,
  backgroundAlpha: 0,
  menu: true,
  systems: [showProgress],
})
