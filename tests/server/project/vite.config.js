import { alias } from '../../../vite.config.ts'

export default { resolve: { alias }, cacheDir: '../../../node_modules/.vite-server-tests' }
