import { Accessible, AnimationFrames, component, HitArea, OnClick, Sprite, system, Transform } from 'kata2d'
import type { Entity, Part, World } from 'kata2d'
import { moles } from './art.js'
import { showWhack } from './effects.js'

type Pose = 'rising' | 'up' | 'hiding' | 'dazed'

export const Hole = component('Hole', { state: 'empty' as Pose | 'empty', golden: false, ticksLeft: 0 })

export const Round = component('Round', { score: 0, lives: 3, moles: 0, nextMoleTick: 20 })

export function hole(x: number, y: number, number: number): Part {
  return [
    Transform({ x, y }),
    Hole,
    Accessible({ label: `Hole ${number}` }),
    Sprite({ sheet: moles }),
    AnimationFrames({ clip: 'empty', onFinish: settle }),
    HitArea({ width: 130, height: 140 }),
    OnClick({ run: whack, immediate: true }),
  ]
}

function show(world: World, entity: Entity, state: Pose | 'empty'): void {
  const own = world.get(entity, Hole)
  own.state = state
  world.get(entity, AnimationFrames).clip =
    state === 'empty' ? state : `${own.golden ? 'golden' : 'brown'} ${state}`
}

/** Runs when a clip ends. */
function settle(world: World, entity: Entity): void {
  const { state } = world.get(entity, Hole)
  if (state === 'rising') show(world, entity, 'up')
  else if (state === 'dazed' || state === 'hiding') show(world, entity, 'empty')
}

function whack(world: World, entity: Entity): void {
  const { state, golden } = world.get(entity, Hole)
  const points = state !== 'rising' && state !== 'up' ? 0 : golden ? 5 : 1
  showWhack(world, world.get(entity, Transform), points)
  if (!points) return
  world.local(Round).score += points
  show(world, entity, 'dazed')
}

/** Each mole comes a little sooner than the last, and stays a little less. */
export const releaseMoles = system('release-moles', (world) => {
  const round = world.local(Round)
  const empty = world.find([Hole]).filter((entity) => world.get(entity, Hole).state === 'empty')
  if (world.tick < round.nextMoleTick || !empty.length) return
  const pace = 1 / (1 + round.moles++ / 30)
  const entity = empty[Math.floor(world.random() * empty.length)]
  const golden = round.moles > 3 && world.random() < 0.15
  world.add(entity, Hole({ golden, ticksLeft: Math.round(12 + (golden ? 24 : 48) * pace) }))
  show(world, entity, 'rising')
  round.nextMoleTick = world.tick + 4 + (20 + 20 * world.random()) * pace
})

/** A brown mole that gets away costs a life. A golden one is only a chance missed. */
export const hideMoles = system('hide-moles', (world) => {
  world.each([Hole], (own, entity) => {
    if (own.state !== 'up' || --own.ticksLeft > 0) return
    if (!own.golden) world.local(Round).lives--
    show(world, entity, 'hiding')
  })
})
