import { Trail } from '../../components/meshes/trail.js'
import { feature, system, Transform, type Entity } from '../../core.js'
import { EVERY_FIELD, fail, Placement, rawWorld } from '../../src/extend/index.js'

const MAX_LENGTH_TICKS = 1000

/** A history with a new place at its head, and no more than some places in all. */
function advanced(before: readonly number[], x: number, y: number, places: number): number[] {
  // A slice of a frozen list would hold each number in an object of its own.
  if (Object.isFrozen(before)) return [x, y, ...before.slice(0, places * 2 - 2)]
  const now = before.slice()
  if (now.length < places * 2) now.push(x, y)
  else if (now.length > places * 2) now.length = places * 2
  for (let at = now.length - 1; at > 1; at--) now[at] = now[at - 2]
  now[0] = x
  now[1] = y
  return now
}

const extendTrails = /* @__PURE__ */ system('trails', (given) => {
  const world = rawWorld(given)
  const { table, teleported, ticking } = world
  if (!ticking && !teleported.size) return
  const placement = world.cached(Placement)
  const store = table.store(Trail)
  // The columns are used, since a checked write would walk through every point in every tick.
  const { lengthTicks, history, breaks } = store.columns
  for (const row of table.rows(table.matching([Trail, Transform]))) {
    const length = Math.ceil(lengthTicks[row])
    if (!(length >= 1 && length <= MAX_LENGTH_TICKS))
      fail(
        `The Trail of entity ${table.ids[row]} takes a lengthTicks from 1 to ${MAX_LENGTH_TICKS}, not ${lengthTicks[row]}.`,
      )
    let jumped = false
    for (let up = teleported.size && row; up; up = placement.parentRow(up))
      jumped ||= teleported.has(table.ids[up] as Entity)
    // A paused world's trails stand still, but its teleports last only until the next render.
    if (!ticking && !jumped) continue
    const { x, y } = placement.of(row)
    const before = history[row]
    // It keeps one place more than it shows, for its end to glide from.
    const now = advanced(before, x, y, length + 2)
    history[row] = now
    if (jumped || breaks[row].length) {
      const ages = [...(jumped && before.length ? [0] : []), ...breaks[row]]
      breaks[row] = ages.map((age) => age + 1).filter((age) => age < now.length / 2)
    }
    store.touch(row, EVERY_FIELD)
  }
})

/** Keeps the history of each `Trail`. */
export const trails = /* @__PURE__ */ feature('trails', {
  definitions: [Trail],
  prefix: '@',
  // After whatever moves an entity.
  order: 200,
  beforeRender: [extendTrails],
})
