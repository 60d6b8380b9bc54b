import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { defineConfig } from 'vite'
import { manual } from '../tools/site/manual.js'
import { gameServer } from '../tools/vite/game-server.js'
import { licenses } from '../tools/vite/licenses.js'
import { alias } from '../vite.config.js'

/** The front page, and each folder that has a page of its own. */
const pages = ['', ...readdirSync(import.meta.dirname).filter((name) => name !== 'dist')]
  .map((folder) => join(import.meta.dirname, folder, 'index.html'))
  .filter(existsSync)

export default defineConfig({
  base: './',
  appType: 'mpa',
  resolve: { alias },
  plugins: [licenses(), manual(), gameServer(['jumper/game.ts', 'arena/game.ts'])],
  // Art and sound stay in files of their own, so a game starts without parsing them as JavaScript.
  build: { assetsInlineLimit: 0, rolldownOptions: { input: pages } },
})
