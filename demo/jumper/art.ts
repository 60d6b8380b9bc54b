import { sheet } from 'kata2d'

export const wick = sheet(new URL('art/wick.svg', import.meta.url).href, {
  resolution: 3,
  frameWidth: 80,
  clips: {
    idle: [0, 1, 2, 1, 0, 1, 2, 1, 0, 1, 2, 1, 0, 1, 2, 1, 0, 1, 2, 3],
    rising: [4, 5],
    falling: [6, 7],
    blazing: { frames: [8, 9], ticksPerFrame: 2 },
    out: [10],
  },
})

export const ledges = sheet(new URL('art/ledges.svg', import.meta.url).href, {
  resolution: 3,
  frameWidth: 150,
  clips: { still: [0], flying: { frames: [1, 2, 3], mode: 'pingpong' }, ice: [4] },
})

export const foes = sheet(new URL('art/foes.svg', import.meta.url).href, {
  resolution: 3,
  frameWidth: 100,
  clips: { cloud: [0, 1, 2], moth: { frames: [3, 4, 5], ticksPerFrame: 2, mode: 'pingpong' } },
})

export const lanterns = sheet(new URL('art/lantern.svg', import.meta.url).href, {
  resolution: 3,
  frameWidth: 36,
})
export const drums = sheet(new URL('art/drum.svg', import.meta.url).href, { resolution: 3, frameWidth: 64 })
export const goldStar = sheet(new URL('art/star.svg', import.meta.url).href, { resolution: 3 })
/** A dot, a twinkle and a shard, in white. */
export const bits = sheet(new URL('art/bits.svg', import.meta.url).href, { resolution: 3, frameWidth: 24 })
export const glow = sheet(new URL('art/glow.svg', import.meta.url).href)

export const haze = sheet(new URL('art/haze.svg', import.meta.url).href)
export const stars = sheet(new URL('art/stars.svg', import.meta.url).href, { resolution: 2 })
export const moon = sheet(new URL('art/moon.svg', import.meta.url).href, { resolution: 2 })
export const mist = sheet(new URL('art/mist.svg', import.meta.url).href, { resolution: 1.5 })
export const hills = sheet(new URL('art/hills.svg', import.meta.url).href)
export const town = sheet(new URL('art/town.svg', import.meta.url).href, { resolution: 2 })
export const pillar = sheet(new URL('art/pillar.svg', import.meta.url).href, { resolution: 2 })

export const logo = sheet(new URL('art/logo.svg', import.meta.url).href, { resolution: 3 })
export const frame = sheet(new URL('art/panel.svg', import.meta.url).href, { resolution: 3 })
export const buttons = sheet(new URL('art/button.svg', import.meta.url).href, {
  resolution: 3,
  frameWidth: 280,
})
export const pauseSign = sheet(new URL('art/pause.svg', import.meta.url).href, {
  resolution: 3,
  frameWidth: 70,
})
export const arrow = sheet(new URL('art/arrow.svg', import.meta.url).href, { resolution: 3 })

export const INK = 0x24123f
export const GOLD = 0xffd257
export const CREAM = 0xfff3d6
export const LILAC = 0xc3b1f0
