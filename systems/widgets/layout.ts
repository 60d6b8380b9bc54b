import { Layout, Unplaced } from '../../components/widgets/layout.js'
import { Panel } from '../../components/widgets/panel.js'
import { localBounds, system, Transform, Visibility, type Entity, type Rect, type World } from '../../core.js'
import { fail } from '../../src/extend/index.js'
import { checkFinite, set } from './common.js'

const ALIGNMENTS = { left: 0, center: 0.5, right: 1 }

/** The rectangle that a layout or a panel covers, in its entity's own space. */
export function extentOf(world: World, entity: Entity): Rect {
  const laidOut = world.has(entity, Layout)
  const { width, height } = laidOut ? world.get(entity, Layout) : world.get(entity, Panel)
  const { anchorX, anchorY } = laidOut ? world.get(entity, Layout) : Layout.defaults
  return { x: -anchorX * width, y: -anchorY * height, width, height }
}

/** An item's rectangle about its position. Its scale counts, and its rotation does not. */
function measure(world: World, item: Entity, done: Set<Entity>): Rect {
  if (world.has(item, Layout)) arrange(world, item, done)
  const { x, y, width, height } =
    world.has(item, Layout) || world.has(item, Panel) ? extentOf(world, item) : localBounds(world, item)
  const { scaleX, scaleY } = world.get(item, Transform)
  checkFinite(item, 'to be laid out', { width, height, scaleX, scaleY, offset: x + y })
  return {
    x: Math.min(x * scaleX, (x + width) * scaleX),
    y: Math.min(y * scaleY, (y + height) * scaleY),
    width: Math.abs(width * scaleX),
    height: Math.abs(height * scaleY),
  }
}

/** Where each of a run of cells starts, and in the last place, where they all end. */
function edgesOf(sizes: readonly number[], gap: number, padding: number): number[] {
  const edges = [padding]
  sizes.forEach((size, index) => edges.push(edges[index] + size + (index < sizes.length - 1 ? gap : 0)))
  return edges
}

function arrange(world: World, entity: Entity, done: Set<Entity>): void {
  if (done.has(entity)) return
  done.add(entity)
  const layout = world.get(entity, Layout)
  const { gap, padding, align } = layout
  if (!(layout.columns >= 1)) fail(`A layout needs at least 1 column, not ${layout.columns}.`)
  checkFinite(entity, 'for its Layout', { gap, padding })
  const items = world
    .children(entity)
    .filter(
      (item) =>
        !world.has(item, Unplaced) && (!world.has(item, Visibility) || world.get(item, Visibility).visible),
    )
  const columns = Math.min(Math.floor(layout.columns), items.length)
  const rects = items.map((item) => measure(world, item, done))
  const widths: number[] = []
  const heights: number[] = []
  const cellOf = (index: number) => [index % columns, Math.floor(index / columns)]
  rects.forEach(({ width, height }, index) => {
    const [across, down] = cellOf(index)
    widths[across] = Math.max(widths[across] ?? 0, width)
    heights[down] = Math.max(heights[down] ?? 0, height)
  })
  const lefts = edgesOf(widths, gap, padding)
  const tops = edgesOf(heights, gap, padding)
  layout.width = lefts.at(-1)! + padding
  layout.height = tops.at(-1)! + padding
  const whole = extentOf(world, entity)
  rects.forEach(({ x, y, width, height }, index) => {
    const [across, down] = cellOf(index)
    set(world, items[index], Transform, {
      x: whole.x + lefts[across] + (widths[across] - width) * ALIGNMENTS[align] - x,
      y: whole.y + tops[down] + (heights[down] - height) / 2 - y,
    })
  })
}

export const layouts = /* @__PURE__ */ system('layouts', (world) => {
  const done = new Set<Entity>()
  for (const entity of world.find([Layout])) arrange(world, entity, done)
})
