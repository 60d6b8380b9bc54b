// For a drawer that puts quads and triangles of its own in one call. The quads are shaded by the code that a plain pass uses.
import type { Pass } from '../draw-list.js'
import { SLOTS } from '../quads.js'
import { linkProgram } from './link-program.js'
import { mostTexels, turns } from './quad-batches.js'
import { RECORDS } from './quad-program.js'
import { fragment, vertex } from './quad-shaders.js'

/** What a pass's quads need of a program and of their textures. */
export interface QuadNeeds {
  /** Soft edges for turned images, and fills. */
  readonly fine: boolean
  readonly shrinks: boolean
  readonly mipmaps: boolean
}

/** What a pass's quads need, at a viewport's scale. */
export function quadNeedsOf(pass: Pass, scale: number): QuadNeeds {
  const texels = mostTexels(pass, scale)
  return { fine: turns(pass) || pass.quads.filled, shrinks: texels > 1.4, mipmaps: texels > 4 }
}

/** GLSL to add to the quads' own. */
export interface QuadAdditions {
  /** It follows the quads' vertex shader, whose `main` is renamed `quad`, and has the new `main`. */
  readonly vertex: string
  /** It comes before the fragment shader's `main`, and defines `void finish(vec2 dx, vec2 dy)`, which may change `result`. */
  readonly fragment: string
}

/**
 * Links the quads' program with some additions, and leaves it in use. `slots` is a power of two. Images take the texture
 * units from 0, and what `recordsOf` returns takes those from `SLOTS`.
 */
export function linkBesideQuads(
  gl: WebGL2RenderingContext,
  slots: number,
  { fine, shrinks }: QuadNeeds,
  additions: QuadAdditions,
): WebGLProgram {
  const needs = { slots, fine, shrinks, finish: 'finish(dx, dy);' }
  const program = linkProgram(
    gl,
    `${vertex(needs).replace('void main', 'void quad')}\n${additions.vertex}`,
    fragment(needs).replace('void main', (main) => `${additions.fragment}\n${main}`),
  )
  gl.useProgram(program)
  gl.uniform1iv(gl.getUniformLocation(program, 'images'), [...Array(slots).keys()])
  RECORDS.forEach((name, index) => gl.uniform1i(gl.getUniformLocation(program, name), SLOTS + index))
  return program
}
