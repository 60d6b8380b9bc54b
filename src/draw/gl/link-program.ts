import { fail } from '../../errors.js'

/** The sources are the vertex shader's and the fragment shader's. */
export function linkProgram(gl: WebGL2RenderingContext, ...sources: string[]): WebGLProgram {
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
