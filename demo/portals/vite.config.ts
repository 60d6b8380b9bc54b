// Builds the folder to upload to a portal: `npx vite build demo/portals --mode poki`, or `--mode crazy-games`.
// A portal's script is added only here, so the demo site never loads one.
import { defineConfig } from 'vite'
import { licenses } from '../../tools/vite/licenses.js'
import { alias } from '../../vite.config.js'

const SCRIPTS: Record<string, string> = {
  poki: 'https://game-cdn.poki.com/scripts/v2/poki-sdk.js',
  'crazy-games': 'https://sdk.crazygames.com/crazygames-sdk-v3.js',
}

export default defineConfig(({ mode }) => {
  if (!SCRIPTS[mode]) throw new Error(`Give --mode ${Object.keys(SCRIPTS).join(' or --mode ')}.`)
  const handler = (html: string) => ({
    html: html.replace('./main.ts', `./${mode}-main.ts`),
    tags: [{ tag: 'script', attrs: { src: SCRIPTS[mode] }, injectTo: 'head' as const }],
  })
  return {
    base: './',
    resolve: { alias },
    plugins: [licenses(), { name: 'portal-page', transformIndexHtml: { order: 'pre', handler } }],
    build: { assetsInlineLimit: 0, outDir: `dist/${mode}` },
  }
})
