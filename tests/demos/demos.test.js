// The tools that a user has, on the demo games and the gallery. KATA2D_SOAK=10 plays ten times as long, on more seeds.
import { Body, Text, Transform } from 'kata2d'
import { checkDeterminism, expectScreenshot, launch, monkey } from 'kata2d/testing'
import { describe, expect, test } from 'vitest'
import penguins from '../../demo/arena/game.js'
import fiveMoreMinutes from '../../demo/catapult/game.js'
import { play as slingLevel } from '../../demo/catapult/scenes.js'
import { Round as SlingRound } from '../../demo/catapult/state.js'
import { exhibits } from '../../demo/gallery/catalogue.js'
import wick from '../../demo/jumper/game.js'
import { Progress as Scores, TABLE_SIZE } from '../../demo/jumper/scores.js'
import moonGems from '../../demo/match3/game.js'
import { Round } from '../../demo/match3/round.js'
import { CELLS, hasMove } from '../../demo/match3/rules/board.js'
import molePatrol from '../../demo/mole/game.js'
import { Round as MoleRound } from '../../demo/mole/holes.js'
import emberTrail from '../../demo/platformer/game.js'
import { Hero } from '../../demo/platformer/hero.js'
import { Attempt, GEMS, HEARTS } from '../../demo/platformer/state.js'
import nightGarden from '../../demo/survivors/game.js'
import { Hero as Witch } from '../../demo/survivors/hero.js'
import { playCatapult } from '../support/catapult.js'
import { folderOf } from '../support/files.js'
import { playJumper } from '../support/jumper.js'
import { playRound } from '../support/match3.js'
import { playPlatformer } from '../support/platformer-bot.js'
import { range, stripUrl } from '../support/games.js'

const soak = Number(process.env.KATA2D_SOAK ?? 1)
const seeds = range(soak > 1 ? 3 : 1).map((index) => index + 1)
const timeout = 180_000 * soak
const within = (value, low, high) => value >= low && value <= high

function every(world, components, holds) {
  let all = true
  world.each(components, (...values) => (all &&= holds(...values)))
  return all
}

const ALWAYS = {
  'places are finite': ({ world }) => every(world, [Transform], ({ x, y }) => Number.isFinite(x + y)),
  'no text shows a missing value': ({ world }) =>
    every(world, [Text], ({ text }) => !/undefined|NaN|\[object/.test(text)),
  'no scene is open twice': ({ scenes }) => new Set(scenes).size === scenes.length,
  'entities do not pile up': ({ world }) => world.tick % 30 > 0 || world.find([Transform]).length < 1000,
  'nothing warns': ({ warnings }) => expect(warnings).toEqual([]),
}

const GAMES = [
  {
    name: 'mole',
    game: molePatrol,
    toPlay: ['Play'],
    reaches: ['play', 'pause'],
    invariants: {
      'a round ends with its last life': ({ scenes, world }) =>
        scenes.at(-1) !== 'play' || world.local(MoleRound).lives > 0,
    },
  },
  {
    name: 'match3',
    game: moonGems,
    toPlay: ['Play', 'Level 1'],
    bot: (player) => follow(player, ['Play', 'Level 1']).then(() => playRound(player)),
    reaches: ['levels', 'play', 'pause', 'settings'],
    invariants: {
      'a board that waits is full, and has a move'({ world }) {
        const { phase, board, moves } = world.local(Round)
        if (phase !== 'ready') return true
        return moves > 0 && CELLS.every((cell) => !board.open[cell] || board.pieces[cell]) && hasMove(board)
      },
    },
  },
  {
    name: 'jumper',
    game: wick,
    bot: playJumper,
    toPlay: ['Play'],
    reaches: ['play', 'pause', 'settings', 'high-scores'],
    invariants: {
      'the table is in order'({ world }) {
        const { scores } = world.shared(Scores)
        const fits = ({ name, score }, place) => name && score <= (scores[place - 1]?.score ?? Infinity)
        return scores.length <= TABLE_SIZE && scores.every(fits)
      },
    },
  },
  {
    name: 'platformer',
    game: emberTrail,
    bot: playPlatformer,
    toPlay: ['Play'],
    reaches: ['levels', 'level-1', 'pause', 'settings'],
    invariants: {
      'hearts and gems are in range': ({ world }) =>
        within(world.local(Attempt).hearts, 0, HEARTS) && within(world.local(Attempt).gems, 0, GEMS),
      'the fox stays near the map': ({ world }) =>
        every(world, [Transform, Hero, Body], ({ x, y }) => x >= 0 && y < world.local(Attempt).waterY + 2000),
    },
  },
  {
    name: 'survivors',
    game: nightGarden,
    toPlay: ['Play'],
    reaches: ['play', 'pause'],
    invariants: {
      'health is in range': ({ world }) =>
        every(world, [Witch], ({ health, fullHealth }) => within(health, 0, fullHealth)),
      // The horde alone passes the usual limit.
      'entities do not pile up': ({ world }) => world.tick % 30 > 0 || world.find([Transform]).length < 6000,
    },
  },
  {
    name: 'catapult',
    game: fiveMoreMinutes,
    bot: playCatapult,
    toPlay: ['Play', 'First Light, 0 stars'],
    reaches: ['levels', 'play', 'hud', 'pause'],
    invariants: {
      'a stone flies only while there is one'(player) {
        if (!player.scenes.includes('play')) return true
        const world = player.worldOf(slingLevel)
        const { phase, stone, shots, stones } = world.local(SlingRound)
        return shots <= stones.length && (phase !== 'flying' || world.alive(stone))
      },
    },
  },
  {
    name: 'arena',
    game: penguins,
    toPlay: ['Play on this device', '2 players'],
    reaches: ['sofa', 'brawl', 'hud'],
  },
]

async function follow(player, labels) {
  for (const label of labels) {
    await player.tap(label)
    await player.settle()
  }
}

/** Text in system fonts differs between machines. */
const looksRight = (player, name) =>
  expectScreenshot(
    player.screenshot({ scale: 0.25, text: false }),
    new URL(`../screenshots/${name}.png`, import.meta.url),
    { tolerance: 16, maxPixels: 10 },
  )

describe.each(GAMES)('$name', ({ name, game, toPlay, bot, reaches, invariants }) => {
  test.each(seeds)('survives a monkey (seed %i)', { timeout }, async (seed) => {
    const { scenes, controls, untried } = await monkey(game, {
      seed,
      ticks: 400 * soak,
      loadTicks: (seed - 1) * 5,
      reducedMotion: seed === 3,
      invariants: { ...ALWAYS, ...invariants },
    })
    if (soak > 1) console.log(name, seed, `${scenes}`, controls.length, `untried: ${untried}`)
    expect(scenes).toEqual(expect.arrayContaining(reaches))
  })

  test('is deterministic', { timeout }, async () => {
    const { scenes } = await checkDeterminism(game, {
      ticks: 60 * soak,
      before: (player) => follow(player, toPlay),
    })
    if (soak > 1) console.log(name, `${scenes}`)
    expect(scenes.length).toBeGreaterThan(1)
  })

  test.runIf(bot && soak > 1)('is deterministic through to a win, and after it', { timeout }, async () => {
    const player = await launch(game)
    await bot(player)
    const { ticks, scenes } = await checkDeterminism(game, { recording: player.recording() })
    expect(scenes).toContain(player.scenes.at(-1))
    const after = await monkey(game, {
      before: bot,
      ticks: 300 * soak,
      invariants: { ...ALWAYS, ...invariants },
    })
    console.log(name, ticks, `${scenes}`, `then ${after.scenes}`)
  })

  test('looks as it did', async () => {
    const player = await launch(game)
    await follow(player, toPlay)
    await player.step(45)
    await expect(looksRight(player, name)).resolves.toBeUndefined()
  })
})

test('match3 is deterministic when it resumes a round from storage', async () => {
  const player = await launch(moonGems)
  await follow(player, ['Play', 'Level 1'])
  player.deactivate()
  await player.step()
  const { scenes } = await checkDeterminism(moonGems, { storage: player.storage, ticks: 10 })
  expect(scenes).toContain('play')
  expect(scenes).not.toContain('menu')
})

describe.each(exhibits)('the exhibit $name', ({ name, game }) => {
  // One exhibit asks for a file that is missing on purpose.
  const assets = () => folderOf({ 'no-such-file.png': Buffer.from(stripUrl([0]).split(',')[1], 'base64') })

  test('survives a monkey, and is deterministic', { timeout }, async () => {
    const options = { assets: assets(), loadTicks: 2, invariants: ALWAYS }
    const { player } = await monkey(game, { ...options, ticks: 100 * soak })
    expect(player.recording().ticks).toBe(100 * soak)
    await checkDeterminism(game, { ...options, seed: 2, ticks: 25 * soak })
  })

  test('looks as it did', async () => {
    const player = await launch(game)
    await player.step(10)
    await expect(looksRight(player, `gallery-${name}`)).resolves.toBeUndefined()
  })
})

test('a monkey finds the file that the loading exhibit lacks', async () => {
  const { game } = exhibits.find(({ name }) => name === 'loading')
  await expect(monkey(game)).rejects.toThrow(/no-such-file\.png[^]*'Load a missing file'/)
})
