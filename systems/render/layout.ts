import type { Geometry } from '../../src/draw/draw-list.js'
import { grown } from '../../src/ecs/arrays.js'
import type { Run } from '../../src/world/arranging.js'
import type { Drawing } from '../../src/world/drawable.js'
import { Poses } from './poses.js'

/** Where an entity has drawn something other than quads: before the quad `at`. */
export interface Break {
  readonly at: number
  geometry?: Geometry
  readonly inserted?: Drawing<object>['passes']
}

/** Neighbours that are all in one layer and group, and all in the world or all fixed to the screen. */
export interface Stretch extends Run {
  readonly from: number
  to: number
  /** One with any has no quads. They are one entity's own passes, or geometries of one kind. */
  readonly breaks?: Break[]
}

/** Where each of a world's entities is among its quads. */
export class Layout {
  /** The rows that are drawn. */
  order: Int32Array = new Int32Array(0)
  /** By row: the first of its quads, and the one after its last. */
  starts = new Int32Array(0)
  ends = new Int32Array(0)
  readonly breaks = new Map<number, Break[]>()
  /** The places in the order of the rows that have breaks. */
  readonly #breakPlaces: number[] = []
  #backgroundEnd = 0
  /** The last runs, and the rows that were parted for them. */
  #runs: Stretch[] | undefined
  #parted: Uint8Array | undefined

  start(size: number, backgroundEnd: number): void {
    this.starts = grown(this.starts, size)
    this.ends = grown(this.ends, size)
    this.breaks.clear()
    this.#breakPlaces.length = 0
    this.#backgroundEnd = backgroundEnd
    this.#runs = undefined
  }

  addBreaks(place: number, breaks: Break[]): void {
    this.breaks.set(this.order[place], breaks)
    this.#breakPlaces.push(place)
  }

  /** Gives a row its new geometries. False if they do not fit where its old ones were. */
  replace(row: number, painted: readonly Break[]): boolean {
    // A row's geometries come before its other breaks.
    const old = this.breaks.get(row) ?? []
    if (old.length > painted.length && old[painted.length].geometry) return false
    for (let index = 0; index < painted.length; index++) {
      const { at, geometry } = painted[index]
      const each: Break | undefined = old[index]
      if (at !== each?.at) return false
      if (geometry === each.geometry) continue
      if (geometry!.drawerOf !== each.geometry?.drawerOf) return false
      each.geometry = geometry
    }
    return true
  }

  /** A row that is `parted` shares no run. It is the same list for as long as it would hold the same. */
  runsOf(poses: Poses, parted?: Uint8Array): Stretch[] {
    const last = this.#parted
    if (parted?.length !== last?.length) this.#runs = undefined
    else if (parted)
      for (let row = 0; row < parted.length; row++) if (parted[row] !== last![row]) this.#runs = undefined
    this.#parted = parted
    return (this.#runs ??= this.#cut(poses, parted))
  }

  #cut({ bands, groups, grouped }: Poses, parted?: Uint8Array): Stretch[] {
    const { order, starts, ends, breaks } = this
    const runs: Stretch[] = [
      { row: 0, fixed: true, layer: -Infinity, group: 0, from: 0, to: this.#backgroundEnd },
    ]
    /** The run that the next entity may join, and the row before it. */
    let open: Stretch | undefined
    let last = 0
    const add = (row: number, from: number, to: number, own?: Break[]) =>
      runs.push(
        (open = {
          row,
          fixed: (bands[row] & 1) === 1,
          layer: Math.floor(bands[row] / 2),
          group: groups[row],
          from,
          to,
          breaks: own,
        }),
      )
    const addQuads = (row: number, from: number, to: number) => {
      if (from === to) return
      if (open && !open.breaks) open.to = to
      else add(row, from, to)
    }
    for (let i = 0, nextBreak = 0; i < order.length; i++) {
      const row = order[i]
      if (
        bands[row] !== bands[last] ||
        groups[row] !== groups[last] ||
        (parted && parted[row] | parted[last])
      )
        open = undefined
      last = row
      let at = starts[row]
      const own = breaks.size ? breaks.get(row) : undefined
      if (own) {
        for (const each of own) {
          addQuads(row, at, each.at)
          at = each.at
          if (each.geometry && open?.breaks?.[0].geometry?.drawerOf === each.geometry.drawerOf)
            open.breaks.push(each)
          else add(row, at, at, [each])
        }
      }
      if (own) nextBreak++
      else if (!grouped && !parted) {
        // The order is by band, so all up to the next band or the next break are found at once.
        for (let end = this.#breakPlaces[nextBreak] ?? order.length; end - i > 1;) {
          const middle = (i + end) >> 1
          if (bands[order[middle]] === bands[row]) i = middle
          else end = middle
        }
      }
      addQuads(row, at, ends[order[i]])
    }
    return runs
  }
}
