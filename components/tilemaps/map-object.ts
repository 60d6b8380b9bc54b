// An object of a map becomes an entity at its centre, which is where a box, a hit area and a sprite sit.
import {
  AnimationFrames,
  children,
  cos,
  Layer,
  sin,
  Sprite,
  Text,
  Transform,
  Visibility,
  type Blend,
  type Part,
  type Point,
  type Sheet,
} from '../../core.js'
import { apply, followsEngine1 } from '../../src/extend/index.js'
import { scaleToFit } from './tiles/fit.js'
import type { Lattice } from './tiles/lattice.js'
import type { TiledMapData, TiledObject, TiledText } from './tiles/types.js'

export function placeOf(object: TiledObject, data: TiledMapData, lattice: Lattice): Part {
  const { x, y, width, height, rotation, tile, visible, opacity } = object
  return () => {
    const { frames, orientation } = data
    const origin = lattice.project(object)
    let reach: Point = { x: width / 2, y: height / 2 }
    if (tile) {
      const { alignment = { x: orientation === 'isometric' ? 0.5 : 0, y: 1 }, offset } = tile.tileset
      const scale = scaleToFit(tile.tileset, frames[tile.frame], object)
      reach = {
        x: width * (0.5 - alignment.x) + offset.x * scale.x,
        y: height * (0.5 - alignment.y) + offset.y * scale.y,
      }
    } else if (orientation === 'isometric' && !object.text) {
      // Shapes lie on the ground, while tiles and text stand up.
      const centre = lattice.project({ x: x + reach.x, y: y + reach.y })
      reach = { x: centre.x - origin.x, y: centre.y - origin.y }
    }
    const [a, b] = [cos(rotation), sin(rotation)]
    return [
      Transform({ ...apply({ a, b, c: -b, d: a, ...origin }, reach), rotation }),
      (!visible || opacity !== 1) && Visibility({ visible, alpha: opacity }),
    ]
  }
}

/** Has a tile that is sorted by y sort by its lowest point, where it stands, unless it has been given a `z`. */
export function footingOf({ tile, width, height, rotation }: TiledObject): Part {
  return (world, entity) => {
    if (!tile || !world.has(entity, Layer) || !world.get(entity, Layer).sortByY || followsEngine1(world))
      return
    world.get(entity, Transform).z ||=
      (Math.abs(height * cos(rotation)) + Math.abs(width * sin(rotation))) / 2
  }
}

/** What Tiled shows for a tile or a text, unless the entity has been given a sheet or a text already. */
export function lookOf(
  object: TiledObject,
  data: TiledMapData,
  look: { sheet: Sheet; tint: number; blend: Blend },
): Part {
  const { tile, text, flipX, flipY } = object
  return (world, entity) => {
    // A sprite with no sheet only adjusts the tile's, or has come with a component that requires one.
    const own = world.has(entity, Sprite) ? world.get(entity, Sprite) : Sprite.defaults
    if (own.sheet) return undefined
    if (text && !world.has(entity, Text)) return textOf(object, text)
    if (!tile) return undefined
    if (object.pieces) return children(...object.pieces.map((frame) => Sprite({ ...look, frame })))
    const frames = tile.animation.map(({ frame }) => frame)
    const durationsTicks = tile.animation.map(({ durationMs }) => (durationMs * world.tickRate) / 1000 || 1)
    const mode = tile.animation.at(-1)?.durationMs ? 'loop' : 'once'
    const scale = scaleToFit(tile.tileset, data.frames[tile.frame], object)
    const transform = world.get(entity, Transform)
    transform.scaleX *= scale.x
    transform.scaleY *= scale.y
    const given = Object.entries({ ...own }).filter(
      ([name, value]) => !Object.is(value, Sprite.defaults[name as 'frame']),
    )
    return [
      Sprite({
        frame: frames[0] ?? tile.frame,
        ...look,
        flipX,
        flipY,
        ...Object.fromEntries(given),
      }),
      frames.length > 1 &&
        !world.has(entity, AnimationFrames) &&
        AnimationFrames({ frames, durationsTicks, mode }),
    ]
  }
}

function textOf({ width, height }: TiledObject, { wrap, ...text }: TiledText): Part {
  return Text({
    ...text,
    width: wrap ? width : 0,
    offsetX: width * { left: -0.5, center: 0, right: 0.5 }[text.align],
    offsetY: height * (text.anchorY - 0.5),
  })
}
