import { MapLayer } from '../../components/tilemaps/map-layer.js'
import type { TiledMapData } from '../../src/assets/tiled/types.js'
import { lensMatrix, type Pass, type Quads } from '../../src/draw/draw-list.js'
import { poseOf } from '../../src/draw/pose.js'
import type { Entity } from '../../src/ecs/entity.js'
import { boundsOf, cornersOf, multiply, unapply, type Rect } from '../../src/maths/geometry.js'
import { LayerQuads, padded, POSE_ROW } from '../../src/tiles/layer-quads.js'
import { Stamps } from '../../src/tiles/stamps.js'
import type { SceneWorld } from '../../src/world/scene-world.js'
import { Placement } from '../space/placement.js'

/** A view that sweeps over more screens than this in a tick has jumped. Gliding would draw all that lies between. */
const MAX_SWEPT_SCREENS = 9

/** A view that turns is looked at in this many steps, between which it strays by under 2% of its size. */
const TURN_STEPS = 8

/** Gives each layer of tiles, and each image layer, a pass of its own. */
export class LayerPasses {
  readonly #world: SceneWorld
  readonly #stamps = new Map<TiledMapData, Stamps>()
  readonly #kept = new Map<Entity, LayerQuads>()

  constructor(world: SceneWorld) {
    this.#world = world
  }

  of(row: number, base: Pass): Pass[] {
    const world = this.#world
    const { visible, alpha } = world.cached(Placement).of(row)
    const kept = visible && alpha > 0 && this.#quadsOf(row)
    if (!kept) return []
    // A finger can drag a group by up to a screen before the next tick.
    const screen = base.follow ? padded(world.screen, world.screen.width, world.screen.height) : world.screen
    const now = seenAt(base, row, screen, 1)
    if (!Number.isFinite(now.width * now.height)) return []
    const swept = sweptBy(base, row, screen)
    const glides = swept.width * swept.height <= now.width * now.height * MAX_SWEPT_SCREENS
    const { edits, tint } = world.table.store(MapLayer).columns
    const { tick, tickRate } = world
    kept.update(glides ? swept : now, { edits: edits[row], tint: tint[row], alpha, tick, tickRate })
    const { quads } = kept
    copyPose(base.quads, row, quads, glides)
    const previous = glides ? base.previous : base.current
    return quads.count ? [{ ...base, quads, from: 0, to: quads.count, previous }] : []
  }

  #quadsOf(row: number): LayerQuads | undefined {
    const world = this.#world
    const { map, index } = world.table.store(MapLayer).columns
    const data = map[row] && world.data(map[row])
    const layer = data?.layers[index[row]]
    if (!data || !layer || (layer.type !== 'tiles' && !layer.image)) return undefined
    const entity = world.table.ids[row] as Entity
    if (this.#kept.get(entity)?.layer !== layer) {
      for (const other of this.#kept.keys()) if (!world.alive(other)) this.#kept.delete(other)
      if (!this.#stamps.has(data)) this.#stamps.set(data, new Stamps(data))
      this.#kept.set(entity, new LayerQuads(layer, this.#stamps.get(data)!))
    }
    return this.#kept.get(entity)
  }
}

/** What the screen shows of a row's own space, at a point between two ticks. */
function seenAt({ quads, previous, current }: Pass, row: number, screen: Rect, blend: number): Rect {
  const matrix = multiply(lensMatrix(previous, current, blend), poseOf(quads, row, blend))
  return boundsOf(cornersOf(screen).map((corner) => unapply(matrix, corner)))
}

/** All that it shows from the last tick to this one. */
function sweptBy(pass: Pass, row: number, screen: Rect): Rect {
  const bases = pass.quads.bases.data
  const turns = pass.previous.rotation !== pass.current.rotation || bases[row * 8] !== bases[row * 8 + 4]
  const steps = turns ? TURN_STEPS : 1
  const views = Array.from({ length: steps + 1 }, (_, step) => seenAt(pass, row, screen, step / steps))
  const swept = boundsOf(views.flatMap(cornersOf))
  const stray = turns ? Math.max(swept.width, swept.height) * 0.02 : 0
  return padded(swept, stray, stray)
}

function copyPose(from: Quads, row: number, to: Quads, glides: boolean): void {
  const { positions, bases } = to
  positions.data.set(from.positions.data.subarray(row * 4, row * 4 + 4), POSE_ROW * 4)
  bases.data.set(from.bases.data.subarray(row * 8, row * 8 + 8), POSE_ROW * 8)
  if (!glides) {
    positions.data.copyWithin(POSE_ROW * 4, POSE_ROW * 4 + 2)
    bases.data.copyWithin(POSE_ROW * 8, POSE_ROW * 8 + 4)
  }
  positions.touch(0, POSE_ROW + 1)
  bases.touch(0, (POSE_ROW + 1) * 2)
}
