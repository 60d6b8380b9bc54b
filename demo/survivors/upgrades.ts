import { component } from 'kata2d'
import type { World } from 'kata2d'

/** The rank of each upgrade in this run. */
export const Ranks = component('Ranks', {
  spark: 1,
  petal: 0,
  moon: 0,
  bell: 0,
  power: 0,
  haste: 0,
  boots: 0,
  magnet: 0,
  heart: 0,
})

export const UPGRADES = {
  spark: { name: 'Sparks', does: 'More bolts at the nearest foe', ranks: 6 },
  petal: { name: 'Petal storm', does: 'Petals fly out all round', ranks: 6 },
  moon: { name: 'Little moons', does: 'One more moon circles you', ranks: 5 },
  bell: { name: 'Bluebell', does: 'A toll throws the horde back', ranks: 5 },
  power: { name: 'Starlight', does: 'Everything hits harder', ranks: 5 },
  haste: { name: 'Quick hands', does: 'Spells come more often', ranks: 4 },
  boots: { name: 'Light boots', does: 'Run faster', ranks: 3 },
  magnet: { name: 'Dew charm', does: 'Draw dew from further off', ranks: 3 },
  heart: { name: 'Stout heart', does: 'Heal, and hold more health', ranks: Infinity },
} as const

export type Upgrade = keyof typeof UPGRADES

/** Up to three upgrades that have a rank left to gain. */
export function drawUpgrades(world: World): Upgrade[] {
  const ranks = world.local(Ranks)
  const open = (Object.keys(UPGRADES) as Upgrade[]).filter((key) => ranks[key] < UPGRADES[key].ranks)
  return [0, 1, 2].flatMap(() => open.splice(Math.floor(world.random() * open.length), 1))
}
