import type { Resource } from '../assets/loader.js'
import type { Host } from './host.js'

/** Makes what a page holds for an asset that is no image, such as a font or a sound. */
export type Opener = (
  url: string,
  options: never,
  host: Host,
  bytes: (url: string) => Promise<Uint8Array>,
) => Promise<Resource>
