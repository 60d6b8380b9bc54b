import { backward, cropped, frameOf } from '../../src/assets/frames.js'
import type { Brush } from '../../src/draw/brush.js'
import type { SceneWorld } from '../../src/kernel/runtime.js'

/** Covers the visible screen and no more, so that a scene moved aside uncovers the ones below. */
export function paintBackground({ stage, screen, runtime }: SceneWorld, brush: Brush): void {
  const { background } = stage
  brush.row = 0
  brush.alpha = stage.backgroundAlpha
  brush.color(typeof background === 'number' ? background : 0xffffff, 1)
  if (typeof background === 'number') brush.box(screen, 0, 0)
  else if (background) {
    const frame = frameOf(background, runtime.library.dataOf(background), 0)
    const scale = Math.max(screen.width / frame.width, screen.height / frame.height)
    const width = screen.width / scale
    const height = screen.height / scale
    const part = cropped(frame, {
      x: (frame.width - width) / 2,
      y: (frame.height - height) / 2,
      width,
      height,
    })
    // The crop is rounded to whole texels, so it is stretched that little bit to leave no gap.
    brush.image({ ...part, inner: frame.inner.width < 0 ? backward(screen) : screen }, 0, 0, 1, 1, 0)
  }
}
