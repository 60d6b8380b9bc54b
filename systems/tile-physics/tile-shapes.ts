// What Tiled says of a tile, as convex shapes placed as the tile's picture is.
import { DIAGONAL } from '../../components/tilemaps/tiles/cells.js'
import { Stamps } from '../../components/tilemaps/tiles/stamps.js'
import type { Tile, TiledMapData, TiledObject } from '../../components/tilemaps/tiles/types.js'
import { cos, sin, type Point, type Rect } from '../../core.js'
import { boundsOf, convexParts, cornersOf, fail, TRANSPOSED } from '../../src/extend/index.js'
import { MAX_POINTS } from '../physics/geometry/limits.js'
import { SLOP } from '../physics/geometry/sweep.js'

/** From the top left corner of its cell. It fills its rectangle, unless it is round or has points. */
export interface TileShape extends Rect {
  readonly points?: readonly Point[]
  readonly round: boolean
  readonly oneWay: boolean
  readonly trigger: boolean
  /** Whether anything in Tiled says that it collides. */
  readonly marked: boolean
}

/** Sides of the polygon that stands for an ellipse or a capsule. */
const SIDES = 16

/** `oneWay`, `OneWay` and `one_way` are all the same mark. */
function markOf({ class: kind, properties }: Tile | TiledObject, mark: string): boolean | undefined {
  const matches = (name: string) => name.toLowerCase().replace(/[-_ ]/g, '') === mark
  const name = Object.keys(properties).find(matches)
  if (name !== undefined) return !!properties[name] && properties[name] !== 'false'
  return matches(kind) || undefined
}

/** In the picture's pixels. A polyline is a list of lines, and a point has no outline. */
function outlinesOf({ shape, x, y, width, height, rotation, points }: TiledObject): Point[][] {
  const [c, s] = [cos(rotation), sin(rotation)]
  const place = (at: Point) => ({ x: x + c * at.x - s * at.y, y: y + s * at.x + c * at.y })
  if (shape === 'polyline') return points.slice(1).map((to, index) => [points[index], to].map(place))
  if (shape === 'polygon') return [points.map(place)]
  if (!width && !height) return []
  if (shape !== 'ellipse' && shape !== 'capsule') return [cornersOf({ x: 0, y: 0, width, height }).map(place)]
  const [across, down] = [width, height].map(
    (side) => (shape === 'ellipse' ? side : Math.min(width, height)) / 2,
  )
  // A quarter at a time, with both its ends, so that a capsule has straight sides.
  const ring = Array.from({ length: SIDES + 4 }, (_, index) => {
    const quarter = Math.floor(index / (SIDES / 4 + 1))
    const angle = ((index - quarter) * 2 * Math.PI) / SIDES
    return {
      x: (quarter % 3 ? across : width - across) + across * cos(angle),
      y: (quarter < 2 ? height - down : down) + down * sin(angle),
    }
  })
  return [ring.map(place)]
}

/** Derived from a map's file alone, so sharing it between worlds is not shared state. */
const byMap = /* @__PURE__ */ new WeakMap<TiledMapData, TileShapes>()

export function shapesOf(map: TiledMapData): TileShapes {
  if (!byMap.has(map)) byMap.set(map, new TileShapes(map))
  return byMap.get(map)!
}

export class TileShapes {
  /** The furthest that any shape sticks out of its cell. */
  readonly overhang: number
  readonly hasTriggers: boolean = false
  readonly map: TiledMapData
  readonly #stamps: Stamps
  readonly #shapes = new Map<number, TileShape[]>()

  constructor(map: TiledMapData) {
    this.map = map
    this.#stamps = new Stamps(map)
    let overhang = 0
    let beyond = 0
    for (const tile of map.tiles.values()) {
      const { shapes, frame, gid } = tile
      const { width, height } = map.frames[frame]
      const stamp = this.#stamps.of(gid)!
      overhang = Math.max(overhang, stamp.overhang, this.#stamps.of(gid | DIAGONAL)!.overhang)
      this.hasTriggers ||= [tile, ...shapes].some((marked) => markOf(marked, 'trigger'))
      const scale = Math.max(stamp.width / width, stamp.height / height)
      for (const { x, y } of shapes.flatMap(outlinesOf).flat())
        beyond = Math.max(beyond, Math.max(-x, -y, x - width, y - height) * scale)
    }
    // The last part takes in a cell whose edge an area only touches.
    this.overhang = overhang + beyond + SLOP
  }

  /** For a cell's value: a gid with its flips. */
  of(value: number): readonly TileShape[] {
    let shapes = this.#shapes.get(value | 0)
    if (!shapes) this.#shapes.set(value | 0, (shapes = this.#make(value)))
    return shapes
  }

  #make(value: number): TileShape[] {
    const stamp = this.#stamps.of(value)
    if (!stamp) return []
    const { tile } = stamp
    const { width, height } = this.map.frames[tile.frame]
    const place = ({ x, y }: Point) => {
      const swapped = stamp.flags & TRANSPOSED
      return {
        x: stamp.x + (swapped ? (y * stamp.width) / height : (x * stamp.width) / width),
        y: stamp.y + (swapped ? (x * stamp.height) / width : (y * stamp.height) / height),
      }
    }
    const objects = tile.shapes.filter((object) => outlinesOf(object).length)
    return (objects.length ? objects : [undefined]).flatMap((object) => {
      const [collides, oneWay = false, trigger = false] = ['collides', 'oneway', 'trigger'].map(
        (mark) => (object && markOf(object, mark)) ?? markOf(tile, mark),
      )
      if (collides === false && !oneWay && !trigger) return []
      const marked = !!(object || collides || oneWay || trigger)
      // One literal makes them all, so that the loop that reads them meets one hidden class.
      const shape = (box: Rect, round: boolean, points?: Point[]): TileShape => {
        return {
          x: box.x,
          y: box.y,
          width: box.width,
          height: box.height,
          points,
          round,
          oneWay,
          trigger,
          marked,
        }
      }
      const outlines = object ? outlinesOf(object) : [cornersOf({ x: 0, y: 0, width, height })]
      return outlines.flatMap((outline): TileShape[] => {
        const placed = outline.map(place)
        const box = boundsOf(placed)
        const upright = !object?.rotation
        const round = upright && object?.shape === 'ellipse' && Math.abs(box.width - box.height) < 1e-6
        if (round || !object || (upright && object.shape === 'rectangle')) return [shape(box, round)]
        if (!box.width && !box.height) return []
        const parts =
          (placed.length <= MAX_POINTS && convexParts(placed)) ||
          fail(
            `Tile ${tile.id} of tileset '${tile.tileset.name}' has a collision polygon that crosses itself, or has over ${MAX_POINTS} points. Redraw it in Tiled.`,
          )
        return parts.map((points) => shape(boundsOf(points), round, points))
      })
    })
  }
}
