import type { Frame, Point, Rect, Size } from '../../../core.js'
import { Datum } from '../../../src/extend/index.js'
import type { TiledObject } from '../tiles/types.js'
import { cropped } from './cropping.js'
import { fieldsOf, tileRectOf } from './fields.js'
import { frameIn, gidAt, makeTile } from './tilesets.js'
import type { Look, Project } from './types.js'
import { MAX_PIXELS, pairOf } from './values.js'

/** A tile that would be repeated in more pieces than this is stretched. */
const MAX_PIECES = 1024

/** Along one axis: a stretch of the tile, and the stretch of the entity that shows it. */
type Span = readonly [from: number, length: number, to: number, shown: number]

export function entityOf(json: Datum, id: number, gridSize: number, project: Project): TiledObject {
  const def = project.entities.get(json.get('defUid').number()) ?? new Datum(undefined)
  const [place, pivot] = [pairOf(json.get('px')), pairOf(json.get('__pivot'))]
  const [width, height] = ['width', 'height'].map((key) => json.get(key).count(MAX_PIXELS))
  const name = json.get('__identifier').string()
  const tile = json.get('__tile')
  const key = `${[json.get('defUid').number(), tile.exists && tileRectOf(tile, project).key, width, height, pivot.x, pivot.y]}`
  const { looks } = project
  if (!looks.has(key))
    looks.set(key, width && height ? lookOf(tile, def, { width, height }, pivot, project) : undefined)
  const look = looks.get(key)
  return Object.freeze({
    id,
    iid: json.get('iid').string(),
    name,
    class: name,
    tags: Object.freeze(
      json
        .get('__tags')
        .list()
        .map((tag) => tag.string()),
    ),
    properties: fieldsOf(json, gridSize, project),
    shape: look ? 'tile' : def.get('renderMode').value === 'Ellipse' ? 'ellipse' : 'rectangle',
    x: place.x - pivot.x * width,
    y: place.y - pivot.y * height,
    width,
    height,
    pivot: Object.freeze(pivot),
    rotation: 0,
    visible: true,
    opacity: 1,
    points: [],
    flipX: false,
    flipY: false,
    ...look,
  })
}

/** Each frame has the entity's size, so its `Transform` is never scaled, and nor is its collider. */
function lookOf(written: Datum, def: Datum, size: Size, pivot: Point, project: Project): Look | undefined {
  if (!written.exists) return undefined
  const { atlas, rect, key } = tileRectOf(written, project)
  const texture = atlas?.texture
  if (!texture) return undefined
  const mode = def.get('tileRenderMode').string('FitInside')
  const whole = { x: 0, y: 0, ...size }
  const frameOf = ([x, width, toX, across]: Span, [y, height, toY, down]: Span) =>
    project.sheet.add(
      `${[key, size.width, size.height, mode, x, width, toX, across, y, height, toY, down]}`,
      (): Frame => {
        const part = frameIn(texture, { x: rect.x + x, y: rect.y + y, width, height })
        const inner = {
          x: toX,
          y: toY,
          width: (part.inner.width * across) / width,
          height: (part.inner.height * down) / height,
        }
        const frame = { ...part, ...size, inner }
        return mode === 'FullSizeUncropped' ? frame : cropped(frame, whole)
      },
    )
  const box = boxOf(mode, rect, size, pivot)
  const frame = frameOf([0, rect.width, box.x, box.width], [0, rect.height, box.y, box.height])
  const { tileset } = atlas
  const corner = project.tiles.get(gidAt(atlas, rect.x, rect.y))
  const tile = makeTile(tileset, corner?.id ?? 0, frame, corner?.class, corner?.properties)
  if (mode !== 'Repeat' && mode !== 'NineSlice') return { tile }

  const borders =
    mode === 'NineSlice'
      ? def
          .get('nineSliceBorders')
          .list()
          .map((border) => border.count(MAX_PIXELS))
      : []
  const [top = 0, right = 0, bottom = 0, left = 0] = borders
  const middles = [
    size.width / Math.max(rect.width - left - right, 1),
    size.height / Math.max(rect.height - top - bottom, 1),
  ]
  const repeats = Math.ceil(middles[0]) * Math.ceil(middles[1]) <= MAX_PIECES
  const columns = spansOf(rect.width, size.width, left, right, repeats)
  const rows = spansOf(rect.height, size.height, top, bottom, repeats)
  const pieces = rows.flatMap((row) => columns.map((column) => frameOf(column, row)))
  return rect.width === size.width && rect.height === size.height ? { tile } : { tile, pieces }
}

/** Where the whole tile goes in its entity. */
function boxOf(mode: string, tile: Size, size: Size, pivot: Point): Rect {
  const ratios = [size.width / tile.width, size.height / tile.height]
  const scale =
    mode === 'FitInside'
      ? Math.min(...ratios)
      : mode === 'Cover'
        ? Math.max(...ratios)
        : mode.startsWith('FullSize')
          ? 1
          : 0
  const [width, height] = scale ? [tile.width * scale, tile.height * scale] : [size.width, size.height]
  return { x: (size.width - width) * pivot.x, y: (size.height - height) * pivot.y, width, height }
}

/** Two borders, and the middle between them. Borders that do not fit are stretched with the rest. */
function spansOf(tile: number, size: number, start: number, end: number, repeats: boolean): Span[] {
  const [middle, room] = [tile - start - end, size - start - end]
  if (middle <= 0 || room < 0) return [[0, tile, 0, size]]
  const spans: Span[] = [
    [0, start, 0, start],
    [tile - end, end, size - end, end],
  ]
  const step = repeats ? middle : room
  for (let at = 0; at < room; at += step) {
    const shown = Math.min(step, room - at)
    spans.push([start, repeats ? shown : middle, start + at, shown])
  }
  return spans.filter((span) => span[3] > 0)
}
