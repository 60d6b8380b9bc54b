// Bots play each demo game for an hour, wandering through its menus between rounds.
import assert from 'node:assert/strict'
import { launch } from 'kata2d/testing'
import jumper from '../../demo/jumper/game.js'
import match3 from '../../demo/match3/game.js'
import mole from '../../demo/mole/game.js'
import platformer from '../../demo/platformer/game.js'
import { dice } from '../support/games.js'
import { climbAndFall } from '../support/jumper.js'
import { playRound } from '../support/match3.js'
import { liveBytes } from '../support/memory.js'
import { whack } from '../support/mole.js'
import { playLevel } from '../support/platformer-bot.js'

/** The gap between rewind snapshots doubles with the run's length, so at each of these there are as many. */
const MINUTES = [7.5, 15, 30, 60]
/** What may be gained after the second of them: the recording, compiled code and later, bigger levels. */
const ALLOWED_MB = 8

async function playAnHour(game, playOnce) {
  const player = await launch(game, { assets: import.meta.dirname })
  const roll = dice(1)
  const marks = []
  const { step } = player
  player.step = async (ticks) => {
    await step.call(player, ticks)
    if (!(player.tick >= MINUTES[marks.length] * 60 * game.tickRate)) return
    // These logs are the test's, and a page has none.
    for (const log of [player.sounds, player.commands, player.announcements, player.requests]) log.length = 0
    marks.push({ tick: player.tick, hash: player.hash(), mb: (await liveBytes()) / 1e6 })
  }
  let [rounds, played] = [0, 0]
  while (marks.length < MINUTES.length) {
    await player.settle()
    if (/^(play|level-\d)$/.test(player.scenes.at(-1))) {
      const { tick } = player
      // A bot that is stuck starts again, as a player would.
      await playOnce(player).catch(async (error) => {
        if (!error.message.startsWith('The bot is stuck')) throw error
        await player.press('Escape')
      })
      rounds++
      played += player.tick - tick
    } else {
      const shown = player.controls.filter((each) => each.shown && each.operable && !each.disabled)
      const { x, y, width, height } = shown[roll(shown.length)]?.shown ?? player.world.screen
      await player.tap({ x: x + width / 2, y: y + height / 2 })
    }
    await player.step(5)
  }
  const row = {
    rounds,
    '% in play': Math.round((played * 100) / player.tick),
    ...Object.fromEntries(marks.map(({ mb }, index) => [`MB, ${MINUTES[index]} min`, +mb.toFixed(1)])),
    'recording, kB': Math.round(JSON.stringify(player.recording()).length / 1000),
  }
  for (const { tick, hash } of marks.toReversed()) {
    await player.seek(tick)
    assert.equal(player.hash(), hash, `A seek to tick ${tick} differs.`)
  }
  return { ...row, steady: marks.at(-1).mb < marks[1].mb + ALLOWED_MB }
}

for (const [name, game, playOnce] of [
  ['mole', mole, whack],
  ['jumper', jumper, (player) => climbAndFall(player, 300)],
  ['match3', match3, playRound],
  ['platformer', platformer, playLevel],
]) {
  if (!name.includes(process.argv[3] ?? '')) continue
  const row = await playAnHour(game, playOnce)
  console.table({ [name]: row })
  if (!row.steady) process.exitCode = 1
}
