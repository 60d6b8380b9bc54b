import type { HeldFile } from '../assets/loader.js'

/** Makes what a page holds for a font. */
export type Opener = (
  url: string,
  options: never,
  bytes: (url: string) => Promise<Uint8Array>,
) => Promise<HeldFile>
