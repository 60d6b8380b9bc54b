/**
 * GLSL for a vertex shader. `pose(row, m, origin)` gives the way from a row's own space to the target's pixels, and
 * `place(point)` gives the `gl_Position` of such a pixel.
 */
export const POSE_GLSL = `
uniform highp sampler2D positions, bases;
uniform mat3x2 view;
uniform vec4 frame; // the target's size, the blend between ticks, and whether edges stay hard
ivec2 texel(int i) { return ivec2(i & 1023, i >> 10); }
void pose(int row, out mat2 m, out vec2 origin) {
  vec4 position = texelFetch(positions, texel(row), 0);
  vec4 basis = texelFetch(bases, texel(row * 2 + 1), 0);
  vec4 change = basis - texelFetch(bases, texel(row * 2), 0);
  change.x -= 6.2831853 * round(change.x / 6.2831853);
  basis -= change * (1. - frame.z);
  vec2 turn = basis.x == 0. ? vec2(1, 0) : vec2(cos(basis.x), sin(basis.x));
  m = mat2(view) * mat2(turn, -turn.y, turn.x) * mat2(basis.y, 0, basis.w, basis.z);
  origin = view * vec3(position.zw + (position.xy - position.zw) * (1. - frame.z), 1);
}
vec4 place(vec2 point) { return vec4((point / frame.xy * 2. - 1.) * vec2(1, -1), 0, 1); }`
