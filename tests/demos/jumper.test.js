import { Collider, Text, Transform, Visibility, Volume } from 'kata2d'
import { launch, localScores } from 'kata2d/testing'
import { expect, test } from 'vitest'
import wick from '../../demo/jumper/game.js'
import { Figure } from '../../demo/jumper/hero.js'
import { FOE_POINTS, GROUND, JUMP_HEIGHT, MAX_GAP, METRE, Run, STAR_POINTS } from '../../demo/jumper/rules.js'
import { Progress, TABLE_SIZE } from '../../demo/jumper/scores.js'
import { drum, foe, Foe, ledge, Ledge, Passing, star } from '../../demo/jumper/things.js'
import { climbAndFall, placesOf, playJumper, reached, steerUntil, wickIn } from '../support/jumper.js'

const labels = (player) => player.controls.map(({ label }) => label)
const texts = ({ world }) => world.find([Text]).map((entity) => world.get(entity, Text).text)
const heard = (player) => player.sounds.map(({ url }) => /([\w-]+)\.\w+$/.exec(url)[1])

async function start(options) {
  const player = await launch(wick, options)
  await player.tap('Play')
  return player
}

/** A run with nothing in view but the wall and these things. */
async function among(...things) {
  const player = await start()
  const { world } = player
  for (const { entity, y } of placesOf(world, Passing)) if (y < GROUND) world.despawn(entity)
  return { player, world, entities: things.map((thing) => world.spawn(thing)) }
}

test('Wick is played by touch to a high score with a name, which is there after a relaunch', async () => {
  const player = await launch(wick)
  expect(labels(player)).toEqual(['Play', 'Daily climb', 'High scores', 'Settings'])
  await playJumper(player, { name: 'Ada 火' })
  const { metres, bonus, lanterns } = player.worldOf('play').local(Run)
  const score = metres + bonus
  expect(player.scenes).toEqual(['play', 'game-over'])
  expect(metres).toBeGreaterThanOrEqual(150)
  expect(lanterns).toBeGreaterThan(3)
  expect(labels(player)).toEqual(expect.arrayContaining([`Score: ${score}`, `1. Ada 火, ${score}`]))
  expect(heard(player)).toEqual(
    expect.arrayContaining(['music', 'click', 'hop', 'lantern', 'out', 'fanfare']),
  )

  const again = await launch(wick, { storage: player.storage })
  expect(texts(again)).toContain(`Best: Ada 火, ${score}`)
  await again.tap('High scores')
  expect(labels(again)).toEqual(
    expect.arrayContaining([
      `1. Ada 火, ${score}`,
      `Highest climb: ${metres} m`,
      `Lanterns lit: ${lanterns}`,
    ]),
  )
  await again.tap('Done')
  await again.tap('Play')
  expect(texts(again)).toContain(`Best ${metres} m`)
})

test('it is played by the keyboard alone', async () => {
  const player = await launch(wick)
  await player.press('ArrowDown')
  await player.press('Enter')
  await steerUntil(player, reached(30), { by: 'keys' })
  await player.press('Escape')
  const { tick } = player.worldOf('play')
  await player.step(30)
  expect([player.scenes, player.worldOf('play').tick]).toEqual([['play', 'pause'], tick])
  await player.press('Escape')
  await climbAndFall(player, 60, { by: 'keys' })
  await player.step()
  expect(player.focused.label).toBe('Your name')
  await player.type('Your name', 'Kay\n')
  expect([player.scenes.at(-1), player.world.shared(Progress).scores[0].name]).toEqual(['game-over', 'Kay'])
})

test('tilt steers only once it is switched on, and settings are kept', async () => {
  const player = await start()
  player.axis('TiltX', 1)
  await player.step(10)
  expect(wickIn(player.world).x).toBe(240)
  player.axis('TiltX', 0)
  await player.tap('Pause')
  await player.tap('Settings')
  await player.tap('Tilt to steer')
  await player.operate('Music', 0.25)

  const again = await start({ storage: player.storage })
  expect([player.requests, again.requests, again.world.shared(Volume).music]).toEqual([
    ['tilt'],
    ['tilt'],
    0.25,
  ])
  await steerUntil(again, reached(60), { by: 'tilt' })
  expect(again.world.local(Run).metres).toBeGreaterThanOrEqual(60)
})

test('leaving the page pauses a run', async () => {
  const player = await start()
  player.deactivate()
  await player.step()
  expect(player.scenes).toEqual(['play', 'pause'])
})

test('a full table drops its last score for a better one, and asks no name for a worse', async () => {
  const player = await start()
  const progress = player.world.shared(Progress)
  const table = (...scores) => scores.map((score) => ({ name: 'Old', score }))
  progress.scores = table(9000, 8000, 6, 5, 4, 3, 2)
  await climbAndFall(player, 50)
  await player.type('Your name', '   \n')
  expect(progress.scores.map(({ name }) => name).join()).toBe('Old,Old,Wick,Old,Old,Old,Old')
  expect(progress.scores.at(-1).score).toBe(3)

  const full = (progress.scores = table(...Array(TABLE_SIZE).fill(9000)))
  await player.tap('Play again')
  await climbAndFall(player, 50)
  expect([player.scenes.at(-1), progress.scores]).toEqual(['game-over', full])
})

test('the course can be climbed to 1,000 m, and gets harder', async () => {
  const player = await start()
  const ledges = new Map()
  const foes = []
  let most = 0
  await steerUntil(player, reached(1000), {
    onTick(world) {
      for (const { entity, y } of placesOf(world, Ledge))
        ledges.set(entity, { y, ...world.get(entity, Ledge) })
      // Dodging is a matter of skill. This is about the ledges.
      for (const { entity, y } of placesOf(world, Foe)) {
        foes.push(y)
        world.despawn(entity)
      }
      most = Math.max(most, world.find([Transform]).length)
    },
  })
  expect(player.world.local(Run).metres).toBeGreaterThanOrEqual(1000)
  expect(most).toBeLessThan(150)

  const all = [...ledges.values()]
  const gaps = all.slice(1).map(({ y }, index) => all[index].y - y)
  expect(Math.max(...gaps)).toBeLessThanOrEqual(MAX_GAP)
  expect(Math.min(...gaps.slice(-15))).toBeGreaterThan(Math.max(...gaps.slice(0, 15)))
  expect(new Set(all.map(({ kind }) => kind))).toEqual(new Set(['still', 'flying', 'ice']))
  const halfway = GROUND - 500 * METRE
  expect(foes.filter((y) => y < halfway).length).toBeGreaterThan(foes.filter((y) => y > halfway).length)
  // Under each foe is a still ledge from which a jump does not reach it.
  for (const y of foes) expect(all.findLast((below) => below.y > y + JUMP_HEIGHT + 66).kind).toBe('still')
})

test('ice is good for one jump, and then freezes again', async () => {
  const {
    player,
    world,
    entities: [ice],
  } = await among(ledge('ice', 240, GROUND - 100))
  await steerUntil(player, () => !world.has(ice, Collider), { plan: () => 0, maxTicks: 60 })
  expect(wickIn(world).velocityY).toBeLessThan(0)
  await steerUntil(player, () => wickIn(world).y > GROUND - 50, { plan: () => 0, maxTicks: 60 })
  await steerUntil(player, () => world.has(ice, Collider), { plan: () => 0, maxTicks: 90 })
  expect(wickIn(world).state).toBe('lit')
})

test('a foe puts Wick out from above, unless a drum has set it blazing', async () => {
  const plain = await among(foe('cloud', 240, GROUND - 200))
  await plain.player.step(70)
  expect([wickIn(plain.world).state, plain.player.scenes]).toEqual(['out', ['play', 'name-entry']])

  const { player, world, entities } = await among(foe('moth', 240, 400), star(240, 300), drum(240, GROUND))
  await player.step(25)
  expect(entities.slice(0, 2).map((entity) => world.alive(entity))).toEqual([false, false])
  expect([wickIn(world).state, world.local(Run).bonus]).toEqual(['blazing', FOE_POINTS + STAR_POINTS])
})

test('landing on a foe bursts it', async () => {
  const { player, world } = await among()
  await steerUntil(player, () => wickIn(world).y < GROUND - 200, { plan: () => 0, maxTicks: 60 })
  const cloud = world.spawn(foe('cloud', 240, GROUND - 80))
  await steerUntil(player, () => !world.alive(cloud), { plan: () => 0, maxTicks: 60 })
  expect([world.alive(cloud), world.local(Run).bonus]).toEqual([false, FOE_POINTS])
  expect(wickIn(world).velocityY).toBeLessThan(0)
})

test.each([-1, 1])('going off one edge (%i), Wick shows at both and never in between', async (side) => {
  const { player, world } = await among()
  const before = () => (wickIn(world).x - 240) * side > 0 || wickIn(world).x === 240
  await steerUntil(player, () => !before(), { plan: () => side, maxTicks: 40 })
  expect(world.find([Figure]).map((entity) => world.get(entity, Visibility).visible)).toEqual([true, true])

  // Halfway between the ticks, the columns that have Wick's pale yellow, in the rows that it is in.
  const { width, data } = await player.screenshot({ blend: 0.5 })
  const columns = []
  const top = Math.round(wickIn(world).y) - 50
  for (let at = top * width; at < (top + 40) * width; at++) {
    if (data[at * 4] > 250 && data[at * 4 + 1] > 235 && data[at * 4 + 2] < 225) columns.push(at % width)
  }
  expect([columns.some((x) => x < 40), columns.some((x) => x > 440)]).toEqual([true, true])
  expect(columns.filter((x) => x >= 40 && x <= 440)).toEqual([])
})

test('the daily climb is checked, ranked and can be watched, and leaves the local scores alone', async () => {
  const scores = localScores(wick)
  const player = await launch(wick, { services: scores.services })
  await player.tap('Daily climb')
  await player.type('Your name', 'Ada')
  await player.tap('Climb')
  await player.step()
  await climbAndFall(player, 20)
  const { metres, bonus } = player.world.local(Run)
  while (player.scenes[0] !== 'daily-board') await player.step()
  await scores.judged()
  await player.step(3)
  expect(texts(player)).toContain(`You scored ${metres + bonus}: number 1`)
  expect(player.world.shared(Progress)).toMatchObject({ scores: [], name: 'Ada' })

  await player.tap(`Watch Ada, ${metres + bonus}`)
  await player.step(2)
  const watched = player.worldOf('play').local(Run)
  while (player.scenes[0] !== 'daily-board') await player.step()
  expect([watched.metres, watched.bonus]).toEqual([metres, bonus])
})
