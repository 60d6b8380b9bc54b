import type { Effect } from '../../draw/effect.js'
import { linkProgram } from '../../draw/link-program.js'
import type { Viewport } from '../../draw/viewport.js'
import { fail } from '../../errors.js'
import { clamp, lerp } from '../../maths/geometry.js'
import { BLUR, BRIGHT, GRADE, VERTEX, wrap } from './effect-shaders.js'
import { createTarget, deleteTarget, type Target } from './target.js'

interface Program {
  readonly program: WebGLProgram
  readonly locations: Map<string, WebGLUniformLocation | null>
}

/** Copies what has been drawn so far, on the canvas or on a side of a transition, and draws it back changed. */
export class Effects {
  readonly #gl: WebGL2RenderingContext
  readonly #programs = new Map<string, Program>()
  /** By purpose and size. */
  readonly #targets = new Map<string, Target & { used: boolean }>()

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl
  }

  /** It keeps inside the scissor, and leaves the state that passes rely on as it was. */
  draw(effect: Effect, blend: number, { width, height, scale, x, y, clip }: Viewport): void {
    const gl = this.#gl
    const output = gl.getParameter(gl.FRAMEBUFFER_BINDING)
    const values: Record<string, number[]> = {
      screen: [clip.x - x, clip.y - y, clip.width, clip.height].map((pixels) => pixels / scale),
      place_: [scale / width, -scale / height, x / width, 1 - y / height],
    }
    for (const { name, previous, current } of effect.uniforms)
      values[name] = current.map((value, index) => lerp(previous[index], value, blend))
    const step = (fragment: string, onto: WebGLFramebuffer | null, light: Target, more: typeof values) => {
      gl.bindFramebuffer(gl.FRAMEBUFFER, onto)
      gl.activeTexture(gl.TEXTURE1)
      gl.bindTexture(gl.TEXTURE_2D, light.texture)
      gl.activeTexture(gl.TEXTURE0)
      gl.bindTexture(gl.TEXTURE_2D, copy.texture)
      this.#use(fragment, effect, { ...values, alpha_: [1], ...more })
      gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4)
    }

    const copy = this.#target('copy', width, height)
    let light = copy
    gl.bindFramebuffer(gl.FRAMEBUFFER, output)
    gl.bindTexture(gl.TEXTURE_2D, copy.texture)
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 0, 0, width, height)
    gl.disable(gl.BLEND)
    if (!effect.fragment && values.glow[0] > 0) {
      // The light is blurred at a size where its radius is 4 to 8 texels, so a wide glow costs no more.
      const radius = clamp(values.glowRadius[0] * scale, 1, 512)
      const shrink = Math.max(2 ** Math.ceil(Math.log2(radius / 8)), 2)
      const [across, down] = [width, height].map((size) => Math.ceil(size / shrink))
      const other = this.#target('other', across, down)
      const blur = { taps_: [radius / shrink] }
      light = this.#target('light', across, down)
      gl.disable(gl.SCISSOR_TEST)
      gl.viewport(0, 0, across, down)
      step(BRIGHT, light.framebuffer, copy, { taps_: [shrink / 2], step_: [shrink / scale, shrink / scale] })
      step(BLUR, other.framebuffer, light, { ...blur, step_: [1 / across, 0] })
      step(BLUR, light.framebuffer, other, { ...blur, step_: [0, 1 / down] })
      gl.viewport(0, 0, width, height)
      gl.enable(gl.SCISSOR_TEST)
    }
    step(effect.fragment ?? GRADE, output, light, { alpha_: [effect.alpha] })
    gl.enable(gl.BLEND)
  }

  /** Frees the targets that have not been used since the last call. */
  sweep(): void {
    for (const [key, target] of this.#targets) {
      if (!target.used) {
        deleteTarget(this.#gl, target)
        this.#targets.delete(key)
      }
      target.used = false
    }
  }

  #use(fragment: string, effect: Effect, values: Record<string, number[]>): void {
    const gl = this.#gl
    const source = wrap(fragment, effect.uniforms)
    if (!this.#programs.has(source)) this.#programs.set(source, this.#compile(source, effect))
    const { program, locations } = this.#programs.get(source)!
    gl.useProgram(program)
    for (const [name, value] of Object.entries(values)) {
      if (!locations.has(name)) locations.set(name, gl.getUniformLocation(program, name))
      gl[`uniform${value.length as 1 | 2 | 3 | 4}fv`](locations.get(name)!, value)
    }
  }

  #compile(source: string, { name, fragment = '' }: Effect): Program {
    const gl = this.#gl
    try {
      const program = linkProgram(gl, VERTEX, source)
      gl.useProgram(program)
      gl.uniform1i(gl.getUniformLocation(program, 'light_'), 1)
      return { program, locations: new Map() }
    } catch (error) {
      const message = (error as Error).message.replace('A shader', `Shader '${name}'`).replaceAll('\0', '')
      const number = Number(/0:(\d+)/.exec(message)?.[1])
      const line = fragment.split('\n')[number - 1]
      return fail(message.trim() + (line ? `\nLine ${number} is: ${line.trim()}` : ''))
    }
  }

  #target(purpose: string, width: number, height: number): Target {
    const key = `${purpose} ${width} ${height}`
    let target = this.#targets.get(key)
    if (!target) this.#targets.set(key, (target = { ...createTarget(this.#gl, width, height), used: true }))
    target.used = true
    return target
  }
}
