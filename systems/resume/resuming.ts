import { ResumeStatus, type ResumeProblem } from '../../components/resume/resume-status.js'
import { restoreLibrary } from '../../src/assets/library.js'
import type { DrawList } from '../../src/draw/draw-list.js'
import type { Component } from '../../src/ecs/component.js'
import { checkOptions, fail } from '../../src/errors.js'
import { inner, type Runtime } from '../../src/kernel/runtime.js'
import { restoreSnapshot, takeSnapshot } from '../../src/kernel/snapshot.js'
import { Languages, Loading, Screen } from '../../src/world/display.js'
import { feature, type Feature } from '../../src/world/feature.js'
import { Devices, type GameInput } from '../../src/world/input.js'
import type { RawGame } from '../../src/world/raw-world.js'
import { scene } from '../../src/world/scene.js'
import { service } from '../../src/world/service.js'
import { system } from '../../src/world/system.js'
import type { World } from '../../src/world/types.js'
import { assetsOf } from '../click-sound.js'
import { drawListOf } from '../render/draw-list.js'
import { catalogueOf } from './catalogue-of.js'
import { assetsNeeded, installState } from './install.js'
import type { ResumingFeature, StateNews, StateRequest } from './protocol.js'
import { readState, type SavedState } from './read.js'
import { writeState } from './write.js'

export const statesService = /* @__PURE__ */ service<StateRequest>('resuming', {
  page: () => import('./page/install.js'),
  node: () => import('./node/install.js'),
})

const resumingOf = (game: RawGame) => game.require('resuming', 'saveState()') as ResumingFeature

const newsOf = (event: GameInput) =>
  event.type === 'news' && event.service === 'resuming' ? (event.data as StateNews) : undefined

/** Which saved states `resuming` accepts. */
export interface ResumingOptions {
  /** A state that another version saved is not opened. Raise it when old states no longer make sense. */
  readonly version?: number
}

/**
 * The feature that lets a game carry on from a saved state. With a `name`, which tells the game from others on
 * its site, it stores its state whenever the player leaves, and carries on from there at the next visit.
 */
/* @__NO_SIDE_EFFECTS__ */
export function resuming(name?: string, options: ResumingOptions = {}): Feature {
  if (name !== undefined && (typeof name !== 'string' || !name))
    fail(`Write resuming('my-game'), or resuming().`)
  checkOptions('resuming()', options, 'version')
  const { version = 1 } = options
  if (!(Number.isInteger(version) && version > 0))
    fail(`A game's version is a whole number from 1, not ${version}.`)
  const self = feature('resuming', {
    order: Infinity,
    local: true,
    services: [statesService],
    definitions: [ResumeStatus],
    prefix: '@',
    onInput(game, event) {
      const runtime = game as Runtime
      if (newsOf(event) && !runtime.tick) open(runtime, newsOf(event)!)
      // The player is back, so a crash must not return them to where they last left.
      else if (event.type === 'activate') store(runtime, '', { returning: true })
    },
    beforeRender: name ? [system('resuming', followPlayer)] : [],
  })
  return Object.freeze<ResumingFeature>({ ...self, stateName: name, gameVersion: version })
}

/** The whole state of the game that a world is in, as the text of its JSON. Call it between ticks. */
export function saveState(world: World | undefined): string {
  const { runtime: own } = world?.spawn
    ? inner(world)
    : fail('saveState() takes a world, such as app.world or player.world.')
  const runtime = own.outer ?? own
  if (!runtime.settings.use.some(({ name }) => name === 'resuming'))
    fail('saveState() needs a feature that this game does not use. Add game({ use: [resuming()] }).')
  if (runtime.busy) fail('saveState() cannot run inside a tick. Send a command, and call it from the page.')
  return textOf(runtime)
}

function textOf(runtime: Runtime): string {
  const [next] = runtime.changes
  // While a state waits for its assets, it is still the game's.
  if (next?.resume) return next.params as string
  return writeState(runtime, catalogueOf(runtime), resumingOf(runtime).gameVersion)
}

function store(runtime: Runtime, text: string, how?: Omit<StateRequest, 'text'>): void {
  if (resumingOf(runtime).stateName) runtime.tell(statesService, { text, ...how })
}

/** Takes up the run that the player has brought from another page, and stores the run as they leave this one. */
function followPlayer(world: World): void {
  const { runtime } = inner(world)
  if (!world.onTop || !runtime.tick) return
  // This comes last in the tick, so that no scene change of the run that is ending can call it off.
  for (const event of runtime.events) {
    const news = newsOf(event)
    if (!news) continue
    runtime.take(event)
    open(runtime, news)
  }
  const leaving = runtime.events.some(({ type }) => type === 'deactivate')
  if (leaving && !runtime.shared.raw(Devices).active) storeOnLeaving(runtime)
}

function storeOnLeaving(runtime: Runtime): void {
  try {
    // The file may have gone for good, and every later visit would come back to Retry.
    if (runtime.changes.length && runtime.shared.raw(Loading).failed) fail('A file has failed to load.')
    store(runtime, textOf(runtime))
  } catch (error) {
    // An older state must not stand in for this one.
    store(runtime, '')
    runtime.warn(`The game will start afresh if its page is closed. ${(error as Error).message}`)
  }
}

/** Puts a scene that only waits for the state's assets in place of the first, so the usual loading screen shows. */
function open(runtime: Runtime, { text, exact }: StateNews): void {
  const { settings, library, changes, tick } = runtime
  const startAfresh = (error: unknown): undefined => {
    const { message, problem = 'corrupt' } = error as Error & { problem?: ResumeProblem }
    const cause = `This state cannot be opened: ${`${message}`.replace(/\.$/, '')}.`
    if (exact) throw Object.assign(new Error(cause, { cause: error }), { problem })
    runtime.changes = changes
    runtime.shared.raw(ResumeStatus).problem = problem
    store(runtime, text, { aside: true })
    runtime.warn(
      `${tick ? `The game carries on without another page's run` : 'The game has started afresh'}. ${cause}`,
    )
  }
  // It is taken out at once, so a state that makes the game throw does so only once.
  store(runtime, '')
  let state: SavedState
  try {
    state = readState(text, catalogueOf(runtime), resumingOf(runtime).gameVersion)
  } catch (error) {
    return startAfresh(error)
  }
  // Loads go by number, so the numbers are the state's from the start, and none may be in flight at the change.
  if (!tick) {
    restoreLibrary(library, {
      assets: state.library.assets,
      states: state.library.states.map(() => 'released'),
    })
  }
  const { assets, states } = library.snapshot()
  const inFlight = assets.filter((_, id) => states[id] === 'loading')
  const waiting = scene('resuming', {
    assets: [...assetsNeeded(state), ...settings.loading.assets, ...inFlight],
  })
  const resume = () => {
    if (!assetsOf(runtime, waiting).every((asset) => library.has(asset))) return undefined
    const before = takeSnapshot(runtime)
    try {
      return carryOn(runtime, state, !!exact)
    } catch (error) {
      restoreSnapshot(runtime, before)
      return startAfresh(error)
    }
  }
  runtime.changes = [{ type: 'go', scene: waiting, params: text, resume }]
}

function carryOn(runtime: Runtime, state: SavedState, exact: boolean): DrawList {
  const { shared } = runtime
  const before = shared.snapshot()
  installState(runtime, state)
  const held = <T extends object>(component: Component<T>) =>
    (before.get(component) ?? { ...component.defaults }) as T
  for (const { onResume } of runtime.settings.use) onResume?.(runtime, held)
  if (!exact) {
    Object.assign(shared.raw(Screen), held(Screen))
    Object.assign(shared.raw(Languages), held(Languages))
    Object.assign(shared.raw(ResumeStatus), { resumed: true, problem: '' })
    // To the game, the player has been away: every finger and key lets go, and its hooks run.
    const back: GameInput[] = before.get(Devices)!.active ? [{ type: 'activate' }] : []
    shared.raw(Devices).deferred = [{ type: 'deactivate' }, ...back]
  }
  return drawListOf(runtime, runtime.worlds())
}
