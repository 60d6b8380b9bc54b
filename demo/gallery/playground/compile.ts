import type { Game } from 'kata2d'
import { transform } from 'sucrase'

const ENTRIES: Record<string, () => Promise<unknown>> = {
  kata2d: () => import('kata2d'),
  'kata2d/extend': () => import('kata2d/extend'),
  'kata2d/rigid': () => import('kata2d/rigid'),
  'kata2d/spine': () => import('kata2d/spine'),
}

const ART = import.meta.glob<string>(['../art/*.{svg,png,json,atlas}', '../../mole/art/garden.svg'], {
  import: 'default',
  eager: true,
  query: '?url',
})

/** A built site has renamed the exhibits' art. This folder is as deep as theirs, so its paths are the same. */
const withArt = (source: string) =>
  source
    .replace(/new URL\(\s*'([^']+)',(?=\s*import\.meta\.url)/g, (call, path: string) =>
      ART[path] ? call.replace(path, ART[path]) : call,
    )
    .replaceAll('import.meta.url', 'location.href')

/** Runs an exhibit's TypeScript, without checking its types, and gives the game that it exports. */
export async function compile(source: string): Promise<Game> {
  const { code } = transform(withArt(source), { transforms: ['typescript', 'imports'] })
  const entries = new Map<string, unknown>()
  for (const [name, load] of Object.entries(ENTRIES))
    if (code.includes(`'${name}'`) || code.includes(`"${name}"`)) entries.set(name, await load())

  const require = (name: string) => {
    const entry = entries.get(name)
    if (!entry)
      throw new Error(`The playground cannot import '${name}'. It has ${Object.keys(ENTRIES).join(', ')}.`)
    return new Proxy(entry, {
      get(names, wanted) {
        if (Reflect.has(names, wanted) || wanted === '__esModule') return Reflect.get(names, wanted)
        throw new Error(`'${name}' has no export named '${String(wanted)}'.`)
      },
    })
  }
  const exports: { default?: Game } = {}
  new Function('require', 'exports', code)(require, exports)
  if (!exports.default) throw new Error('End the file with `export default game({ … })`.')
  return exports.default
}
