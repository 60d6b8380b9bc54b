import type { PageHost } from './host.js'
import type { Mirror } from './mirror.js'

/** PageHost code that is fetched only by the games, or on the devices, that need it. */
const PARTS = {
  gamepad: () => import('./gamepad.js'),
  gestures: () => import('../../systems/gestures/page/install.js'),
  resume: () => import('../../systems/resume/page/install.js'),
  saves: () => import('../../systems/saves/page/install.js'),
  screenEffects: () => import('../../systems/render/page/install.js'),
  textFields: () => import('../../systems/widgets/page/install.js'),
  tilt: () => import('../../systems/actions/page/install.js'),
  transitions: () => import('../../systems/transitions/page/install.js'),
}

/** Fetches and installs a part, once. It resolves when all that have been asked for have come or failed. */
export type Equip = (key?: keyof typeof PARTS) => Promise<unknown> | undefined

export function equipper(host: PageHost, mirror: Mirror, onError: (error: unknown) => void): Equip {
  const asked = new Set<string>()
  let all: Promise<unknown> | undefined
  return (key) => {
    if (!key || asked.has(key)) return all
    asked.add(key)
    const fetched = PARTS[key]().then(({ install }) => host.signal.aborted || install(host, mirror))
    return (all = Promise.all([all, fetched.catch(onError)]))
  }
}
