import { Text, Transform } from 'kata2d'
import { launch } from 'kata2d/testing'
import { expect, test } from 'vitest'
import molePatrol, { Best } from '../../demo/mole/game.js'
import { Hole, Round } from '../../demo/mole/holes.js'
import { colorAt, colorsIn, differences } from '../support/pixels.js'

const labels = (player) => player.controls.map(({ label }) => label)
const texts = ({ world }) => world.find([Text]).map((entity) => world.get(entity, Text).text)

async function until(player, find) {
  for (let tick = 0; tick < 3000; tick++) {
    const found = find()
    if (found) return found
    await player.step()
  }
  throw new Error(`Waited 3,000 ticks in vain, in ${player.scenes}.`)
}

test('Mole Patrol is played through by taps', async () => {
  const player = await launch(molePatrol)
  expect([player.scenes, labels(player)]).toEqual([['menu'], ['Mute', 'Play']])
  const menu = await player.screenshot()
  expect([menu.width, menu.height]).toEqual([480, 800])
  expect(colorsIn(menu).size).toBeGreaterThan(1000)

  await player.tap('Play')
  const { world } = player
  const round = world.local(Round)
  await player.tap({ x: 240, y: 495 })
  expect([player.scenes, round.score]).toEqual([['play'], 0])
  for (const score of [1, 2, 3]) {
    const mole = await until(player, () =>
      world.find([Hole]).find((hole) => world.get(hole, Hole).state === 'up'),
    )
    await player.tap(world.get(mole, Transform))
    expect([world.get(mole, Hole).state, round.score, round.lives]).toEqual(['dazed', score, 3])
  }
  expect(texts(player)).toContain('3')

  const playing = await player.screenshot()
  await player.tap('Pause')
  await player.step()
  const [paused, { tick }] = [await player.screenshot(), world]
  await player.step(300)
  expect([player.scenes, labels(player), world.tick]).toEqual([
    ['play', 'pause'],
    ['Paused', 'Resume', 'Menu'],
    tick,
  ])
  expect(differences(paused, await player.screenshot())).toBe(0)
  const green = (shot) => (colorAt(shot, 10, 780) >> 8) & 255
  expect(green(paused)).toBeLessThan(green(playing) * 0.7)
  await player.tap('Resume')
  expect(player.scenes).toEqual(['play'])

  await until(player, () => player.scenes.includes('game-over'))
  expect(texts(player)).toEqual(['Game over', 'Score: 3', 'A new best!', 'Play again', 'Menu'])
  await player.tap('Play again')
  expect(player.scenes).toEqual(['play'])
  expect([
    player.world.local(Round).score,
    player.world.local(Round).lives,
    world.shared(Best).score,
  ]).toEqual([0, 3, 3])

  player.deactivate()
  await player.step()
  player.activate()
  await player.tap('Menu')
  expect(texts(player)).toEqual(['Play', 'Best: 3'])
})

test('Mole Patrol is heard, and its mute button holds across scenes', async () => {
  const player = await launch(molePatrol)
  const heard = () => player.sounds.splice(0).map(({ url }) => /([\w-]+)\.\w+$/.exec(url)[1])
  await player.tap('Play')
  await player.tap({ x: 90, y: 495 })
  expect(player.sounds.at(-1).pan).toBeLessThan(0)
  expect(heard()).toEqual(['music', 'click', 'miss'])
  const { world } = player
  const mole = await until(player, () =>
    world.find([Hole]).find((hole) => world.get(hole, Hole).state === 'up'),
  )
  world.get(mole, Hole).golden = true
  await player.tap(world.get(mole, Transform))
  await player.tap('Mute')
  expect([heard(), player.playing[0].muted]).toEqual([['whack', 'golden', 'click'], true])
  await until(player, () => player.scenes.includes('game-over'))
  expect([heard(), player.playing]).toEqual([['lost-life', 'lost-life', 'lost-life'], []])
  await player.tap('Menu')
  await player.tap('Unmute')
  expect(player.playing).toMatchObject([{ kind: 'music', muted: false }])
})

test('Escape and P pause and resume, the score can be read out, and Best and Mute outlive the page', async () => {
  const player = await launch(molePatrol)
  await player.tap('Mute')
  await player.tap('Play')
  for (const [code, scenes] of [
    ['Escape', 2],
    ['KeyP', 1],
    ['KeyP', 2],
    ['Escape', 1],
  ]) {
    await player.press(code)
    expect(player.scenes).toHaveLength(scenes)
  }
  player.world.local(Round).score = 7
  await until(player, () => player.scenes.includes('game-over'))
  expect(labels(player)).toContain('Score: 7')
  const again = await launch(molePatrol, { storage: player.storage })
  expect([again.world.shared(Best).score, labels(again)]).toEqual([7, ['Unmute', 'Play']])
})
