import type { HeldFile } from '../assets/loader.js'
import type { PageHost } from './host.js'

/** Makes what a page holds for an asset that is no image, such as a font or a sound. */
export type Opener = (
  url: string,
  options: never,
  host: PageHost,
  bytes: (url: string) => Promise<Uint8Array>,
) => Promise<HeldFile>
