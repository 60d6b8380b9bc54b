import { checkOptions, fail } from '../errors.js'
import { Rewinder } from '../kernel/replay/rewinder.js'
import { readTape, type RecordingSource } from '../kernel/replay/tape.js'
import type { Game } from '../kernel/simulation.js'
import { mount, type App } from './app.js'
import type { MountOptions } from './options.js'

/** How `replay` plays a recording. */
export interface ReplayOptions extends Omit<MountOptions, 'seed' | 'storage' | 'state' | 'services'> {
  /** False plays on, though the game no longer gives the recording's hashes. */
  readonly check?: boolean
}

/** A recording that is playing in a page. It takes no input, writes no saves, and stops at its end. */
export interface Playback {
  readonly app: App
  readonly tick: number
  readonly ticks: number
  paused: boolean
  /** Goes to any tick, in silence. If a file has to be fetched, it gets there a little later. */
  seek(tick: number): void
}

/** An app is ready once nothing is waiting, and a recording may end before its first scene has loaded. */
class PageRewinder extends Rewinder {
  override get waiting(): boolean {
    return super.waiting && !this.ended
  }
}

/** Plays a recording at its own pace, on a canvas that fills the element. It resolves once its first scene is up. */
export async function replay(
  game: Game,
  recording: RecordingSource,
  element: HTMLElement,
  options: ReplayOptions = {},
): Promise<Playback> {
  if (!game?.begin) fail('replay() takes a game made by game(), a recording and an element.')
  checkOptions('replay()', options, 'check maxPixelRatio label renderer')
  const { check, ...rest } = options
  const tape = readTape(recording)
  let rewinder!: Rewinder
  const app = mount(
    { ...game, begin: () => (rewinder = new PageRewinder(game, 0, [], { tape, check })) },
    element,
    rest,
  )
  await app.ready.catch((error) => (app.destroy(), Promise.reject(error)))
  return {
    app,
    ticks: tape.ticks,
    get tick() {
      return rewinder.tick
    },
    get paused() {
      return rewinder.paused
    },
    set paused(paused) {
      rewinder.paused = paused
    },
    seek: (tick) => rewinder.seek(tick),
  }
}
