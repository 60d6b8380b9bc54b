import { clamp } from '../../core.js'

/** How a sound is played. */
export interface Tone {
  /** From 0 to 1. */
  readonly volume: number
  /** A multiple of its speed: 2 is an octave up and half as long. */
  readonly pitch: number
  /** From -1, the left, to 1. */
  readonly pan: number
}

/** These are often worked out from a distance or a speed, so going past the range is not an error. */
export function inRange({ volume, pitch, pan }: Tone): Tone {
  return { volume: clamp(volume, 0, 1), pitch: clamp(pitch, 1 / 16, 16), pan: clamp(pan, -1, 1) }
}
