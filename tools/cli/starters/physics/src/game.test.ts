// These play the real game in Node, with no browser.
import { Transform } from 'kata2d'
import { RopeJoint } from 'kata2d/rigid'
import { checkDeterminism, launch, type Player } from 'kata2d/testing'
import { expect, test } from 'vitest'
import myGame from './game.js'
import { Round, WIDTH } from './rules.js'

/** Plays until the round ends, and drops each crate when it hangs in a place that suits. */
async function playOut(player: Player, suits: (offCenter: number) => boolean, drop: () => Promise<unknown>) {
  const { world } = player
  while (player.scenes.length === 1 && player.tick < 3000) {
    const [rope] = world.find([RopeJoint])
    const x = rope && world.get(world.get(rope, RopeJoint).a, Transform).x
    await (rope && suits(Math.abs(x - WIDTH / 2)) ? drop() : player.step())
  }
  return world.local(Round)
}

test('crates that are dropped over the middle stack up to the line', async () => {
  const player = await launch(myGame)
  const round = await playOut(
    player,
    (off) => off < 4,
    () => player.tap({ x: 100, y: 500 }),
  )
  expect(round).toMatchObject({ won: true, lives: 3 })
})

test('three crates in the water end the round', async () => {
  const player = await launch(myGame)
  const round = await playOut(
    player,
    (off) => off > 118,
    () => player.press('Space'),
  )
  expect(round).toMatchObject({ won: false, lives: 0 })

  await player.tap('Play again')
  expect(player.scenes).toEqual(['play'])
})

test('random input never breaks the game, and always replays exactly', async () => {
  const { scenes } = await checkDeterminism(myGame, { ticks: 100 })
  expect(scenes).toContain('play')
}, 30_000)
