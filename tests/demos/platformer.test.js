import { AnimationFrames, Body, Text, Transform, Visibility, Volume, ActionButton, Parent } from 'kata2d'
import { launch } from 'kata2d/testing'
import { beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { Enemy } from '../../demo/platformer/enemies.js'
import emberTrail from '../../demo/platformer/game.js'
import { Hero } from '../../demo/platformer/hero.js'
import { Attempt, Progress, Settings } from '../../demo/platformer/state.js'
import { playPlatformer } from '../support/platformer-bot.js'

const texts = ({ world }) => world.find([Text]).map((entity) => world.get(entity, Text).text)
const locked = ({ controls }) => controls.filter(({ disabled }) => disabled).map(({ label }) => label)

test('Ember Trail is played from the menu to the win, and remembers it', async () => {
  const player = await launch(emberTrail)
  await player.tap('Levels')
  expect(locked(player)).toEqual(['Crystal Hollow', 'Frost Peak'])
  await player.tap('Back')

  const ridden = new Set()
  await playPlatformer(player, ({ world, scenes }) =>
    world.each([Body, Hero], ({ ground }) => world.has(ground, Body) && ridden.add(scenes[0])),
  )
  expect(player.scenes).toEqual(['level-3', 'win'])
  expect(texts(player)).toContain('You win!')
  expect([...ridden]).toEqual(['level-1', 'level-2', 'level-3'])
  const heard = player.sounds.map(({ url }) => /(\w+)\.\w+(\?|$)/.exec(url)[1])
  expect(heard).toEqual(
    expect.arrayContaining(['jump', 'acorn', 'spring', 'lantern', 'fanfare', 'cave', 'peak']),
  )
  expect(player.warnings).toEqual([])
  const { best } = player.world.shared(Progress)
  expect(best.map(({ acorns }) => acorns > 10)).toEqual([true, true, true])

  const again = await launch(emberTrail, { storage: player.storage })
  expect(again.world.shared(Progress).best).toEqual(best)
  await again.tap('Levels')
  expect(locked(again)).toEqual([])
})

describe('in the first level', () => {
  let player, start, world, hero, body, place

  beforeAll(async () => {
    player = await launch(emberTrail)
    await player.tap('Play')
    await player.settle()
    start = player.snapshot()
    world = player.world
    ;[hero] = world.find([Hero])
    ;[body, place] = [world.get(hero, Body), world.get(hero, Transform)]
  })
  beforeEach(() => player.restore(start))

  async function until(done) {
    for (let tick = 0; !done(); tick++) {
      if (tick > 300) throw new Error(`Waited in vain at ${place.x}, ${place.y}.`)
      await player.step()
    }
  }

  async function heightOfJump(code, ticks) {
    const floor = place.y
    let top = floor
    player.keyDown(code)
    for (let tick = 0; tick < 30; tick++) {
      if (tick === ticks) player.keyUp(code)
      await player.step()
      top = Math.min(top, place.y)
    }
    return floor - top
  }

  test('a jump is higher the longer it is held, by key or gamepad', async () => {
    const heights = [
      await heightOfJump('Space', 1),
      await heightOfJump('PadA', 4),
      await heightOfJump('Space', 20),
    ]
    expect(heights.map((height) => Math.floor(height / 16))).toEqual([1, 2, 3])
    player.axis('LeftStickX', 0.6)
    await player.step(5)
    expect(body.velocityX).toBeCloseTo(72)
  })

  test.each([
    [12, true],
    [60, false],
  ])('a press %i pixels above the ground jumps on landing: %s', async (height, jumps) => {
    place.y -= height
    Object.assign(body, { velocityY: 150 })
    await player.step()
    // As if it had jumped, so that there is no coyote time.
    world.get(hero, Hero).launched = true
    player.keyDown('Space')
    await until(() => body.grounded)
    await player.step()
    expect(body.velocityY < 0).toBe(jumps)
  })

  test.each([
    [3, true],
    [4, false],
  ])('a press %i ticks after running off a ledge jumps: %s', async (ticks, jumps) => {
    // The first pit.
    place.x = 79 * 16
    player.keyDown('ArrowRight')
    await until(() => body.airTicks === ticks)
    await player.press('Space')
    expect(body.velocityY < 0).toBe(jumps)
  })

  test('a plank is jumped through, stood on and dropped from', async () => {
    const floor = place.y
    for (const enemy of world.find([Enemy])) world.despawn(enemy)
    place.x = 65 * 16
    await player.step()
    await heightOfJump('Space', 20)
    expect(floor - place.y).toBeCloseTo(48, 1)
    await player.press('ArrowDown')
    await player.step(15)
    expect(place.y).toBeCloseTo(floor, 1)
  })

  test('a beetle is squashed from above, and hurts once from the side', async () => {
    const [first, second] = world
      .find([Enemy])
      .toSorted((a, b) => world.get(a, Transform).x - world.get(b, Transform).x)
    const above = (enemy, height) => {
      const { x, y } = world.get(enemy, Transform)
      Object.assign(place, { x, y: y - height })
    }
    above(first, 20)
    await until(() => body.velocityY < 0)
    expect([world.get(first, AnimationFrames).clip, world.local(Attempt).hearts]).toEqual(['squashed', 3])
    await player.step(40)
    above(second, 0)
    await player.step(30)
    expect([world.alive(first), world.has(second, Enemy), world.local(Attempt).hearts]).toEqual([
      false,
      true,
      2,
    ])
  })

  test('water sends the fox back to the lantern, until the game is over', async () => {
    place.x = 72 * 16
    player.keyDown('ArrowRight')
    await until(() => world.local(Attempt).hearts === 2)
    await until(() => body.grounded)
    expect(Math.floor(place.x / 16)).toBe(73)
    await until(() => !world.onTop)
    expect(player.scenes).toEqual(['level-1', 'game-over'])
    await player.tap('Try again')
    await player.settle()
    expect([player.scenes, player.world.local(Attempt).hearts]).toEqual([['level-1'], 3])
  })

  test('pause stops the world, and the settings are saved', async () => {
    await player.press('Escape')
    const { tick } = world
    await player.tap('Settings')
    await player.tap('Screen shake')
    await player.operate('Music', 0.3)
    await player.tap('Done')
    expect([player.scenes, world.tick]).toEqual([['level-1', 'pause'], tick])
    await player.press('PadStart')
    expect(player.scenes).toEqual(['level-1'])
    player.deactivate()
    await player.step()
    expect(player.scenes).toEqual(['level-1', 'pause'])
    const { world: later } = await launch(emberTrail, { storage: player.storage })
    expect([later.shared(Settings).shake, later.shared(Volume).music]).toEqual([false, 0.3])
  })

  test('the on-screen pad hides for keys, and comes back at a touch', async () => {
    const pad = world.get(world.get(world.find([ActionButton])[0], Parent).entity, Visibility)
    await player.press('ArrowLeft')
    expect(pad.visible).toBe(false)
    await player.tap({ x: 400, y: 200 })
    expect(pad.visible).toBe(true)
  })
})

test('an upright phone comes closer, with every control on the screen, and turning it goes back', async () => {
  const player = await launch(emberTrail)
  await player.tap('Play')
  await player.step(30)
  const sizes = () => [player.world.camera.zoom, ...player.controls.map(({ box }) => box.width)]
  const sideways = sizes()
  player.resize({ width: 800, height: 1600 })
  await player.step(2)
  expect(sizes()).toHaveLength(6)
  expect(sizes()).toEqual(sideways.map((size) => size * 1.5))
  expect(player.controls.filter(({ box, shown }) => shown?.width !== box.width)).toEqual([])
  player.resize({ width: 800, height: 450 })
  await player.step(2)
  expect(sizes()).toEqual(sideways)
})
