// One second chance in a run, for the price of an ad.
import { ask, component, playSound, scene, service } from 'kata2d'
import type { World } from 'kata2d'
import { GOLD } from './art.js'
import { hitAround } from './damage.js'
import { showShockwave } from './effects.js'
import { Hero, heroPlace } from './hero.js'
import { Run, SECOND } from './rules.js'
import * as sounds from './sounds.js'
import { card, line, overlay, plainButton } from './ui.js'

/** Answers whether the player has earned the reward. */
const rewardedAd = service<undefined, boolean>('rewardedAd', { suspend: true })

/** Two fingers can press in one tick, and only the first counts. */
const Decision = component('Decision', { made: false })

/** `earned` is the service's answer, or the cause of its failure. The run hears the command. */
function finish(world: World, _request: unknown, earned: unknown): void {
  world.pop(reviveOffer)
  world.command(earned === true ? 'revive' : 'give-up')
}

function decide(world: World, watch: boolean): void {
  if (world.local(Decision).made) return
  world.local(Decision).made = true
  if (watch) ask(world, rewardedAd, { onAnswer: finish, onFail: finish })
  else finish(world, undefined, false)
}

export const reviveOffer = scene('revive-offer', {
  ...overlay,
  setup(world) {
    world.spawn(
      card(
        line('Rise again?', 38, GOLD),
        line('An ad brings you back, once', 19),
        plainButton({ text: 'No thanks', onClick: () => decide(world, false) }),
        plainButton({ text: 'Watch ad', onClick: () => decide(world, true) }),
      ),
    )
  },
})

/** Full health, a few safe seconds, and room to move. */
export function revive(world: World): void {
  const run = world.local(Run)
  const hero = world.get(run.hero, Hero)
  run.ended = false
  hero.health = hero.fullHealth
  hero.safeTicks = 3 * SECOND
  hitAround(world, heroPlace(world), 240, { damage: 200, knock: 600 })
  showShockwave(world, heroPlace(world), 240, GOLD)
  playSound(world, sounds.level)
}
