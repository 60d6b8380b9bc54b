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
  if (runs.length * tags.length > MAX_PAIRS) fail(`it has too many tags (${tags.length}) for its frames`)
  const { numbers } = runs[0]
  const skips = numbers[0] > 1 || numbers.at(-1)! - numbers[0] >= numbers.length
  // The default names carry each frame's own number, which shows where empty ones were left out.
  if (runs.length === 1 && skips && /\.ase(prite)?$/.test(names[0])) {
    const indices = new Map(numbers.map((number, index) => [number, index]))
    return tags.map((tag) => span(tag, 0).flatMap((number) => indices.get(number) ?? []))
  }
  const offsets = offsetsByTag(tags, runs) ?? offsetsByTitle(tags, runs)
  return tags.map((tag, index) => {
    const offset = offsets?.[index] ?? 0
    if (tag.from + offset < 0 || tag.to + offset >= names.length)
      fail(`the tag '${tag.name}' covers frames ${tag.from} to ${tag.to}, and it has only ${names.length}`)
    return span(tag, offset)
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
      (run) =>
        run.numbers.length === to - from + 1 &&
        run.stem.endsWith(name) &&
        !/[\p{L}\d]/u.test(run.stem.charAt(run.stem.length - name.length - 1)) &&
        free.has(run),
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
