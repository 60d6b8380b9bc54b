export { mount, type App } from './app.js'
export type { MountOptions } from './options.js'
