// The steps that draw round a picture. `faded` is the alpha of its solid parts, so that nothing shows through them.
import { clamp } from '../../../core.js'
import type { PixelStep, Rgba } from '../../../src/extend/index.js'

/** In the canvas's pixels. */
export const MAX_OUTLINE = 100

type Reach = { width: number; faded: number }

/** For each pixel, the nearest in its row that is drawn: how many pixels away, and how solid it is. */
export const NEAREST_IN_ROW: PixelStep<Reach> = {
  glsl: `vec4 run_(vec2 at) {
  vec2 best = vec2(255, 0);
  for (float i = -ceil(width); i <= ceil(width); i++) {
    float solid = min(first_(at + vec2(i, 0)).a / faded, 1.);
    if (solid > .1 && abs(i) - solid < best.x - best.y) best = vec2(abs(i), solid);
  }
  return vec4(best.x / 255., best.y, 0, 1);
}`,
  js:
    ({ width, faded }, first) =>
    (x, y, out) => {
      let [away, most] = [255, 0]
      for (let i = -Math.ceil(width); i <= Math.ceil(width); i++) {
        const solid = Math.min(first(x + i, y, out)[3] / faded, 1)
        if (solid <= 0.1 || Math.abs(i) - solid >= away - most) continue
        away = Math.abs(i)
        most = solid
      }
      out[0] = away / 255
      out[1] = most
    },
}

/** The second picture is what `NEAREST_IN_ROW` gave. */
export const OUTLINE: PixelStep<Reach & { color: readonly number[]; alpha: number }> = {
  glsl: `vec4 run_(vec2 at) {
  float away = 255.;
  for (float i = -ceil(width); i <= ceil(width); i++) {
    vec4 nearest = second_(at + vec2(0, i));
    away = min(away, length(vec2(nearest.x * 255., i)) - nearest.y);
  }
  vec4 own = first_(at);
  return own + vec4(color, 1) * clamp(width - away, 0., 1.) * alpha * max(faded - own.a, 0.);
}`,
  js:
    ({ width, faded, color, alpha }, first, second) =>
    (x, y, out) => {
      let away = 255
      for (let i = -Math.ceil(width); i <= Math.ceil(width); i++) {
        const across = second(x, y + i, out)[0] * 255
        away = Math.min(away, Math.sqrt(across * across + i * i) - out[1])
      }
      putUnder(first(x, y, out), color, clamp(width - away, 0, 1) * alpha, faded)
    },
}

/** Puts the second picture's alpha under the first, in one colour. The second is `shrink` times smaller. */
export const UNDERLAY: PixelStep<
  Record<'strength' | 'shrink' | 'faded', number> & Record<'color' | 'offset', readonly number[]>
> = {
  glsl: `vec4 run_(vec2 at) {
  vec4 own = first_(at);
  return own + vec4(color, 1) * clamp(second_((at - offset) / shrink).a / faded * strength, 0., 1.) * max(faded - own.a, 0.);
}`,
  js:
    ({ color, strength, shrink, faded, offset }, first, second) =>
    (x, y, out) => {
      const cover = clamp(
        (second((x - offset[0]) / shrink, (y - offset[1]) / shrink, out)[3] / faded) * strength,
        0,
        1,
      )
      putUnder(first(x, y, out), color, cover, faded)
    },
}

export const ENLARGE: PixelStep<{ shrink: number }> = {
  glsl: 'vec4 run_(vec2 at) { return first_(at / shrink); }',
  js:
    ({ shrink }, first) =>
    (x, y, out) =>
      first(x / shrink, y / shrink, out),
}

function putUnder(own: Rgba, color: readonly number[], cover: number, faded: number): void {
  const added = cover * Math.max(faded - own[3], 0)
  for (let i = 0; i < 3; i++) own[i] += color[i] * added
  own[3] += added
}
