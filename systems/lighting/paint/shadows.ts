import { clamp } from '../../../core.js'
import { poseOf, unapply, type Kept, type Matrix, type Quads } from '../../../src/extend/index.js'
import type { Caster } from '../stage.js'
import type { Lamp } from './lamps.js'
import { MAP_RECORDS, ShadowTracer, type Blocker, type ShadowMap } from './shadow-map.js'

/** A light's map, with all that it was worked out from. */
interface Traced extends ShadowMap {
  sources: readonly number[]
  used: boolean
}

/** Gives lamps their shadow maps. A map is worked out again only when something in its light's range has moved. */
export class Shadows implements Kept {
  readonly #tracer = new ShadowTracer()
  /** By the light's entity. */
  readonly #maps = new Map<number, Traced>()

  cast(lamps: readonly Lamp[], casters: readonly Caster[], quads: Quads, blend: number, blur: number): void {
    const placed = casters.map((caster) => place(caster, poseOf(quads, caster.row, blend)))
    for (const lamp of lamps) {
      if (!lamp.shadows) continue
      const blockers: Blocker[] = []
      for (const { caster, pose, reach } of placed) {
        const range = reach + lamp.radius
        if (
          caster.entity === lamp.entity ||
          !(Math.abs(pose.x - lamp.x) < range && Math.abs(pose.y - lamp.y) < range)
        )
          continue
        const blocker = blockerOf(caster, pose, lamp)
        if (blocker.edges.length) blockers.push(blocker)
      }
      if (blockers.length) lamp.shadowMap = this.#mapOf(lamp, blockers, blur)
    }
  }

  sweep(): void {
    for (const [entity, map] of this.#maps) {
      if (map.used) map.used = false
      else this.#maps.delete(entity)
    }
  }

  #mapOf({ entity, radius, softness }: Lamp, blockers: readonly Blocker[], blur: number): ShadowMap {
    const sources = [radius, softness, blur]
    for (const { edges, around } of blockers) {
      sources.push(+around, edges.length)
      for (const value of edges) sources.push(value)
    }
    const map = this.#maps.get(entity) ?? {
      records: new Float32Array(MAP_RECORDS * 4),
      corners: 0,
      version: 0,
      sources: [],
      used: true,
    }
    if (sources.length !== map.sources.length || sources.some((value, at) => value !== map.sources[at]))
      this.#tracer.trace(map, blockers, radius, softness, blur)
    map.sources = sources
    map.used = true
    this.#maps.set(entity, map)
    return map
  }
}

/** With how far it reaches in the world, which is nowhere if it is scaled flat. */
function place(caster: Caster, pose: Matrix) {
  const { a, b, c, d } = pose
  return { caster, pose, reach: a * d === b * c ? -Infinity : caster.reach * Math.hypot(a, b, c, d) }
}

function blockerOf(caster: Caster, pose: Matrix, lamp: Lamp): Blocker {
  const { a, b, c, d } = pose
  const area = a * d - b * c
  const leastScale = b || c ? Math.abs(area) / Math.hypot(a, b, c, d) : Math.min(Math.abs(a), Math.abs(d))
  // A light is often put right on a corner or an edge, where it would be neither inside nor out.
  const [shiftX, shiftY] = [pose.x - lamp.x + 0.0013, pose.y - lamp.y + 0.0029]
  const own = caster.edgesNear(unapply(pose, lamp), lamp.radius / leastScale)
  // A mirror turns an outline's direction round.
  const [start, end] = area > 0 ? [0, 2] : [2, 0]
  const edges: number[] = []
  let winding = 0
  for (let at = 0; at < own.length; at += 4) {
    const x = a * own[at + start] + c * own[at + start + 1] + shiftX
    const y = b * own[at + start] + d * own[at + start + 1] + shiftY
    const toX = a * own[at + end] + c * own[at + end + 1] + shiftX
    const toY = b * own[at + end] + d * own[at + end + 1] + shiftY
    const facesAway = x * toY > y * toX
    if (y <= 0 !== toY <= 0 && facesAway === toY > y) winding += facesAway ? 1 : -1
    if (facesAway && distanceTo(x, y, toX - x, toY - y) < lamp.radius) edges.push(x, y, toX, toY)
  }
  return { edges, around: winding > 0 }
}

/** From the origin to an edge. */
function distanceTo(x: number, y: number, across: number, down: number): number {
  const share = clamp(-(x * across + y * down) / (across * across + down * down), 0, 1)
  return Math.sqrt((x + across * share) ** 2 + (y + down * share) ** 2)
}
