import type { Plugin } from 'vite'

const BROWSER = 'kata2d/browser'
const STAND_IN = '\0kata2d-inspected'

const CODE = `
import { inspect } from 'kata2d/devtools'
export * from '${BROWSER}'
export const mount = (game, element, options) =>
  inspect(game, element, { ...options, open: false, hot: import.meta.hot })
`

/** Under `vite dev`, gives every `mount` the inspector, and keeps the run when the code is edited. */
export function devtools(): Plugin {
  return {
    name: 'kata2d-devtools',
    enforce: 'pre',
    apply: (_, { command, mode }) => command === 'serve' && mode !== 'test',
    // Vite's scan cannot see through the stand-in, and would reload the page on finding these late. A linked
    // copy of the package is served as it is.
    config: () => ({
      optimizeDeps: {
        include: import.meta.url.includes('/node_modules/') ? [BROWSER, 'kata2d/devtools'] : [],
      },
    }),
    resolveId: (source, importer, { ssr }) =>
      source === BROWSER && importer !== STAND_IN && !ssr ? STAND_IN : undefined,
    load: (id) => (id === STAND_IN ? CODE : undefined),
  }
}
