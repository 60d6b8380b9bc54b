import { createTexture } from './textures.js'

/** A texture that can be drawn on. */
export interface Target {
  readonly texture: WebGLTexture
  readonly framebuffer: WebGLFramebuffer
}

/** Makes a target and leaves it bound. */
export function createTarget(gl: WebGL2RenderingContext, width: number, height: number): Target {
  const texture = createTexture(gl, true)
  const framebuffer = gl.createFramebuffer()
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height)
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer)
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0)
  return { texture, framebuffer }
}

export function deleteTarget(gl: WebGL2RenderingContext, { texture, framebuffer }: Target): void {
  gl.deleteTexture(texture)
  gl.deleteFramebuffer(framebuffer)
}
