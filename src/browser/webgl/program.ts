import { SLOTS } from '../../draw/draw-list.js'
import { linkProgram } from '../../draw/link-program.js'
import { fragment, VERTEX } from './shaders.js'

/** The data textures take the units after the pictures', in this order. */
export const RECORDS = ['positions', 'bases', 'rects', 'looks'] as const

export type Program = { readonly program: WebGLProgram } & Record<
  'view' | 'frame' | 'sizes' | 'labels',
  WebGLUniformLocation | null
>

export function createProgram(gl: WebGL2RenderingContext, slots: number): Program {
  const program = linkProgram(gl, VERTEX, fragment(slots))
  const find = (name: string) => gl.getUniformLocation(program, name)
  gl.useProgram(program)
  gl.uniform1iv(find('images'), [...Array(slots).keys()])
  RECORDS.forEach((name, index) => gl.uniform1i(find(name), SLOTS + index))
  return { program, view: find('view'), frame: find('frame'), sizes: find('sizes'), labels: find('labels') }
}
