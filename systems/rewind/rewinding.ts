import { inner, type SceneWorld } from '../../src/kernel/runtime.js'
import { restoreWorld } from '../../src/kernel/world-snapshot.js'
import { feature } from '../../src/world/feature.js'
import { Input } from '../../src/world/input.js'
import { system } from '../../src/world/system.js'
import { requestsOf, setAnswersAside, setInputAside, tieUp } from './loose-ends.js'
import { keepPresent, past, pastOf, snapshotOf, type Past } from './past.js'

const rewind = /* @__PURE__ */ system('rewind', (given) => {
  const world = inner(given)
  const own = pastOf(world)
  if (!own) return
  if (world.counters.still) stand(world, own)
  else record(world, own)
  if (own.marks.length) mark(own)
  if (own.target !== null) show(world, own, own.target)
  if (own.play) goOn(world, own)
  Object.assign(own, { skip: false, target: null, play: false })
})

function record(world: SceneWorld, own: Past): void {
  const ticked = own.seenTick !== world.tick
  own.seenTick = world.tick
  if (ticked && own.finished) {
    own.now++
    own.finished = false
  }
  const leaving = own.target !== null
  if (leaving) own.waiting = requestsOf(world)
  // A paused world may have been written to since its last tick, so it is kept afresh.
  if (!((ticked && !own.skip) || leaving || own.marks.length)) return
  keepPresent(world, own)
  own.finished = true
}

function stand(world: SceneWorld, own: Past): void {
  setAnswersAside(world, own)
  // After a resume, the moment that it shows is not among those that are kept.
  if ((own.target === null && !own.marks.length) || own.moments.some(({ number }) => number === own.now))
    return
  const input = world.locals.raw(Input)
  input.enabled = own.inputEnabled
  keepPresent(world, own)
  input.enabled = true
}

function mark(own: Past): void {
  own.moments = own.moments.map((moment) =>
    moment.number === own.now ? { ...moment, names: [...new Set([...moment.names, ...own.marks])] } : moment,
  )
  own.marks = []
}

function show(world: SceneWorld, own: Past, target: number): void {
  const wanted = Math.min(Math.max(target, 0), own.moments.at(-1)!.number)
  const moment = own.moments.reduce((best, each) =>
    Math.abs(each.number - wanted) <= Math.abs(best.number - wanted) ? each : best,
  )
  if (world.counters.still && moment.number === own.now) return
  const { focused } = world.input
  restoreWorld(world, snapshotOf(world, own, moment))
  setInputAside(world, own, focused)
  world.counters.still = true
  own.now = moment.number
  own.seenTick = world.tick
  // The screen and the camera may not be what they were, so what follows them runs again, as in a paused scene.
  const before = world.runtime.featuresIn(world).flatMap(({ beforeRender = [] }) => beforeRender)
  for (const { run } of before.slice(0, before.indexOf(rewind))) run(world)
}

function goOn(world: SceneWorld, own: Past): void {
  world.counters.still = false
  own.moments = own.moments.filter(({ number }) => number <= own.now)
  tieUp(world, own)
}

/** Lets a world keep its last seconds with `keepHistory`, and be taken back through them. */
export const rewinding = /* @__PURE__ */ feature('rewinding', {
  definitions: [{ past }],
  prefix: '@',
  local: true,
  // After whatever else writes to a world, and before `resuming` stores it.
  order: Number.MAX_VALUE,
  beforeRender: [rewind],
})
