// A tag counts frames from the start of its own sprite. When a sheet holds several sprites, or leaves frames
// out, those are not the sheet's indices, and only the frames' names tell which are meant.
import { fail } from '../errors.js'
import { numbered } from './packed.js'

export interface Tag {
  readonly name: string
  readonly from: number
  readonly to: number
}

/** Neighbouring frames whose names differ only in a rising number. */
interface Run {
  readonly stem: string
  readonly start: number
  readonly numbers: number[]
}

/** Matching tags to names takes their product in steps. This allows 4,096 of each. */
const MAX_PAIRS = 1 << 24

/** For each tag, its indices in the sheet. */
export function framesOfTags(tags: readonly Tag[], names: readonly string[]): number[][] {
  const runs = runsIn(names)
  if (Math.max(runs.length, tags.length, names.length / 16) * tags.length > MAX_PAIRS)
    fail(`it has too many tags (${tags.length}) for its frames`)
  // The default names carry each frame's own number, which shows where empty ones were left out.
  const isDefault = (name: string) => / (0|[1-9]\d*)\.ase(prite)?$/.test(name)
  const named = runsOfTags(tags, runs, names)
  if (runs.length === 1 && !named.some(Boolean) && names.every(isDefault))
    return tags.map((tag) => within(runs[0], tag.from, tag.to))
  const offsets = offsetsByTag(tags, runs) ?? (named.some(Boolean) ? [] : offsetsByTitle(tags, runs))
  const spans = tags.map((tag, index) => span(tag, offsets?.[index] ?? 0))
  const outside = tags.find((_, index) => spans[index][0] < 0 || spans[index].at(-1)! >= names.length)
  const short = named.some((run, index) => run && run.numbers.length < spans[index].length)
  if (named.some(Boolean) && (outside || short || !offsets?.length)) return byNamesAlone(tags, named)
  if (outside) {
    fail(
      `the tag '${outside.name}' covers frames ${outside.from} to ${outside.to}, and it has only ${names.length}. ` +
        'If frames were left out, export it with --filename-format "{title}_{tag}:{tagframe}"',
    )
  }
  return spans
}

/** The indices of a run's frames whose numbers are in a range. */
function within({ start, numbers }: Run, from: number, to: number): number[] {
  const after = (limit: number) => {
    const index = numbers.findIndex((number) => (number || 0) > limit)
    return index < 0 ? numbers.length : index
  }
  return span({ name: '', from: after(from - 1), to: after(to) - 1 }, start)
}

/** For each tag, the frames that are named after it, though some be missing. */
function runsOfTags(
  tags: readonly Tag[],
  runs: readonly Run[],
  names: readonly string[],
): (Run | undefined)[] {
  const free = new Set(runs)
  return tags.map(({ name, from, to }) => {
    const own = (run: Run) =>
      // A tag of one frame has no number, though its name may end in one.
      (from === to && names[run.start].includes(` #${name}.`)) ||
      (endsWithWord(run.stem, name) && !isTitle(run, names) && run.numbers.length <= to - from + 1)
    const run = runs.find((each) => free.has(each) && own(each))
    free.delete(run!)
    return run
  })
}

/** A default name that has no tag in it is the sprite's, even if that ends as a tag does. */
function isTitle({ start }: Run, names: readonly string[]): boolean {
  return /\.ase(prite)?$/.test(names[start]) && !names[start].includes(' #')
}

function endsWithWord(text: string, word: string): boolean {
  return text.endsWith(word) && !/[\p{L}\d]/u.test(text.charAt(text.length - word.length - 1))
}

/** Aseprite lists every tag of the sprite, even in an export of one. A tag has only the frames that are there. */
function byNamesAlone(tags: readonly Tag[], named: readonly (Run | undefined)[]): number[][] {
  const holds = (outer: Tag, inner: Tag) => outer.from <= inner.from && outer.to >= inner.to
  const whole = (run: Run | undefined) => (run ? run.numbers.map((_, index) => run.start + index) : [])
  return tags.map((tag, index) => {
    if (named[index]) return whole(named[index])
    const outer = tags.findIndex((other, at) => named[at] && holds(other, tag))
    if (outer >= 0) return within(named[outer]!, tag.from - tags[outer].from, tag.to - tags[outer].from)
    const inner = tags.flatMap((other, at) => (holds(tag, other) ? whole(named[at]) : []))
    return inner.length > tag.to - tag.from ? inner : []
  })
}

function span({ from, to }: Tag, offset: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => offset + from + index)
}

function runsIn(names: readonly string[]): Run[] {
  const runs: Run[] = []
  names.forEach((name, start) => {
    const { stem, number } = numbered(name)
    const last = runs.at(-1)
    if (last?.stem === stem && number > last.numbers.at(-1)!) last.numbers.push(number)
    else runs.push({ stem, start, numbers: [number] })
  })
  return runs
}

/** For frames that are named after their tags, as by `{title}_{tag}:{tagframe}`. */
function offsetsByTag(tags: readonly Tag[], runs: readonly Run[]): number[] | undefined {
  const free = new Set(runs)
  let current = 0
  const found = tags.map(({ name, from, to }) => {
    const fitting = runs.filter(
      (run) => run.numbers.length === to - from + 1 && endsWithWord(run.stem, name) && free.has(run),
    )
    const run = fitting.find(({ start }) => start === current + from) ?? fitting[0]
    if (!run) return undefined
    free.delete(run)
    return (current = run.start - from)
  })
  if (found.every((offset) => offset === undefined)) return undefined
  // A frame is named after its innermost tag, so an outer one goes with the tag inside it, which is listed next.
  for (let at = tags.length - 2; at >= 0; at--) {
    if (tags[at + 1].from >= tags[at].from && tags[at + 1].to <= tags[at].to) found[at] ??= found[at + 1]
  }
  current = 0
  return found.map((offset) => (current = offset ?? current))
}

/** For frames that are named after their sprites, as by the default `{title} {frame}.{extension}`. */
function offsetsByTitle(tags: readonly Tag[], runs: readonly Run[]): number[] | undefined {
  // Split layers repeat one sprite's frames as `{title} ({layer})`.
  const titles = new Set(runs.map(({ stem }) => stem.split(' (')[0]))
  const fits = (run: Run, { to }: Tag) => to < run.numbers.length
  if (titles.size < 2 || !tags.every((tag) => runs.some((run) => fits(run, tag)))) return undefined

  // Tags may be named after their sprites too, as by `--tagname-format {title}_{tag}`.
  const longestFirst = runs.toSorted((a, b) => b.stem.length - a.stem.length)
  const titled = tags.map((tag) =>
    longestFirst.find((run) => run.stem && tag.name.startsWith(run.stem) && fits(run, tag)),
  )
  if (titled.every((run) => run)) return titled.map((run) => run!.start)

  // Each sprite's tags are listed in order, so a tag that goes back starts the next sprite. One that starts
  // where the last did, and is shorter, may instead be nested in it: it is if sprites would otherwise run out.
  const grouped = (nesting: boolean) => {
    const found: Tag[][] = []
    tags.forEach((tag, at) => {
      const last = tags[at - 1]
      const nested = nesting && tag.to < last?.to
      if (!last || tag.from < last.from || (tag.from === last.from && !nested)) found.push([])
      found.at(-1)!.push(tag)
    })
    return found
  }
  const groups = grouped(grouped(false).length > runs.length)
  const place = (ordered: Tag[][], among: readonly Run[]) => {
    let next = 0
    return ordered.map((group) => {
      while (among[next] && !group.every((tag) => fits(among[next], tag))) next++
      return among[next++]
    })
  }
  const [earliest, latest] = [place(groups, runs), place(groups.toReversed(), runs.toReversed()).toReversed()]
  if (groups.length > 1 && earliest.some((run, at) => !run || run !== latest[at])) {
    fail(
      'it holds several sprites, and does not show which of them each tag belongs to. ' +
        'Export it with --filename-format "{title}_{tag}:{tagframe}"',
    )
  }
  return groups.flatMap((group, at) => group.map(() => earliest[at]?.start ?? 0))
}
