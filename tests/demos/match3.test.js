import { ScrollList, Sprite, Text, Transform, Volume } from 'kata2d'
import { launch } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { frameOf } from '../../demo/match3/art.js'
import { Cursor } from '../../demo/match3/controls.js'
import moonGems from '../../demo/match3/game.js'
import { HintGlow } from '../../demo/match3/hint.js'
import { Progress } from '../../demo/match3/progress.js'
import { CELLS, columnOf, hasMove, isLegal, legalMoves, rowOf } from '../../demo/match3/rules/board.js'
import { bestMove } from '../../demo/match3/rules/goals.js'
import { homeOf, placeOf, Shows, Tray } from '../../demo/match3/view.js'
import {
  dragMove,
  follow,
  isPlaying,
  playFirstLevel,
  playRound,
  roundOf,
  untilReady,
} from '../support/match3.js'

const labels = (player) => player.controls.map(({ label }) => label)
const texts = (world) => world.find([Text]).map((entity) => world.get(entity, Text).text)

/** A player who has won every level before this one. */
async function launchAt(level) {
  const won = Array(level - 1).fill(2)
  const save = {
    format: 'kata2d-save',
    version: 1,
    gameVersion: 1,
    data: { Progress: { stars: won, scores: won } },
  }
  const getItem = (key) => (key === 'kata2d:moon-gems' ? JSON.stringify(save) : null)
  return launch(moonGems, { storage: { getItem, setItem() {} } })
}

async function openLevel(level) {
  const player = await launchAt(level)
  await follow(player, 'Play', `Level ${level}`)
  await untilReady(player)
  return player
}

/** The entities show just what the rules hold, each piece at rest in its cell. */
function expectBoardShown({ world }, board) {
  const shown = world.children(world.find([Tray])[0]).map((entity) => {
    const { x, y, scaleX, scaleY } = world.get(entity, Transform)
    return [world.get(entity, Shows).cell, world.get(entity, Sprite).frame, x, y, scaleX, scaleY]
  })
  const held = CELLS.filter((cell) => board.open[cell])
  expect(shown.toSorted(([a], [b]) => a - b)).toEqual(
    held.map((cell) => [cell, frameOf(board.pieces[cell]), homeOf(cell).x, homeOf(cell).y, 1, 1]),
  )
}

test('Moon Gems is won by dragging, and its stars are there after a relaunch', async () => {
  const player = await launch(moonGems)
  await playFirstLevel(player)
  expect(player.scenes).toEqual(['play', 'won'])
  const { stars } = player.world.shared(Progress)
  expect(stars).toEqual([expect.toBeOneOf([1, 2, 3])])
  expect(player.sounds.map(({ url }) => url.split('/').at(-1))).toEqual(
    expect.arrayContaining(['music.mp3', 'swap.wav', 'match.wav', 'beam.mp3', 'win.mp3']),
  )
  await follow(player, 'Next level')
  expect(roundOf(player).level).toBe(2)

  const again = await launch(moonGems, { storage: player.storage })
  await follow(again, 'Play')
  expect(labels(again)).toContain(`Level 1, ${stars[0]} of 3 stars`)
  await expect(again.tap('Level 3')).rejects.toThrow(/disabled/)
  await follow(again, 'Level 2')
  expect(again.scenes).toEqual(['play'])
})

test.each([49, 106])('the picture of level %i agrees with the rules after every cascade', async (level) => {
  const player = await openLevel(level)
  roundOf(player).moves = 8
  const choose = (board, goals) => (expectBoardShown(player, board), bestMove(board, goals))
  await playRound(player, { choose })
  expect(player.scenes).toHaveLength(2)
})

test('a swipe and two taps each swap, and a swap that matches nothing comes back for free', async () => {
  const player = await openLevel(1)
  const round = roundOf(player)
  const { board, moves } = round
  const bad = CELLS.find((cell) => !isLegal(board, [cell, cell + 8]))
  await dragMove(player, [bad, bad + 8])
  expect(player.sounds.at(-1).url).toMatch(/refuse/)
  await untilReady(player)
  await player.swipe('left', { from: placeOf(0), distance: 25 })
  await untilReady(player)
  expect([round.board, round.moves]).toEqual([board, moves])
  expectBoardShown(player, board)

  const [from, to] = legalMoves(board)[0]
  await player.swipe(to === from + 1 ? 'right' : 'down', { from: placeOf(from), distance: 200 })
  await untilReady(player)
  expect(round.moves).toBe(moves - 1)
  for (const cell of legalMoves(round.board)[0]) await player.tap(placeOf(cell))
  expect(round.moves).toBe(moves - 2)
})

test('the keyboard alone goes from the menu to a swap, and pauses', async () => {
  const player = await launchAt(90)
  const press = async (...keys) => {
    for (const key of keys) {
      await player.press(key)
      await player.settle()
      await player.step()
    }
  }
  await press('ArrowDown', 'Enter')
  expect(player.focused.label).toBe('Level 90')
  await press('Enter')
  await untilReady(player)
  const round = roundOf(player)
  const { moves } = round
  const [from, to] = legalMoves(round.board)[0]
  const cursor = player.world.local(Cursor)
  while (columnOf(cursor.cell) !== columnOf(from))
    await press(columnOf(cursor.cell) < columnOf(from) ? 'ArrowRight' : 'ArrowLeft')
  while (cursor.cell !== from) await press(rowOf(cursor.cell) < rowOf(from) ? 'ArrowDown' : 'ArrowUp')
  await press('Space', to === from + 1 ? 'ArrowRight' : 'ArrowDown', 'Escape')
  expect([round.moves, player.scenes]).toEqual([moves - 1, ['play', 'pause']])
  await player.step(200)
  expect(round.phase).toBe('busy')
  await press('Escape')
  await untilReady(player)
  expect([player.scenes, round.phase]).toEqual([['play'], 'ready'])
})

test('an idle player is shown a legal move, unless hints are off', async () => {
  const player = await openLevel(2)
  const { world } = player
  const hinted = () => world.find([HintGlow]).map((entity) => world.get(entity, HintGlow).cell)
  await player.step(140)
  expect(hinted()).toEqual([])
  await player.step(14)
  expect(isLegal(roundOf(player).board, hinted())).toBe(true)
  await dragMove(player, hinted())
  await untilReady(player)
  expect(hinted()).toEqual([])
  expectBoardShown(player, roundOf(player).board)

  await follow(player, 'Pause', 'Settings', 'Hints', 'Done', 'Resume')
  for (let look = 0; look < 12; look++) await player.step(15).then(() => expect(hinted()).toEqual([]))
})

test('a snapshot from the middle of a cascade plays on to the same state', async () => {
  const player = await openLevel(3)
  const round = roundOf(player)
  await dragMove(player, bestMove(round.board, round.goals))
  expect([round.phase, round.score > 0]).toEqual(['busy', true])
  const snapshot = player.snapshot()
  await untilReady(player)
  const hash = player.hash()
  player.restore(snapshot)
  expect(player.hash()).not.toBe(hash)
  await untilReady(player)
  expect(player.hash()).toBe(hash)
})

test('a dead board is shuffled', async () => {
  const player = await openLevel(1)
  const round = roundOf(player)
  await dragMove(player, legalMoves(round.board)[0])
  // Swap in a dead board as the last of the cascade lands.
  const snapshots = []
  await untilReady(player, () => snapshots.push(player.snapshot()))
  player.restore(snapshots.at(-2))
  const colorAt = (cell) => round.board.colors[(columnOf(cell) % 2) + (rowOf(cell) % 2) * 2]
  round.board = { ...round.board, pieces: CELLS.map((cell) => ({ kind: 'gem', color: colorAt(cell) })) }
  expect(hasMove(round.board)).toBe(false)
  await untilReady(player)
  expect(player.announcements).toContain('No moves. Shuffling!')
  expect(hasMove(round.board)).toBe(true)
  expectBoardShown(player, round.board)
})

test('running out of moves ends the round, earns nothing and offers another try', async () => {
  const player = await openLevel(200)
  roundOf(player).moves = 2
  await playRound(player)
  expect([player.scenes, player.world.shared(Progress).stars.length]).toEqual([['play', 'lost'], 199])
  await follow(player, 'Try again')
  expect([isPlaying(player), roundOf(player).score]).toEqual([true, 0])
})

test('the list opens at the next level, and scrolls to the last', async () => {
  const player = await launchAt(101)
  await follow(player, 'Play')
  expect(labels(player)).toContain('Level 101')
  expect(labels(player).length).toBeLessThan(50)
  for (let fling = 0; fling < 30 && !labels(player).includes('Level 200'); fling++) {
    await player.swipe('up', { from: { x: 240, y: 700 }, distance: 500 })
    await player.step(20)
  }
  expect([player.scenes, labels(player).at(-1)]).toEqual([['levels'], 'Level 200'])
  expect(player.world.find([ScrollList])).toHaveLength(1)
})

test('Chinese reaches a paused game at once, and the settings are kept', async () => {
  const player = await launch(moonGems)
  await follow(player, 'Play', 'Level 1')
  const { world } = player
  await follow(player, 'Pause', 'Settings', '中文')
  await player.operate('音乐', 0.3)
  await follow(player, '完成')
  expect(labels(player)).toContain('继续游戏')
  expect(texts(world)).toContain('第 1 关')
  expect(texts(world).join()).not.toMatch(/[a-z]/i)

  const again = await launch(moonGems, { storage: player.storage })
  expect([labels(again).includes('开始游戏'), again.world.shared(Volume).music]).toEqual([true, 0.3])
  await follow(again, 'English')
  expect(labels(again)).toContain('Play')
})

test('the menu says when progress cannot be saved', async () => {
  const refuse = () => {
    throw new Error('Storage is blocked.')
  }
  const warning = 'Your progress cannot be saved here.'
  expect(labels(await launch(moonGems, { storage: { getItem: refuse, setItem: refuse } }))).toContain(warning)
  expect(labels(await launch(moonGems))).not.toContain(warning)
})
