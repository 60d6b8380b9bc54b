import { histories, History, MAX_LENGTH_TICKS, placesFor } from '../../components/meshes/history.js'
import { Trail } from '../../components/meshes/trail.js'
import { feature, system, Transform, type Entity } from '../../core.js'
import { EVERY_FIELD, fail, Placement, rawWorld } from '../../src/extend/index.js'

/** Some breaks a tick later, without those that have left a history of `count` points. */
const aged = (breaks: readonly number[], count: number) =>
  breaks.map((age) => age + 1).filter((age) => age < count)

const extendTrails = /* @__PURE__ */ system('trails', (given) => {
  const world = rawWorld(given)
  const { table, teleported, ticking } = world
  // Drawing asks for it too, and must not be the first to.
  const all = world.resource(histories)
  if (!ticking && !teleported.size) return
  if (ticking) all.ticks++
  const placement = world.cached(Placement)
  const store = table.store(Trail)
  const { lengthTicks, begun, breaks } = store.columns
  const rows = table.rows(table.matching([Trail, Transform]))
  const kept: History[] = []
  for (let i = 0, next = 0; i < rows.length; i++) {
    const row = rows[i]
    const entity = table.ids[row] as Entity
    if (!(lengthTicks[row] > 0 && lengthTicks[row] <= MAX_LENGTH_TICKS))
      fail(
        `The Trail of entity ${entity} takes a lengthTicks from 1 to ${MAX_LENGTH_TICKS}, not ${lengthTicks[row]}.`,
      )
    while (next < all.list.length && all.list[next].entity < entity) next++
    const old = begun[row] && all.list[next]?.entity === entity ? all.list[next] : undefined
    const size = placesFor(lengthTicks[row])
    const history = old?.size === size ? old : new History(entity, size, old?.spine)
    kept.push(history)
    if (!old) {
      begun[row] = 1
      store.touch(row, EVERY_FIELD)
    }
    let jumped = false
    for (let up = teleported.size && row; up; up = placement.parentRow(up))
      jumped ||= teleported.has(table.ids[up] as Entity)
    // A paused world's trails stand still, but its teleports last only until the next render.
    if (!ticking && !jumped) continue
    if (jumped || breaks[row].length) {
      breaks[row] = aged(jumped ? [0, ...breaks[row]] : breaks[row], Math.min(history.count + 1, size))
      store.touch(row, EVERY_FIELD)
    }
    const { x, y } = placement.of(row)
    history.add(x, y, breaks[row].length ? breaks[row][0] : size)
  }
  all.list = kept
})

/** Keeps the history of each `Trail`. */
export const trails = /* @__PURE__ */ feature('trails', {
  definitions: [Trail, { histories }],
  prefix: '@',
  // After whatever moves an entity.
  order: 200,
  beforeRender: [extendTrails],
})
