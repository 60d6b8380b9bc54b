// The quads' own shaders, with a drawer's added to them.
import type { GlPainter } from '../draw-list.js'
import { linkProgram } from '../gl/link-program.js'
import { RECORDS } from '../gl/quad-program.js'
import { fragment, vertex } from '../gl/quad-shaders.js'
import { LABEL, ROW_MASK, SHAPE_MASK, SLOTS } from '../quads.js'

/** The GLSL for the triangles of a `MixedBatch`. */
export interface MixedShader {
  /**
   * It defines `void own()`, which runs for each vertex that is no quad's. That has all of `POSE_GLSL`, sets `gl_Position`,
   * and calls `show(slot, uv)` to name a point of its image, from 0 to 1. It may set the varying `color` for its own use.
   */
  readonly vertex: string
  /**
   * It defines `vec4 shade(vec2 dx, vec2 dy)`, which returns a pixel's premultiplied colour. `dx` and `dy` are the size of the
   * pixel in texels, and `nearby(offset)` reads the image that many texels from its centre.
   */
  readonly fragment: string
}

/** A weak GPU pays for code that it does not run, so each program has only what its call needs. */
export interface MixedNeeds {
  readonly slots: number
  readonly quads: boolean
  readonly fine: boolean
  readonly shrinks: boolean
}

const UNIFORMS = ['view', 'frame', 'sizes', 'extents', 'firstVertex'] as const

type Program = { readonly program: WebGLProgram } & Record<
  (typeof UNIFORMS)[number],
  WebGLUniformLocation | null
>

const vertexEnd = ({ quads }: MixedNeeds, shader: MixedShader) => `
uniform int firstVertex;
uniform vec2 extents[${SLOTS}]; // an image's size, which may be less than its texture's
// A style.y below 0 marks it as no quad's.
void show(int slot, vec2 uv) {
  at = uv * extents[slot] / sizes[slot].xy;
  limits = vec4(.5, .5, extents[slot] - .5) / sizes[slot].xyxy;
  style = vec4(slot, -1, 1. / sizes[slot].xy);
}
// Places a label again, as a part of the atlas.
void label(uvec4 look, vec4 rect) {
  mat2 m;
  vec2 origin, corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
  pose(int(look.x & ${ROW_MASK}u), m, origin);
  origin += m * rect.xy;
  gl_Position = place((m[0].y == 0. && m[1].x == 0. ? round(origin) : origin) + m * (rect.zw * corner));
  vec4 source = vec4(look.zzww >> uvec4(0, 16, 0, 16) & 65535u);
  at = mix(source.xy, source.zw, corner) / style.z;
  limits = (source + vec4(.5, .5, -.5, -.5)) / style.z;
}
${shader.vertex}
void main() {
  if (${quads} && gl_VertexID < firstVertex) {
    quad();
    uvec4 look = texelFetch(looks, texel(gl_VertexID >> 2), 0);
    if ((look.x & ${SHAPE_MASK}u) == ${LABEL}u) label(look, texelFetch(rects, texel(gl_VertexID >> 2), 0));
  } else own();
}`

// Every pixel of a triangle takes the same branch, so derivatives hold inside it.
const fragmentEnd = ({ quads }: MixedNeeds, shader: MixedShader) => `
vec2 texel;
vec4 nearby(vec2 offset) { return tap(clamp(at + offset * texel, limits.xy, limits.zw), 0.); }
${shader.fragment}
void main() {
  if (${quads} && style.y > -.5) quad();
  else {
    texel = style.zw;
    result = shade(dFdx(at) / texel, dFdy(at) / texel);
  }
}`

/** One context's programs. Images take the texture units from 0, and records take those from `SLOTS`, as in a plain pass. */
export class MixedPrograms {
  readonly #gl: WebGL2RenderingContext
  readonly #programs = new Map<MixedShader, Map<string, Program>>()

  constructor({ gl }: GlPainter) {
    this.#gl = gl
  }

  of(shader: MixedShader, needs: MixedNeeds): Program {
    const programs = this.#programs.get(shader) ?? this.#programs.set(shader, new Map()).get(shader)!
    const key = Object.values(needs).join()
    return programs.get(key) ?? programs.set(key, this.#link(shader, needs)).get(key)!
  }

  #link(shader: MixedShader, needs: MixedNeeds): Program {
    const gl = this.#gl
    const plain = { ...needs, finish: '' }
    const program = linkProgram(
      gl,
      vertex(plain).replace('void main', 'void quad') + vertexEnd(needs, shader),
      fragment(plain).replace('void main', 'void quad') + fragmentEnd(needs, shader),
    )
    const find = (name: string) => gl.getUniformLocation(program, name)
    gl.useProgram(program)
    gl.uniform1iv(find('images'), [...Array(needs.slots).keys()])
    RECORDS.forEach((name, index) => gl.uniform1i(find(name), SLOTS + index))
    return { program, ...Object.fromEntries(UNIFORMS.map((name) => [name, find(name)])) } as Program
  }
}
