export { kata2d, type PluginOptions } from './plugin.js'
