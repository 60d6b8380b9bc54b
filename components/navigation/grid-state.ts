// The cells of each grid. They are kept outside its component, so that a hash reads one digest and not every cell.
import type { Entity } from '../../core.js'
import { resource } from '../../src/extend/index.js'
import { digestAfter } from './digest.js'
import type { Layout } from './layout.js'

/** Cells in a chunk. */
export const CHUNK = 512

/** It never changes. An edit makes another that shares all but one chunk, so a snapshot copies no cells. */
export interface GridState {
  readonly layout: Layout
  /** Each cell's cost, row by row. That of a blocked cell is negated, so that it is still there to go back to. */
  readonly chunks: readonly Float64Array[]
  readonly digest: number
}

/** `next` is called for each cell in turn. */
export function gridState(layout: Layout, next: (index: number) => number): GridState {
  const count = layout.width * layout.height
  const chunks: Float64Array[] = []
  let digest = 0
  for (let start = 0; start < count; start += CHUNK) {
    const chunk = new Float64Array(Math.min(CHUNK, count - start))
    for (let i = 0; i < chunk.length; i++) {
      chunk[i] = next(start + i)
      digest = digestAfter(digest, start + i, 0, chunk[i])
    }
    chunks.push(chunk)
  }
  return { layout, chunks, digest }
}

export function valueAt({ chunks }: GridState, index: number): number {
  return chunks[Math.floor(index / CHUNK)][index % CHUNK]
}

export function withValue(state: GridState, index: number, value: number): GridState {
  const old = valueAt(state, index)
  if (old === value) return state
  const chunks = state.chunks.slice()
  const at = Math.floor(index / CHUNK)
  chunks[at] = chunks[at].slice()
  chunks[at][index % CHUNK] = value
  return { layout: state.layout, chunks, digest: digestAfter(state.digest, index, old, value) }
}

/** `runs` holds a value, and then the number of cells in a row that have it. */
type SavedGrid = { entity: Entity; layout: Layout; runs: number[] }

function runsOf({ chunks }: GridState): number[] {
  const runs: number[] = []
  for (const chunk of chunks) {
    for (const value of chunk) {
      if (runs[runs.length - 2] === value) runs[runs.length - 1]++
      else runs.push(value, 1)
    }
  }
  return runs
}

function loaded({ entity, layout, runs }: SavedGrid): [Entity, GridState] {
  let [at, end] = [-2, 0]
  const next = (index: number) => {
    if (index === end) end += runs[(at += 2) + 1]
    return runs[at]
  }
  return [entity, gridState({ ...layout }, next)]
}

export const gridStates = /* @__PURE__ */ resource({
  create: (saved: SavedGrid[] = []) => new Map(saved.map(loaded)),
  serialize: (grids): SavedGrid[] =>
    Array.from(grids, ([entity, state]) => ({ entity, layout: { ...state.layout }, runs: runsOf(state) })),
  snapshot: (grids) => [...grids],
  restore(grids, copy) {
    grids.clear()
    for (const [entity, state] of copy) grids.set(entity, state)
  },
  hash: (grids) => Array.from(grids, ([entity, { layout, digest }]) => [entity, layout, digest]),
})
