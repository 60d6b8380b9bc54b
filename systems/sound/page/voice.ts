import type { SoundFile } from '../../../components/sound/types.js'
import type { Tone } from '../../../components/sound/tone.js'
import { glide, secondsOf, type Clip, type Source } from './source.js'

/** The straight pieces of a fade's curve. */
const FADE_STEPS = 8

/** A panner adds this much of the far ear to the near one. Dividing by the sum keeps the near ear's level. */
const gainAtPan = (pan: number) => 1 / (1 + Math.sin((Math.abs(pan) * Math.PI) / 2))

export interface VoiceOptions {
  readonly sound: SoundFile
  readonly tone: Tone
  readonly loop?: boolean
  readonly fadeMs?: number
  readonly startMs?: number
}

/** One playing of a sound. */
export class Voice {
  readonly sound: SoundFile
  /** It has been told to stop, and may still be fading. */
  stopping = false
  readonly #context: AudioContext
  readonly #source: Source
  readonly #level: GainNode
  readonly #fader: GainNode
  readonly #panner: StereoPannerNode
  readonly #balance: GainNode
  readonly #onEnd: () => void
  #tone: Tone
  #fade = { from: 1, to: 1, start: 0, seconds: 1 }

  constructor(clip: Clip, output: AudioNode, options: VoiceOptions, onEnd: () => void) {
    const { sound, tone, loop = false, fadeMs = 0, startMs = 0 } = options
    const context = (this.#context = output.context as AudioContext)
    this.sound = sound
    this.#tone = tone
    this.#onEnd = onEnd
    this.#level = context.createGain()
    this.#fader = context.createGain()
    this.#panner = context.createStereoPanner()
    this.#balance = context.createGain()
    // A panner has another law for mono, so it is given every sound as stereo.
    this.#panner.channelCountMode = 'explicit'
    this.#balance.gain.value = gainAtPan(tone.pan)
    this.#level.gain.value = tone.volume * sound.options.volume
    this.#panner.pan.value = tone.pan
    if (fadeMs > 0) this.#fadeTo(1, fadeMs, (this.#fader.gain.value = 0))
    this.#level.connect(this.#fader).connect(this.#panner).connect(this.#balance).connect(output)
    this.#source = clip({ sound, loop, startMs, pitch: tone.pitch, onEnd: () => this.cut() })
    this.#source.node.connect(this.#level)
  }

  follow(audible: boolean): void {
    this.#source.follow?.(audible)
  }

  /** A change of volume takes `fadeMs`. */
  retune(tone: Tone, fadeMs: number): void {
    const { volume, pitch, pan } = this.#tone
    const context = this.#context
    this.#tone = tone
    if (tone.volume !== volume)
      glide(context, this.#level.gain, tone.volume * this.sound.options.volume, fadeMs)
    if (tone.pitch !== pitch) this.#source.setPitch(tone.pitch)
    if (tone.pan === pan) return
    glide(context, this.#panner.pan, tone.pan)
    glide(context, this.#balance.gain, gainAtPan(tone.pan))
  }

  stop(fadeMs = 0): void {
    if (this.stopping) return
    this.stopping = true
    // A fade would wait for the context, and be heard when it ran again.
    if (this.#context.state !== 'running') return this.cut()
    const { from, to, start, seconds } = this.#fade
    const reached = from + (to - from) * Math.min((this.#context.currentTime - start) / seconds, 1)
    this.#source.stop(this.#fadeTo(0, fadeMs, reached))
  }

  /** Ends it now, and lets go of its nodes. */
  cut(): void {
    this.stopping = true
    this.#source.stop()
    this.#balance.disconnect()
    this.#onEnd()
  }

  /** It follows a quarter of a sine, so that a cross-fade keeps its power. Returns the time of its end. */
  #fadeTo(to: number, ms: number, from: number): number {
    const { gain } = this.#fader
    const start = this.#context.currentTime
    const seconds = secondsOf(ms)
    const gainAt = (share: number) => Math.sin(((from + (to - from) * share) * Math.PI) / 2)
    this.#fade = { from, to, start, seconds }
    gain.cancelScheduledValues(start)
    gain.setValueAtTime(gainAt(0), start)
    for (let step = 1; step <= FADE_STEPS; step++)
      gain.linearRampToValueAtTime(gainAt(step / FADE_STEPS), start + (seconds * step) / FADE_STEPS)
    return start + seconds
  }
}
