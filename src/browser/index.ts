export { mount, type App } from './app.js'
export type { MountOptions } from './options.js'
export { replay, type Playback, type ReplayOptions } from './replay.js'
export type { Recording } from '../replay/recorder.js'
