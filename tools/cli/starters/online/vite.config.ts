import { kata2d } from 'kata2d/vite'
import { defineConfig } from 'vite'

export default defineConfig({
  plugins: [kata2d({ serve: 'src/game.ts' })], // runs the game's server too, at the page's own origin
})
