import { gzipSync } from 'node:zlib'
import { AnimationFrames, game, scene, Sprite, Transform } from 'kata2d'
import { launch, replay } from 'kata2d/testing'
import jumper from '../demo/jumper/game.js'
import match3 from '../demo/match3/game.js'
import mole from '../demo/mole/game.js'
import platformer from '../demo/platformer/game.js'
import { playJumper } from '../tests/support/jumper.js'
import { follow, playRound } from '../tests/support/match3.js'
import { whack } from '../tests/support/mole.js'
import { playPlatformer } from '../tests/support/platformer-bot.js'

async function playMole(player) {
  await player.tap('Play')
  await whack(player)
}

async function playMatch3(player) {
  await follow(player, 'Play', 'Level 1')
  await playRound(player)
  // About as long as the other games' runs.
  while (player.tick < 3000) {
    const won = player.controls.some(({ label }) => label === 'Next level')
    await follow(player, won ? 'Next level' : 'Try again')
    await playRound(player)
  }
}

async function medianMs(rounds, work) {
  const times = []
  while (times.length < rounds) {
    const start = performance.now()
    await work()
    times.push(performance.now() - start)
  }
  return times.toSorted((a, b) => a - b)[rounds >> 1]
}

const files = { assets: import.meta.dirname }
const rows = {}
for (const [name, demo, play] of [
  ['mole', mole, playMole],
  ['jumper', jumper, (player) => playJumper(player, { metres: 500 })],
  ['match3', match3, playMatch3],
  ['platformer', platformer, playPlatformer],
]) {
  if (!name.includes(process.argv[2] ?? '')) continue
  const player = await launch(demo, files)
  await play(player)
  const text = JSON.stringify(player.recording())
  const seconds = player.recording().ticks / demo.tickRate
  rows[name] = {
    seconds: Math.round(seconds),
    'times real time': Math.round((seconds * 1000) / (await medianMs(5, () => replay(demo, text, files)))),
    'kB gzip for ten minutes': Math.round((gzipSync(text).length * 0.6) / seconds),
  }
}
console.table(rows)

const setup = (world) =>
  Array.from({ length: 10_000 }, (_, x) => world.spawn(Transform({ x }), Sprite, AnimationFrames))
const crowd = await launch(game({ start: scene('crowd', { setup }), width: 480, height: 800 }))
console.log(
  `A snapshot of 10,000 animated sprites: ${(await medianMs(201, () => crowd.snapshot())).toFixed(2)} ms`,
)
