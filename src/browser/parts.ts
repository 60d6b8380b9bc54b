import type { World } from '../world/types.js'
import type { Host } from './host.js'
import type { Mirror } from './mirror.js'

/** Host code that is fetched only by the games, or on the devices, that need it. */
const PARTS = {
  gamepad: () => import('./gamepad.js'),
  gestures: () => import('./gestures.js'),
  resume: () => import('./resume.js'),
  saves: () => import('./saves.js'),
  screenEffects: () => import('./screen-effects.js'),
  textFields: () => import('./text-fields.js'),
  tilt: () => import('./tilt.js'),
  transitions: () => import('./transitions.js'),
}

/** Fetches those parts, and installs each once. */
export class Parts {
  readonly #host: Host
  readonly #mirror: Mirror
  readonly #fetched = new Map<string, Promise<void>>()
  #fetching = 0

  constructor(host: Host, mirror: Mirror) {
    this.#host = host
    this.#mirror = mirror
  }

  /** Fetches the host code that the features now need. Returns a promise while any is on its way. */
  equip(worlds: readonly World[]): Promise<unknown> | undefined {
    for (const { host, hostWhen } of this.#host.game.use)
      if (host && (hostWhen?.(worlds) ?? true)) this.fetch(host)
    return this.#fetching ? Promise.all(this.#fetched.values()) : undefined
  }

  fetch(key: keyof typeof PARTS): void {
    if (this.#fetched.has(key)) return
    this.#fetching++
    const fetched = PARTS[key]().then(({ install }) => {
      this.#fetching--
      if (!this.#host.signal.aborted) install(this.#host, this.#mirror)
    })
    // A failure is reported to whoever next calls `equip`.
    fetched.catch(() => {})
    this.#fetched.set(key, fetched)
  }
}
