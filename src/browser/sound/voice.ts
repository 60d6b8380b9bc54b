import type { Sound } from '../../sound/types.js'
import type { Tone } from '../../sound/tone.js'

/** In seconds. A quicker change of level is heard as a click. */
const SHORTEST = 0.015

/** An hour. It keeps a component's `Infinity` away from Web Audio, which would throw. */
const LONGEST = 3600

/** The straight pieces of a fade's curve. */
const FADE_STEPS = 8

const secondsOf = (ms: number) => Math.min(Math.max(ms / 1000, SHORTEST), LONGEST)

/** Moves a parameter to a value, all but arriving after `ms`. */
export function glide(context: AudioContext, param: AudioParam, value: number, ms = 0): void {
  param.setTargetAtTime(value, context.currentTime, secondsOf(ms) / 4)
}

export interface VoiceOptions {
  readonly sound: Sound
  readonly tone: Tone
  readonly loop?: boolean
  readonly fadeMs?: number
}

/** One playing of a sound. */
export class Voice {
  readonly sound: Sound
  /** It has been told to stop, and may still be fading. */
  stopping = false
  readonly #context: AudioContext
  readonly #source: AudioBufferSourceNode
  readonly #level: GainNode
  readonly #fader: GainNode
  readonly #panner: StereoPannerNode
  readonly #onEnd: () => void
  #tone: Tone
  #fade = { from: 1, to: 1, start: 0, seconds: 1 }

  constructor(buffer: AudioBuffer, output: AudioNode, options: VoiceOptions, onEnd: () => void) {
    const { sound, tone, loop = false, fadeMs = 0 } = options
    const context = (this.#context = output.context as AudioContext)
    this.sound = sound
    this.#tone = tone
    this.#onEnd = onEnd
    const source = (this.#source = context.createBufferSource())
    this.#level = context.createGain()
    this.#fader = context.createGain()
    this.#panner = context.createStereoPanner()
    source.buffer = buffer
    source.loop = loop
    source.loopStart = sound.options.loopStartMs / 1000
    source.loopEnd = Math.min(sound.options.loopEndMs / 1000, buffer.duration)
    source.playbackRate.value = tone.pitch
    this.#level.gain.value = tone.volume * sound.options.volume
    this.#panner.pan.value = tone.pan
    if (fadeMs > 0) this.#fadeTo(1, fadeMs, (this.#fader.gain.value = 0))
    source.connect(this.#level).connect(this.#fader).connect(this.#panner).connect(output)
    source.addEventListener('ended', () => this.cut())
    source.start()
  }

  /** A change of volume takes `fadeMs`. */
  retune(tone: Tone, fadeMs: number): void {
    const { volume, pitch, pan } = this.#tone
    const context = this.#context
    this.#tone = tone
    if (tone.volume !== volume)
      glide(context, this.#level.gain, tone.volume * this.sound.options.volume, fadeMs)
    if (tone.pitch !== pitch) glide(context, this.#source.playbackRate, tone.pitch)
    if (tone.pan !== pan) glide(context, this.#panner.pan, tone.pan)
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
    this.#panner.disconnect()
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
