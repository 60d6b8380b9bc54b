import { MAX_KEYFRAMES, MAX_REWIND_BYTES } from '../../limits.js'
import type { Snapshot } from '../snapshot.js'

/** Ten seconds at the usual rate. A seek replays at most one gap. */
const FIRST_GAP_TICKS = 300

/** Snapshots spread evenly over a run, from its start. It never changes, so a snapshot can keep it. */
export class Keyframes {
  readonly #snapshots: readonly Snapshot[]
  readonly #gap: number

  constructor(snapshots: readonly Snapshot[], gap = FIRST_GAP_TICKS) {
    this.#snapshots = snapshots
    this.#gap = gap
  }

  wants(tick: number): boolean {
    return tick % this.#gap === 0 && tick > this.#snapshots.at(-1)!.tick
  }

  /** Past either limit, every other one is dropped and the gap doubles. */
  with(snapshot: Snapshot): Keyframes {
    let snapshots = [...this.#snapshots, snapshot]
    let gap = this.#gap
    const bytes = () => snapshots.slice(1).reduce((sum, each) => sum + bytesOf(each) + heldBy(each), 0)
    while (snapshots.length > MAX_KEYFRAMES || bytes() > MAX_REWIND_BYTES) {
      gap *= 2
      snapshots = snapshots.filter(({ tick }) => tick % gap === 0)
    }
    return new Keyframes(snapshots, gap)
  }

  upTo(tick: number): Keyframes {
    return new Keyframes(
      this.#snapshots.filter((snapshot) => snapshot.tick <= tick),
      this.#gap,
    )
  }

  before(tick: number): Snapshot {
    return this.#snapshots.findLast((snapshot) => snapshot.tick <= tick)!
  }
}

/** What the copies of resources say that they keep alive, as a world's history does. */
function heldBy({ state }: Snapshot): number {
  const copies = state.worlds.flatMap(({ resources }) => [...resources.values()])
  return copies.reduce((sum: number, copy) => sum + (Object(copy).heldBytes ?? 0), 0)
}

const sizes = /* @__PURE__ */ new WeakMap<Snapshot, number>()

/** Of the columns. The values that they refer to are shared with the game and with other snapshots. */
export function bytesOf(snapshot: Snapshot): number {
  if (!sizes.has(snapshot)) sizes.set(snapshot, measure(snapshot))
  return sizes.get(snapshot)!
}

function measure({ state }: Snapshot): number {
  let bytes = 0
  for (const { table, resources } of state.worlds) {
    // Of a resource, the typed arrays at its top two levels.
    for (const copy of resources.values())
      for (const part of ArrayBuffer.isView(copy) ? [copy] : Object.values(copy ?? {}))
        bytes += ArrayBuffer.isView(part) ? part.byteLength : 8
    bytes += table.ids.byteLength + table.kinds.byteLength
    for (const { data } of table.stores.values())
      for (const column of data) bytes += Array.isArray(column) ? column.length * 8 : column.byteLength
  }
  return bytes
}
