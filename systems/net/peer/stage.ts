// The scene that stands for a match in a peer's stack. It holds the session, and draws the match's world beneath the local scene.
import { drawable } from '../../../components/drawable.js'
import { component } from '../../../src/ecs/component.js'
import type { Entity } from '../../../src/ecs/entity.js'
import { fail } from '../../../src/errors.js'
import { inner, Random, type Runtime, type SceneWorld } from '../../../src/kernel/runtime.js'
import type { Point } from '../../../src/maths/geometry.js'
import { Camera, Screen } from '../../../src/world/display.js'
import { rawWorld } from '../../../src/world/raw-world.js'
import { resource } from '../../../src/world/resource.js'
import { scene } from '../../../src/world/scene.js'
import type { Scene, World } from '../../../src/world/types.js'
import { Placement } from '../../space/placement.js'
import type { MatchRules } from '../rules.js'
import { Link, Room } from './link.js'
import { Picture } from './picture.js'
import { disconnect, goTo, joinedMatch } from './rooms.js'
import { Session, type SessionCopy } from './session.js'
import { NO_OFFSET } from './smoothing.js'

/** A saved state has no session in it, since the server has moved on by the time that it is opened. */
export const held = /* @__PURE__ */ resource({
  create: (): { session?: Session } => ({}),
  serialize: () => null,
  snapshot: ({ session }) => session?.copy(),
  restore(holder, copy: SessionCopy | undefined) {
    holder.session = copy?.restore()
  },
  hash: ({ session }) => session && [session.confirmed, session.timeline.head, session.run.hash()],
  dispose: ({ session }) => session?.run.dispose(),
})

export const MatchPicture = /* @__PURE__ */ drawable(/* @__PURE__ */ component('MatchPicture'), {
  passes(stage) {
    const { session } = stage.resource(held)
    if (!session) return []
    const { world } = session.run
    return world.cached(Picture).passes(stage.rawLocal(Camera), stage.game.rawShared(Screen), session.progress.offsets)
  },
})

export function stageFor(rules: MatchRules): Scene {
  const { name, scene: played, local } = rules
  return scene(name, {
    assets: [...played.assets, ...(local?.assets ?? [])],
    loading: played.loading,
    transition: played.transition,
    menu: false,
    setup(world) {
      const { runtime } = inner(world)
      runtime.shown = shownFor(runtime)
      world.spawn(MatchPicture)
      // The room may have been left while this loaded.
      if (runtime.rawShared(Link).round) world.resource(held).session = new Session(inner(world), rules)
      if (local) world.push(local, undefined, { transition: null })
    },
    onLeave(world) {
      const { runtime } = inner(world)
      const { round, finished } = runtime.rawShared(Link)
      // Going to another scene in the middle of a match is leaving it.
      if (round && round.id !== finished && world.resource(held).session?.round.seed === round.seed) disconnect(runtime, '')
    },
  })
}

/** Hosts see the match's world just above its stage. The list stays the same one for as long as it can. */
function shownFor(runtime: Runtime): Runtime['shown'] {
  let last: { stack: readonly World[]; guest: World | undefined; shown: readonly World[] } | undefined
  return () => {
    const { stack } = runtime
    const guest = sessionOf(runtime)?.run.world
    if (last?.stack !== stack || last.guest !== guest) last = { stack, guest, shown: guest ? stack.toSpliced(1, 0, guest) : stack }
    return last.shown
  }
}

/** The stage is entered with `go`, so it is at the bottom. */
export function sessionOf({ stack }: Runtime): Session | undefined {
  return (stack[0]?.resources.get(held) as { session?: Session } | undefined)?.session
}

/** The world of the match's local scene, or else the stage's. */
function localWorldOf({ stack }: Runtime, { rules }: Session['run']): SceneWorld {
  return stack[1]?.scene === rules.local && rules.local ? stack[1] : stack[0]
}

/** Plays the session's share of a tick, and makes the scene changes that the room calls for. */
export function followRoom(runtime: Runtime): void {
  const link = runtime.rawShared(Link)
  const match = joinedMatch(runtime)
  const session = sessionOf(runtime)
  const { round } = link
  if (!match || !round || round.id === link.finished) {
    // A resumed state can have a stage with no match behind it.
    if (!session && runtime.stack[0].find([MatchPicture]).length && !runtime.changes.length)
      goTo(runtime, match?.lobby ?? (runtime.settings as unknown as { start: Scene }).start)
    return
  }
  const stage = runtime.stack[0]
  if (session?.round.seed !== round.seed || session.round.id !== round.id) {
    if (!round.over) {
      if (runtime.changes[0]?.scene !== match.stage) stage.go(match.stage)
    } else {
      link.finished = round.id
      if (runtime.changes[0]?.scene === match.stage) stage.go(match.lobby)
    }
    return
  }
  session.update(localWorldOf(runtime, session.run))
  if (link.round !== round) return
  if (session.progress.over) {
    const { scene: next, params, transition } = session.run.ending
    Object.assign(link, { finished: round.id, lastHash: session.run.hash() })
    stage.go((next ?? match.lobby) as Scene<unknown>, params, { transition })
  } else if (round.reason) {
    link.finished = round.id
    stage.go(match.lobby)
  }
  if (session.run.rules.camera === 'match') aim(runtime, session, false)
  forgetMarks(session.run.world)
  writesAt.set(session, writesTo(session.run.world))
}

/** Gives the stage and the local scene the camera through which the match is seen. */
export function aim(runtime: Runtime, session: Session, fromLocal: boolean): void {
  const { world } = session.run
  const local = localWorldOf(runtime, session.run)
  const { x, y } = session.progress.offsets.get(0) ?? NO_OFFSET
  const own = world.rawLocal(Camera)
  const wanted = fromLocal ? local.rawLocal(Camera) : { ...own, x: own.x + x, y: own.y + y }
  const camera = world.cached(Picture).aimed(wanted, runtime.rawShared(Screen))
  const jumps = fromLocal ? local.teleported.has(local.camera) : world.teleported.has(world.camera)
  if (fromLocal && !camera.shakeX && !camera.shakeY) Object.assign(camera, { shakeX: wanted.shakeX, shakeY: wanted.shakeY })
  for (const each of [runtime.stack[0], local]) Object.assign(each.rawLocal(Camera), camera)
  if (jumps) for (const each of [world, local]) each.teleport(each.camera)
}

/** Not state: each is set and then used within one tick. */
const writesAt = /* @__PURE__ */ new WeakMap<Session, number>()

function forgetMarks({ table }: SceneWorld): void {
  for (const store of table.stores.values()) store.publish(false)
}

/** It goes up with each change to a world whose marks have been forgotten. */
function writesTo({ table, locals, runtime }: SceneWorld): number {
  const marked = [...table.stores.values()].filter(({ pending }) => pending)
  return marked.length + table.size + table.dead + locals.writes + runtime.rawShared(Random).counter
}

/** Runs last in each tick, in the top scene. */
export function finishTick(runtime: Runtime): void {
  const session = sessionOf(runtime)
  if (!session) return
  const before = writesAt.get(session)
  writesAt.delete(session)
  if (before !== undefined && writesTo(session.run.world) !== before)
    fail(
      `Match '${session.run.rules.name}' was written to by a scene outside it, which only this device would see. ` +
        'Read it with get() or each(), and change it through its actions.',
    )
  aim(runtime, session, session.run.rules.camera === 'local')
}

/** A match, as one device has it. */
export interface MatchView {
  /** The match's world as this device predicts it. It is only to be read. */
  readonly world: World
  /** The last tick that the server has confirmed. */
  readonly confirmedTick: number
  /** This player's, or -1 for a watcher. */
  readonly seat: number
  /** Where an entity is drawn, which is near its true place while a correction is being smoothed. */
  placeOf(entity: Entity): Point
}

/** The match that is being played beneath a scene, if there is one. */
export function matchOf(world: World): MatchView | undefined {
  const { runtime } = inner(rawWorld(world))
  const session = sessionOf(runtime)
  if (!session) return undefined
  const played = session.run.world
  return {
    world: played,
    confirmedTick: session.confirmed,
    seat: runtime.rawShared(Room).seat,
    placeOf(entity) {
      let { x, y } = played.cached(Placement).of(played.rowOf(entity))
      for (let above = entity; above; above = played.entities.family.parentOf(above)) {
        const offset = session.progress.offsets.get(above) ?? NO_OFFSET
        x += offset.x
        y += offset.y
      }
      return { x, y }
    },
  }
}
