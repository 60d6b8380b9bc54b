import type { Size } from '../../../core.js'
import { createTexture, linkProgram, type GlImage, type GlPainter } from '../../../src/extend/index.js'
import { LAMP_RECORDS, lampFragment, lampVertex } from './gl-lamp-shaders.js'
import { MAX_LAMPS, type Lamp } from './lamps.js'
import type { Illumination } from './shading.js'
import { MAP_RECORDS, RAYS, type ShadowMap } from './shadow-map.js'

type Program = { readonly program: WebGLProgram } & Record<'view' | 'frame', WebGLUniformLocation | null>

/** The samplers, by their texture units. */
const SAMPLERS = ['lamps', 'maps', 'normals']

/** Adds lamps to the target, in one draw call. */
export class GlLamps {
  readonly #gl: WebGL2RenderingContext
  readonly #programs: Program[] = []
  readonly #records = new Float32Array(MAX_LAMPS * LAMP_RECORDS * 4)
  readonly #lamps: WebGLTexture
  #maps: WebGLTexture | null = null
  /** What each row of the maps' texture holds. */
  #rows: ({ map: ShadowMap; version: number } | undefined)[] = []

  constructor({ gl }: GlPainter) {
    this.#gl = gl
    this.#lamps = this.#floats(LAMP_RECORDS, MAX_LAMPS)
  }

  /** The buffer is in the top left corner of the target, as the normals are of theirs, which is of the same size. */
  add({ lamps, view, width, height }: Illumination, surface: Size, normals: GlImage | undefined): void {
    const gl = this.#gl
    const maps = lamps.flatMap(({ shadowMap }) => shadowMap ?? [])
    this.#uploadLamps(lamps)
    if (maps.length) this.#uploadMaps(maps)
    if (normals) {
      gl.activeTexture(gl.TEXTURE2)
      gl.bindTexture(gl.TEXTURE_2D, normals.surface.texture)
    }
    const program = (this.#programs[+!!normals + (maps.length ? 2 : 0)] ??= this.#link(
      !!normals,
      maps.length > 0,
    ))
    gl.useProgram(program.program)
    gl.uniformMatrix3x2fv(program.view, false, [view.a, view.b, view.c, view.d, view.x, view.y])
    gl.uniform4f(program.frame, surface.width, surface.height, width, height)
    gl.drawArrays(gl.TRIANGLES, 0, lamps.length * 6)
  }

  #uploadLamps(lamps: readonly Lamp[]): void {
    const gl = this.#gl
    const records = this.#records
    let row = 0
    lamps.forEach((lamp, index) => {
      const { x, y, radius, height, red, green, blue, softness, wayX, wayY, outer, inner, shadowMap } = lamp
      const at = index * LAMP_RECORDS * 4
      records.set([x, y, radius, height, red, green, blue, softness, wayX, wayY, outer, inner], at)
      records[at + 12] = shadowMap ? row++ : -1
      records[at + 13] = shadowMap?.corners ?? 0
    })
    gl.activeTexture(gl.TEXTURE0)
    gl.bindTexture(gl.TEXTURE_2D, this.#lamps)
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, LAMP_RECORDS, lamps.length, gl.RGBA, gl.FLOAT, records)
  }

  #uploadMaps(maps: readonly ShadowMap[]): void {
    const gl = this.#gl
    gl.activeTexture(gl.TEXTURE1)
    if (maps.length > this.#rows.length) {
      gl.deleteTexture(this.#maps)
      this.#rows = Array.from({ length: Math.min(maps.length * 2, MAX_LAMPS) })
      this.#maps = this.#floats(MAP_RECORDS, this.#rows.length)
    }
    gl.bindTexture(gl.TEXTURE_2D, this.#maps)
    maps.forEach((map, row) => {
      const held = this.#rows[row]
      if (held?.map === map && held.version === map.version) return
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, row, RAYS + map.corners, 1, gl.RGBA, gl.FLOAT, map.records)
      this.#rows[row] = { map, version: map.version }
    })
  }

  #floats(width: number, height: number): WebGLTexture {
    const gl = this.#gl
    const texture = createTexture(gl, false)
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32F, width, height)
    return texture
  }

  #link(mapped: boolean, shadowed: boolean): Program {
    const gl = this.#gl
    const program = linkProgram(gl, lampVertex(), lampFragment(mapped, shadowed))
    const find = (name: string) => gl.getUniformLocation(program, name)
    gl.useProgram(program)
    SAMPLERS.forEach((name, unit) => gl.uniform1i(find(name), unit))
    return { program, view: find('view'), frame: find('frame') }
  }
}
