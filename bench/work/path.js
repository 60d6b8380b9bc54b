// Maps, and the searches to make on each. The answer to a search is the length of its path, to three places.
import { seeded } from './screen.js'

const [SIDE, SEARCHES] = [192, 400]

/** Rooms with doors and pillars. Every room has a door in two of its walls, so all are joined. */
function generated(seed, room) {
  const random = seeded(seed)
  const roll = (limit) => Math.floor(random() * limit)
  const walls = Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: SIDE }, (__, x) => +!(x % room && y % room)),
  )
  for (let top = 0; top < SIDE; top += room) {
    for (let left = 0; left < SIDE; left += room) {
      walls[top][left + 1 + roll(room - 1)] = walls[top + 1 + roll(room - 1)][left] = 0
      for (let pillars = room / 2; pillars--;)
        walls[top + 2 + 2 * roll(room / 2 - 2)][left + 2 + 2 * roll(room / 2 - 2)] = 1
    }
  }
  const openCell = () => ({ x: 1 + 2 * roll(SIDE / 2), y: 1 + 2 * roll(SIDE / 2) })
  return { walls, searches: Array.from({ length: SEARCHES }, () => ({ from: openCell(), to: openCell() })) }
}

const given = await (await fetch('/grids.json')).json()

export const maps = given.length ? given : [generated(3, 16), generated(4, 48)]

const random = seeded(7)
const all = maps.flatMap(({ searches }, map) => searches.map((search) => ({ map, ...search })))

export const nextSearch = () => all[Math.floor(random() * all.length)]

export const answerOf = (length) => Math.round(length * 1000) / 1000
