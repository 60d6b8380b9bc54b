// One program draws everything. There are no vertex attributes: a vertex finds its quad from its own index,
// and the quad finds its pose by row. The layout of the records is described in quads.ts.
// Varyings that are constant over a quad are not marked `flat`, which Metal and Direct3D must emulate.
import { POSE_GLSL } from './pose-shader.js'
import { SLOTS } from '../quads.js'

/** What a program can do. A weak GPU pays for code that it does not run, so each has only what its quads need. */
export interface Needs {
  /** How many textures: a power of two. */
  readonly slots: number
  /** Soft edges for turned images, and fills. */
  readonly fine: boolean
  readonly shrinks: boolean
  /** GLSL for the end of the fragment shader. */
  readonly finish: string
}

export const vertex = ({ fine }: Needs) => `#version 300 es
precision highp float;
precision highp int;
${POSE_GLSL}
uniform highp sampler2D rects;
uniform highp usampler2D looks, fills;
uniform vec4 sizes[${SLOTS}]; // a texture's size, and whether it is put on whole pixels, and a distance field's range
uniform vec4 labels[${SLOTS}]; // a label's rectangle
out vec2 at;
out vec4 color, limits${fine ? ', fill' : ''};
out vec4 style; // the slot or below 0, 1 if it adds plus .25 if it is rotated, its texture's width, and a field's range or minus a soft edge's reach
vec4 unpack(uint argb) { return vec4(uvec4(argb) >> uvec4(16, 8, 0, 24) & 255u) / 255.; }
void main() {
  int index = gl_VertexID >> 2;
  uvec4 look = texelFetch(looks, texel(index), 0);
  vec4 rect = texelFetch(rects, texel(index), 0);
  int slot = int(look.x >> 20 & 15u), shape = int(look.x >> 24 & 3u);
  mat2 m;
  vec2 origin;
  pose(int(look.x & 0xfffffu), m, origin);
  ${fine ? 'fill = look.x >> 29 == 7u ? unpack(texelFetch(fills, texel(index >> 2), 0)[index & 3]) : vec4(0);' : ''}
  if ((look.x >> 29) - 1u < 5u) {
    float angle = float(look.x >> 29) * 1.0471976;
    vec2 centre = (rect.xy + rect.zw) / 2.;
    origin += m * centre;
    rect -= centre.xyxy;
    m *= mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
  }
  bool upright = m[0].y == 0. && m[1].x == 0.;
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1), side = corner * 2. - 1., point;
  color = unpack(look.y);
  color.rgb *= color.a;
  style = vec4(slot, float(look.x >> 24 & 4u | look.x >> 28 & 1u) / 4., sizes[slot].xw);
  if (shape == 3) {
    vec4 box = labels[slot];
    point = origin + m * (rect.xy + box.xy);
    point = (upright ? round(point) : point) + m * (box.zw * corner);
    at = corner;
    limits = vec4(0, 0, 1, 1);
  } else if (shape == 0 || shape == 1 && upright && look.zw == uvec2(0)) {
    if (${fine} && !upright && frame.w + sizes[slot].z + abs(style.w) == 0.) {
      // An opaque image fades only outside its edge, so that two which touch leave no seam. A quarter turn stays hard.
      float reach = abs(m[0].x * m[0].y) + abs(m[1].x * m[1].y) > 1e-5 * abs(determinant(m)) ? .5 + .5 * smoothstep(.5, 1., color.a) : 0.;
      corner += side * reach * vec2(length(m[1]), length(m[0])) / abs(determinant(m) * (rect.zw - rect.xy));
      style.w = -reach;
    }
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
  gl_Position = place(point);
}`

/** Samplers cannot be indexed by a variable, so a tree of branches picks one. */
function pick(from: number, count: number): string {
  const half = count / 2
  return count > 1
    ? `(style.x < ${from + half - 0.5} ? ${pick(from, half)} : ${pick(from + half, half)})`
    : `textureLod(images[${from}], uv, level)`
}

export const fragment = ({ slots, fine, shrinks, finish }: Needs) => `#version 300 es
precision highp float;
uniform sampler2D images[${slots}];
uniform vec4 sizes[${SLOTS}];
uniform int substitutes; // a bit for each slot
in vec2 at;
in vec4 color, limits, style${fine ? ', fill' : ''};
out vec4 result;
vec4 tap(vec2 uv, float level) {
  return ${pick(0, slots)};
}
// Takes 4 to 16 samples inside the frame, and from a mipmap once those are too few.
vec4 shrunken(vec2 dx, vec2 dy, vec2 texel) {
  vec2 size = limits.zw - limits.xy + texel, pixel = sqrt(dx * dx + dy * dy);
  vec2 share = min(size / pixel, 1.), reach = pixel * share / 2., texels = reach * 2. / texel, side = size / texel;
  float most = max(texels.x, texels.y), n = clamp(ceil(most / 2. - .1), 2., 4.);
  float level = max(min(ceil(log2(most / 4.05)), floor(log2(min(side.x, side.y) / 5.))), 0.);
  // No texel of a mipmap that holds any of a neighbouring frame is read.
  vec2 inset = level > 0. ? texel * (2.5 * exp2(level) - .5) : vec2(0);
  vec2 margin = min(inset + reach * (1. - 1. / n), (limits.zw - limits.xy) / 2.);
  vec2 centre = level > 0. || share != vec2(1) ? clamp(at, limits.xy + margin, limits.zw - margin) : at;
  vec4 sum = vec4(0);
  for (float i = .5; i < n * n; i++) {
    vec2 offset = (dx * (fract(i / n) - .5) + dy * ((floor(i / n) + .5) / n - .5)) * share;
    sum += tap(clamp(centre + offset, limits.xy + inset, limits.zw - inset), level);
  }
  return sum / (n * n);
}
void main() {
  vec2 dx = dFdx(at), dy = dFdy(at);
  bool substituted = ${finish ? 'style.x > -.5 && (substitutes >> int(style.x + .5) & 1) > 0' : false};
  result = substituted ? color.aaaa : color;
  if (style.x > -.5) {
    float texels = length(vec2(dx.x, dy.x)) * style.z;
    if (style.w > 0.) {
      vec3 d = tap(clamp(at, limits.xy, limits.zw), 0.).rgb;
      result *= clamp((max(min(d.r, d.g), min(max(d.r, d.g), d.b)) - .5) * max(style.w / texels, 1.) + .5, 0., 1.);
    } else if (${shrinks} && texels > 1.43) result *= shrunken(dx, dy, 1. / sizes[int(style.x + .5)].xy);
    else result *= tap(clamp(at, limits.xy, limits.zw), 0.);
    if (${fine} && style.w < 0.) {
      vec2 inside = min(at - limits.xy, limits.zw - at) + .5 / sizes[int(style.x + .5)].xy;
      vec2 cover = clamp(inside / sqrt(dx * dx + dy * dy) - style.w, 0., 1.);
      result *= cover.x * cover.y;
    }
    ${fine ? 'if (!substituted) result.rgb = mix(result.rgb, fill.rgb * result.a, fill.a);' : ''}
  } else if (style.x > -1.5) {
    // The signed distance to a rounded box, over the size of a pixel along its normal.
    vec2 q = abs(at) - limits.xy + limits.z, beyond = max(q, 0.);
    vec2 normal = (min(q.x, q.y) > 0. ? normalize(q) : q.x > q.y ? vec2(1, 0) : vec2(0, 1)) * (step(0., at) * 2. - 1.);
    float d = length(beyond) + min(max(q.x, q.y), 0.) - limits.z;
    vec2 cover = clamp(.5 - vec2(d, d + limits.w) / length(vec2(dot(normal, dx), dot(normal, dy))), 0., 1.);
    result *= limits.w > 0. ? cover.x - cover.y : cover.x;
  }
  if (style.y > .5) result.a = 0.;
  ${finish}
}`
