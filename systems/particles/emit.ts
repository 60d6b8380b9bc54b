import { Cloud } from '../../components/particles/cloud.js'
import { Emitter } from '../../components/particles/emitter.js'
import { checkEmission, longestLife } from '../../components/particles/style.js'
import {
  clamp,
  Layer,
  Parent,
  ScreenFixed,
  system,
  Transform,
  Visibility,
  type Entity,
  type Fields,
} from '../../core.js'
import { Placement, rawWorld, type RawWorld } from '../../src/extend/index.js'

const AT_REST = { a: 1, b: 0, c: 0, d: 1, x: 0, y: 0 }

/** Feeds each emitter's cloud, and despawns the clouds that have emptied. A second run in a tick does nothing. */
export const emit = /* @__PURE__ */ system('emit', (world) => {
  world.each([Emitter], (emitter, entity) => feed(rawWorld(world), emitter, entity))
  world.each([Cloud], ({ style, fedTick }, entity) => {
    if (world.tick - fedTick >= longestLife(style!)) world.despawn(entity)
  })
})

function feed(world: RawWorld, emitter: Fields<typeof Emitter>, entity: Entity): void {
  const { tick, table } = world
  const { width, height, tint, local } = emitter
  // A tween that overshoots may take the rate below zero.
  const perTick = Math.max(emitter.perTick, 0)
  const style = checkEmission('Emitter.perTick', emitter.style, perTick)
  const life = longestLife(style)
  const row = table.rowOf(entity)
  const placement = world.cached(Placement)
  const { a, b, c, d, x, y } = local ? AT_REST : placement.of(row)
  let { cloud } = emitter
  let since = tick - 1
  const clouds = table.store(Cloud)
  const fed = world.has(cloud, Cloud) && clouds.columns.style[table.rowOf(cloud)]
  if (fed !== style || world.has(cloud, Parent) !== local) {
    if (!perTick) return
    if (!cloud) since -= clamp(Math.floor(emitter.warmUpTicks), 0, life)
    emitter.cloud = cloud = world.spawn(
      // It owes the rest of a particle, so that a slow stream starts at once.
      Cloud({ style, fedTick: since, x, y, remainder: Math.max(1 - perTick, 0) }),
      local ? Parent({ entity }) : [Layer, Visibility],
    )
  }
  if (!local) shadow(world, cloud, placement)

  // The columns are used, since a checked write would walk through every puff in every tick.
  const { columns } = clouds
  const at = table.rowOf(cloud)
  if (!perTick) return
  let jumped = columns.fedTick[at] < since
  for (let up = row; up; up = placement.parentRow(up))
    jumped ||= world.teleported.has(table.ids[up] as Entity)
  // A paused world is not fed, but its teleports last only until the next render.
  if (jumped) [columns.x[at], columns.y[at]] = [x, y]
  if (columns.fedTick[at] === tick) return
  const fromX = columns.x[at]
  const fromY = columns.y[at]
  const before = columns.puffs[at]
  let ended = 0
  while (ended < before.length && tick - before[ended][0] >= life) ended++
  const puffs = before.slice(ended)
  while (since++ < tick) {
    const count = Math.floor((columns.remainder[at] += perTick) + 1e-9)
    columns.remainder[at] -= count
    if (count) puffs.push([since, count, width, height, tint, a, b, c, d, x, y, fromX, fromY])
  }
  columns.puffs[at] = puffs
  columns.fedTick[at] = tick
  columns.x[at] = x
  columns.y[at] = y
}

/** Keeps a cloud that has no parent in its emitter's place in the draw order. Only a change is written. */
function shadow(world: RawWorld, cloud: Entity, { z, layer, fixed, visible, alpha }: Placement): void {
  const shown = visible ? alpha : 0
  const { table } = world
  const row = table.rowOf(cloud)
  if (table.store(Transform).columns.z[row] !== z) world.get(cloud, Transform).z = z
  if (table.store(Layer).columns.order[row] !== layer) world.get(cloud, Layer).order = layer
  if (table.store(Visibility).columns.alpha[row] !== shown) world.get(cloud, Visibility).alpha = shown
  if (world.has(cloud, ScreenFixed) !== fixed) world[fixed ? 'add' : 'remove'](cloud, ScreenFixed)
}
