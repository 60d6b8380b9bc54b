// An emulated density changes only what scripts are told, so this starts a browser that really has one.
import { expect, inject, test } from 'vitest'
import { chromiumPath, launchChromium } from './chromium.js'
import { installKit } from './kit.js'

test.skipIf(!chromiumPath).for([1.25, 2.625])(
  'at a ratio of %d, a canvas has the pixels that it covers',
  async (ratio) => {
    const browser = await launchChromium([`--force-device-scale-factor=${ratio}`])
    try {
      const page = await browser.newPage({ viewport: null })
      await page.addInitScript(installKit)
      await page.goto(`${inject('origin')}/tests/browser/blank.html`)
      const sizes = await page.evaluate(async () => {
        const { game, scene, start } = window.kit
        const found = []
        for (let offset = 0; offset < 12; offset++) {
          const css = `position:absolute;left:${offset}px;top:${offset / 2}px;width:${101 + offset * 3}px;height:77.7px`
          const { canvas } = await start(game({ start: scene('main'), width: 9, height: 9 }), {
            css,
            renderer: 'canvas',
          })
          const [entry] = await new Promise((resolve) => new ResizeObserver(resolve).observe(canvas))
          const [{ inlineSize, blockSize }] = entry.devicePixelContentBoxSize
          found.push({ has: [canvas.width, canvas.height], covers: [inlineSize, blockSize] })
        }
        return found
      })
      expect(sizes[0].has[0]).toBe(Math.round(101 * ratio))
      expect(sizes.map(({ has }) => has)).toEqual(sizes.map(({ covers }) => covers))
    } finally {
      await browser.close()
    }
  },
)
