import { component } from 'kata2d'

/** Collision layers. Tiles are in the first. */
export const [GROUND, HERO, ENEMY, SPIKES, PICKUP] = [1, 2, 4, 8, 16]

export const HEARTS = 3
export const GEMS = 3

export interface Result {
  readonly gems: number
  readonly acorns: number
  readonly seconds: number
}

/** Saved: the best of each figure, for each level that has been finished. */
export const Progress = component('Progress', { best: [] as readonly Result[] })

/** Saved. */
export const Settings = component('Settings', { shake: true })

/** One attempt at a level. */
export const Attempt = component('Attempt', {
  hearts: HEARTS,
  acorns: 0,
  gems: 0,
  /** The last lantern that was lit, or the start. */
  returnX: 0,
  returnY: 0,
  /** The height of the water's surface. */
  waterY: 0,
})
