import {
  Box,
  cellCenter,
  Circle,
  children,
  levelData,
  Line,
  MapLayer,
  Tilemap,
  tileAt,
  tilemap,
  Transform,
  Visibility,
} from 'kata2d'
import type { Entity, Level, LevelSet, Part, Point, Rect, TiledMap, TiledObject, World } from 'kata2d'
import { counted, sized, type Subject } from './subject.js'

const INK = 0xffc857

/** How far from its origin an infinite map is searched for tiles, in cells. */
const SEARCH = 256

/** The library draws tiles and text. Shapes are the game's business, so the viewer marks them itself. */
function markOf({ shape, width, height, points }: TiledObject, flat: boolean): Part {
  if (shape === 'tile' || shape === 'text') return undefined
  const dot = Circle({ radius: 3, color: INK })
  if (!flat) return dot
  if (points.length) {
    const path = shape === 'polygon' ? [...points, points[0]] : points
    const edge = ({ x, y }: Point, to: Point) => [
      Transform({ x, y }),
      Line({ toX: to.x - x, toY: to.y - y, thickness: 1, color: INK }),
    ]
    return children(...path.slice(1).map((to, at) => edge(path[at], to)))
  }
  if (!(width > 0 && height > 0)) return dot
  const look = { color: INK, alpha: 0.3 }
  if (shape === 'ellipse')
    return children([Transform({ scaleY: height / width }), Circle({ radius: width / 2, ...look })])
  return Box({ width, height, radius: shape === 'capsule' ? Math.min(width, height) / 2 : 0, ...look })
}

function areaOf(world: World, map: TiledMap, root: Entity): Rect {
  const { infinite, width, height, tileWidth, tileHeight, layers } = world.data(map)
  let cells: Point[] = []
  if (infinite) {
    const tiled = world
      .find([MapLayer])
      .filter((each) => layers[world.get(each, MapLayer).index].type === 'tiles')
    for (let y = -SEARCH; y <= SEARCH; y += 2)
      for (let x = -SEARCH; x <= SEARCH; x += 2)
        if (tiled.some((layer) => tileAt(world, layer, { x, y }))) cells.push({ x, y })
  }
  if (!cells.length) cells = [0, width - 1].flatMap((x) => [0, height - 1].map((y) => ({ x, y })))
  const centres = cells.map((cell) => cellCenter(world, root, cell))
  const span = (axis: 'x' | 'y', margin: number) => {
    const sorted = centres.map((centre) => centre[axis]).toSorted((a, b) => a - b)
    // Far enough out, a layer has more tiles on screen than can be drawn.
    return [sorted[0] - margin, Math.min(sorted.at(-1)! - sorted[0] + 2 * margin, 2 * SEARCH * margin)]
  }
  const [[x, across], [y, down]] = [span('x', tileWidth), span('y', tileHeight)]
  return { x, y, width: across, height: down }
}

export function mapSubject(map: TiledMap): Subject {
  function show(world: World) {
    const flat = world.data(map).orientation !== 'isometric'
    const root = world.spawn(tilemap({ map, parallax: false, objects: (object) => markOf(object, flat) }))
    return areaOf(world, map, root)
  }
  return {
    asset: map,
    facts(world) {
      const data = world.data(map)
      const objects = data.layers.reduce((sum, layer) => sum + layer.objects.length, 0)
      return [
        data.orientation,
        data.infinite ? 'infinite' : `${sized(data)} cells`,
        counted(data.tilesets.length, 'tileset'),
        counted(objects, 'object'),
      ]
    },
    views: () => [{ title: 'Map', show }],
    switches: (world) =>
      world.find([MapLayer]).map((entity) => ({
        entity,
        label: world.data(map).layers[world.get(entity, MapLayer).index].name || 'Unnamed',
      })),
  }
}

/** An LDtk project or a Tiled world: each of its worlds whole, and then each level alone. */
export function levelsSubject(map: LevelSet): Subject {
  /** The levels of the view that is showing, in spawn order. */
  let shown: readonly Level[] = []
  const viewOf = (title: string, levels: readonly Level[]) => ({
    title,
    show(world: World): Rect {
      shown = levels.toSorted((a, b) => a.depth - b.depth)
      for (const { name, x, y } of shown) {
        const flat = levelData(world, map, name).orientation !== 'isometric'
        world.spawn(
          tilemap({ map, level: name, x, y, parallax: false, objects: (object) => markOf(object, flat) }),
          Visibility,
        )
      }
      const [x, y] = [
        Math.min(...levels.map((level) => level.x)),
        Math.min(...levels.map((level) => level.y)),
      ]
      const width = Math.max(...levels.map((level) => level.x + level.width)) - x
      return { x, y, width, height: Math.max(...levels.map((level) => level.y + level.height)) - y }
    },
  })
  return {
    asset: map,
    facts(world) {
      const { levels } = world.data(map)
      const all = levels.map(({ name }) => levelData(world, map, name))
      const objects = all
        .flatMap(({ layers }) => layers)
        .reduce((sum, layer) => sum + layer.objects.length, 0)
      const tilesets = new Set(all.flatMap((data) => data.tilesets.map(({ name }) => name)))
      return [counted(levels.length, 'level'), counted(tilesets.size, 'tileset'), counted(objects, 'object')]
    },
    views(world) {
      const { levels } = world.data(map)
      const worlds = [...new Set(levels.map((level) => level.world))]
      return [
        ...worlds.map((name) =>
          viewOf(
            name || 'World',
            levels.filter((level) => level.world === name),
          ),
        ),
        ...(levels.length > worlds.length ? levels.map((level) => viewOf(level.name, [level])) : []),
      ]
    },
    switches(world) {
      const roots = world.find([Tilemap])
      if (roots.length > 1) return roots.map((entity, at) => ({ entity, label: shown[at].name }))
      const { layers } = levelData(world, map, shown[0].name)
      return world.find([MapLayer]).map((entity) => ({
        entity,
        label:
          layers[world.get(entity, MapLayer).index].name.replace('__background', 'Background') || 'Unnamed',
      }))
    },
  }
}
