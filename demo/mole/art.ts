import { sheet, type Clip } from 'kata2d'

/** The sheet has a row of brown moles and a row of golden ones, with the same eight poses in each. */
function moleClips(color: string, first: number): Record<string, Clip> {
  const poses = (...columns: number[]) => columns.map((column) => first + column)
  return {
    [`${color} rising`]: { frames: poses(1, 2), ticksPerFrame: 2, mode: 'once' },
    [`${color} up`]: { frames: poses(3, 4), durationsTicks: [22, 3] },
    [`${color} hiding`]: { frames: poses(2, 1), ticksPerFrame: 2, mode: 'once' },
    [`${color} dazed`]: { frames: poses(5, 5, 6, 7, 6, 7), mode: 'once' },
  }
}

export const moles = sheet(new URL('art/mole.svg', import.meta.url).href, {
  resolution: 3,
  frameWidth: 140,
  frameHeight: 140,
  clips: { empty: [0], ...moleClips('brown', 0), ...moleClips('golden', 8) },
})

export const garden = sheet(new URL('art/garden.svg', import.meta.url).href, { resolution: 2 })
export const sun = sheet(new URL('art/sun.svg', import.meta.url).href, { resolution: 3 })
export const logo = sheet(new URL('art/logo.svg', import.meta.url).href, { resolution: 3 })
export const panel = sheet(new URL('art/panel.svg', import.meta.url).href, { resolution: 3 })
export const mallet = sheet(new URL('art/mallet.svg', import.meta.url).href, { resolution: 3 })
export const burst = sheet(new URL('art/burst.svg', import.meta.url).href, { resolution: 3, frameWidth: 120 })
export const hearts = sheet(new URL('art/heart.svg', import.meta.url).href, { resolution: 3, frameWidth: 40 })
export const pauseSign = sheet(new URL('art/pause.svg', import.meta.url).href, {
  resolution: 3,
  frameWidth: 60,
})
export const wideButton = sheet(new URL('art/button.svg', import.meta.url).href, {
  resolution: 3,
  frameWidth: 240,
})

export const INK = 0x43220f
