// Times whole headless ticks of the built package: `npm run build && node bench/physics.js [PATTERN]`.
import { cpus } from 'node:os'
import { Body, Collider, game, Gravity, physics, scene, Transform } from '../dist/index.js'
import { launch } from '../dist/src/testing/index.js'
import { SCALING } from './physics-scaling.js'

const COUNTS = [5000, 50_000]
const ROUNDS = 15
const ONLY = new RegExp(process.argv[2] ?? '')
/** Each body has a square of this side to itself. */
const ROOM = 32

function wall(world, x, y, width, height) {
  world.spawn(Transform({ x: x + width / 2, y: y + height / 2 }), Collider({ width, height }))
}

const SCENES = {
  'Boxes and circles that bounce off each other': (world, side) => (index) => {
    if (!index) wall(world, 0, side, side, 8)
    return [
      Body({ velocityX: world.random() * 240 - 120, velocityY: world.random() * 240 - 120, bounce: 1 }),
      Collider(index % 2 ? { radius: 4 } : { width: 8, height: 8 }),
    ]
  },
  'Boxes that walk on floors under gravity': (world, side) => {
    world.local(Gravity).y = 1800
    for (let y = ROOM; y < side + ROOM; y += ROOM)
      for (let x = 0; x < side; x += 256) wall(world, x, y - 2, 256, 4)
    return () => [
      Body({ velocityX: world.random() * 240 - 120 }),
      Collider({ width: 8, height: 8, layer: 2, mask: 1 }),
    ]
  },
}

function start(partsFor, count) {
  const across = Math.ceil(Math.sqrt(count))
  const side = across * ROOM
  const setup = (world) => {
    const parts = partsFor(world, side)
    wall(world, 0, -8, side, 8)
    wall(world, -8, 0, 8, side)
    wall(world, side, 0, 8, side)
    // Shuffled, so that neighbours in the world are not neighbours in memory.
    const places = Array.from({ length: count }, (_, place) => [world.random(), place])
    places.sort((a, b) => a[0] - b[0])
    places.forEach(([, place], index) => {
      const [x, y] = [place % across, Math.floor(place / across)].map((cell) => (cell + 0.5) * ROOM)
      world.spawn(Transform({ x, y }), parts(index))
    })
  }
  return launch(game({ start: scene('bench', { setup }), width: 480, height: 800, use: [physics] }))
}

/** Processor time, which other work on the machine disturbs less than it does the clock. */
async function millisecondsPerTick(player, ticks) {
  const before = process.cpuUsage()
  await player.step(ticks)
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000 / ticks
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

console.log(`Node ${process.version}, ${cpus()[0].model}. A quarter of a tick is 8.3 ms.`)
for (const { name, counts, start: begin } of SCALING.filter((each) => ONLY.test(each.name))) {
  const [few, many] = [await begin(counts[0]), await begin(counts[1])]
  // Both run as many ticks, so that they are compared at the same stage.
  for (const player of [few, many]) await player.step(8)
  const rounds = []
  for (let round = 0; round < ROUNDS; round++)
    rounds.push([await millisecondsPerTick(few, 2), await millisecondsPerTick(many, 2)])
  const [less, more] = [0, 1].map((side) => median(rounds.map((each) => each[side])).toFixed(2))
  const ratio = median(rounds.map(([a, b]) => b / a)).toFixed(1)
  console.log(`${name}: ${counts[0]} in ${less} ms, ${counts[1]} in ${more} ms (×${ratio})`)
}
for (const [name, partsFor] of Object.entries(SCENES).filter(([each]) => ONLY.test(each))) {
  const players = []
  for (const count of COUNTS) players.push(await start(partsFor, count))
  for (const player of players) await player.step(20)
  const times = COUNTS.map(() => [])
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, player] of players.entries())
      times[index].push(await millisecondsPerTick(player, index ? 2 : 4))
  }
  const [few, many] = times.map(median)
  const best = times.map((each) => Math.min(...each).toFixed(1))
  const moving = players.map(({ world }) => {
    const bodies = world.find([Body])
    return bodies.filter((body) => world.get(body, Body).velocityX).length / bodies.length
  })
  if (Math.min(...moving) < 0.75) throw new Error(`${name}: too many have stopped for a fair figure.`)
  console.log(
    `${name}: ${COUNTS[0]} in ${few.toFixed(1)} ms, ${COUNTS[1]} in ${many.toFixed(1)} ms (×${(many / few).toFixed(1)}); at best ${best.join(' and ')} ms`,
  )
}
