import { clamp, lerp } from '../../../core.js'
import { smoothstep, type PixelStep, type Rgba } from '../../../src/extend/index.js'

/** Halves the picture, keeping what is bright. */
export const BRIGHT: PixelStep<{ glowThreshold: number }> = {
  glsl: `vec4 run_(vec2 at) {
  vec3 c = first_(at * 2.).rgb;
  return vec4(c * smoothstep(glowThreshold, glowThreshold + .2, max(c.r, max(c.g, c.b))), 0);
}`,
  js:
    ({ glowThreshold }, first) =>
    (x, y, out) => {
      first(x * 2, y * 2, out)
      const kept = smoothstep(glowThreshold, glowThreshold + 0.2, Math.max(out[0], out[1], out[2]))
      for (let i = 0; i < 3; i++) out[i] *= kept
      out[3] = 0
    },
}

export type Grading = Record<
  'brightness' | 'contrast' | 'saturation' | 'hue' | 'vignette' | 'glow' | 'shrink' | 'alpha',
  number
> &
  Record<'tint' | 'size', readonly number[]>

/** The second picture is the glow, `shrink` times smaller. */
export const GRADE: PixelStep<Grading> = {
  glsl: `vec4 run_(vec2 at) {
  vec4 p = first_(at);
  vec3 c = p.rgb, grey = vec3(.57735);
  if (glow > 0.) c += second_(at / shrink).rgb * glow;
  c = (c * brightness - p.a / 2.) * contrast + p.a / 2.;
  c = mix(vec3(dot(c, vec3(.2126, .7152, .0722))), c, saturation);
  c = mix(grey * dot(grey, c), c, cos(hue)) + cross(grey, c) * sin(hue);
  float shade = 1. - vignette * smoothstep(.25, .7, length(at / size - .5));
  return mix(p, vec4(clamp(c, 0., 1.) * tint * shade, p.a), alpha);
}`,
  js({ brightness, contrast, saturation, hue, tint, vignette, glow, shrink, size, alpha }, first, second) {
    const [cosine, sine] = [Math.cos(hue), Math.sin(hue) * 0.57735]
    const c: Rgba = [0, 0, 0, 0]
    return (x, y, out) => {
      first(x, y, out)
      if (glow > 0) second(x / shrink, y / shrink, c)
      const half = out[3] / 2
      for (let i = 0; i < 3; i++)
        c[i] = ((out[i] + (glow > 0 ? c[i] * glow : 0)) * brightness - half) * contrast + half
      const luma = c[0] * 0.2126 + c[1] * 0.7152 + c[2] * 0.0722
      for (let i = 0; i < 3; i++) c[i] = lerp(luma, c[i], saturation)
      const mean = (c[0] + c[1] + c[2]) / 3
      const [across, down] = [x / size[0] - 0.5, y / size[1] - 0.5]
      const shade = 1 - vignette * smoothstep(0.25, 0.7, Math.sqrt(across * across + down * down))
      for (let i = 0; i < 3; i++) {
        const turned = lerp(mean, c[i], cosine) + (c[(i + 2) % 3] - c[(i + 1) % 3]) * sine
        out[i] = lerp(out[i], clamp(turned, 0, 1) * tint[i] * shade, alpha)
      }
    }
  },
}

/** `screen` is the picture's rectangle in logical pixels. `#line` makes an error count lines as the author does. */
export function stepOfShader(name: string, source: string): PixelStep {
  const glsl = `vec4 pixel(vec2 point_) { return first_((point_ - screen.xy) * scale_); }
#line 1
${source}
vec4 run_(vec2 at) { return mix(first_(at), effect(at / scale_ + screen.xy), alpha_); }`
  return { glsl, author: { name: `Shader '${name}'`, source } }
}
