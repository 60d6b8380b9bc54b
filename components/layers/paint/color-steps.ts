// The steps that change each pixel where it is.
import { clamp, lerp } from '../../../core.js'
import { smoothstep, type PixelStep } from '../../../src/extend/index.js'

/** `olds` and `news` have four numbers for each colour. */
export type Palette = Record<'count' | 'tolerance', number> & Record<'olds' | 'news', readonly number[]>

/** A colour that is close to an old one moves as that does, so it keeps its shading. */
export const SWAP: PixelStep<Palette> = {
  glsl: `vec4 run_(vec2 at) {
  vec4 own = first_(at);
  vec3 shift = vec3(0);
  float least = tolerance * own.a + 1. / 255.;
  for (int i = 0; i < int(count); i++) {
    vec3 gaps = abs(own.rgb - olds[i].rgb * own.a);
    float gap = max(gaps.r, max(gaps.g, gaps.b));
    if (gap >= least) continue;
    least = gap;
    shift = news[i].rgb - olds[i].rgb;
  }
  return vec4(clamp(own.rgb + shift * own.a, 0., 1.), own.a);
}`,
  js:
    ({ count, tolerance, olds, news }, first) =>
    (x, y, out) => {
      const [red, green, blue, alpha] = first(x, y, out)
      let [least, nearest] = [tolerance * alpha + 1 / 255, -1]
      for (let at = 0; at < count * 4; at += 4) {
        const gap = Math.max(
          Math.abs(red - olds[at] * alpha),
          Math.abs(green - olds[at + 1] * alpha),
          Math.abs(blue - olds[at + 2] * alpha),
        )
        if (gap >= least) continue
        least = gap
        nearest = at
      }
      if (nearest >= 0) for (let i = 0; i < 3; i++) out[i] += (news[nearest + i] - olds[nearest + i]) * alpha
    },
}

/** `fromX` and `fromY` lead from a pixel to the pattern, and `soft` is how much that changes over one. */
export type Dissolving = Record<'amount' | 'edge' | 'seed' | 'soft', number> &
  Record<'edgeColor' | 'fromX' | 'fromY', readonly number[]>

export const DISSOLVE: PixelStep<Dissolving> = {
  glsl: `float random(ivec2 cell) {
  uint mixed = uint(cell.x) * 374761393u + uint(cell.y) * 668265263u + uint(int(seed)) * 362437u;
  mixed = (mixed ^ mixed >> 13) * 1274126177u;
  return float(mixed >> 16) / 65536.;
}
float noise(vec2 point) {
  ivec2 cell = ivec2(floor(point));
  vec2 t = smoothstep(0., 1., fract(point));
  return mix(mix(random(cell), random(cell + ivec2(1, 0)), t.x), mix(random(cell + ivec2(0, 1)), random(cell + 1), t.x), t.y);
}
vec4 run_(vec2 at) {
  vec2 point = vec2(dot(fromX, vec3(at, 1)), dot(fromY, vec3(at, 1)));
  float left = noise(point) * .7 + noise(point * 2.7) * .3 - mix(-edge - soft, 1., amount);
  vec4 own = first_(at);
  return vec4(mix(edgeColor * own.a, own.rgb, edge > 0. ? clamp((left - edge) / soft, 0., 1.) : 1.), own.a) * clamp(left / soft, 0., 1.);
}`,
  js({ amount, edge, edgeColor, seed, soft, fromX, fromY }, first) {
    const random = (x: number, y: number) => {
      const mixed = Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(seed, 362437)
      return (Math.imul(mixed ^ (mixed >>> 13), 1274126177) >>> 16) / 65536
    }
    const noise = (u: number, v: number) => {
      const [x, y] = [Math.floor(u), Math.floor(v)]
      const across = smoothstep(0, 1, u - x)
      return lerp(
        lerp(random(x, y), random(x + 1, y), across),
        lerp(random(x, y + 1), random(x + 1, y + 1), across),
        smoothstep(0, 1, v - y),
      )
    }
    return (x, y, out) => {
      if (!first(x, y, out).some(Boolean)) return
      const u = fromX[0] * x + fromX[1] * y + fromX[2]
      const v = fromY[0] * x + fromY[1] * y + fromY[2]
      const left = noise(u, v) * 0.7 + noise(u * 2.7, v * 2.7) * 0.3 - lerp(-edge - soft, 1, amount)
      const cooled = edge > 0 ? clamp((left - edge) / soft, 0, 1) : 1
      for (let i = 0; i < 3; i++) out[i] = lerp(edgeColor[i] * out[3], out[i], cooled)
      for (let i = 0; i < 4; i++) out[i] *= clamp(left / soft, 0, 1)
    }
  },
}
