// What a game calls. Each only notes a wish, and the feature's system carries it out at the end of the tick.
import { singletonOf } from '../../src/ecs/singletons.js'
import { checkOptions, fail, listOf } from '../../src/errors.js'
import { inner, type SceneWorld } from '../../src/kernel/runtime.js'
import { rawWorld } from '../../src/world/raw-world.js'
import type { World } from '../../src/world/types.js'
import { MAX_HISTORY_SECONDS, MAX_MARK_NAMES } from './limits.js'
import { past, pastOf, type Past } from './past.js'

/** How much of a world `keepHistory` keeps. */
export interface HistoryOptions {
  /** How far back it reaches, in seconds of the world's own time. */
  readonly seconds: number
  /** Local data that is not to be rewound, such as `world.camera` or `world.local(Attempts)`. */
  readonly except?: readonly object[]
}

/** A moment that was given a name. */
export interface HistoryMark {
  readonly name: string
  readonly moment: number
}

/** Where a world is in its history. Moments are numbered, and each tick that is not skipped adds one. */
export interface WorldHistory {
  /** The world that keeps it, for a HUD to read. */
  readonly world: World
  /** Every moment from `first` to `last` is kept. */
  readonly first: number
  readonly last: number
  /** The moment that the world is at. It is `last` unless it is scrubbing. */
  readonly now: number
  /** Whether it stands still, between `scrubTo` and `playOn`. */
  readonly scrubbing: boolean
  /** Oldest first. Some may be before `first`. */
  readonly marks: readonly HistoryMark[]
}

/** Has a world keep its last seconds, from the end of this tick on. A later call changes how many. */
export function keepHistory(world: World, options: HistoryOptions): void {
  rawWorld(world).game.require('rewinding', 'keepHistory()')
  checkOptions('keepHistory()', options ?? {}, 'seconds except')
  const { seconds, except } = options ?? {}
  if (!(typeof seconds === 'number' && seconds > 0 && seconds <= MAX_HISTORY_SECONDS))
    fail(`keepHistory() takes { seconds } above 0 and up to ${MAX_HISTORY_SECONDS}, not ${seconds}.`)
  const components = except?.map((view) => {
    const home = singletonOf(view)
    return home?.scope === 'local'
      ? home.component
      : fail(`keepHistory()'s except takes local data, such as world.camera or world.local(Attempts).`)
  })
  const own = world.resource(past)
  if (components && own.moments.length)
    fail(`keepHistory() takes except only before the first moment is kept. Give it in the scene's setup.`)
  own.length = Math.ceil(seconds * world.tickRate)
  own.except = components ?? own.except
}

/** The world itself if it keeps a history, or else the nearest one below that does. */
function keeperOf(caller: string, given: World): [SceneWorld, Past] {
  const world = inner(rawWorld(given))
  const { stack } = world.runtime
  const keeper =
    [...stack.slice(0, Math.max(stack.indexOf(world), 0)), world].findLast(pastOf) ??
    fail(
      `${caller} needs a history, and neither scene '${world.scene.name}' nor one below it keeps any. Call keepHistory() in a setup.`,
    )
  return [keeper, pastOf(keeper)!]
}

const marksOf = ({ moments }: Past) =>
  moments
    .filter(({ names }) => names.length)
    .flatMap(({ names, number }) => names.map((name) => ({ name, moment: number })))

/** The history of this world, or of the nearest one below that keeps any, as it was when the last tick ended. */
export function historyOf(world: World): WorldHistory {
  const [keeper, own] = keeperOf('historyOf()', world)
  const { moments } = own
  const now = Math.max(own.now, 0)
  const last = Math.max(moments.at(-1)?.number ?? 0, now)
  // The present need not be among them.
  const end = moments.length - +(moments.at(-1)?.number === last)
  const first = moments.find(({ number }, index) => last - number === end - index)?.number ?? last
  return { world: keeper, first, last, now, scrubbing: keeper.counters.still, marks: marksOf(own) }
}

/**
 * Shows the kept moment that is nearest to this one, or the latest mark of this name, and holds the world still there.
 * It takes effect at the end of the tick.
 */
export function scrubTo(world: World, moment: number | string): void {
  const [, own] = keeperOf('scrubTo()', world)
  own.target = typeof moment === 'string' ? markedAs(own, moment) : moment
  own.play = false
  if (typeof own.target === 'number' && !Number.isNaN(own.target)) return
  own.target = null
  fail(`scrubTo() takes the number of a moment or the name of a mark, not ${moment}.`)
}

function markedAs(own: Past, name: string): number {
  if (own.marks.includes(name)) return own.now + 1
  const marks = marksOf(own)
  const named = marks.filter((mark) => mark.name === name)
  const names = new Set(marks.map((mark) => mark.name))
  return (
    (named.findLast(({ moment }) => moment <= own.now) ?? named[0])?.moment ??
    fail(
      `No moment is marked '${name}'. ${names.size ? `There are marks named ${listOf(names)}` : 'There are no marks'}. Check historyOf(world).marks.`,
    )
  )
}

/** Lets the world go on from the moment that it shows, and forgets those after it. If it is not scrubbing, this does nothing. */
export function playOn(world: World): void {
  const [keeper, own] = keeperOf('playOn()', world)
  own.play = keeper.counters.still || own.target !== null
}

/** Names the moment at which this tick ends. The latest mark of each name is kept however old it is, and outlives a resume. */
export function markMoment(world: World, name: string): void {
  const [, own] = keeperOf('markMoment()', world)
  if (typeof name !== 'string' || !name) fail(`markMoment() takes a name, such as 'checkpoint', not ${name}.`)
  if (new Set([name, ...own.marks, ...marksOf(own).map((mark) => mark.name)]).size > MAX_MARK_NAMES)
    fail(
      `A history's marks have at most ${MAX_MARK_NAMES} different names. Use one again in place of '${name}'.`,
    )
  if (!own.marks.includes(name)) own.marks = [...own.marks, name]
}

/** Leaves this tick out of the history, so that a wait in which nothing happens pushes nothing out. */
export function skipMoment(world: World): void {
  keeperOf('skipMoment()', world)[1].skip = true
}
