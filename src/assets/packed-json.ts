// The `frames` of TexturePacker's JSON, which Aseprite and most other packers write too.
import { fail } from '../errors.js'
import type { Point, Rect } from '../maths/geometry.js'
import type { Datum } from './datum.js'
import { bordersAround, checkFrameCount, type Region } from './packed.js'

export function pointIn(point: Datum): Point {
  return { x: point.get('x').number(), y: point.get('y').number() }
}

export function rectIn(rect: Datum): Rect {
  return { ...pointIn(rect), width: rect.get('w').number(), height: rect.get('h').number() }
}

/** Each frame with its name, in the order of the file whose `text` this is. */
export function framesIn(frames: Datum, text: string): [string, Datum][] {
  if (typeof frames.value !== 'object' || !frames.exists) frames.refuse("a sprite sheet's list of frames")
  checkFrameCount(Object.keys(frames.value as object).length)
  if (Array.isArray(frames.value))
    return frames.list().map((frame, index) => [frame.get('filename').string(`${index}`), frame])
  const entries = frames.entries()
  if (!entries.some(([name]) => /^\d+$/.test(name))) return entries
  // JavaScript moves keys that look like integers to the front and sorts them, so only the text has the order.
  const places = new Map<string, number>()
  for (const { 1: key, 2: opens, index } of text.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:\s*\{)?/g)) {
    if (opens && !places.has(JSON.parse(key))) places.set(JSON.parse(key), index)
  }
  return entries.toSorted(([a], [b]) => places.get(a)! - places.get(b)!)
}

export function regionIn([name, frame]: [string, Datum]): Region {
  const rotated = frame.get('rotated').boolean()
  const packed = rectIn(frame.get('frame'))
  const kept = frame.get('spriteSourceSize')
  // Inner padding shows only as a frame that is larger all round than the picture in it.
  const extra = packed.width - kept.get('w').number(packed.width)
  const padded = extra > 0 && extra % 2 === 0 && extra === packed.height - kept.get('h').number(packed.height)
  const inset = padded ? extra / 2 : 0
  const [across, down] = [packed.width - 2 * inset, packed.height - 2 * inset]

  const trimmed = frame.get('trimmed').boolean(true)
  const width = trimmed ? frame.get('sourceSize').get('w').number(across) : across
  const height = trimmed ? frame.get('sourceSize').get('h').number(down) : down
  const pivot = [frame.get('anchor'), frame.get('pivot')].find(({ exists }) => exists)
  const [edges, centre] = [frame.get('borders'), frame.get('scale9Borders')]
  const edge = (side: string) => Math.max(edges.get(side).number(0), 0)
  return {
    name,
    // The file gives the upright size.
    source: {
      x: packed.x + inset,
      y: packed.y + inset,
      width: rotated ? down : across,
      height: rotated ? across : down,
    },
    rotated,
    width,
    height,
    offset: trimmed ? { x: kept.get('x').number(0), y: kept.get('y').number(0) } : { x: 0, y: 0 },
    pivot: pivot && pointIn(pivot),
    borders: edges.exists
      ? [edge('top'), edge('right'), edge('bottom'), edge('left')]
      : centre.exists
        ? bordersAround(rectIn(centre), width, height)
        : undefined,
  }
}

/** Frames are drawn as rectangles, so those of a sheet packed by outline would show bits of each other. */
export function checkApart(regions: readonly Region[]): void {
  // Identical pictures share one place.
  const distinct = new Map(regions.map((region) => [Object.values(region.source).join(), region]))
  const sorted = [...distinct.values()].toSorted((a, b) => a.source.x - b.source.x)
  sorted.forEach(({ name, source: a }, index) => {
    for (let next = index + 1; sorted[next]?.source.x < a.x + a.width; next++) {
      const b = sorted[next].source
      if (b.y >= a.y + a.height || a.y >= b.y + b.height) continue
      fail(
        `it is packed as polygons, and the rectangles of '${name}' and '${sorted[next].name}' overlap. ` +
          'Export it with the MaxRects algorithm',
      )
    }
  })
}
