import { sequenceOf, type Step } from '../../components/tweens/steps.js'
import { Playhead, Timeline } from '../../components/tweens/timeline.js'
import { feature, NO_ENTITY, system, type Entity, type World } from '../../core.js'
import { checkOptions, EVERY_FIELD, fail, rawWorld, type RawWorld } from '../../src/extend/index.js'
import { sweep } from './mixing.js'
import { Motions } from './motions.js'
import { Playback } from './playback.js'

/** What a `timeline` belongs to. */
export interface TimelineOptions {
  /** It ends when this entity is despawned, and its handlers are given this entity. */
  readonly owner?: Entity
}

/** Starts playing steps at once. It returns an entity that lives until they end; despawn it to stop them. */
export function timeline(world: World, steps: Step, options: TimelineOptions = {}): Entity {
  if (!world?.spawn) fail('timeline() takes the world first, and then steps.')
  checkOptions('timeline()', options, 'owner')
  const track = { steps: sequenceOf(steps), start: 0 }
  const entity = world.spawn(Timeline({ owner: options.owner ?? NO_ENTITY }), Playhead({ tick: world.tick }))
  // A checked write would walk every step to freeze it, and a game cannot see into a step to change it.
  const { table } = rawWorld(world)
  table.store(Playhead).columns.track[table.rowOf(entity)] = track
  const start = () => world.alive(entity) && play(rawWorld(world), entity, 0)
  // Inside a part, the fields that a tween starts from may be yet to come.
  rawWorld(world).afterParts(start)
  return entity
}

function play(world: RawWorld, entity: Entity, ticks: number): void {
  const { table } = world
  const row = table.rowOf(entity)
  const { elapsedTicks, owner } = table.store(Timeline).columns
  const playheads = table.store(Playhead)
  const now = (elapsedTicks[row] += ticks)
  table.store(Timeline).touch(row, EVERY_FIELD)
  const playback = new Playback(world, entity, owner[row], now)
  const track = playback.advance(playheads.columns.track[row]!)
  if (!track.steps.length || !playback.alive) world.despawn(entity)
  else playheads.columns.track[table.rowOf(entity)] = track
}

const playTimelines = /* @__PURE__ */ system('timelines', (world) => {
  sweep(rawWorld(world))
  world.each([Timeline, Playhead], ({ speed }, { tick }, entity) => {
    if (!(speed >= 0 && speed < Infinity)) fail(`Timeline.speed must be 0 or more, not ${speed}.`)
    if (tick !== world.tick) play(rawWorld(world), entity, speed)
  })
})

/** Plays timelines, just before the scene's own systems. */
export const tweens = /* @__PURE__ */ feature('tweens', {
  definitions: [Playhead, Timeline, { Motions }],
  prefix: '@',
  beforeSystems: [playTimelines],
})
