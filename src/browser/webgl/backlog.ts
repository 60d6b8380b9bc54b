/** The GPU is behind when it has at least this many frames to finish, and the oldest has waited this long. */
const MAX_FRAMES = 3
const MAX_WAIT_MS = 100
/** A fence is not free. After this many frames in which none was late, only one frame in `SAMPLE` gets one. */
const TRUSTED_FRAMES = 30
const SAMPLE = 6

/** The frames that the GPU has yet to finish. A browser may queue dozens, which on a weak GPU is many seconds of lag. */
export class Backlog {
  readonly #gl: WebGL2RenderingContext
  readonly #frames: { fence: WebGLSync; sinceMs: number }[] = []
  #timelyFrames = 0

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl
  }

  /** Whether there is room for one more frame. If there is, that frame is counted. */
  admit(nowMs: number): boolean {
    const gl = this.#gl
    const frames = this.#frames
    while (frames.length && gl.getSyncParameter(frames[0].fence, gl.SYNC_STATUS) !== gl.UNSIGNALED)
      gl.deleteSync(frames.shift()!.fence)
    const waitedMs = frames.length && nowMs - frames[0].sinceMs
    if (waitedMs > MAX_WAIT_MS / 2) this.#timelyFrames = 0
    if (frames.length >= MAX_FRAMES && waitedMs > MAX_WAIT_MS) return false
    if (++this.#timelyFrames > TRUSTED_FRAMES && this.#timelyFrames % SAMPLE) return true
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)
    if (fence) frames.push({ fence, sinceMs: nowMs })
    return true
  }
}
