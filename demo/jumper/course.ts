// Builds the course just ahead of the camera, and clears it away behind.
import { component, lerp, system, Transform, visibleArea, type World } from 'kata2d'
import { GROUND, HARDEST_METRES, JUMP_HEIGHT, MAX_GAP, METRE, WIDTH } from './rules.js'
import { drum, foe, ledge, Passing, patrol, star, type LedgeKind } from './things.js'

/** Where the last ledge is, and the heights past which the next foe and the next drum are due. */
const Course = component('Course', {
  x: WIDTH / 2,
  y: GROUND,
  foeY: GROUND - 80 * METRE,
  drumY: GROUND - 35 * METRE,
})

const LEFT = 62
const RIGHT = WIDTH - LEFT

const between = (world: World, low: number, high: number) => lerp(low, high, world.random())

/** From 0 on the ground to 1. */
const hardness = (world: World) => Math.min(1, (GROUND - world.local(Course).y) / METRE / HARDEST_METRES)

/** Every ledge is made here, within one jump of the last. */
function addLedge(world: World, kind: LedgeKind, x: number): void {
  const course = world.local(Course)
  const hard = hardness(world)
  course.x = x
  course.y -= Math.round(between(world, lerp(80, 140, hard), lerp(105, MAX_GAP, hard)))
  const farSide = x < WIDTH / 2 ? RIGHT : LEFT
  const entity = world.spawn(ledge(kind, x, course.y))
  if (kind === 'flying') patrol(world, entity, farSide, lerp(60, 125, hard))
}

/** A place to one side of the last ledge. Higher up, it is further off. */
function nextX(world: World): number {
  const { x } = world.local(Course)
  const step = between(world, 70, lerp(170, 260, hardness(world))) * (world.random() < 0.5 ? -1 : 1)
  const fits = (place: number) => place >= LEFT && place <= RIGHT
  return [x + step, x - step].find(fits) ?? (x < WIDTH / 2 ? RIGHT : LEFT)
}

function addStep(world: World): void {
  const course = world.local(Course)
  const hard = hardness(world)
  const roll = world.random()
  const odds = Math.min(hard * 4, 0.2 + hard * 0.2)
  addLedge(world, roll < odds ? 'flying' : roll < odds * 2 ? 'ice' : 'still', nextX(world))
  if (world.random() < 0.3) world.spawn(star(between(world, LEFT, RIGHT), course.y - 48))
}

function addDrum(world: World): void {
  const course = world.local(Course)
  addLedge(world, 'still', nextX(world))
  world.spawn(drum(course.x + between(world, -22, 22), course.y))
  for (const rise of [420, 490, 560]) world.spawn(star(course.x, course.y - rise))
  course.drumY = course.y - between(world, 100, 170) * METRE
}

/**
 * A foe is always too high to touch from a still ledge below it, where the player can wait and watch. The way
 * past it is up one side, on still ledges. A cloud keeps to the other side, and a moth comes and goes.
 */
function addFoe(world: World): void {
  const course = world.local(Course)
  const hard = hardness(world)
  addLedge(world, 'still', nextX(world))
  const y = course.y - JUMP_HEIGHT - 90
  const [near, far] = world.random() < 0.5 ? [LEFT, RIGHT] : [RIGHT, LEFT]
  const across = (share: number) => lerp(near, far, share)
  if (hard > 0.2 && world.random() < 0.6) {
    patrol(world, world.spawn(foe('moth', far, y)), near, lerp(70, 130, hard))
  } else {
    patrol(world, world.spawn(foe('cloud', across(0.9), y)), across(0.6), 40)
    for (const share of [0.65, 0.85]) world.spawn(star(across(share), y - 80))
  }
  while (course.y > y - 30) addLedge(world, 'still', across(between(world, 0, 0.25)))
  course.foeY = course.y - between(world, 0.6, 1.4) * lerp(60, 30, hard) * METRE
}

export const buildCourse = system('build-course', (world) => {
  const course = world.local(Course)
  const view = visibleArea(world)
  while (course.y > view.y - 100) {
    if (course.y < course.foeY) addFoe(world)
    else if (course.y < course.drumY) addDrum(world)
    else addStep(world)
  }
  world.each([Transform, Passing], ({ y }, _, entity) => {
    if (y > view.y + view.height + 40) world.despawn(entity)
  })
})
