import type { Sound, World } from '../../core.js'
import type { Tone } from './tone.js'

/** What holds for every use of a `sound`. */
export interface SoundOptions {
  /** From 0 to 1. It multiplies the volume of every use, to even out files of different loudness. */
  readonly volume?: number
  /** How many copies of it `playSound` has sounding at once. One more ends the oldest. The default is 8. */
  readonly voices?: number
  /** The stretch that repeats when it loops. What comes before it plays once. The default is the whole file. */
  readonly loopStartMs?: number
  readonly loopEndMs?: number
  /** Whether to decode it as it plays, which saves memory and leaves a short gap in a loop. By default, if it is over 45 seconds. */
  readonly stream?: boolean
}

/** What a host is told of a sound that it is to open. */
export interface SoundFiles {
  readonly urls: readonly string[]
  readonly stream: boolean | undefined
}

/** What `sound` makes. */
export interface SoundFile extends Sound {
  readonly options: Required<Omit<SoundOptions, 'stream'>>
}

/** A sound to play once. It ends with `world`, if it has one. */
export interface SoundRequest {
  readonly sound: SoundFile
  readonly tone: Tone
  readonly world: World | undefined
}
