import { POSE_GLSL } from '../gl/pose-shader.js'
import { ROW_MASK } from '../quads.js'
import { trackGlsl } from './track.js'
import { RIBBON, TILED, TRACKED } from './writer.js'

/** Texels to a skin: its kind and its count of stops, two for its rectangles or its stops' places, and then its colours. */
export const SKIN_TEXELS = 16

export const SKIN_KINDS = { frame: 1, rotated: 2, linear: 3, radial: 4 } as const

export const vertexShader = () => `#version 300 es
${POSE_GLSL}
${trackGlsl()}
uniform highp sampler2D skins;
layout(location = 0) in vec4 givenPoints;
layout(location = 1) in vec2 coordinates;
layout(location = 2) in vec4 givenTurn;
layout(location = 3) in vec4 tint;
layout(location = 4) in ivec2 owner;
out vec2 uv;
out vec4 color;
flat out ivec4 skin; // its kind, its count of stops, its first texel, and the vertex's flags
flat out vec4 first, second;
vec2 unit(vec2 way) { return way / max(length(way), 1e-20); }
void main() {
  vec4 points = givenPoints, turn = givenTurn;
  uv = coordinates;
  if ((owner.x & ${TRACKED}) != 0) follow(owner.x, points, uv, turn);
  mat2 m;
  vec2 origin;
  pose(owner.x & ${ROW_MASK}, m, origin);
  vec2 arriving = unit(m * turn.xy), leaving = unit(m * turn.zw);
  vec2 along = (arriving + leaving) / max(1. + dot(arriving, leaving), .25) * .5 * sign(determinant(m));
  gl_Position = place(m * (points.xy + (points.zw - points.xy) * (1. - frame.z)) + origin + vec2(-along.y, along.x));
  color = tint;
  int at = owner.y * ${SKIN_TEXELS};
  skin = ivec4(texelFetch(skins, texel(at), 0).xy, at, owner.x);
  first = texelFetch(skins, texel(at + 1), 0);
  second = texelFetch(skins, texel(at + 2), 0);
}`

export const fragmentShader = () => `#version 300 es
precision highp float;
precision highp int;
uniform highp sampler2D skins;
uniform sampler2D image;
uniform vec2 imageSize;
in vec2 uv;
in vec4 color;
flat in ivec4 skin;
flat in vec4 first, second;
out vec4 result;
vec4 stop(int index) {
  int at = skin.z + 3 + index;
  return texelFetch(skins, ivec2(at & 1023, at >> 10), 0);
}
vec4 gradient(float share) {
  vec4 mixed = stop(0);
  float from = first.x;
  for (int i = 1; i < skin.y; i++) {
    float to = i < 4 ? first[i & 3] : second[i & 3];
    mixed = mix(mixed, stop(i), clamp((share - from) / max(to - from, 1e-6), 0., 1.));
    from = to;
  }
  return vec4(mixed.rgb * mixed.a, mixed.a);
}
vec4 picture(vec2 at) {
  if ((skin.w & ${TILED}) != 0) at.x = fract(at.x);
  at = (clamp(at, 0., 1.) - second.xy) / second.zw;
  // What a packer trimmed away is clear.
  if (max(abs(at.x - .5), abs(at.y - .5)) > .5001) return vec4(0);
  if (skin.x == ${SKIN_KINDS.rotated}) at = vec2(1. - at.y, at.x);
  return textureLod(image, (first.xy + clamp(at * first.zw, vec2(.5), first.zw - .5)) / imageSize, 0.);
}
void main() {
  vec2 at = uv;
  float across = 1. / max(length(vec2(dFdx(uv.y), dFdy(uv.y))), 1e-6);
  result = color;
  if ((skin.w & ${RIBBON}) != 0) {
    // A ribbon has been made a pixel wider, and fades over that pixel.
    result *= clamp(min(min(uv.y, 1. - uv.y) * across, across - 1.), 0., 1.);
    at.y = (uv.y * across - .5) / max(across - 1., 1e-6);
  }
  if (skin.x >= ${SKIN_KINDS.linear}) result *= gradient(skin.x == ${SKIN_KINDS.linear} ? at.x : length(at));
  else if (skin.x > 0) result *= picture(at);
}`
