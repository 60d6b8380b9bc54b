// Each level is an hour of one day. Its map says what stands where, which stones there are, and how few earn three stars.
// Edit the maps in Tiled 1.9 or later. An earlier one opens them, but draws the whole atlas in place of each piece.
import { tiledMap } from 'kata2d'
import type { TiledMap } from 'kata2d'
import { THINGS_URL } from './art.js'

/** The colours of an hour. */
export interface Hour {
  /** From the top down. */
  readonly sky: readonly [number, number, number]
  /** Its place is in shares of the sky, from the left and from the ground. */
  readonly sun: {
    readonly across: number
    readonly up: number
    readonly color: number
    readonly radius: number
  }
  /** How bright the stars and the windows are, from 0 to 1. */
  readonly dark: number
  readonly clouds: number
  readonly mountains: number
  readonly village: number
  readonly woods: number
  readonly turf: number
  readonly soil: number
  readonly ferns: number
  /** It tints whatever stands on the ground. */
  readonly light: number
}

export interface Level {
  readonly time: string
  readonly name: string
  readonly hint: string
  readonly map: TiledMap
  readonly hour: Hour
}

const files = { 'pieces.xml': new URL('levels/pieces.xml', import.meta.url).href, 'things.svg': THINGS_URL }

export const LEVELS: readonly Level[] = [
  {
    time: '5:30',
    name: 'First Light',
    hint: 'Pull back from anywhere, and let go. Silence every clock.',
    map: tiledMap(new URL('levels/first-light.tmx', import.meta.url).href, { files }),
    hour: {
      sky: [0x5a62b8, 0xf0a0b4, 0xffe2b0],
      sun: { across: 0.3, up: 0.5, color: 0xfff3cf, radius: 44 },
      dark: 0.25,
      clouds: 0xffe0dc,
      mountains: 0xc9a6dc,
      village: 0xb491cc,
      woods: 0x7f7cb8,
      turf: 0x9fd47c,
      soil: 0x8a5f78,
      ferns: 0x3d3566,
      light: 0xfff2ee,
    },
  },
  {
    time: '9:00',
    name: 'The Mill',
    hint: 'Go over the sails, and tip the seesaw.',
    map: tiledMap(new URL('levels/mill.tmx', import.meta.url).href, { files }),
    hour: {
      sky: [0x2f8ee0, 0x86d0f5, 0xe6f8f0],
      sun: { across: 0.68, up: 0.8, color: 0xfffbe0, radius: 32 },
      dark: 0,
      clouds: 0xffffff,
      mountains: 0xa6cdf2,
      village: 0x9ed6c4,
      woods: 0x62b890,
      turf: 0xaee26a,
      soil: 0xa8765c,
      ferns: 0x1f6158,
      light: 0xffffff,
    },
  },
  {
    time: '14:00',
    name: 'Siesta',
    hint: 'A stone cuts any rope that it meets.',
    map: tiledMap(new URL('levels/bell.tmx', import.meta.url).href, { files }),
    hour: {
      sky: [0x2aa5b8, 0xa6e0cf, 0xfff0b8],
      sun: { across: 0.52, up: 0.82, color: 0xfffbe0, radius: 38 },
      dark: 0,
      clouds: 0xfffaea,
      mountains: 0xf2c9a6,
      village: 0xf0c880,
      woods: 0xb8b25c,
      turf: 0xd0dc62,
      soil: 0xbd7850,
      ferns: 0x5c5430,
      light: 0xfffaee,
    },
  },
  {
    time: '19:30',
    name: 'The Crossing',
    hint: 'Bring down the bridge. There is a keg under it.',
    map: tiledMap(new URL('levels/bridge.tmx', import.meta.url).href, { files }),
    hour: {
      sky: [0x432c7a, 0xe0608a, 0xffb866],
      sun: { across: 0.3, up: 0.5, color: 0xffe39a, radius: 58 },
      dark: 0.55,
      clouds: 0xffab9c,
      mountains: 0xb85c9c,
      village: 0x8f4a8f,
      woods: 0x5c3878,
      turf: 0x9cb866,
      soil: 0x6b4063,
      ferns: 0x2a1c47,
      light: 0xffe2d6,
    },
  },
  {
    time: '0:00',
    name: 'The Keep',
    hint: 'Cut the short rope, and the boulder swings.',
    map: tiledMap(new URL('levels/keep.tmx', import.meta.url).href, { files }),
    hour: {
      sky: [0x0e1238, 0x27357c, 0x5578b8],
      sun: { across: 0.84, up: 0.74, color: 0xeef2ff, radius: 30 },
      dark: 1,
      clouds: 0x5566ad,
      mountains: 0x5468b5,
      village: 0x3d4f99,
      woods: 0x283a78,
      turf: 0x5fae94,
      soil: 0x423c6e,
      ferns: 0x131638,
      light: 0xd6dcff,
    },
  },
]
