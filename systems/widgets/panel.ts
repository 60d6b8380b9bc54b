import { Panel, PanelShown } from '../../components/widgets/panel.js'
import { Box, HitArea, sheetFrame, Sprite, system, Theme, Transform } from '../../core.js'
import { fail } from '../../src/extend/index.js'
import { set } from './common.js'
import { extentOf } from './layout.js'
import { partsOf, retire } from './wiring.js'

/** The four edges of three strips. Borders that do not fit shrink together. */
function cuts(length: number, before: number, after: number): number[] {
  const shrink = Math.min(length / (before + after), 1) || 0
  return [0, before * shrink, length - after * shrink, length]
}

export const panels = /* @__PURE__ */ system('panels', (world) => {
  const { surface, radius } = world.shared(Theme)
  retire(world, Panel, { onPointer: null })
  world.each([Panel, PanelShown, HitArea], (own, shown, area, entity) => {
    const { sheet, frame, borders, tint } = own
    const { x, y, width, height } = extentOf(world, entity)
    // A layout gives a panel its size, so a write to the panel's own is undone.
    own.width = width
    own.height = height
    const inputs = [sheet, frame, tint, x, y, width, height, surface, radius, ...(borders ?? [])]
    const last = shown.inputs
    if (inputs.length === last.length && inputs.every((value, index) => value === last[index])) return
    shown.inputs = inputs
    const slices = partsOf(world, entity, Panel)
    if (!sheet !== (slices.length === 1))
      fail('A panel cannot change between a box and an image. Spawn another.')
    Object.assign(area, { width, height, offsetX: x + width / 2, offsetY: y + height / 2 })
    if (!sheet) {
      set(world, slices[0], Transform, { x: area.offsetX, y: area.offsetY })
      set(world, slices[0], Box, { width, height, color: surface, radius: radius * 1.5 })
    } else {
      const image = sheetFrame(world, sheet, frame)
      const [top, right, bottom, left] = borders ?? image.borders ?? [0, 0, 0, 0]
      const [us, vs] = [cuts(image.width, left, right), cuts(image.height, top, bottom)]
      const [xs, ys] = [cuts(width, left, right), cuts(height, top, bottom)]
      slices.forEach((slice, index) => {
        const [i, j] = [index % 3, Math.floor(index / 3)]
        const crop = { x: us[i], y: vs[j], width: us[i + 1] - us[i], height: vs[j + 1] - vs[j] }
        const scaleX = crop.width && (xs[i + 1] - xs[i]) / crop.width
        const scaleY = crop.height && (ys[j + 1] - ys[j]) / crop.height
        set(world, slice, Transform, { x: x + xs[i], y: y + ys[j], scaleX, scaleY })
        set(world, slice, Sprite, { sheet, frame, tint, crop, anchorX: 0, anchorY: 0 })
      })
    }
  })
})
