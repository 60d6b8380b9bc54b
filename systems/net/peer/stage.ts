// The scene that stands for a match in a peer's stack. It holds the session, and draws the match's world beneath the local scene.
import { drawable } from '../../../components/drawable.js'
import { component } from '../../../src/ecs/component.js'
import { inner, type Runtime, type SceneWorld } from '../../../src/kernel/runtime.js'
import { Camera, Screen } from '../../../src/world/display.js'
import { resource } from '../../../src/world/resource.js'
import { scene } from '../../../src/world/scene.js'
import type { Scene } from '../../../src/world/types.js'
import { withGuests } from '../guests.js'
import type { MatchRules } from '../rules.js'
import { Link } from './link.js'
import { Picture } from './picture.js'
import { disconnect } from './rooms.js'
import { Session, type SessionCopy } from './session.js'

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
    if (!session?.caughtUp) return []
    const { world } = session.run
    return world
      .cached(Picture)
      .passes(stage.rawLocal(Camera), stage.game.rawShared(Screen), session.progress.offsets)
  },
})

/** What `playLocally` gives a stage. */
export interface LocalPlay {
  readonly players: number
  readonly seed: number
}

function sessionFor(stage: SceneWorld, rules: MatchRules, play: LocalPlay | undefined): Session | undefined {
  if (play) {
    const present = Array.from({ length: rules.seats }, (_, seat) => seat < play.players)
    const round = { id: 0, seed: play.seed, start: 0, present, over: false, reason: '' }
    return new Session(stage, rules, round, play.players)
  }
  const { round } = stage.runtime.rawShared(Link)
  // The room may have been left while this loaded.
  return round ? new Session(stage, rules, round) : undefined
}

export function stageFor(rules: MatchRules): Scene {
  const { name, scene: played, local } = rules
  return scene(name, {
    assets: [...played.assets, ...(local?.assets ?? [])],
    loading: played.loading,
    transition: played.transition,
    menu: false,
    setup(world, play: unknown) {
      const { runtime } = inner(world)
      inner(world).guest = { worlds: withGuests(runtime, () => [sessionOf(runtime)?.run.world ?? []].flat()) }
      world.spawn(MatchPicture)
      world.resource(held).session = sessionFor(inner(world), rules, play as LocalPlay | undefined)
      if (local) world.push(local, { transition: null })
    },
    onLeave(world) {
      const { runtime } = inner(world)
      const { round, finished } = runtime.rawShared(Link)
      // Going to another scene in the middle of a match is leaving it.
      if (round && round.id !== finished && world.resource(held).session?.round.seed === round.seed)
        disconnect(runtime, '')
    },
  })
}

/** The stage is entered with `go`, so it is at the bottom. */
export function sessionOf({ stack }: Runtime): Session | undefined {
  return (stack[0]?.resources.get(held) as { session?: Session } | undefined)?.session
}

/** The world of the match's local scene, or else the stage's. */
export function localWorldOf({ stack }: Runtime, { rules }: Session['run']): SceneWorld {
  return stack[1]?.scene === rules.local && rules.local ? stack[1] : stack[0]
}
