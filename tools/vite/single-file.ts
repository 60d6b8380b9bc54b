// Builds a page that asks for no other file. Wherever vite would write a file's URL it writes a mark, which is then
// replaced by the file.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { extname, join } from 'node:path'
import type { Plugin, Rolldown } from 'vite'
import { embeddedFetch } from './embedded-fetch.js'
import { noticesFile } from './licenses.js'

const FETCH = '\0kata2d-embedded-fetch'

const MARKS = /kata2d-file:(\d+);/g
const SCRIPTS = /<script\b([^>]*)\ssrc="kata2d-file:(\d+);"([^>]*)><\/script>/g
const STYLES = /<link\b(?=[^>]*\brel="stylesheet")([^>]*)\shref="kata2d-file:(\d+);"([^>]*?)\/?>/g

/** These attributes are about fetching. Others, such as `media` and `id`, mean as much on what is inline. */
const FETCHING = /\s(rel|crossorigin|integrity)\b(="[^"]*")?/g

/** A browser works out the type of other images, and of fonts and sounds, from their bytes. */
const TYPES: Record<string, string> = {
  '.svg': 'image/svg+xml',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.wasm': 'application/wasm',
}

/** Each file's base64 by its path from the folder, apart from hidden ones. */
function filesIn(folder: string): Record<string, string> {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : []
  return Object.fromEntries(
    paths
      .map((path) => `/${path.replaceAll('\\', '/')}`)
      .filter((path) => !path.includes('/.') && statSync(join(folder, path)).isFile())
      .map((path) => [path, readFileSync(join(folder, path), 'base64')]),
  )
}

const contentOf = (file: Rolldown.OutputAsset | Rolldown.OutputChunk) =>
  Buffer.from(file.type === 'chunk' ? file.code : file.source)

export function singleFile(): Plugin {
  const marked: string[] = []
  const mark = (path: string) => `kata2d-file:${marked.push(path) - 1};`
  return {
    name: 'kata2d-single-file',
    apply: 'build',
    config: () => ({
      base: './',
      build: {
        assetsInlineLimit: () => true,
        chunkSizeWarningLimit: Infinity,
        copyPublicDir: false,
        cssCodeSplit: false,
        modulePreload: false,
        sourcemap: false,
        rolldownOptions: {
          output: { codeSplitting: false },
          transform: { inject: { fetch: [FETCH, 'embedded'] } },
        },
      },
      experimental: { renderBuiltUrl: mark },
    }),
    resolveId: (id) => (id === FETCH ? id : undefined),
    load(id) {
      if (id !== FETCH) return undefined
      const files = filesIn(this.environment.config.publicDir)
      return `export const embedded = (${embeddedFetch})(${JSON.stringify(files)})`
    },
    // A script in a file of its own is always UTF-8, but one in the page is read as the page is.
    transformIndexHtml: (html) =>
      /<meta[^>]*charset/i.test(html) ? [] : [{ tag: 'meta', attrs: { charset: 'utf-8' } }],
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const { publicDir, build } = this.environment.config
        const pages = Object.values(bundle).filter(({ fileName }) => fileName.endsWith('.html'))
        const [page] = pages
        if (pages.length !== 1 || page.type !== 'asset')
          return this.error(`singleFile needs a build of one HTML page, and this one has ${pages.length}.`)

        const taken = new Set<string>()
        const take = (path: string) => {
          taken.add(path)
          return bundle[path] ? contentOf(bundle[path]) : readFileSync(join(publicDir, path))
        }
        const textAt = (index: number) => filled(`${take(marked[index].replace(/[?#].*/, ''))}`)
        const filled = (text: string): string =>
          text.replace(MARKS, (_mark, index) => {
            const [, path, fragment = ''] = /^([^?#]*)[^#]*(#.*)?/.exec(marked[index])!
            const content = /\.(js|css)$/.test(path) ? Buffer.from(textAt(index)) : take(path)
            return `data:${TYPES[extname(path)] ?? 'application/octet-stream'};base64,${content.toString('base64')}${fragment}`
          })

        // HTML would take `</script` or `<!--` in a string for markup.
        const html = `${contentOf(page)}`
          .replace(SCRIPTS, (tag, before, index, after) => {
            const attributes = (before + after).replace(FETCHING, '')
            // An inline classic script cannot be deferred, so this one gets a data URL.
            if (/\sdefer\b/.test(attributes) && !attributes.includes('type="module"')) return tag
            return `<script${attributes}>${textAt(index).replace(/<(?=\/script|!--)/gi, '\\x3C')}</script>`
          })
          .replace(STYLES, (_tag, before, index, after) => {
            const attributes = (before + after).replace(FETCHING, '')
            return `<style${attributes}>${textAt(index).replace(/<(?=\/style)/gi, '\\3C ')}</style>`
          })
        const notices = noticesFile(build)
        const comment = notices ? `<!--\n${`${take(notices)}`.replace(/(--!?)>/g, '$1 >')}-->\n` : ''
        page.source = filled(html) + comment
        for (const path of taken) delete bundle[path]

        const left = Object.keys(bundle).filter((path) => path !== page.fileName)
        if (left.length)
          this.warn(`The page does not name these files, so they lie beside it: ${left.join(', ')}.`)
      },
    },
  }
}
