import { kata2d } from 'kata2d/vite'
import { defineConfig } from 'vite'

export default defineConfig(({ mode }) => ({
  base: './', // so that the build plays from any folder of any site
  plugins: [kata2d({ singleFile: mode === 'single' })],
}))
