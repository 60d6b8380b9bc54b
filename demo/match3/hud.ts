import {
  Accessible,
  Box,
  children,
  component,
  despawn,
  handler,
  ProgressBar,
  progressBar,
  ScreenFixed,
} from 'kata2d'
import { Sprite, system, Text, timeline, Transform, tween, type Part, type Point, type World } from 'kata2d'
import { GOLD, iconOf, INK, MIST } from './art.js'
import { levelOf } from './progress.js'
import { Round } from './round.js'
import { isWon, targetsOf, type Collectable, type Goals, type Target } from './rules/goals.js'
import { at, framed, label, scaled, sign, star } from './ui.js'
import { placeOf, Z } from './view.js'
import { Phrase, type Word } from './words.js'

export const MovesLabel = component('MovesLabel')
export const GoalLabel = component('GoalLabel', { target: 'score' as Target })
export const GoalIcon = component('GoalIcon', { target: 'score' as Target })
export const ScoreLabel = component('ScoreLabel', { shown: 0 })
export const ScoreStar = component('ScoreStar', { score: 0 })

const BAR = { x: 298, y: 222, width: 300 }

/** Each goal's icon, with what is left of it underneath. */
export function goalRow(goals: Goals, { x, y }: Point): Part[] {
  return targetsOf(goals).flatMap((target, index, { length }) => {
    const across = x + (index - (length - 1) / 2) * 70
    return [
      target === 'score'
        ? [at(across, y - 15), label(26, GOLD), Phrase({ word: 'scoreGoal' })]
        : [at(across, y - 15, 0.85), Sprite(iconOf(target)), GoalIcon({ target })],
      [at(across, y + 26), label(24), Text({ text: `${goals[target]}` }), GoalLabel({ target })],
    ]
  })
}

function tipFor(level: number, goals: Goals): Word {
  if (level === 1) return 'tipSwap'
  if (goals.cake) return 'tipCake'
  if (goals.rock) return 'tipRock'
  if (goals.ice) return 'tipIce'
  if (level === 2) return 'tipGems'
  return goals.score && level % 2 ? 'tipScore' : level < 8 ? 'tipSpecial' : 'tipCombine'
}

export function spawnHud(world: World): void {
  const { level, goals } = world.local(Round)
  const [two, three] = levelOf(world, level).stars
  const note = Accessible({ role: 'note' })
  const items: Part[] = [
    [at(240, 44), sign(34), Phrase({ word: 'level', number: level }), note],
    [framed(136, 116), at(76, 140)],
    [at(76, 111), label(18, MIST), Phrase({ word: 'moves' })],
    [at(76, 153), label(48), MovesLabel],
    [framed(324, 116), at(310, 140)],
    ...goalRow(goals, { x: 310, y: 140 }),
    [at(240, BAR.y), Box({ width: 456, height: 38, radius: 19, color: INK, alpha: 0.75 })],
    [at(76, BAR.y), label(24, GOLD), ScoreLabel],
    [progressBar({ ...BAR, height: 12, label: 'score' }), Phrase({ word: 'score' })],
    ...[0, two, three].map((score, index) => [
      at(BAR.x + ((index - 1) * BAR.width) / 2, BAR.y - 1, 0.55),
      star(false),
      ScoreStar({ score }),
    ]),
    [at(240, 756), sign(19), Text({ width: 456, maxLines: 1 }), Phrase({ word: tipFor(level, goals) }), note],
  ]
  world.spawn(ScreenFixed, children(...items))
  showRound.run(world)
}

export const showRound = system('show-round', (world) => {
  const { level, moves, goals, score } = world.local(Round)
  world.each([Text, MovesLabel], (text) =>
    Object.assign(text, { text: `${moves}`, color: moves > 5 || isWon(goals) ? 0xffffff : 0xff7a85 }),
  )
  world.each([Text, GoalLabel], (text, { target }) => {
    Object.assign(text, goals[target] ? { text: `${goals[target]}` } : { text: '✓', color: 0x6dffa8 })
  })
  world.each([Text, ScoreLabel], (text, counter) => {
    counter.shown += Math.ceil((score - counter.shown) / 4)
    text.text = `${counter.shown}`
    // The second star is halfway along the bar.
    const [two, three] = levelOf(world, level).stars
    const share = counter.shown < two ? counter.shown / two : 1 + (counter.shown - two) / (three - two)
    world.each([ProgressBar], (bar) => (bar.value = Math.min(1, share / 2)))
    world.each([Sprite, ScoreStar], (sprite, need, entity) => {
      // The first star is for meeting the goals.
      if (sprite.frame === 1 || (need.score ? counter.shown < need.score : !isWon(goals))) return
      sprite.frame = 1
      timeline(world, tween(entity, scaled(0.9), { durationTicks: 5, ease: 'outQuad', yoyo: true }))
    })
  })
})

/** Something that a goal wants flies from the board to its icon. */
export const collect = handler('collect', (cell: number, target: Collectable) => (world) => {
  const icon = world.find([GoalIcon]).find((entity) => world.get(entity, GoalIcon).target === target)!
  const { x, y } = world.get(icon, Transform)
  const flier = world.spawn(ScreenFixed, Transform({ ...placeOf(cell), z: Z.words }), Sprite(iconOf(target)))
  timeline(world, tween(flier, Transform({ x }), { durationTicks: 14, ease: 'inOutQuad' }))
  timeline(world, [
    tween(flier, [Transform({ y }), scaled(0.7)], { durationTicks: 14, ease: 'inBack' }),
    despawn(flier),
    tween(icon, scaled(1.1), { durationTicks: 2 }),
    tween(icon, scaled(0.85), { durationTicks: 4 }),
  ])
})
