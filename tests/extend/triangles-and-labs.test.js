// The toolkit's drawing seams, in Canvas2D.
import { Box, component, game, scene, Transform } from 'kata2d'
import {
  boundsOf,
  cornersOf,
  drawable,
  drawTriangles,
  keptGeometry,
  labDrawer,
  packColor,
  patchOf,
  rasterize,
  writePatch,
} from 'kata2d/extend'
import { launch } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { colorAt } from '../support/pixels.js'

async function pictureOf(...parts) {
  const start = scene('start', { setup: (world) => world.spawn(...parts) })
  return (await launch(game({ start, width: 100, height: 100, background: 0 }))).screenshot()
}

test.each(['linear', 'radial'])('rasterize draws a %s gradient', async (type) => {
  const colors = [0xff0000, 0x808000, 0x00ff00, 0x0000ff]
  const stops = [
    { at: 0.1, color: 0xff0000, alpha: 1 },
    { at: 0.5, color: 0x00ff00, alpha: 1 },
    { at: 0.9, color: 0x0000ff, alpha: 1 },
  ]
  const points = cornersOf({ x: 0, y: 0, width: 100, height: 100 })
  const uvs = points.map(({ x, y }) => ({ x: (x - 0.5) / 100, y: (y - 0.5) / 100 }))
  const patch = patchOf(points, [0, 1, 2, 0, 2, 3])
  const fields = component('Shaded')
  const Shaded = drawable(fields, {
    paintRows: keptGeometry(fields, (_, { row }) => ({
      row,
      drawerOf: drawTriangles,
      bounds: () => boundsOf(points),
      write(writer) {
        writer.use({ type, stops })
        writePatch(writer, patch, { points, uvs, colors: packColor(0xffffff, 1) })
        return patch.indices
      },
      draw2d(painter, matrix, shot, before) {
        rasterize(painter, matrix, shot, [before, this])
      },
    })),
  })
  const shot = await pictureOf(Shaded)
  const pointAt = (share) => (type === 'linear' ? [share, 70] : [share * 0.6, share * 0.8])
  const found = [5, 30, 50, 95].map((share) => colorAt(shot, ...pointAt(share)))
  found.forEach((color, index) => {
    for (const bits of [0, 8, 16])
      expect(Math.abs(((color >> bits) & 255) - ((colors[index] >> bits) & 255))).toBeLessThanOrEqual(4)
  })
})

test('a lab takes an area with no size, as that of something off the screen is', async () => {
  const COPY = { glsl: '', js: (_, first) => first }
  const nowhere = { x: 0, y: 0, width: 0, height: 0 }
  const drawer = labDrawer((lab, _, viewport) => {
    for (const image of [lab.capture([], nowhere, viewport), lab.grab(nowhere, viewport)])
      lab.show(lab.run(COPY, {}, [image]), nowhere, viewport.clip, viewport, 'normal')
  })
  const Effect = drawable(component('Effect'), { passes: (_, __, base) => [{ ...base, drawer }] })
  expect(colorAt(await pictureOf(Transform({ x: 50, y: 50 }), Box, Effect), 50, 50)).toBe(0xffffff)
})
