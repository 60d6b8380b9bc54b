import { atan2, hypot, Sprite, type Entity, type Part, type Size, type World } from '../../core.js'
import {
  apply,
  boundsOf,
  checkOptions,
  fail,
  freeze,
  inverse,
  multiply,
  Placement,
  rawWorld,
  Shape,
  SpriteFrames,
  unapply,
  type Matrix,
  type RawWorld,
} from '../../src/extend/index.js'
import { lookOf } from './looks.js'
import { isRenderTexture, type RenderTexture } from './render-texture.js'
import { countOf, drawingOf, GRID, MAX_STAMPS, setDrawing, withStamp } from './stamps.js'

/** How `drawTo` draws. */
export interface DrawToOptions {
  /** Rubs out what is there, as far as the entity is opaque. */
  readonly erase?: boolean
}

/** A render texture, in whose own pixels things are placed, or an entity whose `Sprite` shows one, and which they lie over. */
export type DrawTarget = RenderTexture | Entity

function textureOf(user: string, world: RawWorld, target: DrawTarget): RenderTexture {
  world.game.require('renderTextures', user)
  const texture = typeof target === 'number' ? world.get(target, Sprite).sheet : target
  if (!isRenderTexture(texture))
    return fail(`${user} takes a renderTexture(), or an entity whose Sprite shows one.`)
  if (!world.scene.assets.includes(texture))
    fail(`List render texture '${texture.name}' in the assets of scene '${world.scene.name}'.`)
  return texture
}

/**
 * Stamps an entity and its children on a render texture, as they look now, even if the entity is hidden. In place
 * of an entity, it takes the parts of one. It returns false if the texture can take no more.
 */
export function drawTo(
  world: World,
  target: DrawTarget,
  what: Entity | Part,
  options: DrawToOptions = {},
): boolean {
  checkOptions('drawTo()', options, 'erase')
  const raw = rawWorld(world)
  const texture = textureOf('drawTo()', raw, target)
  const { pages, covered } = drawingOf(raw, texture)
  if (countOf(pages) >= MAX_STAMPS) {
    raw.game.warn(
      `Render texture '${texture.name}' has ${MAX_STAMPS} stamps, and takes no more. Clear it, or give it the option keep.`,
    )
    return false
  }
  const entity = typeof what === 'number' ? what : world.spawn(what)
  try {
    const toTexture = typeof target === 'number' ? inverse(fromTexture(raw, target)) : IDENTITY
    // Parts are placed as their target is: in the world, or on the screen.
    const spaceOf = (each: Entity) =>
      typeof target === 'number' && entity === what ? onScreen(raw, each, target) : placed(raw, each)
    const matrixOf = (each: Entity) => multiply(toTexture, spaceOf(each))
    const { a, b, c, d, x, y } = matrixOf(entity)
    const scale = hypot(a, b)
    const place = [x, y, atan2(b, a), scale, (a * d - b * c) / scale].map(
      (value) => Math.round(value * 1000) / 1000 + 0,
    )
    if (!place.every(Number.isFinite)) return true
    const look = freeze(lookOf(raw, entity), 'drawTo()')
    const rows = Array.from({ length: GRID }, (_, at) => covered[at] ?? 0)
    cover(raw, entity, matrixOf, texture.options, rows, !options.erase)
    setDrawing(raw, texture, {
      pages: withStamp(pages, look, [+!!options.erase, ...place], texture.options.keep),
      covered: rows,
    })
    return true
  } finally {
    if (entity !== what) world.despawn(entity)
  }
}

/** Makes a render texture clear again. */
export function clearTexture(world: World, target: DrawTarget): void {
  setDrawing(rawWorld(world), textureOf('clearTexture()', rawWorld(world), target))
}

/** The share of a render texture that has been drawn on and not erased, from 0 to 1. It goes by shapes, on a grid of 30 by 30. */
export function coverage(world: World, target: DrawTarget): number {
  const { covered } = drawingOf(rawWorld(world), textureOf('coverage()', rawWorld(world), target))
  return covered.reduce((sum, bits) => sum + bits.toString(2).replaceAll('0', '').length, 0) / (GRID * GRID)
}

const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1, x: 0, y: 0 }

function placed(world: RawWorld, entity: Entity): Matrix {
  const { a, b, c, d, x, y } = world.cached(Placement).of(world.rowOf(entity))
  return { a, b, c, d, x, y }
}

/** An entity's matrix in the space that another is in, by way of the screen if one is fixed and the other is not. */
function onScreen(world: RawWorld, entity: Entity, other: Entity): Matrix {
  const placement = world.cached(Placement)
  const [row, otherRow] = [world.rowOf(entity), world.rowOf(other)]
  if (placement.of(row).fixed === placement.of(otherRow).fixed) return placed(world, entity)
  return multiply(
    multiply(placed(world, other), inverse(placement.toScreen(otherRow))),
    placement.toScreen(row),
  )
}

function fromTexture(world: RawWorld, sprite: Entity): Matrix {
  const frames = world.cached(SpriteFrames)
  frames.of(world.rowOf(sprite))
  const { x, y, signX, signY } = frames
  const { crop } = world.get(sprite, Sprite)
  return multiply(placed(world, sprite), {
    a: signX,
    b: 0,
    c: 0,
    d: signY,
    x: x - (crop?.x ?? 0) * signX,
    y: y - (crop?.y ?? 0) * signY,
  })
}

/** Sets or clears the bit of each cell whose centre is in a family's shapes. */
function cover(
  world: RawWorld,
  entity: Entity,
  matrixOf: (each: Entity) => Matrix,
  size: Size,
  rows: number[],
  on: boolean,
): void {
  const matrix = matrixOf(entity)
  const shape = world.cached(Shape).of(world.rowOf(entity), true, true)
  const box = boundsOf(shape.outline().map((point) => apply(matrix, point)))
  const [across, down] = [size.width / GRID, size.height / GRID]
  for (let y = Math.max(Math.floor(box.y / down), 0); y < GRID && y * down < box.y + box.height; y++) {
    for (let x = Math.max(Math.floor(box.x / across), 0); x < GRID && x * across < box.x + box.width; x++) {
      if (!shape.contains(unapply(matrix, { x: (x + 0.5) * across, y: (y + 0.5) * down }))) continue
      rows[y] = on ? rows[y] | (1 << x) : rows[y] & ~(1 << x)
    }
  }
  for (const child of world.children(entity)) cover(world, child, matrixOf, size, rows, on)
}
