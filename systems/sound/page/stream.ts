// Long sounds stay in memory as their files, and an audio element decodes them as they play.
import type { Page } from '../../../src/extend/index.js'
import type { Clip, Playing, Source } from './source.js'

/** To save power, iOS may read nothing of a file until it is played. */
const HEADER_WAIT_MS = 1500

/** A file's length in seconds. It is NaN if an element cannot play it, and infinite if the browser does not say. */
export function durationOf(address: string, type: string): Promise<number> {
  const element = new Audio()
  let timer: ReturnType<typeof setTimeout>
  return new Promise<number>((resolve) => {
    element.addEventListener('loadedmetadata', () => resolve(element.duration))
    element.addEventListener('error', () => resolve(NaN))
    timer = setTimeout(() => resolve(element.canPlayType(type) ? Infinity : NaN), HEADER_WAIT_MS)
    element.preload = 'metadata'
    element.src = address
  }).finally(() => {
    clearTimeout(timer)
    empty(element)
  })
}

function empty(element: HTMLAudioElement): void {
  element.removeAttribute('src')
  element.load()
}

/** An element can be joined to a context only once, and elements are used again. */
const nodes = new WeakMap<HTMLAudioElement, AudioNode>()

export function streamedClip(host: Page, address: string): Clip {
  return (playing) => new Stream(host, address, playing)
}

class Stream implements Source {
  readonly node: AudioNode
  readonly #host: Page
  readonly #element: HTMLAudioElement
  readonly #playing: Playing
  readonly #done = new AbortController()
  #loopTimer: ReturnType<typeof setTimeout> | undefined
  #stopTimer: ReturnType<typeof setTimeout> | undefined
  #audible = true

  constructor(host: Page, address: string, playing: Playing) {
    const element = (this.#element = host.audio.elements.pop() ?? new Audio())
    const { loopStartMs, loopEndMs } = playing.sound.options
    const { signal } = this.#done
    this.#host = host
    this.#playing = playing
    if (!nodes.has(element)) nodes.set(element, host.audio.context.createMediaElementSource(element))
    this.node = nodes.get(element)!
    element.src = address
    element.currentTime = playing.startMs / 1000
    element.loop = playing.loop && !loopStartMs && loopEndMs === Infinity
    element.preservesPitch = false
    this.setPitch(playing.pitch)
    element.addEventListener('ended', () => (playing.loop ? this.#goRound() : playing.onEnd()), { signal })
    element.addEventListener('error', playing.onEnd, { signal })
    if (playing.loop && loopEndMs < Infinity)
      element.addEventListener('timeupdate', () => this.#awaitLoopEnd(), { signal })
    this.#play()
  }

  setPitch(pitch: number): void {
    this.#element.defaultPlaybackRate = this.#element.playbackRate = pitch
  }

  stop(time = 0): void {
    if (this.#done.signal.aborted) return
    clearTimeout(this.#stopTimer)
    const seconds = time - this.node.context.currentTime
    if (seconds > 0) return void (this.#stopTimer = setTimeout(this.#playing.onEnd, seconds * 1000))
    clearTimeout(this.#loopTimer)
    this.#done.abort()
    this.node.disconnect()
    empty(this.#element)
    this.#host.audio.elements.push(this.#element)
  }

  follow(audible: boolean): void {
    this.#audible = audible
    if (audible) this.#play()
    else this.#element.pause()
  }

  /** If the browser wants a gesture first, the next one tries again. */
  #play(): void {
    if (this.#audible && this.#element.paused) this.#element.play().catch(() => {})
  }

  /** An element reports its place only four times a second. */
  #awaitLoopEnd(): void {
    const { currentTime, playbackRate, paused } = this.#element
    const ms = (this.#playing.sound.options.loopEndMs - currentTime * 1000) / playbackRate
    clearTimeout(this.#loopTimer)
    if (!paused) this.#loopTimer = setTimeout(() => this.#goRound(), ms)
  }

  #goRound(): void {
    clearTimeout(this.#loopTimer)
    this.#element.currentTime = this.#playing.sound.options.loopStartMs / 1000
    this.#play()
  }
}
