import { Sprite, Transform } from 'kata2d'
import { launch } from 'kata2d/testing'
import { expect, test } from 'vitest'
import stress, { addStars, Census, FIRST_STARS, MAX_STARS } from '../../demo/stress/game.js'

async function start() {
  const player = await launch(stress, { seed: 1 })
  await player.step(2)
  return player
}

test('the count that the page shows is of real sprites, which all move and change their frame', async () => {
  const player = await start()
  const { world } = player
  addStars(world, 1000)
  await player.step()
  const stars = world.find([Sprite])
  expect([stars.length, world.local(Census).count]).toEqual([FIRST_STARS + 1000, FIRST_STARS + 1000])

  const looks = () => stars.map((star) => [world.get(star, Transform).x, world.get(star, Sprite).frame])
  const seen = [looks()]
  for (let times = 0; times < 3; times++) {
    await player.step(3)
    seen.push(looks())
  }
  const unchanged = (field) =>
    stars.filter((_, i) => seen.every((look) => look[i][field] === seen[0][i][field]))
  expect([unchanged(0), unchanged(1)]).toEqual([[], []])
})

test('a finger pours stars from where it is, until it lifts', async () => {
  const player = await start()
  player.down({ x: 20, y: 30 })
  await player.step(2)
  player.up({ x: 20, y: 30 })
  await player.step()
  const stars = player.world.find([Sprite])
  expect(stars.length).toBe(FIRST_STARS + 200)
  expect(player.world.get(stars.at(-1), Transform).x).toBeLessThan(120)
  await player.step()
  expect(player.world.find([Sprite]).length).toBe(stars.length)
})

test('no more stars are asked for than the limit', async () => {
  const { world } = await start()
  addStars(world, MAX_STARS)
  expect(world.local(Census).wanted).toBe(MAX_STARS)
})
