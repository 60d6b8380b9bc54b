import { fail } from '../../errors.js'
import { SLOTS } from '../../draw/draw-list.js'
import { fragment, VERTEX } from './shaders.js'

/** The data textures take the units after the pictures', in this order. */
export const RECORDS = ['positions', 'bases', 'rects', 'looks'] as const

export type Program = { readonly program: WebGLProgram } & Record<
  'view' | 'frame' | 'sizes' | 'labels',
  WebGLUniformLocation | null
>

/** The sources are the vertex shader's and the fragment shader's. */
export function link(gl: WebGL2RenderingContext, ...sources: string[]): WebGLProgram {
  const program = gl.createProgram()
  const shaders = sources.map((source, index) => {
    const shader = gl.createShader(index ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER)!
    gl.shaderSource(shader, source)
    gl.compileShader(shader)
    gl.attachShader(program, shader)
    return shader
  })
  gl.linkProgram(program)
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    const logs = shaders.map((shader) => gl.getShaderInfoLog(shader)).join('')
    fail(`A shader did not compile: ${logs || gl.getProgramInfoLog(program)}`)
  }
  return program
}

export function createProgram(gl: WebGL2RenderingContext, slots: number): Program {
  const program = link(gl, VERTEX, fragment(slots))
  const find = (name: string) => gl.getUniformLocation(program, name)
  gl.useProgram(program)
  gl.uniform1iv(find('images'), [...Array(slots).keys()])
  RECORDS.forEach((name, index) => gl.uniform1i(find(name), SLOTS + index))
  return { program, view: find('view'), frame: find('frame'), sizes: find('sizes'), labels: find('labels') }
}
