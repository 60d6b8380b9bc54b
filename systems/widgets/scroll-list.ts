import { Layout } from '../../components/widgets/layout.js'
import { pieces } from '../../components/widgets/widget-part.js'
import {
  Accessible,
  Box,
  children,
  clamp,
  ClipArea,
  component,
  FollowPointer,
  HitArea,
  localBounds,
  Parent,
  Theme,
  Transform,
  type Entity,
  type Part,
  type PointerReport,
  type World,
} from '../../core.js'
import { checkOptions, checkPositive, claimListener, fail } from '../../src/extend/index.js'
import { checkFinite, parentOf, set } from './common.js'
import { advance, drag, RESISTANCE } from './scroll-motion.js'
import { WidgetSteps } from './step.js'
import { partsOf, retire } from './wiring.js'

/** The state of a `scrollList`. Its size is its `ClipArea`. */
export const ScrollList = /* @__PURE__ */ component(
  'ScrollList',
  {
    horizontal: false,
    /** How far it has scrolled. It runs a little past the ends while it is pulled or flung there. */
    offset: 0,
    /** The furthest that it can rest. */
    maxOffset: 0,
    /** Rows made on demand. Changing any of these three makes the rows again. */
    count: 0,
    rowSize: 64,
    row: null as ((world: World, index: number) => Part) | null,
    /** @internal Pixels a tick. */
    velocity: 0,
    /** @internal Where `scrollTo` is taking it. */
    target: NaN,
    /** @internal */
    index: -1,
    /** @internal */
    jumps: false,
    /** @internal */
    pointer: -1,
    /** @internal */
    dragging: false,
    /** @internal The offset plus the finger's place, as the finger landed. */
    grab: 0,
    /** @internal */
    lastOffset: 0,
    /** @internal */
    flung: false,
    /** @internal */
    focused: 0,
    /** @internal */
    made: [] as readonly unknown[],
  },
  {
    requires: [ClipArea],
    feature: 'widgets',
    traits: [/* @__PURE__ */ WidgetSteps({ 'scroll-lists': scrollLists })],
  },
)

/** On each row that a list has made. */
export const ListRow = /* @__PURE__ */ component('ListRow', { index: 0 }, { requires: [Transform] })

/** The window of a `scrollList` and, for a long list, how to make each row as it comes into view. */
export interface ScrollListOptions {
  readonly x?: number
  readonly y?: number
  readonly width: number
  readonly height: number
  readonly label: string
  readonly horizontal?: boolean
  /**
   * For a long list: `row` is called for each index as it nears the view, and its entity is despawned once it
   * has left. A row is centred in a strip `rowSize` long, and should keep no state of its own.
   */
  readonly count?: number
  readonly rowSize?: number
  readonly row?: (world: World, index: number) => Part
  /** For a short one: the space between the items given after the options. */
  readonly gap?: number
}

/** A clipped list that scrolls by finger, wheel and focus. */
export function scrollList(options: ScrollListOptions, ...items: Part[]): Part {
  checkOptions('scrollList()', options, 'x y width height label horizontal count rowSize row gap')
  const { x, y, width, height, label, gap = 8, ...fields } = options
  const { horizontal, row, rowSize = 1 } = fields
  checkPositive(`The rowSize of '${label}'`, rowSize)
  if (fields.count && !row) fail(`List '${label}' needs both count and row.`)
  if (row && items.length) fail(`List '${label}' takes a row function or items, not both.`)
  const layout = Layout(horizontal ? { columns: Infinity, anchorX: 0 } : { anchorY: 0 })
  return [
    Transform({ x, y }),
    ClipArea({ width, height }),
    HitArea,
    Accessible({ role: 'group', label }),
    ScrollList(fields),
    pieces(
      ScrollList,
      [FollowPointer, !row && [layout, Layout({ gap, padding: gap }), children(...items)]],
      // Above rows that are spawned later.
      [Box({ radius: 2, alpha: 0 }), Transform({ z: 0.5 })],
    ),
  ]
}

export function onListPointer(world: World, entity: Entity, report: PointerReport): boolean {
  return world.has(entity, ScrollList) && drag(world, world.get(entity, ScrollList), report)
}

/** Scrolls a list to an offset, or until the row or item at an index is in its middle. */
export function scrollTo(
  world: World,
  list: Entity,
  options: { index?: number; offset?: number; instant?: boolean },
): void {
  checkOptions('scrollTo()', options, 'index offset instant')
  const { index = -1, offset = 0, instant = false } = options
  set(world, list, ScrollList, { index, target: offset, jumps: instant })
}

/** Turns a wanted index into an offset. This waits for the layout, so that `scrollTo` works in `setup`. */
function aimAtIndex(world: World, entity: Entity, content: Entity, length: number): void {
  const list = world.get(entity, ScrollList)
  if (list.index < 0) return
  const item = world.children(content)[list.index] ?? world.children(content).at(-1)
  const centre = list.row
    ? (list.index + 0.5) * list.rowSize
    : item
      ? world.get(item, Transform)[list.horizontal ? 'x' : 'y']
      : 0
  Object.assign(list, { target: centre - length / 2, index: -1 })
}

/** Scrolls a control that has just taken focus into view, with room to see its neighbour. */
function revealFocus(world: World, entity: Entity, content: Entity, length: number): void {
  const list = world.get(entity, ScrollList)
  const { focused } = world.input
  if (focused === list.focused) return
  // Focus that moves only because its row has scrolled away must not call the list back.
  const leaving = list.focused && !world.alive(list.focused as Entity) && !Number.isNaN(list.target)
  list.focused = focused
  if (leaving || !world.has(focused, Transform)) return
  const axis = list.horizontal ? 'x' : 'y'
  let centre = 0
  let above = focused
  for (; above && above !== content; above = parentOf(world, above))
    centre += world.get(above, Transform)[axis]
  if (!above) return
  const size = localBounds(world, focused)[list.horizontal ? 'width' : 'height']
  const margin = Math.min(size * 1.5, length / 2)
  list.target = clamp(list.offset, centre + margin - length, centre - margin)
}

/** Keeps rows for all that can be drawn before the next tick: the last view, this one, and a margin. */
function makeRows(world: World, entity: Entity, content: Entity, length: number): void {
  const list = world.get(entity, ScrollList)
  const { row, count, rowSize, offset, lastOffset, horizontal } = list
  const recipe = [row, count, rowSize]
  const stale = recipe.some((value, index) => value !== list.made[index])
  if (stale) list.made = recipe
  const margin = Math.max(length / 2, 2 * rowSize)
  const first = Math.max(Math.floor((Math.min(offset, lastOffset) - margin) / rowSize), 0)
  const end = Math.min(Math.ceil((Math.max(offset, lastOffset) + length + margin) / rowSize), count)
  const kept = new Set<number>()
  for (const child of world.children(content)) {
    const { index } = world.get(child, ListRow)
    if (stale || index < first || index >= end) world.despawn(child)
    else kept.add(index)
  }
  for (let index = first; index < end; index++) {
    if (kept.has(index)) continue
    const place = Transform({ [horizontal ? 'x' : 'y']: (index + 0.5) * rowSize })
    world.spawn(Parent({ entity: content }), ListRow({ index }), row!(world, index), place)
  }
}

function showContent(world: World, entity: Entity, content: Entity, length: number): void {
  const { horizontal, offset, lastOffset, maxOffset, dragging, pointer } = world.get(entity, ScrollList)
  const past = offset < 0 || offset > maxOffset
  const start = -length / 2
  const [low, high] = past ? [-Infinity, Infinity] : [start - maxOffset, start]
  set(world, content, Transform, horizontal ? { x: start - offset } : { y: start - offset })
  set(world, content, FollowPointer, {
    pointer: dragging ? pointer : -1,
    rate: past ? RESISTANCE : 1,
    ...(horizontal
      ? { minX: low, maxX: high, minY: 0, maxY: 0 }
      : { minX: 0, maxX: 0, minY: low, maxY: high }),
  })

  const [, bar] = partsOf(world, entity, ScrollList)
  const { width, height } = world.get(entity, ClipArea)
  const size = Math.max((length * length) / (length + maxOffset), 32) - 8
  const place = (length - 8 - size) * (clamp(offset / (maxOffset || 1), 0, 1) - 0.5)
  const alpha = !maxOffset ? 0 : dragging || offset !== lastOffset ? 0.6 : 0.25
  set(world, bar, Transform, horizontal ? { x: place, y: height / 2 - 5 } : { x: width / 2 - 5, y: place })
  set(world, bar, Box, {
    width: horizontal ? size : 4,
    height: horizontal ? 4 : size,
    color: world.shared(Theme).text,
    alpha,
  })
}

function scrollLists(world: World): void {
  retire(world, ScrollList, { role: 'group', onPointer: onListPointer })
  world.each([ScrollList, ClipArea], (list, { width, height }, entity) => {
    const [content] = partsOf(world, entity, ScrollList)
    claimListener(world, entity, ScrollList, onListPointer)
    checkFinite(entity, 'for its ScrollList', { width, height })
    set(world, entity, HitArea, { width, height })
    const length = list.horizontal ? width : height
    const total = list.row
      ? list.count * list.rowSize
      : world.get(content, Layout)[list.horizontal ? 'width' : 'height']
    const maxOffset = Math.max(total - length, 0)
    // A list that has become shorter does not spring back from far past its new end.
    const cut = maxOffset < list.maxOffset ? Math.max(list.offset - maxOffset, 0) : 0
    Object.assign(list, { maxOffset, offset: list.offset - cut, grab: list.grab - cut })
    aimAtIndex(world, entity, content, length)
    revealFocus(world, entity, content, length)
    if (list.jumps) Object.assign(list, { offset: clamp(list.target, 0, list.maxOffset), jumps: false })

    const from = list.offset
    advance(world, list, length)
    if (list.flung) {
      // The content was last drawn under the finger, ahead of the last tick, so it glides on from there.
      world.teleport(
        content,
        list.horizontal ? { x: list.offset - from, y: 0 } : { x: 0, y: list.offset - from },
      )
      list.flung = false
    } else if (Math.abs(list.offset - list.lastOffset) > 2 * length) {
      world.teleport(content)
      list.lastOffset = list.offset
    }
    if (list.row) makeRows(world, entity, content, length)
    showContent(world, entity, content, length)
    list.lastOffset = list.offset
  })
}
