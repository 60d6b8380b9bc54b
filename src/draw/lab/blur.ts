import type { Size } from '../../maths/geometry.js'
import type { Lab, LabImage, PixelStep, Rgba } from './types.js'

/** How far a blur step looks each way. */
const TAPS = 8

const HALVE: PixelStep = {
  glsl: 'vec4 run_(vec2 at) { return first_(at * 2.); }',
  js: (_, first) => (x, y, out) => first(x * 2, y * 2, out),
}

const BLUR: PixelStep<{ along: readonly number[]; radius: number }> = {
  glsl: `vec4 run_(vec2 at) {
  vec4 sum = vec4(0);
  float total = 0.;
  for (float i = -${TAPS}.; i <= ${TAPS}.; i++) {
    float weight = exp(-3. * i * i / radius / radius);
    sum += first_(at + along * i) * weight;
    total += weight;
  }
  return sum / total;
}`,
  js({ along: [across, down], radius }, first) {
    const reach = Math.min(Math.ceil(radius * 1.5), TAPS)
    const weights = Array.from({ length: reach * 2 + 1 }, (_, i) =>
      Math.exp(-3 * ((i - reach) / radius) ** 2),
    )
    const total = weights.reduce((sum, weight) => sum + weight)
    const tap: Rgba = [0, 0, 0, 0]
    return (x, y, out) => {
      out[0] = out[1] = out[2] = out[3] = 0
      for (let i = -reach; i <= reach; i++) {
        first(x + across * i, y + down * i, tap)
        for (let channel = 0; channel < 4; channel++)
          out[channel] += (tap[channel] * weights[i + reach]) / total
      }
    }
  },
}

/** Half a picture's size, rounded up. */
export function halfSize({ width, height }: Size): Size {
  return { width: Math.ceil(width / 2), height: Math.ceil(height / 2) }
}

/**
 * A Gaussian blur that spreads about `radius` pixels. A wide one works on a smaller picture, so that it costs no
 * more. The result is `shrink` times smaller than the picture given.
 */
export function blurred(lab: Lab, picture: LabImage, radius: number): { image: LabImage; shrink: number } {
  let image = picture
  let shrink = 1
  for (; radius / shrink > TAPS * 0.8; shrink *= 2) image = lab.run(HALVE, {}, [image], halfSize(image))
  for (const along of radius > 0.5
    ? [
        [1, 0],
        [0, 1],
      ]
    : [])
    image = lab.run(BLUR, { along, radius: radius / shrink }, [image])
  return { image, shrink }
}
