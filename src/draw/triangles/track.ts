// A strip's vertices can name points of a track in place of holding them, so that only the track is written as it moves.
import type { Rect } from '../../maths/geometry.js'
import { MEASURED, packTurn, TRACKED, VERTEX_WORDS, type TriangleWriter } from './writer.js'

/**
 * Where a strip runs, in one render. It is texels of four floats. The first holds the ring's first place, the last index in use, whether
 * the strip glides, and the ring's size. A ring of points follows, each with its x, y and unit direction. A `MEASURED` strip then has each point's u.
 */
export interface Track {
  /** The rectangle around the strip, at both ticks. */
  bounds(): Rect
  /** Writes its texels from the float `at`. They hold what `previous` wrote, if there is one. */
  write(floats: Float32Array, at: number, previous: this | undefined): void
}

/** GLSL that makes a `TRACKED` vertex an ordinary one. */
export const trackGlsl = () => `
uniform highp sampler2D tracks;
void follow(int flags, inout vec4 points, inout vec2 uv, inout vec4 turn) {
  int start = int(points.w), index = int(points.x);
  ivec4 ring = ivec4(texelFetch(tracks, texel(start++), 0));
  ivec2 places = start + (ring.x + min(ivec2(index, ring.z != 0 ? int(points.z) : index), ring.y)) % ring.w;
  vec4 now = texelFetch(tracks, texel(places.x), 0), before = texelFetch(tracks, texel(places.y), 0);
  float side = uv.y * 2. - 1.;
  points = vec4(now.xy, before.xy) + vec4(-now.w, now.z, -before.w, before.z) * points.y * side;
  turn = now.zwzw * side;
  if ((flags & ${MEASURED}) != 0) uv.x = texelFetch(tracks, texel(start + ring.w + (index >> 2)), 0)[index & 3];
}`

/** Does the same to all of a writer's vertices. `size` is the track's, in texels. */
export function followTrack({ floats, words, count }: TriangleWriter, track: Track, size: number): void {
  const texels = new Float32Array(size * 4)
  track.write(texels, 0, undefined)
  const [first, last, glides, ringSize] = texels
  const placeOf = (index: number) => (1 + ((first + Math.min(index, last)) % ringSize)) * 4
  for (let at = 0; at < count * VERTEX_WORDS; at += VERTEX_WORDS) {
    if (!(words[at + 8] & TRACKED)) continue
    const [index, radius, earlier] = floats.subarray(at, at + 3)
    const side = floats[at + 5] * 2 - 1
    const places = [placeOf(index), placeOf(glides ? earlier : index)]
    places.forEach((place, moment) => {
      floats[at + moment * 2] = texels[place] - texels[place + 3] * radius * side
      floats[at + moment * 2 + 1] = texels[place + 1] + texels[place + 2] * radius * side
    })
    const [wayX, wayY] = [texels[places[0] + 2] * side, texels[places[0] + 3] * side]
    words[at + 6] = packTurn(wayX, wayY, wayX, wayY)
    if (words[at + 8] & MEASURED) floats[at + 4] = texels[(1 + ringSize) * 4 + index]
  }
}
