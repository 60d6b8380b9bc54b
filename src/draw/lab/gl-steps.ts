// The programs of a lab's steps in WebGL2.
import { fail } from '../../errors.js'
import type { GlPainter } from '../draw-list.js'
import { linkProgram } from '../gl/link-program.js'
import type { PixelStep, Uniforms } from './types.js'

const VERTEX = `#version 300 es
uniform vec2 size_;
out vec2 at_;
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  at_ = vec2(corner.x, 1. - corner.y) * size_;
  gl_Position = vec4(corner * 2. - 1., 0, 1);
}`

function declaration([name, value]: [string, Uniforms[string]]): string {
  if (typeof value !== 'object') return `uniform ${typeof value === 'number' ? 'float' : 'bool'} ${name};`
  return value.length > 4
    ? `uniform vec4 ${name}[${value.length / 4}];`
    : `uniform vec${value.length} ${name};`
}

/** Each of `sizes_` is a picture's size, and then that of the texture whose top left corner it is in. */
const fragmentOf = (glsl: string, uniforms: Uniforms) => `#version 300 es
precision highp float;
precision highp int;
uniform sampler2D pictures_[2];
uniform vec4 sizes_[2];
${Object.entries(uniforms).map(declaration).join('')}
in vec2 at_;
out vec4 result_;
vec2 within_(vec2 point_, vec4 size_) { return clamp(point_, vec2(.5), size_.xy - .5) / size_.zw * vec2(1, -1) + vec2(0, 1); }
vec4 first_(vec2 point_) { return textureLod(pictures_[0], within_(point_, sizes_[0]), 0.); }
vec4 second_(vec2 point_) { return textureLod(pictures_[1], within_(point_, sizes_[1]), 0.); }
${glsl}
void main() { result_ = run_(at_); }`

interface Program {
  readonly program: WebGLProgram
  readonly locations: Map<string, WebGLUniformLocation | null>
}

export class StepPrograms {
  readonly #gl: WebGL2RenderingContext
  /** By their declarations and their source. */
  readonly #programs = new Map<string, Program>()

  constructor({ gl }: GlPainter) {
    this.#gl = gl
  }

  /** Makes a step's program the current one. `own` are the uniforms that every step has. */
  use(step: PixelStep<never>, uniforms: Uniforms, own: Uniforms): void {
    const gl = this.#gl
    const key = Object.entries(uniforms).map(declaration).join('') + step.glsl
    if (!this.#programs.has(key)) this.#programs.set(key, this.#compile(step, uniforms))
    const { program, locations } = this.#programs.get(key)!
    gl.useProgram(program)
    for (const [name, value] of Object.entries({ ...uniforms, ...own })) {
      if (!locations.has(name)) locations.set(name, gl.getUniformLocation(program, name))
      if (typeof value !== 'object') gl.uniform1f(locations.get(name)!, +value)
      else gl[`uniform${Math.min(value.length, 4) as 2 | 3 | 4}fv`](locations.get(name)!, value)
    }
  }

  #compile({ glsl, author }: PixelStep<never>, uniforms: Uniforms): Program {
    const gl = this.#gl
    try {
      const program = linkProgram(gl, VERTEX, fragmentOf(glsl, uniforms))
      gl.useProgram(program)
      gl.uniform1iv(gl.getUniformLocation(program, 'pictures_'), [0, 1])
      return { program, locations: new Map() }
    } catch (error) {
      if (!author) throw error
      const message = (error as Error).message.replace('A shader', () => author.name).replaceAll('\0', '')
      const number = Number(/0:(\d+)/.exec(message)?.[1])
      const line = author.source.split('\n')[number - 1]
      return fail(message.trim() + (line ? `\nLine ${number} is: ${line.trim()}` : ''))
    }
  }
}
