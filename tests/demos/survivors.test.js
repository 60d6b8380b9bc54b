import { isBlocked, navCellAt, raycast, Sprite, Text, Transform } from 'kata2d'
import { launch, replay } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { Best } from '../../demo/survivors/best.js'
import { Boss, BOSS_HEALTH } from '../../demo/survivors/boss.js'
import { Enemy, enemy, KINDS } from '../../demo/survivors/enemies.js'
import nightGarden from '../../demo/survivors/game.js'
import { Hero, heroPlace } from '../../demo/survivors/hero.js'
import { play } from '../../demo/survivors/scenes.js'
import { MOST_ENEMIES, Run, WALL } from '../../demo/survivors/rules.js'
import { Ranks, UPGRADES } from '../../demo/survivors/upgrades.js'
import { offers, survive } from '../support/survivors.js'

const [, BAT, , BEETLE] = KINDS
const heard = (player) => player.sounds.map(({ url }) => /(\w+)\.\w+$/.exec(url)[1])
const labels = (player) => player.controls.map(({ label }) => label)

async function start(params, options) {
  const player = await launch(nightGarden, options)
  player.world.go(play, params)
  await player.step()
  await player.settle()
  const { world } = player
  const run = world.local(Run)
  return { player, world, run, hero: world.get(run.hero, Hero) }
}

async function until(player, done, most) {
  for (let tick = 0; tick < most && !done(); tick++) await player.step()
  expect(done()).toBeTruthy()
}

/** Lets a beetle take the hero's last health. */
async function fall({ player, world, hero }) {
  Object.assign(hero, { health: 1, safeTicks: 0 })
  world.spawn(enemy(world, BEETLE, heroPlace(world)))
  await until(player, () => player.scenes.length > 1, 30)
}

test('a bot kills, gathers dew and takes the upgrade that it chooses, and its run replays to the same hash', async () => {
  const player = await launch(nightGarden)
  await player.tap('Play')
  await survive(player, 900, () => player.scenes.includes('level-up'))
  expect(player.scenes).toEqual(['play', 'level-up'])
  const world = player.worldOf('play')
  expect(world.local(Run).kills).toBeGreaterThan(4)
  expect(offers(player)).toHaveLength(3)

  const name = offers(player)[1]
  const key = Object.keys(UPGRADES).find((each) => UPGRADES[each].name === name)
  const before = world.local(Ranks)[key]
  await player.tap(name)
  await survive(player, 60)
  expect(world.local(Ranks)[key]).toBe(before + 1)
  expect(heard(player)).toEqual(expect.arrayContaining(['music', 'shoot', 'pop', 'gem', 'level']))
  expect((await replay(nightGarden, player.recording())).hash()).toBe(player.hash())
})

test('enemies get round a wall, and never into it', async () => {
  const { player, world, run, hero } = await start({ enemies: 0 })
  world.local(Ranks).spark = 0
  const goal = heroPlace(world)
  const places = [0, 1, 2].map((index) => ({ x: goal.x + 270 + index * 4, y: goal.y + 270 }))
  for (const place of places) expect(raycast(world, place, goal, { mask: WALL })).toBeDefined()
  const bats = places.map((place) => world.get(world.spawn(enemy(world, BAT, place)), Transform))
  const arrived = () => {
    expect(bats.some(({ x, y }) => isBlocked(world, run.grid, navCellAt(world, run.grid, { x, y })))).toBe(
      false,
    )
    return bats.every(({ x, y }) => Math.hypot(x - goal.x, y - goal.y) < 30)
  }
  await until(player, arrived, 500)
  expect(hero.health).toBeLessThan(100)
})

test('a spark goes to the nearest enemy, which flashes and shows the damage', async () => {
  const { player, world } = await start({ enemies: 0 })
  const { x, y } = heroPlace(world)
  const [far, near] = [160, -110].map((by) => world.spawn(enemy(world, BEETLE, { x: x + by, y })))
  const lost = (entity) => Math.round(BEETLE.health - world.get(entity, Enemy).health)
  await until(player, () => lost(near) > 0, 30)
  expect([lost(far), world.get(near, Sprite).fillAmount]).toEqual([0, 1])
  expect(world.find([Text]).map((entity) => world.get(entity, Text).text)).toContain(`${lost(near)}`)
})

test('the horde is at its full size before the boss comes', async () => {
  const { world } = await start({ seconds: 265 })
  expect([world.find([Enemy]).length, world.find([Boss]).length]).toEqual([MOST_ENEMIES, 0])
})

test('the boss comes, his thorns hurt, and his death wins the run', async () => {
  const { player, world, hero } = await start({ seconds: 269, enemies: 0 })
  await until(player, () => world.find([Boss]).length, 60)
  const [boss] = world.find([Boss])
  const { x, y } = heroPlace(world)
  Object.assign(world.get(boss, Transform), { x, y: y - 300 })
  world.get(boss, Boss).ticks = 30
  await until(player, () => hero.health < 100, 90)
  expect(hero.health).toBe(85)
  await until(player, () => world.get(boss, Enemy).health < BOSS_HEALTH, 60)
  world.get(boss, Enemy).health = 1
  await until(player, () => player.scenes.includes('victory'), 150)
  expect(world.shared(Best).wins).toBe(1)
  await player.tap('Play again')
  expect([player.scenes, player.world.local(Run).won]).toEqual([['play'], false])
})

test('an ad revives the hero, once in a run', async () => {
  const game = await start({ enemies: 0 }, { services: { rewardedAd: async () => true } })
  const { player, world, hero } = game
  await fall(game)
  await player.tap('Watch ad')
  await player.step(2)
  expect([player.scenes, hero.health, world.find([Enemy]).length]).toEqual([['play'], 100, 0])
  await fall(game)
  expect(player.scenes).toEqual(['play', 'game-over'])
})

test.each([
  ['is declined', 'No thanks', async () => true],
  ['is skipped', 'Watch ad', async () => false],
  ['fails', 'Watch ad', () => Promise.reject(new Error('No ads today'))],
])('when the ad %s the run ends, and its best is there after a relaunch', async (_, label, rewardedAd) => {
  const game = await start({ seconds: 75, enemies: 0 }, { services: { rewardedAd } })
  const { player } = game
  await fall(game)
  await player.tap(label)
  await player.step(2)
  expect(player.scenes).toEqual(['play', 'game-over'])
  const again = await launch(nightGarden, { storage: player.storage })
  expect(labels(again)).toContain('Best: 1:15 · 0 banished')
})

test('Escape pauses the clock, and starts it again', async () => {
  const { player, run } = await start({ enemies: 0 })
  await player.press('Escape')
  const { ticks } = run
  await player.step(5)
  expect([player.scenes, run.ticks]).toEqual([['play', 'pause'], ticks])
  await player.press('Escape')
  await player.step(5)
  expect(run.ticks).toBeGreaterThan(ticks)
})
