// VitePress reads the Markdown where it stands in the repository, so a link that works there works on the site.
import { readdirSync } from 'node:fs'
import { anchorOf, contents, read, ROOT } from './contents.js'
import { stackedTables } from './stacked-tables.js'

/** Where the site is served from. The manual's links cannot be relative. */
const SITE = `/${process.env.SITE_BASE ?? ''}/`.replace(/\/+/g, '/')

const ICON = `data:image/svg+xml,${encodeURIComponent(read('demo/icon.svg'))}`

function asInTheRepository(markdown) {
  markdown.core.ruler.before('normalize', 'repository', (state) => {
    state.src = state.src
      .replaceAll('(../README.md', '(../index.md')
      .replace(/<img src="(?=[\w/-]+\.webp")/g, '$&./')
  })
  // Vue would read `{{ … }}` in a span of code as an expression.
  const inlineCode = markdown.renderer.rules.code_inline
  markdown.renderer.rules.code_inline = (...given) => inlineCode(...given).replace('<code', '<code v-pre')
}

const linkOf = (file) => `/${file.replace(/(README)?\.md$/, '')}`

/** A link out of the manual. With a target, VitePress leaves it to the browser. */
const outside = (text, path) => ({ text, link: `/../${path}`, target: '_self', noIcon: true })

export default {
  title: 'kata2d',
  description: 'The manual of kata2d, a touch-first 2D game framework.',
  base: `${SITE}manual/`,
  srcDir: ROOT,
  srcExclude: readdirSync(ROOT, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() && entry.name !== 'docs' ? `${entry.name}/**` : [],
  ),
  cacheDir: `${ROOT}/node_modules/.vitepress`,
  rewrites: { 'README.md': 'index.md' },
  appearance: 'force-dark',
  head: [['link', { rel: 'icon', href: ICON }]],
  markdown: {
    anchor: { slugify: anchorOf },
    attrs: { disable: true },
    theme: 'github-dark-default',
    config: (markdown) => markdown.use(asInTheRepository).use(stackedTables),
  },
  vite: {
    configFile: false,
    logLevel: 'warn',
    build: { chunkSizeWarningLimit: 2000 },
    optimizeDeps: { entries: [] },
  },
  themeConfig: {
    logo: { src: ICON, alt: '' },
    logoLink: { link: SITE, target: '_self' },
    nav: [
      outside('Games', '#games'),
      { text: 'Manual', link: '/', activeMatch: '^/(?!docs/api/)' },
      { text: 'API', link: '/docs/api/kata2d', activeMatch: '^/docs/api/' },
      outside('Playground', 'gallery/?edit#particles'),
    ],
    sidebar: contents().map(({ title, pages }) => ({
      text: title,
      items: pages.map((page) => ({ text: page.title, link: linkOf(page.file) })),
    })),
    search: { provider: 'local', options: { detailedView: false } },
  },
}
