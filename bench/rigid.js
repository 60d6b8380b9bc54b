// Times the state of rigid bodies in the built package: `npm run build && node bench/rigid.js`.
import { cpus } from 'node:os'
import { Collider, game, Gravity, scene, Transform } from '../dist/index.js'
import { launch } from '../dist/src/testing/index.js'
import { RigidBody, rigidBodies } from '../dist/systems/rigid/index.js'

const ROUNDS = 301

/** A pile that is ten bodies wide for every hundred. */
const pileOf = (count, canSleep) =>
  scene('pile', {
    setup(world) {
      const across = count / 10
      const corners = [
        [0, -500],
        [0, 0],
        [across * 22, 0],
        [across * 22, -500],
      ]
      world.local(Gravity).y = 1000
      world.spawn(Collider({ chain: true, points: corners.map(([x, y]) => ({ x, y })) }))
      for (let i = 0; i < count; i++)
        world.spawn(
          Transform({ x: (i % across) * 22 + 10 + (i % 3), y: -11 - Math.floor(i / across) * 22 }),
          Collider(i % 2 ? { radius: 9 } : { width: 18, height: 18 }),
          RigidBody({ canSleep, angularDamping: 2 }),
        )
    },
  })

async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

console.log(`Node ${process.version}, ${cpus()[0].model}. Median milliseconds.`)
const table = {}
for (const [count, canSleep] of [
  [50, false],
  [500, false],
  [500, true],
]) {
  const player = await launch(
    game({ start: pileOf(count, canSleep), width: 480, height: 800, use: [rigidBodies] }),
  )
  await player.step(600)
  const times = { tick: [], snapshot: [], 'restore and tick': [] }
  for (let round = 0; round < ROUNDS; round++) {
    let snapshot
    times.tick.push(await timed(() => player.step()))
    times.snapshot.push(await timed(() => (snapshot = player.snapshot())))
    await player.step()
    times['restore and tick'].push(await timed(() => (player.restore(snapshot), player.step())))
  }
  const median = (all) => +all.toSorted((a, b) => a - b)[ROUNDS >> 1].toPrecision(2)
  table[`${count} ${canSleep ? 'asleep' : 'awake'}`] = Object.fromEntries(
    Object.entries(times).map(([name, all]) => [name, median(all)]),
  )
}
console.table(table)
