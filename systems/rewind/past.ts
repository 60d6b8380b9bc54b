// What a world keeps of its past. A moment never changes and the list of them is replaced, never edited, so a
// snapshot of the whole game keeps a history by reference.
import type { AnyComponent } from '../../src/ecs/component.js'
import { DEFINITION } from '../../src/ecs/freeze.js'
import type { Entity } from '../../src/ecs/entity.js'
import { fail } from '../../src/errors.js'
import type { SceneWorld } from '../../src/kernel/runtime.js'
import { snapshotWorld, type WorldSnapshot } from '../../src/kernel/world-snapshot.js'
import type { AnswerInput } from '../../src/world/input.js'
import { resource } from '../../src/world/resource.js'
import { ENTITY_BYTES, MAX_HISTORY_BYTES } from './limits.js'
import { checkPacked, pack, unpack, type PackedWorld } from './packing.js'

export interface Moment {
  readonly number: number
  /** Of its marks. */
  readonly names: readonly string[]
  /** What it counts for against the limit. */
  readonly bytes: number
  /** One that came from a saved state is packed. */
  readonly world: WorldSnapshot | PackedWorld
}

export interface Past {
  /** How many moments to keep before the latest. With 0, the world keeps none. */
  length: number
  except: readonly AnyComponent[]
  /** Their numbers ascend. */
  moments: readonly Moment[]
  /** The number of the moment that the world is at. */
  now: number
  /** Whether that moment is finished, so that the next tick makes another. One that was skipped is not. */
  finished: boolean
  /** The world's tick when it was last looked at. */
  seenTick: number

  /** What the game has asked for in this tick. */
  skip: boolean
  marks: readonly string[]
  target: number | null
  play: boolean

  /** While it stands still: what `world.input.enabled` is to be, the requests that were waiting, and their answers. */
  inputEnabled: boolean
  waiting: readonly Entity[]
  answers: readonly AnswerInput[]
}

interface Copy {
  readonly rest: Omit<Past, 'moments'>
  /** Behind a function, so that `checkDeterminism` does not compare again what it compared when it was the present. */
  readonly moments: () => Past['moments']
  /** By this, a tool that seeks keeps fewer snapshots. */
  readonly heldBytes: number
}

const NO_PAST: Past = {
  length: 0,
  except: [],
  moments: [],
  now: -1,
  finished: true,
  seenTick: -1,
  skip: false,
  marks: [],
  target: null,
  play: false,
  inputEnabled: true,
  waiting: [],
  answers: [],
}

/** The moments that have the latest mark of some name. */
function lastMarked(moments: readonly Moment[]): Moment[] {
  const latest = new Map(moments.flatMap((moment) => moment.names.map((name) => [name, moment])))
  const kept = new Set(latest.values())
  return moments.filter((moment) => kept.has(moment))
}

/** The moments that a saved state holds. */
const lasting = ({ moments, now }: Past) =>
  lastMarked(moments.filter(({ number, names }) => names.length && number <= now))

function opened(saved: Past): Past {
  for (const [key, initial] of Object.entries(NO_PAST)) {
    const value = saved[key as keyof Past]
    const fits = Array.isArray(initial)
      ? Array.isArray(value)
      : typeof value === typeof (initial ?? 0) || value === initial
    if (!fits) fail(`the ${key} of a history cannot be ${value}`)
  }
  if (!saved.except.every((component) => component?.[DEFINITION]))
    fail('a history leaves out what is no component')
  const moments = saved.moments.map(({ number, names, world }, index) =>
    number > (saved.moments[index - 1]?.number ?? -1) && number <= saved.now
      ? { number, names: [...names], bytes: 0, world: checkPacked(world as PackedWorld) }
      : fail(`moment ${number} of a history is out of order`),
  )
  return { ...saved, moments }
}

export const past = /* @__PURE__ */ resource<Past, Past, Copy>({
  create: (saved) => (saved ? opened(saved) : { ...NO_PAST }),
  serialize: (value) => ({
    ...value,
    moments: lasting(value).map(({ number, names, world }) => ({
      number,
      names,
      bytes: 0,
      world: 'state' in world ? pack(world) : world,
    })),
  }),
  snapshot: ({ moments, ...rest }) => ({
    rest,
    moments: () => moments,
    heldBytes: moments.reduce((sum, moment) => sum + moment.bytes, 0),
  }),
  restore: (value, { rest, moments }) => void Object.assign(value, rest, { moments: moments() }),
  // Each moment was hashed when it was the present. This leaves out what a resume drops, so that changes no hash.
  hash: (value) => ({ ...value, moments: lasting(value).map(({ number, names }) => [number, names]) }),
})

/** Nothing for a world that keeps no history. */
export const pastOf = (world: SceneWorld) => world.resources.get(past) as Past | undefined

export function snapshotOf(world: SceneWorld, { except }: Past, moment: Moment): WorldSnapshot {
  return 'state' in moment.world ? moment.world : unpack(world, moment.world, [past, ...except])
}

/** Of the typed arrays that are no deeper than this. */
function bytesIn(value: unknown, depth: number): number {
  if (ArrayBuffer.isView(value)) return value.byteLength
  if (!depth || typeof value !== 'object' || !value) return 0
  return Object.values(value).reduce((sum: number, part) => sum + bytesIn(part, depth - 1), 0)
}

/** Keeps the world as moment `now`, in place of any of that number, and lets go of what is then too old. */
export function keepPresent(world: SceneWorld, own: Past): void {
  const last = own.moments.at(-1)
  const again = last?.number === own.now
  const after = last && 'state' in last.world ? last.world : undefined
  const moments = own.moments.slice(0, again ? -1 : undefined)
  const snapshot = snapshotWorld(world, { except: [past, ...own.except], after })
  const bytes = snapshot.entities * ENTITY_BYTES + bytesIn([...snapshot.state.resources.values()], 3)
  moments.push({ number: own.now, names: again ? last.names : [], bytes, world: snapshot })
  let first = moments.length - 1
  for (let room = MAX_HISTORY_BYTES; first > 0; first--) {
    room -= moments[first].bytes
    if (moments[first - 1].number < own.now - own.length) break
    if (room > 0) continue
    world.runtime.warn(
      `The history of scene '${world.scene.name}' is shorter than it asked for, because its moments come to over ${MAX_HISTORY_BYTES >> 20} MiB. Keep fewer seconds, or move scenery to another scene.`,
    )
    break
  }
  moments.splice(0, first, ...lastMarked(moments.slice(0, first)))
  own.moments = moments
}
