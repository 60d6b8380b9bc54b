import type { MixedShader } from '../../../src/extend/index.js'

export const SHADER: MixedShader = {
  vertex: `
layout(location = 0) in vec2 givenPoint;
layout(location = 1) in vec2 givenBefore;
layout(location = 2) in vec2 coordinates;
layout(location = 3) in vec4 givenLight;
layout(location = 4) in vec4 givenDark;
layout(location = 5) in int owner;
out vec3 dark;
void own() {
  mat2 m;
  vec2 origin;
  pose(owner >> 4, m, origin);
  gl_Position = place(m * ((givenPoint + (givenBefore - givenPoint) * (1. - frame.z)) * vec2(1, -1)) + origin);
  show(owner & 15, coordinates);
  color = givenLight;
  dark = givenDark.rgb;
}`,
  // As sprites do, it takes up to 16 samples where the image is shrunk. It reads no mipmap, which would mix neighbouring regions.
  fragment: `
in vec3 dark;
vec4 shade(vec2 dx, vec2 dy) {
  float texels = max(length(dx), length(dy)), n = texels > 1.43 ? clamp(ceil(texels / 2. - .1), 2., 4.) : 1.;
  vec4 sum = vec4(0);
  for (float i = .5; i < n * n; i++) sum += nearby(dx * (fract(i / n) - .5) + dy * ((floor(i / n) + .5) / n - .5));
  sum /= n * n;
  return sum * color + vec4((sum.a - sum.rgb) * dark, 0);
}`,
}
