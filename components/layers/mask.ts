import {
  component,
  NO_ENTITY,
  toLocal,
  Transform,
  type Component,
  type Entity,
  type Point,
} from '../../core.js'
import { Arranged, Gridded, Hiding, Placement, Shape, type RawWorld } from '../../src/extend/index.js'
import { LayerArranger } from './arranger.js'
import { Layered, type LayerMaker } from './layered.js'
import { MaskedLayers } from './paint/masked-layers.js'
import { Sources } from './sources.js'

const maker: LayerMaker = {
  order: Infinity,
  steady: true,
  sourceOf: ({ table }, row) => table.store(Mask).columns.entity[row],
  wrap({ world, row, run, viewpoint, rendering }, passes, source, earlier) {
    const { entity, invert } = world.table.store(Mask).columns
    if (!entity[row]) return passes
    if (!source.length) return invert[row] ? passes : []
    const masked = { passes, source, invert: !!invert[row] }
    const last = earlier.at(-1)?.drawer
    if (!(last instanceof MaskedLayers))
      return [{ ...rendering.baseOf(run, viewpoint), drawer: new MaskedLayers(masked) }]
    last.layers.push(masked)
    return []
  },
}

/** Shows an entity and its children, and lets them be hit, only where another entity draws. That one is not itself shown. */
export const Mask: Component<{ entity: Entity; invert: boolean }> = /* @__PURE__ */ component(
  'Mask',
  {
    /** What this entity and its children draw is the mask, by its alpha. With none, nothing is masked. */
    entity: NO_ENTITY,
    /** Shows what is outside the mask, and hides what is inside. */
    invert: false as boolean,
  },
  {
    prefix: '@',
    requires: [Transform],
    traits: [
      /* @__PURE__ */ Layered(maker),
      /* @__PURE__ */ Arranged(LayerArranger),
      /* @__PURE__ */ Hiding(hides),
    ],
  },
)

/** A mask and its children are never hit. */
function hides(world: RawWorld, row: number, point: Point): boolean {
  const sources = world.cached(Sources).update()
  const placement = world.cached(Placement)
  for (let above = row; above; above = placement.parentRow(above))
    if (sources.rows.has(above) || isMaskedAway(world, above, point)) return true
  return false
}

function isMaskedAway(world: RawWorld, row: number, point: Point): boolean {
  const source = world.cached(Sources).byUser.get(row)
  if (source === undefined) return false
  return (source > 0 && shows(world, source, point)) === !!world.table.store(Mask).columns.invert[row]
}

/** A game never sees pixels, so this goes by the hit areas or the shapes of a mask and its children. */
function shows(world: RawWorld, row: number, point: Point): boolean {
  const entity = world.table.ids[row] as Entity
  if (!world.cached(Placement).of(row).visible || isMaskedAway(world, row, point)) return false
  const local = toLocal(world, entity, point)
  if (world.cached(Shape).of(row, false, true).contains(local)) return true
  const grid = world.table.traitOf(row, Gridded)?.(world, row)
  if (
    grid &&
    (!grid.orthogonal || grid.read(Math.floor(local.x / grid.width), Math.floor(local.y / grid.height)))
  )
    return true
  const { rows } = world.cached(Sources)
  return world
    .children(entity)
    .map((child) => world.rowOf(child))
    .some((child) => !rows.has(child) && shows(world, child, point))
}
