// One program draws everything. There are no vertex attributes: a vertex finds its quad from its own index,
// and the quad finds its pose by row. The layout of the records is described in draw-list.ts.
// Varyings that are constant over a quad are not marked `flat`, which Metal and Direct3D must emulate.
import { SLOTS } from '../../draw/draw-list.js'

export const VERTEX = `#version 300 es
precision highp float;
precision highp int;
uniform highp sampler2D positions, bases, rects;
uniform highp usampler2D looks;
uniform mat3x2 view;
uniform vec3 frame; // the canvas's size, and the blend between ticks
uniform vec4 sizes[${SLOTS}]; // a texture's size, and whether it is put on whole pixels, and a distance field's range
uniform vec4 labels[${SLOTS}]; // a label's rectangle
out vec2 at;
out vec4 color, limits;
out vec4 style; // the slot or below 0, whether it adds, its texture's width, and a distance field's range
ivec2 texel(int i) { return ivec2(i & 1023, i >> 10); }
void main() {
  ivec2 quad = texel(gl_VertexID >> 2);
  uvec4 look = texelFetch(looks, quad, 0);
  vec4 rect = texelFetch(rects, quad, 0);
  int row = int(look.x & 0xfffffu), slot = int(look.x >> 20 & 15u), shape = int(look.x >> 24 & 3u);
  vec4 position = texelFetch(positions, texel(row), 0);
  vec4 basis = texelFetch(bases, texel(row * 2 + 1), 0);
  vec4 change = basis - texelFetch(bases, texel(row * 2), 0);
  change.x -= 6.2831853 * round(change.x / 6.2831853);
  basis -= change * (1. - frame.z);
  vec2 turn = basis.x == 0. ? vec2(1, 0) : vec2(cos(basis.x), sin(basis.x));
  mat2 m = mat2(view) * mat2(turn, -turn.y, turn.x) * mat2(basis.y, 0, basis.w, basis.z);
  vec2 origin = view * vec3(position.zw + (position.xy - position.zw) * (1. - frame.z), 1);
  if (look.x >> 29 > 0u) {
    float angle = float(look.x >> 29) * 1.0471976;
    vec2 centre = (rect.xy + rect.zw) / 2.;
    origin += m * centre;
    rect -= centre.xyxy;
    m *= mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
  }
  bool upright = m[0].y == 0. && m[1].x == 0.;
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1), side = corner * 2. - 1., point;
  color = vec4(look.yyyy >> uvec4(16, 8, 0, 24) & 255u) / 255.;
  color.rgb *= color.a;
  style = vec4(slot, look.x >> 26 & 1u, sizes[slot].xw);
  if (shape == 3) {
    vec4 box = labels[slot];
    point = origin + m * (rect.xy + box.xy);
    point = (upright ? round(point) : point) + m * (box.zw * corner);
    at = corner;
    limits = vec4(0, 0, 1, 1);
  } else if (shape == 0 || shape == 1 && upright && look.zw == uvec2(0)) {
    point = origin + m * mix(rect.xy, rect.zw, corner);
    if (upright) {
      // A hair of overlap closes the cracks that rounding leaves between quads that touch.
      point += side * sign(m * (rect.zw - rect.xy)) * .0015;
      if (shape == 1 || sizes[slot].z > 0.) point = floor(point + .49);
    } else point += (normalize(m[0]) * side.x * sign(rect.z - rect.x) + normalize(m[1]) * side.y * sign(rect.w - rect.y)) * .02;
    vec4 source = vec4(look.zzww >> uvec4(0, 16, 0, 16) & 65535u);
    if ((look.x >> 27 & 1u) > 0u) corner = corner.yx;
    if ((look.x >> 28 & 1u) > 0u) corner = vec2(1. - corner.y, corner.x);
    at = mix(source.xy, source.zw, corner) / sizes[slot].xy;
    limits = (source + vec4(.5, .5, -.5, -.5)) / sizes[slot].xyxy;
    if (shape == 1) style.x = -2.;
  } else {
    vec2 extent = (rect.zw - rect.xy) / 2., edge = uintBitsToFloat(look.zw);
    origin += m * (rect.xy + extent);
    if (shape == 2) {
      float reach = length(extent);
      if (reach > 0.) m *= mat2(extent, -extent.y, extent.x) / reach;
      extent = vec2(reach + edge.x, edge.x);
      edge.y = edge.x * 2.;
    }
    vec2 pixel = vec2(length(m[1]), length(m[0])) / abs(determinant(m));
    if (min(extent.x, extent.y) <= 0.) color *= 0.;
    if (edge == vec2(0)) extent += pixel * .6;
    at = side * (extent + pixel);
    point = origin + m * at;
    limits = vec4(extent, edge);
    style.x = -1.;
  }
  gl_Position = vec4((point / frame.xy * 2. - 1.) * vec2(1, -1), 0, 1);
}`

/** Samplers cannot be indexed by a variable, so a tree of branches picks one. */
function pick(from: number, count: number): string {
  const half = count / 2
  return count > 1
    ? `(style.x < ${from + half - 0.5} ? ${pick(from, half)} : ${pick(from + half, half)})`
    : `textureLod(images[${from}], uv, 0.)`
}

/** `slots` is a power of two. A program for few textures is much cheaper on a weak GPU. */
export const fragment = (slots: number) => `#version 300 es
precision highp float;
uniform sampler2D images[${slots}];
in vec2 at;
in vec4 color, limits;
in vec4 style;
out vec4 result;
vec4 tap(vec2 uv) {
  uv = clamp(uv, limits.xy, limits.zw);
  return ${pick(0, slots)};
}
void main() {
  vec2 dx = dFdx(at), dy = dFdy(at);
  result = color;
  if (style.x > -.5) {
    // Mipmaps would bleed between frames, so a shrunken image takes 4 to 16 samples inside its own frame.
    float texels = length(vec2(dx.x, dy.x)) * style.z;
    if (style.w > 0.) {
      vec3 d = tap(at).rgb;
      result *= clamp((max(min(d.r, d.g), min(max(d.r, d.g), d.b)) - .5) * max(style.w / texels, 1.) + .5, 0., 1.);
    } else if (texels > 1.43) {
      float n = clamp(ceil(texels / 2. - .1), 2., 4.);
      vec4 sum = vec4(0);
      for (float i = .5; i < n * n; i++) sum += tap(at + dx * (fract(i / n) - .5) + dy * ((floor(i / n) + .5) / n - .5));
      result *= sum / (n * n);
    } else result *= tap(at);
  } else if (style.x > -1.5) {
    // The signed distance to a rounded box, over the size of a pixel along its normal.
    vec2 q = abs(at) - limits.xy + limits.z, beyond = max(q, 0.);
    vec2 normal = (min(q.x, q.y) > 0. ? normalize(q) : q.x > q.y ? vec2(1, 0) : vec2(0, 1)) * (step(0., at) * 2. - 1.);
    float d = length(beyond) + min(max(q.x, q.y), 0.) - limits.z;
    vec2 cover = clamp(.5 - vec2(d, d + limits.w) / length(vec2(dot(normal, dx), dot(normal, dy))), 0., 1.);
    result *= limits.w > 0. ? cover.x - cover.y : cover.x;
  }
  if (style.y > .5) result.a = 0.;
}`
