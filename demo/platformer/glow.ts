// The lights that things carry. They are only drawn, and change nothing in play.
import { component, Light, sin, system } from 'kata2d'
import type { Part } from 'kata2d'

const FIRE = 0xffa552

/** A light that grows to an intensity, and wavers about it. */
const Flame = component('Flame', { intensity: 0, phase: 0 })

/** As `world.local(Dusk)`, how much a level's lights count, which is more the darker it is. */
export const Dusk = component('Dusk', { depth: 1 })

const flame = (intensity: number, phase: number, light: Partial<typeof Light.defaults>): Part => [
  Flame({ intensity, phase }),
  Light({ color: FIRE, intensity: 0, ...light }),
]

export const torchlight = flame(1, 0, { radius: 165, color: 0xffb468, offsetY: -11, softness: 4 })
export const lanternLight = flame(0.8, 2, { radius: 105, offsetX: 2, offsetY: -15, softness: 3 })
export const beaconLight = flame(1.1, 4, { radius: 230, color: 0xff8c38, offsetY: -32, softness: 7 })

/** Marks a thing out in the dark. */
export const glimmer = (color: number, radius: number, offsetY = 0): Part =>
  flame(0.7, radius, { color, radius, offsetY, shadows: false })

export const flicker = system('flicker', (world) => {
  const { depth } = world.local(Dusk)
  const sway = world.screen.reducedMotion ? 0 : 0.12
  world.each([Flame, Light], ({ intensity, phase }, light) => {
    const waver = sin(world.tick * 0.47 + phase) * sin(world.tick * 0.17 + phase * 3)
    light.intensity += (intensity * depth * (1 + waver * sway) - light.intensity) * 0.2
  })
})
