export { launch, type LaunchOptions, type Player, type PointerOptions } from './player.js'
export type { Screenshot } from './screenshot.js'
export type { Control } from '../simulation.js'
export type { Snapshot } from '../world/snapshot.js'
