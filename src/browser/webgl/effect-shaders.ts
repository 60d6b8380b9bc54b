// Every step of an effect is a function `effect`, as a game writes it. Names that end in _ are the engine's.
import type { Uniform } from '../../draw/effect.js'

export const VERTEX = `#version 300 es
out vec2 at_;
void main() {
  at_ = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  gl_Position = vec4(at_ * 2. - 1., 0, 1);
}`

/** `place_` leads from a logical point to the picture. `#line` makes an error count lines as the author does. */
export const wrap = (fragment: string, uniforms: readonly Uniform[]) => `#version 300 es
precision highp float;
uniform sampler2D picture_, light_;
uniform vec4 screen, place_;
uniform vec2 step_;
uniform float alpha_, taps_;
${uniforms.map(({ type, name }) => `uniform ${type} ${name};`).join('')}
in vec2 at_;
out vec4 result_;
vec4 pixel(vec2 point_) {
  vec2 edge_ = .5 / abs(place_.xy * vec2(textureSize(picture_, 0)));
  return textureLod(picture_, clamp(point_, screen.xy + edge_, screen.xy + screen.zw - edge_) * place_.xy + place_.zw, 0.);
}
#line 1
${fragment}
void main() {
  result_ = effect((at_ - place_.zw) / place_.xy);
  if (alpha_ < 1.) result_ = mix(texture(picture_, at_), result_, alpha_);
}`

/** Shrinks the picture, keeping what is bright. It looks at every pixel, so that small things do not flicker. */
export const BRIGHT = `vec4 effect(vec2 point) {
  vec3 sum = vec3(0);
  for (float i = .5; i < taps_ * taps_; i++) {
    vec3 c = pixel(point + step_ * (vec2(fract(i / taps_), (floor(i / taps_) + .5) / taps_) - .5)).rgb;
    sum += c * smoothstep(glowThreshold, glowThreshold + .2, max(c.r, max(c.g, c.b)));
  }
  return vec4(sum / taps_ / taps_, 0);
}`

/** A Gaussian blur along one axis. `taps_` is the radius in texels. */
export const BLUR = `vec4 effect(vec2 point) {
  vec4 sum = vec4(0);
  for (float i = -8.; i < 9.; i++) sum += vec4(textureLod(light_, at_ + step_ * i, 0.).rgb, 1) * exp(-3. * i * i / taps_ / taps_);
  return sum / sum.a;
}`

export const GRADE = `vec4 effect(vec2 point) {
  vec4 p = pixel(point);
  vec3 c = p.rgb, grey = vec3(.57735);
  if (glow > 0.) c += texture(light_, at_).rgb * glow;
  c = (c * brightness - p.a / 2.) * contrast + p.a / 2.;
  c = mix(vec3(dot(c, vec3(.2126, .7152, .0722))), c, saturation);
  c = mix(grey * dot(grey, c), c, cos(hue)) + cross(grey, c) * sin(hue);
  float shade = 1. - vignette * smoothstep(.25, .7, length((point - screen.xy) / screen.zw - .5));
  return vec4(clamp(c, 0., 1.) * tint * shade, p.a);
}`
