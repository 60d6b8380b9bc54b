import { burst, CrowdMember, Layer, playSound, scene, shake, system, timeline, wait } from 'kata2d'
import type { World } from 'kata2d'
import { GOLD, MINT, ROSE } from './art.js'
import { Best, bestText, recordBest, resultOf, type Result } from './best.js'
import { fireworks, showShockwave } from './effects.js'
import { Enemy } from './enemies.js'
import { Hero, heroPlace } from './hero.js'
import { reviveOffer } from './revive.js'
import { clockText, ORDER, Run, SECOND } from './rules.js'
import * as sounds from './sounds.js'
import { card, goldButton, line, overlay, plainButton } from './ui.js'

const resultScene = (name: string, title: string, color: number) =>
  scene(name, {
    ...overlay,
    setup(world, { seconds, kills, level }: Result) {
      world.spawn(
        card(
          line(title, 38, color),
          line(clockText(seconds), 60),
          line(`Level ${level} · ${kills} banished`, 22),
          line(bestText(world), 17, MINT),
          goldButton({ text: 'Play again', command: 'play' }),
          plainButton({ text: 'Menu', command: 'menu' }),
        ),
      )
    },
  })

const gameOver = resultScene('game-over', 'Overgrown', ROSE)
const victory = resultScene('victory', 'Dawn breaks!', GOLD)

export function showResult(world: World): void {
  recordBest(world)
  world.push(world.local(Run).won ? victory : gameOver, resultOf(world))
}

function celebrate(world: World): void {
  world.each([CrowdMember, Enemy], (member) => Object.assign(member, { steering: 'flee', speed: 200 }))
  world.spawn(burst({ style: fireworks, ...heroPlace(world), count: 200 }), Layer({ order: ORDER.numbers }))
  showShockwave(world, heroPlace(world), 400, GOLD)
  shake(world, { strength: 12, durationTicks: 20 })
}

/** A shot that was still in the air can turn a fall into a win. */
function conclude(world: World): void {
  const run = world.local(Run)
  if (run.won) world.shared(Best).wins++
  if (run.won || run.reviveOffered) return showResult(world)
  run.reviveOffered = true
  world.push(reviveOffer)
}

export const endRun = system('end-run', (world) => {
  const run = world.local(Run)
  if (run.ended || (!run.won && world.get(run.hero, Hero).health > 0)) return
  run.ended = true
  recordBest(world)
  playSound(world, run.won ? sounds.win : sounds.lose, { outlast: true })
  if (run.won) celebrate(world)
  timeline(world, [wait(run.won ? 2 * SECOND : SECOND / 2), conclude])
})
