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

/** Fetches and installs a part, once. It resolves when all that have been asked for have come or failed. */
export type Equip = (key?: keyof typeof PARTS) => Promise<unknown> | undefined

export function equipper(host: Host, mirror: Mirror, onError: (error: unknown) => void): Equip {
  const asked = new Set<string>()
  let all: Promise<unknown> | undefined
  return (key) => {
    if (!key || asked.has(key)) return all
    asked.add(key)
    const fetched = PARTS[key]().then(({ install }) => host.signal.aborted || install(host, mirror))
    return (all = Promise.all([all, fetched.catch(onError)]))
  }
}
