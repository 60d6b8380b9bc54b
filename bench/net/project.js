// Brrrawl as a user's project would hold it, with the built package in its node_modules.
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createServer } from 'vite'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

export async function makeProject() {
  const folder = mkdtempSync(join(tmpdir(), 'kata2d-bench-'))
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }))
  cpSync(join(ROOT, 'demo/arena'), join(folder, 'src'), { recursive: true })
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }')
  mkdirSync(join(folder, 'node_modules'))
  symlinkSync(ROOT, join(folder, 'node_modules/kata2d'), 'junction')
  const vite = await createServer({
    root: folder,
    logLevel: 'warn',
    server: { middlewareMode: true, hmr: false, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
    ssr: { external: ['kata2d'] },
  })
  const { default: game, brrrawl: match } = await vite.ssrLoadModule('/src/game.ts')
  await vite.close()
  return { folder, game, match }
}
