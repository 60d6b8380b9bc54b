// Times a tick with 20,000 live particles, in Node. Run `npm run build` first.
import { Emitter, game, particles, particleStyle, scene, Transform } from '../dist/index.js'
import { launch } from '../dist/src/testing/index.js'

const LIFE = 40
const ROUNDS = 200

/** The mean processor time, collection included, which other work on the machine disturbs less than a clock. */
async function meanMs(work) {
  const start = process.cpuUsage()
  for (let round = 0; round < ROUNDS; round++) await work()
  const { user, system } = process.cpuUsage(start)
  return +((user + system) / 1000 / ROUNDS).toFixed(2)
}

for (const [emitters, faceMotion] of [
  [1, false],
  [100, false],
  [1, true],
]) {
  const style = particleStyle({
    lifeTicks: LIFE,
    gravity: 180,
    dragPerTick: 0.02,
    spin: [-6, 6],
    sizeOverLife: [1, 0],
    colorOverLife: [0xffff00, 0xff0000],
    faceMotion,
  })
  const setup = (world) => {
    for (let x = 0; x < emitters; x++)
      world.spawn(Transform({ x }), Emitter({ style, perTick: 20_000 / LIFE / emitters }))
  }
  const player = await launch(
    game({ start: scene('main', { setup }), width: 480, height: 800, use: [particles] }),
  )
  await player.step(LIFE * 3)
  console.log({
    emitters,
    faceMotion,
    tickMs: await meanMs(() => player.step()),
    snapshotMs: await meanMs(() => player.snapshot()),
    hashMs: await meanMs(() => player.hash()),
  })
}
