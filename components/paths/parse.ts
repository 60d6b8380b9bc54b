// SVG path data as lines and cubic curves. The library only splits the text: its own arcs would use inexact maths.
// @ts-expect-error This file of the package has no types.
import splitPath from 'svgpath/lib/path_parse.js'
import type { Point } from '../../core.js'
import { fail } from '../../src/extend/index.js'
import { arcCurves } from './arc.js'
import type { Segment, Subpath } from './segments.js'

type Command = [letter: string, ...numbers: number[]]

const split = splitPath as (d: string) => { err: string; segments: Command[] }

/** Squares of larger numbers would lose all their precision. */
const MAX_NUMBER = 1e9

const PROBLEMS: readonly [RegExp, string][] = [
  [/flag/, "an arc's flag must be 0 or 1"],
  [/bad command/, 'this is not a command'],
  [/string should start/, 'it must start with M'],
  [/missed|param should start/, 'a number is missing'],
]

function refuse(owner: string, d: string, index: number, problem: string): never {
  const before = `${index > 20 ? '…' : ''}${d.slice(Math.max(index - 20, 0), index)}`
  const after = `${d.slice(index, index + 12)}${d.length > index + 12 ? '…' : ''}`
  return fail(`${owner} has bad path data at index ${index}: ${problem}. See '${before}▶${after}'.`)
}

function commandsOf(d: string, owner: string): Command[] {
  const { err, segments } = split(d)
  if (err) {
    const problem = PROBLEMS.find(([pattern]) => pattern.test(err))?.[1] ?? 'this is not a number'
    refuse(owner, d, Number(/pos (\d+)/.exec(err)?.[1] ?? 0), problem)
  }
  // The library knows one command that SVG does not.
  if (/r/i.test(d)) refuse(owner, d, d.search(/r/i), 'this is not a command')
  if (segments.some((command) => command.some((value, i) => i && Math.abs(value as number) > MAX_NUMBER))) {
    const numbers = [...d.matchAll(/(\d+\.?\d*|\.\d+)(e[-+]?\d+)?/gi)]
    refuse(
      owner,
      d,
      numbers.find(([text]) => Number(text) > MAX_NUMBER)?.index ?? 0,
      'this number is too large',
    )
  }
  return segments
}

const mirrored = (point: Point, about: Point) => ({ x: 2 * about.x - point.x, y: 2 * about.y - point.y })
const twoThirds = (from: Point, to: Point) => ({ x: (from.x + 2 * to.x) / 3, y: (from.y + 2 * to.y) / 3 })

/** `owner` is blamed if the data is bad. */
export function parsePath(d: string, owner: string): Subpath[] {
  const subpaths: Subpath[] = []
  let open: { start: Point; segments: Segment[]; closed: boolean } | undefined
  let at: Point = { x: 0, y: 0 }
  /** The control point that a smooth curve of each kind would mirror. */
  let cubic: Point | undefined
  let quadratic: Point | undefined
  for (const command of commandsOf(d, owner)) {
    const letter = command[0].toUpperCase()
    const numbers = command as number[]
    const { x, y } = letter === command[0] ? { x: 0, y: 0 } : at
    const point = (index: number) => ({ x: x + numbers[index], y: y + numbers[index + 1] })
    const lastCubic = cubic
    const lastQuadratic = quadratic
    cubic = quadratic = undefined
    if (letter === 'M') {
      at = point(1)
      open = undefined
      continue
    }
    if (!open) subpaths.push((open = { start: at, segments: [], closed: false }))
    const { segments } = open
    if (letter === 'Z') {
      open.closed = true
      at = open.start
      open = undefined
      continue
    }
    const to =
      letter === 'H'
        ? { x: x + numbers[1], y: at.y }
        : letter === 'V'
          ? { x: at.x, y: y + numbers[1] }
          : point(numbers.length - 2)
    if (letter === 'C' || letter === 'S') {
      cubic = point(numbers.length - 4)
      segments.push({ to, controls: [letter === 'C' ? point(1) : mirrored(lastCubic ?? at, at), cubic] })
    } else if (letter === 'Q' || letter === 'T') {
      quadratic = letter === 'Q' ? point(1) : mirrored(lastQuadratic ?? at, at)
      segments.push({ to, controls: [twoThirds(at, quadratic), twoThirds(to, quadratic)] })
    } else if (letter === 'A') segments.push(...arcCurves(at, to, numbers.slice(1, 6)))
    else segments.push({ to, controls: undefined })
    at = to
  }
  return subpaths
}
