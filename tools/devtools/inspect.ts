import { mount, type App } from '../../src/browser/app.js'
import type { MountOptions } from '../../src/browser/options.js'
import { fail } from '../../src/errors.js'
import type { Game } from '../../src/kernel/simulation.js'
import { keepAcrossReloads, type Hot } from './hot.js'
import { Panel, TAG } from './panel/panel.js'
import { followSavedFiles } from './saved-files.js'
import { Session } from './session.js'

/** The options of `mount`, and how the inspector starts. */
export interface InspectOptions extends MountOptions {
  /** False starts with the panel folded to a button. */
  readonly open?: boolean
  /** Vite's `import.meta.hot`. With it, an edit replays the run into the new code, and a saved file shows in place. */
  readonly hot?: Hot
}

/** As `mount`, with the inspector. A game that throws is paused just before that tick, and can be rewound. */
export function inspect(game: Game, element: HTMLElement, options: InspectOptions = {}): App {
  if (!game?.begin) fail('mount() and inspect() take a game made by game(), and then an element.')
  const { open = true, hot, ...rest } = options
  const listeners = new Set<(error: Error) => void>()
  const report = (error: Error) => {
    if (!listeners.size) console.error(error)
    for (const listener of listeners) {
      try {
        listener(error)
      } catch (thrown) {
        reportError(thrown)
      }
    }
  }
  const session = new Session(game, report, rest.seed)
  const abort = new AbortController()
  const loaderOf = hot && followSavedFiles(hot, session, abort.signal)
  const app = mount(
    { ...game, loaderOf, begin: (seed, opening) => session.begin(seed, opening, kept?.place) },
    element,
    rest,
  )
  const order = document.querySelectorAll(TAG).length
  const kept =
    hot && keepAcrossReloads(hot, order, abort.signal, () => ({ place: session.place(), view: panel.view }))
  const panel: Panel = new Panel(app, session, { open, ...kept?.view }, abort.signal)
  if (kept?.lost) session.tell('warning', 'Started afresh', 'The run was too long to keep across the reload.')

  // The app stops at any error that it sees, so the session keeps the game's from it and reports them here.
  const { on, destroy } = app
  app.on('error', (error) => (session.failed(error), report(error)))
  return Object.assign(app, {
    on: (type: 'error', listener: (error: Error) => void) => {
      if (type !== 'error') return on.call(app, type, listener as never)
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    destroy() {
      abort.abort()
      listeners.clear()
      destroy.call(app)
    },
  })
}
