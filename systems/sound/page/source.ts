import type { SoundFile } from '../../../components/sound/types.js'

/** Where one playing's samples come from. */
export interface Source {
  readonly node: AudioNode
  setPitch(pitch: number): void
  /** Ends it at a time of the context's clock, or now. */
  stop(time?: number): void
  /** For a source that has a clock of its own: whether it should be running. */
  follow?(audible: boolean): void
}

export interface Playing {
  readonly sound: SoundFile
  readonly loop: boolean
  readonly startMs: number
  readonly pitch: number
  readonly onEnd: () => void
}

/** A loaded file, which starts a playing of itself. */
export type Clip = (playing: Playing) => Source

/** In seconds. A quicker change of level is heard as a click. */
const SHORTEST = 0.015

/** An hour. It keeps a component's `Infinity` away from Web Audio, which would throw. */
const LONGEST = 3600

export const secondsOf = (ms: number) => Math.min(Math.max(ms / 1000, SHORTEST), LONGEST)

/** Moves a parameter to a value, all but arriving after `ms`. */
export function glide(context: BaseAudioContext, param: AudioParam, value: number, ms = 0): void {
  param.setTargetAtTime(value, context.currentTime, secondsOf(ms) / 4)
}

/** A sound that is decoded whole starts at once, and loops to the sample. */
export function decodedClip(context: AudioContext, buffer: AudioBuffer): Clip {
  return ({ sound, loop, startMs, pitch, onEnd }) => {
    const node = context.createBufferSource()
    node.buffer = buffer
    node.loop = loop
    node.loopStart = sound.options.loopStartMs / 1000
    node.loopEnd = Math.min(sound.options.loopEndMs / 1000, buffer.duration)
    node.playbackRate.value = pitch
    node.addEventListener('ended', onEnd)
    node.start(0, startMs / 1000)
    return { node, setPitch: (to) => glide(context, node.playbackRate, to), stop: (time) => node.stop(time) }
  }
}
