import * as spine from '@esotericsoftware/spine-core'
import type { Figure, SlotMesh } from './figure.js'

let clipper: spine.SkeletonClipping | undefined

/** Where some points are against a polygon. Cutting is slow, and most meshes are nowhere near a clip's edge. */
function sideOf(points: Float32Array, polygon: Float32Array): 'inside' | 'outside' | 'across' {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (let at = 0; at < points.length; at += 2) {
    left = Math.min(left, points[at])
    right = Math.max(right, points[at])
    top = Math.min(top, points[at + 1])
    bottom = Math.max(bottom, points[at + 1])
  }
  const [halfWidth, halfHeight] = [(right - left) / 2, (bottom - top) / 2]
  let inside = false
  for (let from = polygon.length - 2, to = 0; to < polygon.length; from = to, to += 2) {
    // The edge, from the middle of the rectangle around the points.
    const x = polygon[from] - left - halfWidth
    const y = polygon[from + 1] - top - halfHeight
    const endX = polygon[to] - left - halfWidth
    const endY = polygon[to + 1] - top - halfHeight
    const [across, down] = [Math.abs(endX - x), Math.abs(endY - y)]
    const area = x * endY - y * endX
    const isNear = Math.abs(x + endX) <= across + halfWidth * 2 && Math.abs(y + endY) <= down + halfHeight * 2
    if (isNear && Math.abs(area) <= halfWidth * down + halfHeight * across) return 'across'
    if (y > 0 !== endY > 0 && area > 0 === endY > y) inside = !inside
  }
  return inside ? 'inside' : 'outside'
}

/** Gives the runtime a clip whose corners are already worked out. */
function startClip(polygon: Float32Array): spine.SkeletonClipping {
  const computeWorldVertices = (_slot: unknown, _from: number, length: number, corners: number[]) => {
    for (let at = 0; at < length; at++) corners[at] = polygon[at]
  }
  ;(clipper ??= new spine.SkeletonClipping()).clipEnd()
  clipper.clipStart(null as never, { worldVerticesLength: polygon.length, computeWorldVertices } as never)
  return clipper
}

/** A figure at a moment between two ticks, with its clips applied. Cutting it at each tick would leave nothing to glide. */
export function stillOf({ meshes, points, before }: Figure, blend: number): Figure {
  const now = new Float32Array(points.length)
  for (let at = 0; at < now.length; at++) now[at] = before[at] + (points[at] - before[at]) * blend
  const kept: SlotMesh[] = []
  const parts: ArrayLike<number>[] = []
  let start = 0
  let polygon = now
  let cutter: spine.SkeletonClipping | undefined
  for (const mesh of meshes) {
    let { uvs, triangles } = mesh
    const whole = now.subarray(mesh.start, mesh.start + mesh.length)
    if (!mesh.texture) {
      polygon = whole
      cutter = undefined
      continue
    }
    const side = mesh.clip < 0 ? 'inside' : sideOf(whole, polygon)
    if (side === 'outside') continue
    let part: ArrayLike<number> = whole
    if (side === 'across') {
      cutter ??= startClip(polygon)
      cutter.clipTrianglesUnpacked(whole, triangles as number[], triangles.length, uvs as number[])
      part = cutter.clippedVertices.slice()
      uvs = cutter.clippedUVs.slice()
      triangles = cutter.clippedTriangles.slice()
    }
    kept.push({ ...mesh, start, length: part.length, uvs, triangles })
    parts.push(part)
    start += part.length
  }
  const still = new Float32Array(start)
  kept.forEach((mesh, index) => still.set(parts[index], mesh.start))
  return { meshes: kept, points: still, before: still }
}
