import { Volume } from '../../components/sound/state.js'
import type { Tone } from '../../components/sound/tone.js'
import type { SoundRequest } from '../../components/sound/types.js'
import type { Sound } from '../../core.js'
import { rawWorld, type Host } from '../../src/extend/index.js'
import { tracksOf, type Track } from './tracks.js'

/** An entry of `player.playing`: music or a loop that is going now. */
export interface PlayingSound extends Tone {
  readonly url: string
  readonly kind: 'effect' | 'music' | 'loop'
  /** Whether `Volume` silences it. */
  readonly muted: boolean
  /** Of music and loops. */
  readonly fadeMs?: number
  readonly loop?: boolean
  /** Of music that did not start at its beginning. */
  readonly startMs?: number
}

/** An entry of `player.sounds`: a sound that has begun. */
export interface PlayedSound extends PlayingSound {
  /** The game's tick in which it began. */
  readonly tick: number
}

/** Notes what a browser would play. */
export class Ears {
  readonly #host: Host
  readonly #log: PlayedSound[]
  #tracks: readonly Track[] = []

  constructor(host: Host, log: PlayedSound[]) {
    this.#host = host
    this.#log = log
  }

  get playing(): PlayingSound[] {
    return tracksOf(this.#host.worlds).map((track) => this.#describeTrack(track))
  }

  hear({ sound, tone }: SoundRequest): void {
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
    this.#tracks = tracksOf(this.#host.worlds)
  }

  #note(playing: PlayingSound): void {
    this.#log.push({ ...playing, tick: rawWorld(this.#host.worlds[0]).game.ticks })
  }

  #describeTrack({ sound, tone, kind, channel, fadeMs, loop, startMs }: Track): PlayingSound {
    return { ...this.#describe(sound, tone, kind, channel), fadeMs, loop, ...(!!startMs && { startMs }) }
  }

  #describe({ url }: Sound, tone: Tone, kind: PlayingSound['kind'], channel: Track['channel']): PlayingSound {
    const volume = this.#host.worlds[0].shared(Volume)
    return { url, kind, ...tone, muted: volume.muted || volume[channel] <= 0 }
  }
}
