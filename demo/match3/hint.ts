import {
  component,
  despawn,
  handler,
  lerp,
  repeat,
  Sprite,
  timeline,
  together,
  Transform,
  tween,
  wait,
} from 'kata2d'
import type { Step, World } from 'kata2d'
import { GOLD, light, LIGHT } from './art.js'
import { Round } from './round.js'
import { bestMove } from './rules/goals.js'
import { scaled } from './ui.js'
import { homeOf, pieceAt, placeOf, Shows, Z } from './view.js'
import { Settings } from './words.js'

export const HintGlow = component('HintGlow', { cell: 0 })

/** The first level, which has to teach the game, hints sooner. */
export function scheduleHint(world: World): void {
  const round = world.local(Round)
  round.hint = timeline(world, [wait(round.level === 1 ? 60 : 150), repeat(Infinity, [nudge(), wait(40)])])
}

/** The two pieces of a good move light up, and lean toward each other twice. */
export const nudge = handler('nudge', () => (world): Step => {
  if (!world.shared(Settings).hints) return null
  const { board, goals } = world.local(Round)
  const move = bestMove(board, goals)
  const leans = move.map((cell, index) => {
    const [from, to] = [homeOf(cell), homeOf(move[1 - index])]
    const lean = Transform({ x: lerp(from.x, to.x, 0.2), y: lerp(from.y, to.y, 0.2) })
    const glow = world.spawn(
      Transform({ ...placeOf(cell), z: Z.ice }),
      scaled(2),
      Sprite({ sheet: light, frame: LIGHT.glow, tint: GOLD, alpha: 0, blend: 'add' }),
      HintGlow({ cell }),
    )
    return [
      together([
        repeat(2, tween(pieceAt(world, cell), lean, { durationTicks: 7, ease: 'inOutSine', yoyo: true })),
        tween(glow, Sprite({ alpha: 1 }), { durationTicks: 16, ease: 'outCubic', yoyo: true }),
      ]),
      despawn(glow),
    ]
  })
  return together(leans)
})

export function hideHint(world: World): void {
  world.despawn(world.local(Round).hint)
  for (const glow of world.find([HintGlow])) world.despawn(glow)
  world.each([Transform, Shows], (transform, { cell }) => Object.assign(transform, homeOf(cell)))
}
