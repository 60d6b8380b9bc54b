// These play the real game in Node, with no browser.
import { Body, raycast, Transform } from 'kata2d'
import { checkDeterminism, launch } from 'kata2d/testing'
import { expect, test } from 'vitest'
import myGame from './game.js'
import { GROUND, Hero, Patrol, Round } from './rules.js'

test('a held jump goes higher than a tapped one', async () => {
  async function heightOf(heldTicks: number) {
    const player = await launch(myGame)
    await player.step(10)
    const hero = player.world.get(player.world.find([Hero])[0], Transform)
    const ground = hero.y
    await player.hold('jump', heldTicks)
    await player.step(12 - heldTicks)
    return ground - hero.y
  }
  expect(await heightOf(12)).toBeGreaterThan(140)
  expect(await heightOf(2)).toBeLessThan(100)
})

test('falling off a cliff loses', async () => {
  const player = await launch(myGame)
  const { world } = player
  await player.press('ArrowRight', 52)
  await player.step(40)
  expect(world.local(Round)).toMatchObject({ outcome: 'lost', stars: 2 })
  await player.tap('Play again')
  expect(player.scenes).toEqual(['play'])
})

test('the level can be finished', async () => {
  const player = await launch(myGame)
  const { world } = player
  const [hero] = world.find([Hero])
  player.keyDown('ArrowRight')
  while (!world.local(Round).outcome && player.tick < 900) {
    const { x, y } = world.get(hero, Transform)
    const { grounded, wall } = world.get(hero, Body)
    const gap = !raycast(world, { x, y }, { x: x + 10, y: y + 60 }, { mask: GROUND })
    const enemy = raycast(world, { x, y }, { x: x + 90, y }, { with: [Patrol] })
    if (grounded && (gap || wall || enemy)) await player.press('Space', 14)
    else await player.step()
  }
  expect(world.local(Round).outcome).toBe('won')
})

test('random input never breaks the game, and always replays exactly', async () => {
  const { scenes } = await checkDeterminism(myGame, { ticks: 100 })
  expect(scenes).toContain('play')
}, 30_000)
