import { MAX_VOICES } from '../../../components/sound/limits.js'
import { Music, Volume } from '../../../components/sound/state.js'
import type { SoundRequest } from '../../../components/sound/types.js'
import { clamp, type World } from '../../../core.js'
import type { GameInput, Page } from '../../../src/extend/index.js'
import { tracksOf, type Track } from '../tracks.js'
import { limiter } from './limiter.js'
import { glide, type Clip } from './source.js'
import { keepUnlocked } from './unlock.js'
import { Voice, type VoiceOptions } from './voice.js'

/** Unlocking takes a moment. The sound of the tap that did it may be this late, and no later. */
const UNLOCK_MS = 400

/** Voices that are fading away count towards no other limit, and a game could start a long fade every tick. */
const MAX_ALIVE = 128

type Channel = Track['channel']

/** Plays a game's effects, and makes what goes on sounding agree with its state. */
export class Mixer {
  readonly onInput: (event: GameInput) => void
  readonly #host: Page
  readonly #context: AudioContext
  readonly #limiter: ReturnType<typeof limiter>
  readonly #clips = new Map<string, Clip>()
  readonly #channels = new Map<Channel, { node: GainNode; level: number }>()
  /** Everything that has nodes, oldest first. An effect has its request. */
  readonly #voices = new Map<Voice, SoundRequest | undefined>()
  /** Music that has played to its end stays here, so that it does not begin again. */
  readonly #tracks = new Map<string, { voice: Voice; track: Track }>()
  /** The effects of the tick in hand, and those of the last tick that had any while it was being unlocked. */
  #asked: SoundRequest[] = []
  #held: SoundRequest[] = []
  #unlockedAtMs = -Infinity
  #closed = false

  constructor(host: Page) {
    const { signal } = host
    this.#host = host
    this.#context = host.audio.context
    this.#limiter = limiter(this.#context)
    this.onInput = keepUnlocked(host, () => {
      if (!this.#unlocking) this.#held = []
      this.#unlockedAtMs = performance.now()
    })
    const followStreams = () => this.#voices.forEach((_, voice) => voice.follow(this.#audible))
    host.audio.onGesture(followStreams)
    const changed = () => {
      // What was cut off by a call or by hiding has lost its moment.
      if (!this.#audible)
        for (const [voice, effect] of this.#voices) if (effect || voice.stopping) voice.cut()
      followStreams()
      this.follow()
    }
    this.#context.addEventListener('statechange', changed, { signal })
    host.onSleepChange(changed)
    signal.addEventListener('abort', () => this.close())
  }

  /** Keeps a file until the function that it returns is called. */
  hold(url: string, clip: Clip): () => void {
    this.#clips.set(url, clip)
    return () => {
      this.#clips.delete(url)
      // Music and loops leave the state with it, and end at the next `follow`, after their fades.
      for (const [voice, effect] of this.#voices) if (effect?.sound.url === url) voice.stop()
    }
  }

  /** It is heard at the next `follow`, when it is known whether its scene is still there. */
  play(effect: SoundRequest): void {
    this.#asked.push(effect)
  }

  follow(): void {
    const { worlds } = this.#host
    const all = this.#asked.splice(0)
    if (!worlds.length || this.#closed) return
    this.#followVolume(worlds[0])
    this.#followTracks(worlds)
    const lasts = ({ world }: SoundRequest) => !world || worlds.includes(world)
    // A scene's last sound is meant to be heard.
    const asked = all.map((effect) => (lasts(effect) ? effect : { ...effect, world: undefined }))
    for (const [voice, effect] of this.#voices) if (effect && !lasts(effect)) voice.stop()
    if (!this.#unlocking || this.#host.asleep) this.#held = []
    if (this.#audible) this.#playEffects([...this.#held.splice(0), ...asked].filter(lasts))
    else if (asked.length && this.#unlocking) this.#held = asked
  }

  /** For a game that has stopped. */
  close(): void {
    this.#closed = true
    for (const voice of this.#voices.keys()) voice.cut()
    for (const { node } of this.#channels.values()) node.disconnect()
    this.#limiter.disconnect()
    this.#tracks.clear()
    this.#held = []
  }

  get #audible(): boolean {
    return this.#context.state === 'running' && !this.#host.asleep
  }

  get #unlocking(): boolean {
    return performance.now() - this.#unlockedAtMs < UNLOCK_MS
  }

  #followVolume(world: World): void {
    const context = this.#context
    const volume = world.shared(Volume)
    for (const name of ['music', 'effects'] as const) {
      const level = volume.muted || this.#host.asleep || this.#host.still ? 0 : clamp(volume[name], 0, 1)
      const channel = this.#channels.get(name)
      if (!channel) {
        const node = context.createGain()
        node.gain.value = level
        node.connect(this.#limiter.input)
        this.#channels.set(name, { node, level })
      } else if (channel.level !== level) glide(context, channel.node.gain, (channel.level = level))
    }
  }

  #followTracks(worlds: readonly World[]): void {
    const wanted = new Map(tracksOf(worlds).map((track) => [track.key, track]))
    for (const [key, playing] of this.#tracks) {
      const { voice, track } = playing
      const next = wanted.get(key)
      if (next?.sound === track.sound && next.channel === track.channel) {
        voice.retune(next.tone, next.kind === 'music' ? next.fadeMs : 0)
        playing.track = next
      } else {
        voice.stop(track.kind === 'music' ? worlds[0].shared(Music).fadeMs : track.fadeMs)
        this.#tracks.delete(key)
      }
    }
    if (!this.#audible) return
    for (const [key, track] of wanted) {
      const voice = !this.#tracks.has(key) && this.#start(track, track.channel)
      if (voice) this.#tracks.set(key, { voice, track })
    }
  }

  #playEffects(effects: readonly SoundRequest[]): void {
    // The limits are applied first, so that a thousand hits in one tick do not make a thousand nodes.
    const sounding = [...this.#voices].filter(([voice, effect]) => effect && !voice.stopping)
    const counts = new Map<unknown, number>()
    const kept = [...sounding.map(([voice]) => voice), ...effects]
      .toReversed()
      .filter(
        ({ sound }) => counts.set(sound, (counts.get(sound) ?? 0) + 1).get(sound)! <= sound.options.voices,
      )
      .slice(0, MAX_VOICES)
    for (const [voice] of sounding) if (!kept.includes(voice)) voice.stop()
    for (const item of kept.toReversed()) if (!(item instanceof Voice)) this.#start(item, 'effects', item)
  }

  /** Nothing, for a sound that was released. */
  #start(options: VoiceOptions, channel: Channel, effect?: SoundRequest): Voice | undefined {
    const clip = this.#clips.get(options.sound.url)
    if (!clip) return undefined
    if (this.#voices.size >= MAX_ALIVE) [...this.#voices.keys()].find(({ stopping }) => stopping)?.cut()
    const output = this.#channels.get(channel)!.node
    const voice: Voice = new Voice(clip, output, options, () => this.#voices.delete(voice))
    this.#voices.set(voice, effect)
    return voice
  }
}
