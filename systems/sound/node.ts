import type { HeldFile } from '../../src/assets/loader.js'
import { fail } from '../../src/errors.js'
import type { Simulation, SoundEffect } from '../../src/kernel/simulation.js'
import { causeOf, formatOf, NOT_A_SOUND } from './format.js'
import type { Sound, SoundFiles } from '../../components/sound/types.js'
import { Volume } from '../../components/sound/state.js'
import type { Tone } from '../../components/sound/tone.js'
import { tickOf, tracksOf, type Track } from './tracks.js'

/** An entry of `player.playing`: music or a loop that is going now. */
export interface PlayingSound extends Tone {
  readonly url: string
  readonly kind: 'effect' | 'music' | 'loop'
  /** Whether `Volume` silences it. */
  readonly muted: boolean
  /** Of music and loops. */
  readonly fadeMs?: number
  readonly loop?: boolean
}

/** An entry of `player.sounds`: a sound that has begun. */
export interface PlayedSound extends PlayingSound {
  /** The game's tick in which it began. */
  readonly tick: number
}

/** Checks every alternative, since some browser will need each. */
export async function openSound(
  _url: string,
  { urls }: SoundFiles,
  bytes: (url: string) => Promise<Buffer>,
): Promise<HeldFile> {
  for (const each of urls) {
    try {
      if (!formatOf(await bytes(each))) fail(NOT_A_SOUND)
    } catch (error) {
      fail(causeOf(error, each, urls))
    }
  }
  return { value: null }
}

/** Notes what a browser would play. */
export class Ears {
  readonly #simulation: Simulation
  readonly #log: PlayedSound[]
  #tracks: readonly Track[] = []

  constructor(simulation: Simulation, log: PlayedSound[]) {
    this.#simulation = simulation
    this.#log = log
  }

  get playing(): PlayingSound[] {
    return tracksOf(this.#simulation.worlds).map((track) => this.#describeTrack(track))
  }

  hear({ sound, tone }: SoundEffect): void {
    this.#note(this.#describe(sound, tone, 'effect', 'effects'))
  }

  /** Notes the music and the loops that have begun since the last call. */
  follow(): void {
    const before = this.#tracks
    this.skip()
    for (const track of this.#tracks) {
      if (!before.some(({ key, sound }) => key === track.key && sound === track.sound))
        this.#note(this.#describeTrack(track))
    }
  }

  /** Takes what is playing as already heard. */
  skip(): void {
    this.#tracks = tracksOf(this.#simulation.worlds)
  }

  #note(playing: PlayingSound): void {
    this.#log.push({ ...playing, tick: tickOf(this.#simulation.worlds) })
  }

  #describeTrack({ sound, tone, kind, channel, fadeMs, loop }: Track): PlayingSound {
    return { ...this.#describe(sound, tone, kind, channel), fadeMs, loop }
  }

  #describe({ url }: Sound, tone: Tone, kind: PlayingSound['kind'], channel: Track['channel']): PlayingSound {
    const volume = this.#simulation.worlds[0].shared(Volume)
    return { url, kind, ...tone, muted: volume.muted || volume[channel] <= 0 }
  }
}
