import { button, children, playSound, scene, Sprite, system, Text, Transform } from 'kata2d'
import type { Part, World } from 'kata2d'
import { GOLD, items, ITEMS, MINT } from './art.js'
import { healHero, Hero } from './hero.js'
import { dewForLevel, Run } from './rules.js'
import * as sounds from './sounds.js'
import { card, FONT, line, overlay, SLATE, words } from './ui.js'
import { drawUpgrades, Ranks, UPGRADES, type Upgrade } from './upgrades.js'

interface Offer {
  readonly upgrade: Upgrade
  /** The rank that the hero has now. */
  readonly rank: number
}

function choice({ upgrade, rank }: Offer): Part {
  const { name, does } = UPGRADES[upgrade]
  const left = Text({ align: 'left', width: 280, maxLines: 1 })
  return [
    button({
      label: name,
      width: 390,
      height: 96,
      color: SLATE,
      command: upgrade,
      onClick: (world) => world.pop(levelUp),
    }),
    children(
      [Transform({ x: -148, scaleX: 2, scaleY: 2 }), Sprite({ sheet: items, frame: ITEMS[upgrade] })],
      [Transform({ x: -100, y: -16 }), words(name, 23), left],
      [Transform({ x: -100, y: 18 }), Text({ text: does, size: 17, font: FONT, color: 0xc8d4ff }), left],
      [
        Transform({ x: 178, y: -16 }),
        words(rank ? `${rank} → ${rank + 1}` : 'New', 16, rank ? MINT : GOLD),
        Text({ align: 'right' }),
      ],
    ),
  ]
}

/** The choice reaches the run as a command, which is the upgrade's key. */
const levelUp = scene('level-up', {
  ...overlay,
  setup(world, { level, offers }: { level: number; offers: readonly Offer[] }) {
    playSound(world, sounds.level, { outlast: true })
    world.spawn(card(line(`Level ${level}`, 38, GOLD), ...offers.map(choice)))
  },
})

export const offerUpgrades = system('offer-upgrades', (world) => {
  const run = world.local(Run)
  if (run.ended || !world.onTop || run.dew < dewForLevel(run.level)) return
  run.dew -= dewForLevel(run.level++)
  run.choosing = true
  const offers = drawUpgrades(world).map((upgrade) => ({ upgrade, rank: world.local(Ranks)[upgrade] }))
  world.push(levelUp, { level: run.level, offers })
})

/** Two fingers can choose in one tick, and only the first counts. */
export function takeUpgrade(world: World, upgrade: Upgrade): void {
  const run = world.local(Run)
  if (!run.choosing) return
  run.choosing = false
  world.local(Ranks)[upgrade]++
  if (upgrade !== 'heart') return
  world.get(run.hero, Hero).fullHealth += 20
  healHero(world, 60)
}
