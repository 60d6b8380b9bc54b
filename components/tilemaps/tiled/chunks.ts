// Reads the cells of a tile layer, in any encoding.
import type { Rect } from '../../../core.js'
import { Datum, fail } from '../../../src/extend/index.js'
import { CHUNK, chunkKey, placeInChunk } from '../tiles/cells.js'
import { MAX_CELL_REACH, MAX_MAP_CELLS } from '../tiles/limits.js'
import type { Chunks } from '../tiles/types.js'
import { choice, type Entry } from './entry.js'
import { inflate } from './inflate.js'

declare function atob(text: string): string

const MAX_GID = 0xffffffff

/** A rectangle of a layer's cells, still encoded. */
export interface CellBlock extends Rect {
  readonly decode: () => Promise<Uint32Array>
}

/** `used.cells` counts for the whole map, so that one that is too big is refused before any of it is decoded. */
export function cellBlocksOf(layer: Entry, used: { cells: number }): CellBlock[] {
  const place = `layer '${layer.get('name').string('')}'`
  const data = layer.tag ? (layer.one('data') ?? fail(`${place} has no <data>`)) : layer
  const blocks = data.all('chunks', 'chunk')
  const whole = !blocks.length
  // An empty layer of an infinite map has neither chunks nor cells.
  if (whole && (data.tag ? !data.tag.text.trim() && !data.one('tile') : layer.get('chunks').exists)) return []
  return (whole ? [data] : blocks).map((block) => {
    const [width, height] = ['width', 'height'].map((name) =>
      (whole ? layer : block).get(name).count(MAX_CELL_REACH),
    )
    const [x, y] = whole ? [0, 0] : [cornerOf(block.get('x'), width), cornerOf(block.get('y'), height)]
    used.cells += spanOf(x, width) * spanOf(y, height)
    if (used.cells > MAX_MAP_CELLS)
      fail(`its layers have more than ${MAX_MAP_CELLS} cells, which is the limit`)
    return { x, y, width, height, decode: () => gidsOf(block, data, width * height, place) }
  })
}

export async function chunksOf(blocks: readonly CellBlock[]): Promise<Chunks> {
  const chunks = new Map<number, Uint32Array>()
  for (const block of blocks) scatter(await block.decode(), block, chunks)
  return chunks
}

function scatter(
  gids: Uint32Array,
  { x: left, y: top, width }: Rect,
  chunks: Map<number, Uint32Array>,
): void {
  let lastKey = -1
  let chunk: Uint32Array | undefined
  for (let y = top, at = 0; at < gids.length; y++) {
    for (let x = left; x < left + width; x++, at++) {
      if (!gids[at]) continue
      const key = chunkKey(x, y)
      if (key !== lastKey) chunk = chunks.get((lastKey = key))
      if (!chunk) chunks.set(key, (chunk = new Uint32Array(CHUNK * CHUNK)))
      chunk[placeInChunk(x, y)] = gids[at]
    }
  }
}

function cornerOf(datum: Datum, length: number): number {
  const corner = datum.number()
  return Number.isInteger(corner) && corner >= -MAX_CELL_REACH && corner + length <= MAX_CELL_REACH
    ? corner
    : datum.refuse(`a whole number within ${MAX_CELL_REACH} cells of the origin`)
}

function spanOf(from: number, length: number): number {
  return (Math.ceil((from + length) / CHUNK) - Math.floor(from / CHUNK)) * CHUNK
}

async function gidsOf(block: Entry, data: Entry, count: number, place: string): Promise<Uint32Array> {
  const { tag } = block
  const checkCount = (found: number) =>
    found === count || fail(`${place} has ${found} cells, and should have ${count}`)
  const encoding = choice(data.get('encoding'), ['', 'csv', 'base64'])
  if (encoding === 'base64' && (tag || !Array.isArray(block.get('data').value))) {
    const method = choice(data.get('compression'), ['', 'zlib', 'gzip', 'zstd'])
    const packed = bytesOf(tag?.text ?? block.get('data').string(), place)
    const { buffer, length } = method ? await inflate(packed, method, count * 4, place) : packed
    checkCount(length / 4)
    // Tiled writes little-endian words, as every machine with a browser holds them.
    return new Uint32Array(buffer, 0, count)
  }
  const values = !tag
    ? block.get('data').value
    : encoding
      ? tag.text.replace(/,\s*$/, '').split(',')
      : tag.children('tile').map((tile) => tile.get('gid').value ?? 0)
  if (!Array.isArray(values)) return block.get('data').refuse('a list')
  checkCount(values.length)
  const gids = new Uint32Array(count)
  for (let at = 0; at < count; at++) {
    const gid = typeof values[at] === 'string' ? Number(values[at]) : values[at]
    // Naming the place of every cell would cost more than reading it.
    const valid = typeof gid === 'number' && gid === gid >>> 0
    gids[at] = valid ? gid : new Datum(values[at], `cell ${at + 1} of ${place}`).count(MAX_GID)
  }
  return gids
}

function bytesOf(base64: string, place: string): Uint8Array {
  let text
  try {
    text = atob(base64)
  } catch {
    return fail(`the data of ${place} is not valid base64`)
  }
  const bytes = new Uint8Array(text.length)
  for (let at = 0; at < bytes.length; at++) bytes[at] = text.charCodeAt(at)
  return bytes
}
