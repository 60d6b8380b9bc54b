// How the time of a tick grows at ten times the size, in the open and with everything heaped in one corner.
import {
  Body,
  Collider,
  collidersIn,
  CrowdMember,
  crowds,
  game,
  nearest,
  raycast,
  scene,
  system,
  Transform,
} from '../dist/index.js'
import { launch } from '../dist/src/testing/index.js'

/** In the open, each has a square of this side to itself. A heap is in a square of this side, however many it holds. */
const ROOM = 24

/** Where they start. A heap is put back before each tick, so that it has no time to spread. */
function placesOf(world, count, heaped) {
  const side = heaped ? ROOM : Math.sqrt(count) * ROOM
  return Array.from({ length: count }, () => ({ x: 8 + world.random() * side, y: 8 + world.random() * side }))
}

function lookAndStep(world, heaped) {
  world.each([Transform, Collider], (at, { radius }, entity) => {
    if (!radius) return
    const { x, y } = at
    const found = nearest(world, { x, y }, { ignore: entity, mask: 2 })
    // In a heap these would meet everything, and an answer cannot cost less than its length.
    if (!heaped) {
      collidersIn(world, { x, y, radius: 16 })
      raycast(world, { x, y }, { x: x + 60, y: y + 30 })
    }
    at.x += Math.sign(x - found.x) + world.random() - 0.5
    at.y += Math.sign(y - found.y) + world.random() - 0.5
  })
}

const KINDS = {
  Bodies: {
    parts: (world) =>
      Body({ velocityX: world.random() * 120 - 60, velocityY: world.random() * 120 - 60, bounce: 1 }),
  },
  'A crowd': { parts: (_, target) => CrowdMember({ target }) },
  'Queries between moves': { parts: () => [], act: lookAndStep },
}

function start({ parts, act }, count, heaped) {
  let places
  function setup(world) {
    world.spawn(Transform({ x: -4, y: 4000 }), Collider({ width: 8, height: 8016 }))
    world.spawn(Transform({ x: 4000, y: -4 }), Collider({ width: 8016, height: 8 }))
    const corner = world.spawn(Transform)
    places = placesOf(world, count, heaped)
    for (const place of places)
      world.spawn(Transform(place), Collider({ radius: 6, layer: 2 }), parts(world, corner))
  }
  const play = system('play', (world) => {
    let next = 0
    if (heaped)
      world.each([Transform, Collider], (at, { radius }) => radius && Object.assign(at, places[next++]))
    act?.(world, heaped)
  })
  return launch(
    game({ start: scene('bench', { setup, systems: [play] }), width: 480, height: 800, use: [crowds] }),
  )
}

/** Each case starts one game at a size, and has the two sizes to compare. */
export const SCALING = Object.entries(KINDS).flatMap(([name, kind]) => [
  { name: `${name}, in the open`, counts: [1000, 10_000], start: (count) => start(kind, count, false) },
  { name: `${name}, in a heap`, counts: [200, 2000], start: (count) => start(kind, count, true) },
])
