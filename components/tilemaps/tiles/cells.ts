// A layer's cells are those of its file, which never change, under the edits made in play.
import { MAX_CELL_REACH } from './limits.js'
import type { Chunks, Edits } from './types.js'

// A cell holds a gid in its low 28 bits, and Tiled's flags above them.
export const GID_MASK = 0x0fffffff
export const FLIP_X = 0x80000000
export const FLIP_Y = 0x40000000
/** Swaps x and y, before the flips. On a hexagonal map it is a turn of 60 degrees, after them. */
export const DIAGONAL = 0x20000000
export const TURN_120 = 0x10000000

/** Cells along the side of a chunk. */
export const CHUNK = 16

// An edit copies one path, so snapshots share the rest, and the same cells always make the same tree and the same hash.
export type { Edits }

/** The root's children are this many bits of a coordinate wide. */
const ROOT_SHIFT = 18

/** A chunk's place, and its cells in the file and in the edits. */
export interface Patch {
  readonly x: number
  readonly y: number
  readonly cells?: Uint32Array
  readonly edits?: Edits
}

/** Cells, with the last ones included. */
export interface CellRange {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

export function chunkKey(x: number, y: number): number {
  return (((y + MAX_CELL_REACH) >> 4) << 15) | ((x + MAX_CELL_REACH) >> 4)
}

export function placeInChunk(x: number, y: number): number {
  return ((y & 15) << 4) | (x & 15)
}

export function withinReach(x: number, y: number): boolean {
  return x >= -MAX_CELL_REACH && x < MAX_CELL_REACH && y >= -MAX_CELL_REACH && y < MAX_CELL_REACH
}

function branch(x: number, y: number, shift: number): number {
  return ((((y + MAX_CELL_REACH) >> shift) & 3) << 2) | (((x + MAX_CELL_REACH) >> shift) & 3)
}

/** The gid and flags of a cell with whole coordinates, or 0. It allocates nothing. */
export function readCell(chunks: Chunks, edits: Edits, x: number, y: number): number {
  if (!withinReach(x, y)) return 0
  let node: Edits | number = edits
  for (let shift = ROOT_SHIFT; node !== null; shift -= 2) {
    if (typeof node === 'number') return node
    node = node[branch(x, y, shift)]
  }
  return chunks.get(chunkKey(x, y))?.[placeInChunk(x, y)] ?? 0
}

/** As `readCell`, for a cell of a patch. */
export function readPatch({ cells, edits }: Patch, x: number, y: number): number {
  const edited = (edits?.[branch(x, y, 2)] as Edits | undefined)?.[branch(x, y, 0)] as
    number | null | undefined
  return edited ?? cells?.[placeInChunk(x, y)] ?? 0
}

/** The edits with one more. */
export function writeCell(chunks: Chunks, edits: Edits, x: number, y: number, value: number): Edits {
  const leaf = value === readCell(chunks, null, x, y) ? null : value
  const write = (node: Edits, shift: number): Edits => {
    const at = branch(x, y, shift)
    const old = node && node[at]
    const child = shift ? write(old as Edits, shift - 2) : leaf
    if (child === old) return node
    const copy = node ? [...node] : Array<Edits | number>(16).fill(null)
    copy[at] = child
    return copy.some((each) => each !== null) ? Object.freeze(copy) : null
  }
  return write(edits, ROOT_SHIFT)
}

/** The chunks in a range that hold anything. Empty space costs nothing, however much of it is in the range. */
export function patchesIn(chunks: Chunks, edits: Edits, range: CellRange): Patch[] {
  const patches = new Map<number, Patch>()
  const [left, top] = [range.left, range.top].map((edge) => Math.max(edge, -MAX_CELL_REACH) & -CHUNK)
  const [right, bottom] = [range.right, range.bottom].map((edge) => Math.min(edge, MAX_CELL_REACH - 1))
  if (range.left > right || range.top > bottom) return []
  const meets = (x: number, y: number, size: number) =>
    x + size > left && x <= right && y + size > top && y <= bottom
  if (((right - left) / CHUNK + 1) * ((bottom - top) / CHUNK + 1) > chunks.size) {
    for (const [key, cells] of chunks) {
      const x = (key & 0x7fff) * CHUNK - MAX_CELL_REACH
      const y = (key >> 15) * CHUNK - MAX_CELL_REACH
      if (meets(x, y, CHUNK)) patches.set(key, { x, y, cells })
    }
  } else {
    for (let y = top; y <= bottom; y += CHUNK) {
      for (let x = left; x <= right; x += CHUNK) {
        const cells = chunks.get(chunkKey(x, y))
        if (cells) patches.set(chunkKey(x, y), { x, y, cells })
      }
    }
  }
  const visit = (node: Edits, x: number, y: number, size: number): void => {
    if (!node || !meets(x, y, size)) return
    const key = chunkKey(x, y)
    const part = size / 4
    if (size === CHUNK) patches.set(key, { x, y, cells: chunks.get(key), edits: node })
    else node.forEach((child, at) => visit(child as Edits, x + (at & 3) * part, y + (at >> 2) * part, part))
  }
  visit(edits, -MAX_CELL_REACH, -MAX_CELL_REACH, 4 << ROOT_SHIFT)
  return [...patches.values()]
}

/** Puts a value in a cell of a file that is being read. */
export function fillCell(chunks: Map<number, Uint32Array>, x: number, y: number, value: number): void {
  const key = chunkKey(x, y)
  if (!chunks.has(key)) chunks.set(key, new Uint32Array(CHUNK * CHUNK))
  chunks.get(key)![placeInChunk(x, y)] = value
}
