// What a match adds to each of a game's ticks.
import { fail } from '../../../src/errors.js'
import type { Runtime } from '../../../src/kernel/runtime.js'
import type { Game } from '../../../src/kernel/simulation.js'
import { Camera, Screen } from '../../../src/world/display.js'
import type { Scene } from '../../../src/world/types.js'
import { Link } from './link.js'
import { Picture } from './picture.js'
import { goTo, joinedMatch } from './rooms.js'
import type { Session } from './session.js'
import { NO_OFFSET } from './smoothing.js'
import { localWorldOf, MatchPicture, sessionOf } from './stage.js'
import { WriteWatch } from './write-watch.js'

/** Plays the session's share of a tick, and makes the scene changes that the room calls for. */
export function followRoom(runtime: Runtime): void {
  const link = runtime.rawShared(Link)
  const match = joinedMatch(runtime)
  const session = sessionOf(runtime)
  const { round } = link
  if (!match && session?.localPlayers) return followLocalPlay(runtime, session)
  if (!match || !round || round.id === link.finished) {
    // A resumed state can have a stage with no match behind it.
    if (!session && runtime.stack[0].find([MatchPicture]).length && !runtime.changes.length)
      goTo(runtime, match?.lobby ?? (runtime.settings as Game).start)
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
  show(runtime, session)
}

/** With nobody else to wait for, a menu above the local scene pauses the match. */
function followLocalPlay(runtime: Runtime, session: Session): void {
  const { stack } = runtime
  const local = localWorldOf(runtime, session.run)
  const paused = stack.slice(stack.indexOf(local) + 1).some(({ scene }) => !scene.below?.tick)
  if (!paused && !session.progress.over) session.update(local)
  if (session.progress.over && !runtime.changes.length) {
    const { scene: next, params, transition } = session.run.ending
    stack[0].go((next ?? (runtime.settings as Game).start) as Scene<unknown>, params, { transition })
  }
  show(runtime, session)
}

function show(runtime: Runtime, session: Session): void {
  if (session.run.rules.camera === 'match') aim(runtime, session, false)
  session.run.world.cached(WriteWatch).start()
}

/** Runs last in each tick, in the top scene. */
export function finishTick(runtime: Runtime): void {
  const session = sessionOf(runtime)
  if (!session) return
  if (session.run.world.cached(WriteWatch).stop())
    fail(
      `Match '${session.run.rules.name}' was written to by a scene outside it, which only this device would see. ` +
        'Read it with get() or each(), and change it through its actions.',
    )
  aim(runtime, session, session.run.rules.camera === 'local')
}

/** Gives the stage and the local scene the camera through which the match is seen. */
function aim(runtime: Runtime, session: Session, fromLocal: boolean): void {
  const { world } = session.run
  const local = localWorldOf(runtime, session.run)
  const { x, y } = session.progress.offsets.get(0) ?? NO_OFFSET
  const own = world.rawLocal(Camera)
  const wanted = fromLocal ? local.rawLocal(Camera) : { ...own, x: own.x + x, y: own.y + y }
  const camera = world.cached(Picture).aimed(wanted, runtime.rawShared(Screen))
  const jumps = fromLocal ? local.teleported.has(local.camera) : world.teleported.has(world.camera)
  if (fromLocal && !camera.shakeX && !camera.shakeY)
    Object.assign(camera, { shakeX: wanted.shakeX, shakeY: wanted.shakeY })
  for (const each of [runtime.stack[0], local]) Object.assign(each.rawLocal(Camera), camera)
  if (jumps) for (const each of [world, local]) each.teleport(each.camera)
}
