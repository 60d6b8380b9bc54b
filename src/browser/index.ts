export { mount, type App, type MountOptions } from './app.js'
