import { Parent, Transform, Visibility, type Entity, type Part, type Point, type World } from '../../core.js'
import {
  checkOptions,
  checkSynchronous,
  DEFINITION,
  fail,
  rawWorld,
  shortUrl,
} from '../../src/extend/index.js'
import { Parallax } from '../camera/parallax.js'
import { levelOf, mapData, sheetOf } from './levels/map-data.js'
import type { LevelSet } from './levels/types.js'
import { MapLayer, MapObject, Tilemap } from './map-layer.js'
import { footingOf, lookOf, placeOf } from './map-object.js'
import { blendOf, multiplied } from './tiles/blend.js'
import { Lattice } from './tiles/lattice.js'
import type { TiledLayer, TiledMap, TiledObject } from './tiles/types.js'

/** Where `tilemap` puts a map, and what it makes of the map's objects. */
export interface TilemapOptions {
  readonly map: TiledMap | LevelSet
  /** Which level of an LDtk project or map of a Tiled world. The default is the first. */
  readonly level?: string
  /** Where the map's origin goes. */
  readonly x?: number
  readonly y?: number
  readonly z?: number
  /** How much higher in `z` each layer is than the one before. With the default of 0, spawn order decides. */
  readonly zStep?: number
  /** False ignores the parallax factors in the file. */
  readonly parallax?: boolean
  /**
   * Gives the parts for an object's entity, which is a child of its layer. With `undefined`, tiles and text are
   * still drawn and shapes get no entity. With `false` or `null`, the object is left out.
   */
  readonly objects?: (object: TiledObject, layer: TiledLayer) => Part | void
}

/** A map, with a child entity for each layer. It needs the `tilemaps` feature. */
export function tilemap(options: TilemapOptions): Part {
  checkOptions('tilemap()', options, 'map level x y z zStep parallax objects')
  checkSynchronous(`tilemap()'s objects`, options.objects)
  const { map, level, x, y, z, objects } = options
  if (!/^(tiledMap$|tiledWorld$|ldtk$|level )/.test(map?.[DEFINITION]))
    fail(`tilemap() needs a map, such as { map: tiledMap('level.tmx') }.`)
  if (level !== undefined && !('level' in map))
    fail(
      `tilemap() has a level, but '${shortUrl(map.url)}' is one map. Levels come from ldtk() and tiledWorld().`,
    )
  if (objects !== undefined && typeof objects !== 'function')
    fail('The objects option of tilemap() is a function from an object to its parts.')
  return [
    Transform({ x, y, z }),
    'level' in map ? (world) => Tilemap({ map: levelOf(world, map, level) }) : Tilemap({ map }),
    (world, entity) => spawnLayers(world, entity, options),
  ]
}

function spawnLayers(world: World, root: Entity, options: TilemapOptions): void {
  const { zStep = 0, parallax = true, objects } = options
  const map = world.get(root, Tilemap).map!
  const data = mapData(world, map)
  const sheet = sheetOf(world, map)
  const lattice = new Lattice(data)
  const spawned: { entity: Entity; tint: number; origin: Point; scrolled: boolean }[] = []
  data.layers.forEach((layer, index) => {
    const { offset, parent, scale, parallaxOrigin } = layer
    const group = spawned[parent] ?? {
      entity: root,
      tint: 0xffffff,
      origin: data.parallaxOrigin,
      scrolled: false,
    }
    const tint = multiplied(group.tint, layer.tint)
    const blend = blendOf(layer)
    if (blend !== layer.blendMode)
      rawWorld(world).game.warn(
        `Layer '${layer.name}' of '${shortUrl(map.url)}' has the blend mode '${layer.blendMode}', and is drawn as 'normal'. The other modes are 'add', 'multiply' and 'screen', on a layer that is not a group.`,
      )
    const scrolls = parallax && (layer.parallax.x !== 1 || layer.parallax.y !== 1)
    const entity = world.spawn(
      Parent({ entity: group.entity }),
      Transform({ ...offset, z: (index - Math.max(parent, 0)) * zStep, scaleX: scale, scaleY: scale }),
      Visibility({ visible: layer.visible, alpha: layer.opacity * layer.tintAlpha }),
      MapLayer({ map, index, tint }),
      scrolls &&
        Parallax({
          rateX: layer.parallax.x,
          rateY: layer.parallax.y,
          originX: (parallaxOrigin ?? group.origin).x,
          originY: (parallaxOrigin ?? group.origin).y,
        }),
    )
    // The origin is measured in the innermost group that does not scroll.
    const scrolled = scrolls || group.scrolled
    const origin = scrolled ? group.origin : { x: group.origin.x - offset.x, y: group.origin.y - offset.y }
    spawned.push({ entity, tint, origin, scrolled })
    const depthOf = (object: TiledObject) => (layer.topDown ? lattice.project(object).y : 0)
    for (const object of layer.objects.toSorted((a, b) => depthOf(a) - depthOf(b))) {
      const parts = objects?.(object, layer) as Part
      if (parts === undefined ? object.tile || object.text : parts)
        world.spawn(
          Parent({ entity }),
          placeOf(object, data, lattice),
          !!object.iid && MapObject({ iid: object.iid }),
          parts,
          footingOf(object),
          lookOf(object, data, { sheet, tint, blend }),
        )
    }
  })
}
