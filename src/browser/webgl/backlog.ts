/** The GPU is behind when it has at least this many frames to finish, and the oldest has waited this long. */
const MAX_FRAMES = 3
const MAX_WAIT_MS = 100

/** The frames that the GPU has yet to finish. A browser may queue dozens, which on a weak GPU is many seconds of lag. */
export class Backlog {
  readonly #gl: WebGL2RenderingContext
  readonly #frames: { fence: WebGLSync; sinceMs: number }[] = []

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl
  }

  /** Whether there is room for one more frame. If there is, that frame is counted. */
  admit(nowMs: number): boolean {
    const gl = this.#gl
    const frames = this.#frames
    while (frames.length && gl.getSyncParameter(frames[0].fence, gl.SYNC_STATUS) !== gl.UNSIGNALED)
      gl.deleteSync(frames.shift()!.fence)
    if (frames.length >= MAX_FRAMES && nowMs - frames[0].sinceMs > MAX_WAIT_MS) return false
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)
    if (fence) frames.push({ fence, sinceMs: nowMs })
    return true
  }
}
