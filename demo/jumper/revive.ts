// A second chance for the price of an ad, which is offered only where the page has said that there are ads.
import {
  Box,
  burst,
  children,
  component,
  playMusic,
  playSound,
  scene,
  Text,
  Transform,
  visibleArea,
} from 'kata2d'
import type { Entity, Part, World } from 'kata2d'
import { CREAM, GOLD, INK, LILAC } from './art.js'
import { fireworks } from './effects.js'
import { bounce, Hero, hero } from './hero.js'
import { adIsPending, Portal, watchAd } from './portal.js'
import { JUMP_HEIGHT } from './rules.js'
import type { Result } from './scores.js'
import { fanfare, music } from './sounds.js'
import { Foe, ledge, Ledge } from './things.js'
import { card, line, overlay, plainButton } from './ui.js'

/** Whether the latest fall came with an offer. */
export const Offer = component('Offer', { made: false })

const Choice = component('Choice', { made: false })

/** Call it once for each fall. No two in a row get an offer, so no run is revived twice. */
export function decideOffer(world: World): boolean {
  const offer = world.shared(Offer)
  return (offer.made = world.shared(Portal).ads && !offer.made)
}

/** The sign of a video. It is drawn, because not every device has the emoji. */
function clapperboard(x: number): Part {
  const stripes = [-10, 0, 10].map((at) => [
    Transform({ x: at, rotation: 0.5 }),
    Box({ width: 4, height: 7, color: INK }),
  ])
  return [
    Transform({ x, y: 6 }),
    Box({ width: 34, height: 20, radius: 4, color: CREAM }),
    children([
      Transform({ x: -1, y: -18, rotation: -0.24 }),
      Box({ width: 34, height: 9, radius: 2, color: CREAM }),
      children(...stripes),
    ]),
  ]
}

export function decline(world: World): void {
  if (!adIsPending(world)) finish(world, undefined, false)
}

export function accept(world: World): void {
  if (!world.local(Choice).made) watchAd(world, finish)
}

/** The run's own scene hears the command. */
export function finish(world: World, _request: unknown, earned: unknown): void {
  if (world.local(Choice).made) return
  world.local(Choice).made = true
  world.pop()
  world.command(earned === true ? 'revive' : 'give-up')
}

/** The portals want the way past an ad to come first, and to look just like the way to it. */
export const reviveOffer = scene('revive-offer', {
  ...overlay,
  setup(world, { metres }: Result) {
    world.spawn(
      card(
        line('Keep climbing?', 34, GOLD),
        line(`An ad relights Wick at ${metres} m`, 19, LILAC),
        plainButton({ text: 'No thanks', onClick: decline }),
        [
          plainButton({ text: 'Watch ad', onClick: accept }),
          Text({ offsetX: 22 }),
          children(clapperboard(-76)),
        ],
      ),
    )
  },
})

/** Puts Wick on the lowest ledge in sight, which is made still if it was not, and clears away the foes. */
export function relight(world: World): void {
  const view = visibleArea(world)
  const heightOf = (entity: Entity) => view.y + view.height - world.get(entity, Transform).y
  const [perch] = world
    .find([Ledge])
    .filter((entity) => heightOf(entity) > 100)
    .toSorted((a, b) => heightOf(a) - heightOf(b))
  const { x, y } = world.get(perch, Transform)
  if (world.get(perch, Ledge).kind !== 'still') {
    world.despawn(perch)
    world.spawn(ledge('still', x, y))
  }
  for (const entity of [...world.find([Hero]), ...world.find([Foe])]) world.despawn(entity)
  bounce(world, world.spawn(hero(), Transform({ x, y })), JUMP_HEIGHT, 'blazing')
  world.spawn(burst({ style: fireworks, x, y, z: 3, count: 50 }))
  playSound(world, fanfare)
  playMusic(world, music, { fadeMs: 400 })
}
