import { Holding } from '../../components/actions/holding.js'
import { component, system, type Entity, type World } from '../../core.js'
import { rawWorld } from '../../src/extend/index.js'

/** A key's code, or an on-screen control's entity and action, going down or up. */
export interface Change {
  readonly source: string
  readonly down: boolean
}

export const Sources = /* @__PURE__ */ component('Sources', {
  /** What on-screen controls hold, by `entity:action`, with `#seat` after it for any seat but the first. */
  touched: {} as Readonly<Record<string, number>>,
  /** This tick's changes, and those that handlers have made since they were last gathered. */
  changes: [] as readonly Change[],
  pending: [] as readonly Change[],
})

/** Sets the actions that an on-screen control holds. Every call counts, even several in one tick. */
export function hold(world: World, entity: Entity, strengths: Readonly<Record<string, number>>): void {
  const sources = world.local(Sources)
  const own = `${entity}:`
  const entries = Object.entries(strengths).filter(([, strength]) => strength > 0)
  const seat = world.has(entity, Holding) && world.get(entity, Holding).seat
  const before = sources.touched
  const after = Object.fromEntries([
    ...Object.entries(before).filter(([source]) => !source.startsWith(own)),
    ...entries.map(([action, strength]) => [own + action + (seat ? `#${seat}` : ''), strength]),
  ])
  const changed = Object.keys({ ...before, ...after }).filter(
    (source) => source in before !== source in after,
  )
  sources.touched = after
  sources.pending = [...sources.pending, ...changed.map((source) => ({ source, down: source in after }))]
  if (world.has(entity, Holding)) world.get(entity, Holding).strengths = Object.fromEntries(entries)
}

export const gatherChanges = /* @__PURE__ */ system('gather-actions', (world) => {
  const sources = rawWorld(world).rawLocal(Sources)
  const { events, released, active } = world.input
  for (const source in sources.touched) {
    const entity = parseInt(source) as Entity
    if (!world.has(entity, Holding)) hold(world, entity, {})
  }
  if (!(events.length || sources.pending.length || sources.changes.length)) return
  const keys = active
    ? events.flatMap((event) =>
        event.type === 'keydown' || event.type === 'keyup'
          ? { source: event.code, down: event.type === 'keydown' }
          : [],
      )
    : released.map((source) => ({ source, down: false }))
  sources.changes = [...sources.pending, ...keys]
  sources.pending = []
})
