import { linkProgram } from './link-program.js'
import { SLOTS } from '../quads.js'
import { fragment, vertex, type Needs } from './quad-shaders.js'

/** The data textures take the units after the pictures', in this order. */
export const RECORDS = ['positions', 'bases', 'rects', 'looks', 'fills'] as const

export type Program = { readonly program: WebGLProgram } & Record<
  'view' | 'frame' | 'sizes' | 'labels' | 'substitutes',
  WebGLUniformLocation | null
>

export function createProgram(gl: WebGL2RenderingContext, needs: Needs): Program {
  const program = linkProgram(gl, vertex(needs), fragment(needs))
  const find = (name: string) => gl.getUniformLocation(program, name)
  gl.useProgram(program)
  gl.uniform1iv(find('images'), [...Array(needs.slots).keys()])
  RECORDS.forEach((name, index) => gl.uniform1i(find(name), SLOTS + index))
  return {
    program,
    view: find('view'),
    frame: find('frame'),
    sizes: find('sizes'),
    labels: find('labels'),
    substitutes: find('substitutes'),
  }
}
