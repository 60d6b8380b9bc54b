// A render texture's state is not its pixels, which a game never sees, but the list of what was drawn on it.
import { component, type AnyComponent } from '../../core.js'
import { DEFINITION, type RawWorld } from '../../src/extend/index.js'
import type { RenderTexture } from './render-texture.js'

/** An entity and its children as they were drawn: each component with the values that are not its defaults. */
export interface Look {
  readonly parts: readonly (readonly [AnyComponent, Readonly<Record<string, unknown>>])[]
  readonly children: readonly Look[]
}

/** Stamps, in order. Adding one copies only the last page, so snapshots share the rest. */
export interface StampPage {
  readonly looks: readonly Look[]
  /** For each stamp: its look's index, 1 if it erases, x, y, rotation, and the two scales. */
  readonly numbers: readonly number[]
}

export const STAMP_LENGTH = 7
const PAGE_STAMPS = 100

/** A saved state has room for about this many. */
export const MAX_STAMPS = 100_000

/** How many cells across and down `coverage` goes by. */
export const GRID = 30

export interface Artwork {
  readonly pages: readonly StampPage[]
  /** For each row of the grid, a bit for each cell that is covered. */
  readonly covered: readonly number[]
}

const CLEAR: Artwork = { pages: [], covered: [] }

/** Local or shared. By the textures' names. */
export const Drawings = /* @__PURE__ */ component('Drawings', {
  byName: {} as Readonly<Record<string, Artwork>>,
})

const homeFor = (world: RawWorld, { options }: RenderTexture) =>
  options.shared ? world.game.rawShared(Drawings) : world.rawLocal(Drawings)

export function drawingOf(world: RawWorld, texture: RenderTexture): Artwork {
  const { byName } = homeFor(world, texture)
  return Object.hasOwn(byName, texture.name) ? byName[texture.name] : CLEAR
}

/** A checked write would walk every page. */
export function setDrawing(world: RawWorld, texture: RenderTexture, drawing = CLEAR): void {
  const home = homeFor(world, texture)
  home.byName = { ...home.byName, [texture.name]: drawing }
}

export function countOf(pages: readonly StampPage[]): number {
  return pages.length && (pages.length - 1) * PAGE_STAMPS + pages.at(-1)!.numbers.length / STAMP_LENGTH
}

/** `numbers` are the stamp's own, from the second on. The first page goes when `keep` stamps follow it. */
export function withStamp(
  pages: readonly StampPage[],
  look: Look,
  numbers: readonly number[],
  keep = Infinity,
): StampPage[] {
  const last = pages.at(-1)
  const open = last && last.numbers.length < PAGE_STAMPS * STAMP_LENGTH ? last : { looks: [], numbers: [] }
  const known = open.looks.findLastIndex((other) => isSame(other, look))
  const looks = known < 0 ? [...open.looks, look] : open.looks
  const page = { looks, numbers: [...open.numbers, known < 0 ? looks.length - 1 : known, ...numbers] }
  const all = [...(open === last ? pages.slice(0, -1) : pages), page]
  return countOf(all) - PAGE_STAMPS >= keep ? all.slice(1) : all
}

function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || DEFINITION in a || DEFINITION in b)
    return false
  const keys = Object.keys(a) as (keyof object)[]
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], b[key]))
}

/** How many stamps of `before` the pages begin with, if they begin with all of them, and otherwise -1. */
export function sharedCount(before: readonly StampPage[], pages: readonly StampPage[]): number {
  const continues = (page: StampPage, at: number) =>
    page === pages[at] ||
    (at === before.length - 1 &&
      page.numbers.every((value, index) => value === pages[at]?.numbers[index]) &&
      page.looks.every((look, index) => look === pages[at].looks[index]))
  return before.every(continues) ? countOf(before) : -1
}

/** The stamps from an index on. */
export function* stampsFrom(
  pages: readonly StampPage[],
  first: number,
): Generator<{ look: Look; erases: boolean; place: number[] }> {
  for (let index = first; index < countOf(pages); index++) {
    const { looks, numbers } = pages[Math.floor(index / PAGE_STAMPS)]
    const at = (index % PAGE_STAMPS) * STAMP_LENGTH
    yield {
      look: looks[numbers[at]],
      erases: numbers[at + 1] > 0,
      place: numbers.slice(at + 2, at + STAMP_LENGTH),
    }
  }
}
