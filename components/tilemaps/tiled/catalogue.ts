import type { Frame } from '../../../core.js'
import { fail, allInOrder } from '../../../src/extend/index.js'
import { GID_MASK } from '../tiles/cells.js'
import type { FrameList } from '../tiles/frame-list.js'
import { MAX_TILES } from '../tiles/limits.js'
import type { Tile, Tileset } from '../tiles/types.js'
import type { Entry } from './entry.js'
import type { TileFinder } from './objects.js'
import type { Context } from './reference.js'
import { tilesetOf, type LooseTileset, type TileDetails } from './tileset.js'

/** Tilesets that are fetched at once. A map that is past the limit on tiles is refused between batches. */
const BATCH = 8

/** Numbers the tiles of all of a map's tilesets. */
export class Catalogue implements TileFinder {
  readonly tilesets: Tileset[] = []
  readonly tiles = new Map<number, Tile>()
  readonly frames: readonly Frame[]
  readonly #sheet: FrameList
  readonly #placed = new Map<LooseTileset, Map<number, Tile>>()
  #nextGid = 1
  #count = 0

  /** The maps of a world share one list of frames. */
  constructor(sheet: FrameList) {
    this.#sheet = sheet
    this.frames = sheet.frames
  }

  async addAll(references: readonly Entry[], context: Context): Promise<void> {
    const sorted = references
      .map((entry) => ({ entry, firstGid: entry.get('firstgid').count(GID_MASK) }))
      .toSorted((a, b) => a.firstGid - b.firstGid)
    const all: LooseTileset[] = []
    let count = 0
    for (let from = 0; from < sorted.length; from += BATCH) {
      const batch = sorted.slice(from, from + BATCH).map(({ entry }) => tilesetOf(entry, context))
      for (const loose of await allInOrder(batch)) {
        checkCount((count += loose.pictures.size))
        all.push(loose)
      }
    }
    all.forEach((loose, at) => this.#add(loose, sorted[at].firstGid, sorted[at + 1]?.firstGid))
  }

  /** A map need not list a tileset that only its templates use. */
  async fromTemplate(gid: number, reference: Entry, context: Context): Promise<Tile | undefined> {
    const loose = await tilesetOf(reference, context)
    if (!this.#placed.has(loose)) this.#add(loose, this.#nextGid)
    return this.#placed.get(loose)!.get(gid - reference.get('firstgid').count(GID_MASK, 1))
  }

  /** A tileset that has grown since the map was saved loses the gids from `endGid` on to the next one. */
  #add(loose: LooseTileset, firstGid: number, endGid = Infinity): void {
    const { settings, pictures, details } = loose
    checkCount((this.#count += pictures.size))
    const tileset = Object.freeze({ ...settings, firstGid })
    const plain: TileDetails = { class: '', properties: Object.freeze({}), shapes: [], animation: [] }
    const frames = new Map(
      [...pictures].map(([id, picture]) => [id, this.#sheet.add(picture, () => picture)]),
    )
    const byId = new Map<number, Tile>()
    for (const [id, frame] of frames) {
      const own = details.get(id) ?? plain
      const listed = own.animation.filter((step) => frames.has(step.id))
      // Tiled stops for good at a step of no duration.
      const steps = listed.slice(0, listed.findIndex((step) => !step.durationMs) + 1 || undefined)
      const animation = steps.map((step) => ({ ...step, frame: frames.get(step.id)! }))
      const gid = firstGid + id
      // Spreading `own` would take most of the time of loading a big tileset.
      const { properties, shapes } = own
      const tile = Object.freeze({ gid, id, tileset, class: own.class, properties, shapes, frame, animation })
      byId.set(id, tile)
      if (gid > 0 && gid < endGid) this.tiles.set(gid, tile)
      this.#nextGid = Math.max(this.#nextGid, gid + 1)
    }
    this.tilesets.push(tileset)
    this.#placed.set(loose, byId)
  }
}

function checkCount(tiles: number): void {
  if (tiles > MAX_TILES) fail(`its tilesets have more than ${MAX_TILES} tiles, which is the limit`)
}
