import type { Game } from 'kata2d'
import { mount, type MountOptions } from 'kata2d/browser'
import { addHomeLink } from './home-link.js'

/** Runs a game in the page's `main`. Only with `?inspect` in the address is the inspector fetched. `?sharp` pins the resolution. */
export function start(game: Game, given: MountOptions = {}): void {
  const query = new URLSearchParams(location.search)
  const options = { fixedResolution: query.has('sharp'), ...given }
  const main = document.querySelector('main')!
  // For the console, and for the browser tests.
  const show = (app: unknown) => Object.assign(window, { app })
  if (!query.has('inspect')) {
    const app = mount(game, main, options)
    show(app)
    addHomeLink(app)
  } else
    void import('kata2d/devtools').then(({ inspect }) =>
      show(inspect(game, main, { ...options, hot: import.meta.hot })),
    )
}
