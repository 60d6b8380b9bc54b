// What skeletons add to the quads' shaders, to which a skeleton's triangle is an image of its whole page.
import { ROW_MASK, SLOT_SHIFT, SLOTS, type QuadAdditions } from '../../../src/extend/index.js'

export const additions = (hasQuads: boolean, fine: boolean): QuadAdditions => ({
  vertex: `
uniform int firstVertex;
uniform vec2 pages[${SLOTS}]; // an image's size, which may be less than its texture's
layout(location = 0) in vec2 givenPoint;
layout(location = 1) in vec2 givenBefore;
layout(location = 2) in vec2 coordinates;
layout(location = 3) in vec4 givenLight;
layout(location = 4) in vec4 givenDark;
layout(location = 5) in int owner;
out vec4 light, dark;
void skeleton() {
  int slot = owner >> ${SLOT_SHIFT};
  vec2 page = pages[slot], room = sizes[slot].xy;
  mat2 m;
  vec2 origin;
  pose(owner & ${ROW_MASK}, m, origin);
  gl_Position = place(m * ((givenPoint + (givenBefore - givenPoint) * (1. - frame.z)) * vec2(1, -1)) + origin);
  at = coordinates * page / room;
  limits = vec4(.5, .5, page - .5) / room.xyxy;
  // With a width of 0, the quads' code takes one sample.
  style = vec4(slot, 0, 0, 0);
  color = vec4(1);
  ${fine ? 'fill = vec4(0);' : ''}
  light = givenLight;
  dark = vec4(givenDark.rgb, 1);
}
// Places a label again, as a part of the atlas.
void label(uvec4 look, vec4 rect) {
  mat2 m;
  vec2 origin, corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
  pose(int(look.x) & ${ROW_MASK}, m, origin);
  origin += m * rect.xy;
  gl_Position = place((m[0].y == 0. && m[1].x == 0. ? round(origin) : origin) + m * (rect.zw * corner));
  vec4 source = vec4(look.zzww >> uvec4(0, 16, 0, 16) & 65535u);
  at = mix(source.xy, source.zw, corner) / style.z;
  limits = (source + vec4(.5, .5, -.5, -.5)) / style.z;
}
void main() {
  if (${hasQuads} && gl_VertexID < firstVertex) {
    quad();
    uvec4 look = texelFetch(looks, texel(gl_VertexID >> 2), 0);
    if ((look.x >> 24 & 3u) == 3u) label(look, texelFetch(rects, texel(gl_VertexID >> 2), 0));
    light = dark = vec4(0);
  } else skeleton();
}`,
  // As sprites do, it takes up to 16 samples where the image is shrunk. It reads no mipmap, which would mix neighbouring regions.
  fragment: `
in vec4 light, dark; // dark.a is 1 for a skeleton
void finish(vec2 dx, vec2 dy) {
  if (dark.a < .5) return;
  vec2 room = sizes[int(style.x + .5)].xy;
  float texels = max(length(dx * room), length(dy * room));
  if (texels > 1.43) {
    float n = clamp(ceil(texels / 2. - .1), 2., 4.);
    result = vec4(0);
    for (float i = .5; i < n * n; i++) {
      vec2 offset = dx * (fract(i / n) - .5) + dy * ((floor(i / n) + .5) / n - .5);
      result += tap(clamp(at + offset, limits.xy, limits.zw), 0.) / (n * n);
    }
  }
  result = result * light + vec4((result.a - result.rgb) * dark.rgb, 0);
}`,
})
