// How far a light reaches in each direction, and the corners at which its shadows begin. The depths give a hard
// shadow. Each corner then corrects that to a penumbra, which is as wide as the light's source looks past it.
import { clamp } from '../../../core.js'

/** The directions of a map. Angles here are in the steps between them, from the negative x axis. */
export const RAYS = 512
const RAYS_PER_RADIAN = RAYS / (2 * Math.PI)

/** Any more corners have hard edges. */
const MAX_CORNERS = 256

/** The widest that half a penumbra gets, in rays. */
const MAX_PENUMBRA = 40

/** A map's records, of four numbers each. */
export const MAP_RECORDS = RAYS + MAX_CORNERS

/**
 * First a record for each gap between rays: its depth at each side, and the first and the number of the corners whose
 * penumbras may reach it. Then one for each corner: its angle, its depth, the depth behind it, and the side of its shadow.
 */
export interface ShadowMap {
  readonly records: Float32Array
  corners: number
  /** Goes up when it is worked out again. */
  version: number
}

/** The edges of one occluder through which light leaves it, from the light's place. */
export interface Blocker {
  readonly edges: number[]
  /** Whether the light is inside it. */
  readonly around: boolean
}

const angleOf = (x: number, y: number) => (Math.atan2(y, x) + Math.PI) * RAYS_PER_RADIAN
const wrapped = (rays: number) => rays - RAYS * Math.round(rays / RAYS)

/** Works out shadow maps. */
export class ShadowTracer {
  readonly #cosines = Float64Array.from({ length: RAYS }, (_, ray) => -Math.cos(ray / RAYS_PER_RADIAN))
  readonly #sines = Float64Array.from({ length: RAYS }, (_, ray) => -Math.sin(ray / RAYS_PER_RADIAN))
  /** By ray: how far it gets, and the edge that stops it, as a place in `#edges`. */
  readonly #depths = new Float64Array(RAYS)
  readonly #stoppers = new Int32Array(RAYS)
  /** By ray: where it leaves the occluder that the light is in. */
  readonly #exits = new Float64Array(RAYS)
  #edges: number[] = []

  /** `blur` is the width of a pixel of the light buffer. */
  trace(map: ShadowMap, blockers: readonly Blocker[], radius: number, softness: number, blur: number): void {
    const [depths, stoppers, exits] = [this.#depths, this.#stoppers, this.#exits]
    depths.fill(radius * 2)
    stoppers.fill(-1)
    this.#edges = []
    for (const { edges, around } of blockers) {
      const first = this.#edges.length
      for (const value of edges) this.#edges.push(value)
      exits.fill(around ? Infinity : 0)
      if (around) this.#cast(first, (ray, depth) => (exits[ray] = Math.min(exits[ray], depth + 1e-3)))
      this.#cast(first, (ray, depth, edge) => {
        if (depth <= exits[ray] || depth >= depths[ray]) return
        depths[ray] = depth
        stoppers[ray] = edge
      })
    }
    this.#record(map, radius)
    spreadCorners(map, softness + blur)
    map.version++
  }

  /** Tells of each ray that meets each edge from `first` on. */
  #cast(first: number, meet: (ray: number, depth: number, edge: number) => void): void {
    const edges = this.#edges
    for (let at = first; at < edges.length; at += 4) {
      const [x, y, toX, toY] = [edges[at], edges[at + 1], edges[at + 2], edges[at + 3]]
      const [start, end] = [angleOf(x, y), angleOf(toX, toY)]
      const last = (end < start - RAYS / 4 ? end + RAYS : end) + 1e-6
      const area = x * toY - y * toX
      for (let step = Math.ceil(start - 1e-6); step <= last; step++) {
        const ray = step & (RAYS - 1)
        const depth = area / (this.#cosines[ray] * (toY - y) - this.#sines[ray] * (toX - x))
        if (depth > 0) meet(ray, depth, at)
      }
    }
  }

  #record(map: ShadowMap, radius: number): void {
    const [{ records }, depths, stoppers, edges] = [map, this.#depths, this.#stoppers, this.#edges]
    map.corners = 0
    for (let ray = 0; ray < RAYS; ray++) {
      const next = (ray + 1) % RAYS
      const near = Math.min(depths[ray], depths[next])
      const far = Math.max(depths[ray], depths[next])
      const isCorner =
        stoppers[ray] !== stoppers[next] &&
        far > near * 1.04 + 1 &&
        near < radius &&
        map.corners < MAX_CORNERS
      records[ray * 4] = isCorner ? far : depths[ray]
      records[ray * 4 + 1] = isCorner ? far : depths[next]
      records[ray * 4 + 2] = records[ray * 4 + 3] = 0
      if (!isCorner) continue
      // The edge's own end is between the rays, so a shadow sweeps round smoothly.
      const side = depths[next] < depths[ray] ? 1 : -1
      const end = side > 0 ? stoppers[next] : stoppers[ray] + 2
      const past = wrapped(angleOf(edges[end], edges[end + 1]) - ray)
      const depth = past > -0.01 && past < 1.01 ? Math.min(Math.hypot(edges[end], edges[end + 1]), far) : near
      records.set([ray + clamp(past, 0.01, 0.99), depth, far, side], (RAYS + map.corners++) * 4)
    }
  }
}

/** Lists each corner in the gaps that its penumbra may reach. A list may run past the last corner, to the first. */
function spreadCorners({ records, corners }: ShadowMap, width: number): void {
  for (let corner = 0; corner < corners; corner++) {
    const angle = records[(RAYS + corner) * 4]
    const reach = Math.min((width / records[(RAYS + corner) * 4 + 1]) * RAYS_PER_RADIAN, MAX_PENUMBRA) + 1
    for (let gap = Math.floor(angle - reach); gap < angle + reach; gap++) {
      const at = (gap & (RAYS - 1)) * 4
      const index = corner + (gap < 0 ? 2 : gap < RAYS ? 1 : 0) * corners
      const [first, count] = [records[at + 2], records[at + 3]]
      records[at + 2] = count ? Math.min(first, index) : index
      records[at + 3] = (count ? Math.max(first + count, index + 1) : index + 1) - records[at + 2]
    }
  }
}

/** The share of a light that reaches a point, which is given from the light's place. */
export function exposureAt(
  { records, corners }: ShadowMap,
  x: number,
  y: number,
  softness: number,
  blur: number,
): number {
  const depth = Math.sqrt(x * x + y * y)
  const angle = angleOf(x, y)
  const at = Math.min(Math.floor(angle), RAYS - 1) * 4
  const before = (limit: number) => clamp((limit - depth) / blur + 1, 0, 1)
  let exposure = before(records[at] + (records[at + 1] - records[at]) * (angle - at / 4))
  for (let index = 0; index < records[at + 3]; index++) {
    const corner = (RAYS + ((records[at + 2] + index) % corners)) * 4
    const near = records[corner + 1]
    const weight = before(records[corner + 2]) - before(near)
    if (weight <= 0) continue
    const side = records[corner + 3]
    const width = Math.min((softness * (1 / near - 1 / depth) + blur / depth) * RAYS_PER_RADIAN, MAX_PENUMBRA)
    const share = clamp(0.5 - (wrapped(angle - records[corner]) * side) / width / 2, 0, 1)
    const hard = wrapped(at / 4 - Math.floor(records[corner])) * side < 0.5 ? 1 : 0
    exposure += (share * share * (3 - 2 * share) - hard) * weight
  }
  return clamp(exposure, 0, 1)
}

/** `exposureAt` in GLSL, for the map in a row of the texture `maps`. */
export const exposureGlsl = () => `
uniform highp sampler2D maps;
float wrapped(float rays) { return rays - ${RAYS}. * round(rays / ${RAYS}.); }
float exposureAt(int row, int corners, vec2 point, float softness, float blur) {
  float depth = length(point), angle = (atan(point.y, point.x + 1e-9) + 3.14159265) * ${RAYS_PER_RADIAN};
  float ray = clamp(floor(angle), 0., ${RAYS - 1}.);
  vec4 gap = texelFetch(maps, ivec2(ray, row), 0);
  float exposure = clamp((mix(gap.x, gap.y, angle - ray) - depth) / blur + 1., 0., 1.);
  for (int index = 0; index < int(gap.w); index++) {
    vec4 corner = texelFetch(maps, ivec2(${RAYS} + (int(gap.z) + index) % corners, row), 0);
    vec2 before = clamp((corner.yz - depth) / blur + 1., 0., 1.);
    if (before.y <= before.x) continue;
    float width = min((softness * (1. / corner.y - 1. / depth) + blur / depth) * ${RAYS_PER_RADIAN}, ${MAX_PENUMBRA}.);
    float soft = smoothstep(-width, width, wrapped(corner.x - angle) * corner.w);
    exposure += (soft - float(wrapped(ray - floor(corner.x)) * corner.w < .5)) * (before.y - before.x);
  }
  return clamp(exposure, 0., 1.);
}`
