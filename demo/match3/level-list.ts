import {
  Accessible,
  Box,
  button,
  children,
  ClipArea,
  Line,
  repeat,
  ScrollList,
  scrollList,
  scrollTo,
  system,
} from 'kata2d'
import {
  timeline,
  Transform,
  tween,
  type Click,
  type Entity,
  type Handler,
  type Part,
  type World,
} from 'kata2d'
import { INK, lanterns } from './art.js'
import { furthestLevel, levelCount, Progress } from './progress.js'
import { at, label, scaled, star } from './ui.js'
import { say } from './words.js'

const PLACES = [-162, -54, 54, 162]
const PER_ROW = PLACES.length
const CORD = 0xc79a5b
const HEADER = 88

/** How far the string has sagged at a distance from its middle. */
const sag = (x: number) => -42 - (x * x) / 2200

function breathe(world: World, entity: Entity): Part {
  const breath = tween(entity, scaled(1.12), { durationTicks: 16, ease: 'inOutSine', yoyo: true })
  if (!world.screen.reducedMotion) timeline(world, repeat(Infinity, breath))
  return null
}

function lantern(world: World, number: number, x: number, onClick: Handler<Click>): Part {
  const stars = world.shared(Progress).stars[number - 1] ?? 0
  const locked = number > furthestLevel(world)
  const next = !locked && !stars
  const name = say(world, 'level', number) + (stars ? `, ${say(world, 'starCount', stars)}` : '')
  return [
    button({
      x,
      text: `${number}`,
      sheet: lanterns,
      frames: [locked ? 0 : next ? 2 : 1],
      disabled: locked,
      onClick,
    }),
    Accessible({ label: name, autofocus: number === furthestLevel(world) }),
    label(27, next ? 0x7a1f12 : 0xffffff),
    stars > 0 &&
      children(
        ...[0, 1, 2].map((index) => [at(index * 27 - 27, index === 1 ? 44 : 38, 0.5), star(index < stars)]),
      ),
    next && breathe,
  ]
}

/** One row of the list: a string of lanterns, each a level. */
export function lanternRow(world: World, row: number, open: (number: number) => Handler<Click>): Part {
  const string = Array.from({ length: 12 }, (_, index) => {
    const x = index * 40 - 240
    return [at(x, sag(x)), Line({ toX: 40, toY: sag(x + 40) - sag(x), thickness: 2, color: CORD })]
  })
  const cords = PLACES.map((x) => [
    at(x, sag(x)),
    Line({ toX: 0, toY: -32 - sag(x), thickness: 2, color: CORD }),
  ])
  const levels = PLACES.map((x, index) => {
    const number = row * PER_ROW + index + 1
    return lantern(world, number, x, open(number))
  })
  return children(...string, ...cords, ...levels)
}

export function spawnLevelList(world: World, row: (world: World, index: number) => Part): void {
  // A shade between two posts, which the strings hang from.
  world.spawn(at(240, 400), Box({ width: 480, height: 8000, color: INK, alpha: 0.6 }))
  for (const x of [-3, 483]) world.spawn(at(x, 400), Box({ width: 6, height: 8000, color: CORD }))
  const count = levelCount(world) / PER_ROW
  const list = world.spawn(
    scrollList({ label: say(world, 'levels'), x: 240, width: 480, height: 0, count, rowSize: 140, row }),
  )
  fitLevelList.run(world)
  scrollTo(world, list, { index: Math.floor((furthestLevel(world) - 1) / PER_ROW), instant: true })
}

/** The list takes all the height under the header. */
export const fitLevelList = system('fit-level-list', (world) => {
  const { y, height, insetTop } = world.screen
  world.each([Transform, ClipArea, ScrollList], (transform, clip) => {
    clip.height = height - insetTop - HEADER
    transform.y = y + height - clip.height / 2
  })
})
