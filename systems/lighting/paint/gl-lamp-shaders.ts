// The program that adds all lamps to a light buffer. A vertex finds its lamp from its own index.
import { MAX_RELIEF } from './lamps.js'
import { exposureGlsl } from './shadow-map.js'

/** What a light buffer holds for a light of 1. It leaves room for twice that. */
export const UNIT = 127 / 255

/** A lamp's records: place, radius and height; colour and softness; its cone; its shadow map's row and corners. */
export const LAMP_RECORDS = 4

export const lampVertex = () => `#version 300 es
precision highp float;
uniform highp sampler2D lamps;
uniform mat3x2 view;
uniform vec4 frame; // the size of the buffer's surface, and of the buffer
out vec2 away;
flat out vec4 place, color, cone, shadow;
void main() {
  int lamp = gl_VertexID / 6, corner = (0x312210 >> gl_VertexID % 6 * 4) & 3;
  place = texelFetch(lamps, ivec2(0, lamp), 0);
  color = texelFetch(lamps, ivec2(1, lamp), 0);
  cone = texelFetch(lamps, ivec2(2, lamp), 0);
  shadow = texelFetch(lamps, ivec2(3, lamp), 0);
  vec2 centre = view * vec3(place.xy, 1), side = vec2(corner & 1, corner >> 1) * 2. - 1.;
  vec2 point = clamp(centre + side * place.z * length(view[0]), vec2(0), frame.zw);
  away = inverse(mat2(view)) * (point - centre);
  gl_Position = vec4((point / frame.xy * 2. - 1.) * vec2(1, -1), 0, 1);
}`

export const lampFragment = (mapped: boolean, shadowed: boolean) => `#version 300 es
precision highp float;
precision highp int;
uniform mat3x2 view;
uniform sampler2D normals;
in vec2 away;
flat in vec4 place, color, cone, shadow;
out vec4 result;
${shadowed ? exposureGlsl() : ''}
void main() {
  float reach = length(away), fall = max(1. - reach * reach / (place.z * place.z), 0.), zoom = length(view[0]);
  float light = fall * fall * smoothstep(cone.z, cone.w, dot(away, cone.xy) / max(reach, 1e-6));
  ${shadowed ? 'if (light > 0. && shadow.x >= 0.) light *= exposureAt(int(shadow.x), int(shadow.y), away, color.a, 1. / zoom);' : ''}
  ${
    mapped
      ? `vec3 texel = texelFetch(normals, ivec2(gl_FragCoord.xy), 0).rgb;
  vec2 normal = (texel.rg * 255. - texel.b * 128.) / 127.;
  float facing = sqrt(max(1. - dot(normal, normal), 0.)) - dot(normal, mat2(view) * away) / zoom / place.w;
  light *= clamp(facing, 0., ${MAX_RELIEF}.);`
      : ''
  }
  result = vec4(color.rgb * light * ${UNIT}, 0);
}`
