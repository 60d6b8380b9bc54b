import { bounds, historyOf, saveState, toScreen, toWorld, Transform } from 'kata2d'
import { HingeJoint, RigidBody, RopeJoint } from 'kata2d/rigid'
import { checkDeterminism, launch, replay } from 'kata2d/testing'
import { describe, expect, test } from 'vitest'
import { Frame, hasOverview, toSlingPicture } from '../../demo/catapult/framing.js'
import game from '../../demo/catapult/game.js'
import { Trace } from '../../demo/catapult/hud.js'
import { LEVELS } from '../../demo/catapult/levels.js'
import { Piece } from '../../demo/catapult/pieces.js'
import { play } from '../../demo/catapult/scenes.js'
import { Sling } from '../../demo/catapult/sling.js'
import { Aim, Progress } from '../../demo/catapult/state.js'
import {
  clocksOf,
  draw,
  enterLevel,
  follow,
  loose,
  roundOf,
  shoot,
  takeBack,
  winLevel,
} from '../support/catapult.js'

const [MISS, HIT] = [
  [60, 40],
  [25, 76],
]
const heard = (player) => player.sounds.map(({ url }) => /(\w+)\.\w+$/.exec(url)[1])
const control = (player, name) => player.controls.find(({ label }) => label.startsWith(name))

/** Where each piece is, and how it is. */
function piecesOf(player) {
  const pieces = []
  player
    .worldOf(play)
    .each([Piece, Transform], ({ damage }, { x, y, rotation }, entity) =>
      pieces.push({ entity, damage, x, y, rotation }),
    )
  return pieces
}

/** A point of the time bar, by its share of the way along. */
function onBar(player, share) {
  const { box } = control(player, 'Time')
  return { x: box.x + 30 + (box.width - 60) * share, y: box.y + box.height / 2 }
}

async function until(player, done) {
  for (let tick = 0; tick < 300 && !done(); tick++) await player.step()
  expect(done()).toBe(true)
}

test('a bot wins every level by touch, and its stars are saved', async () => {
  const player = await launch(game)
  await follow(player, 'Play')
  expect(control(player, 'The Mill')).toMatchObject({ label: 'The Mill, locked', operable: false })
  await follow(player, 'First Light, 0 stars')
  for (const level of LEVELS.keys()) {
    expect(roundOf(player).level).toBe(level)
    await winLevel(player)
    expect([player.scenes.at(-1), clocksOf(player)]).toEqual(['result', 0])
    await follow(player, level < 4 ? 'Next' : 'The end')
  }
  expect([player.scenes, player.warnings]).toEqual([['levels'], []])
  const { stars } = player.world.shared(Progress)
  expect(stars.filter((count) => count >= 1 && count <= 3)).toHaveLength(5)
  expect((await launch(game, { storage: player.storage })).world.shared(Progress).stars).toEqual(stars)
})

test.each([
  [0, 0, 0],
  [1, 2, 0],
  [2, 0, 1],
  [3, 6, 2],
  [4, 0, 2],
])('level %i stands by itself, on %i hinges and %i ropes', async (level, hinges, ropes) => {
  const player = await enterLevel(level)
  const before = piecesOf(player)
  await player.step(75)
  const world = player.worldOf(play)
  expect([HingeJoint, RopeJoint].map((joint) => world.find([joint]).length)).toEqual([hinges, ropes])
  const moved = piecesOf(player).map(
    ({ x, y, damage }, index) => damage + Math.hypot(x - before[index].x, y - before[index].y),
  )
  expect(moved).toHaveLength(before.length)
  expect(Math.max(...moved)).toBeLessThan(12)
})

test('a stone follows its preview, and cuts a rope', async () => {
  const player = await enterLevel(2)
  const world = player.worldOf(play)
  const finger = await draw(player, [41, 100])
  const dot = { ...world.get(world.local(Sling).dots[9], Transform) }
  player.up(finger)
  // That dot is 0.45 seconds along: halfway through the 14th tick.
  await player.step(14)
  const { x, y } = world.get(roundOf(player).stone, Transform)
  const { velocityX, velocityY } = world.get(roundOf(player).stone, RigidBody)
  expect(Math.hypot(x + velocityX / 60 - dot.x, y + velocityY / 60 - dot.y)).toBeLessThan(3)
  await until(player, () => !world.find([RopeJoint]).length)
})

test('a short pull, a cancelled one and a tap shoot nothing', async () => {
  const player = await enterLevel(0)
  await loose(player, [30, 10])
  await draw(player, HIT)
  player.cancel(0)
  await player.step()
  await player.tap({ x: 200, y: 200 })
  await player.step(3)
  expect([roundOf(player).shots, player.world.shared(Aim).drawn]).toEqual([0, false])
})

describe('time', () => {
  test('is dragged both ways with no sound but its own, and the same shot then does the same', async () => {
    const player = await enterLevel(4)
    await player.step(90)
    const [before, clocks] = [piecesOf(player), clocksOf(player)]
    await shoot(player, [29, 84])
    const [after, sounds] = [piecesOf(player), player.sounds.length]
    expect(clocksOf(player)).toBeLessThan(clocks)
    player.down(onBar(player, 0.3))
    await player.step(5)
    const midway = piecesOf(player)
    await player.step(5)
    expect(piecesOf(player)).toEqual(midway)
    expect(midway).not.toEqual(after)
    player.move(onBar(player, 1))
    await player.step()
    expect(clocksOf(player)).toBeLessThan(clocks)
    player.move(onBar(player, 0.02))
    await player.step()
    expect([piecesOf(player), heard(player).slice(sounds)]).toEqual([before, ['rewind']])
    player.up(onBar(player, 0.02))
    await player.step(3)
    expect(roundOf(player)).toMatchObject({ phase: 'aiming', shots: 0 })
    expect(player.world.find([Trace]).length).toBeGreaterThan(10)
    expect(player.world.shared(Aim)).toMatchObject({ degrees: 29, percent: 84 })
    await shoot(player, [29, 84])
    expect(piecesOf(player)).toEqual(after)
  })

  test('goes back to the sling when it is let go with the stone in the air', async () => {
    const player = await enterLevel(0)
    await shoot(player, MISS)
    await player.drag(onBar(player, 0.6), onBar(player, 0.15))
    await until(player, () => !historyOf(player.world).scrubbing)
    expect(roundOf(player)).toMatchObject({ phase: 'aiming', shots: 0 })
  })

  test('rescues a player who is out of stones, however long they wait, one shot at a time', async () => {
    const player = await enterLevel(0)
    for (let shot = 0; shot < 3; shot++) await shoot(player, MISS)
    await player.step(5)
    const { last } = historyOf(player.world)
    await player.step(30)
    expect(historyOf(player.world).last).toBe(last)
    expect([roundOf(player).phase, heard(player).at(-1)]).toEqual(['stuck', 'stuck'])
    expect(player.announcements.at(-1)).toMatch(/Out of stones/)
    for (const shots of [2, 1]) {
      await takeBack(player)
      expect(roundOf(player)).toMatchObject({ phase: 'aiming', shots })
    }
    await winLevel(player)
    expect(player.world.shared(Progress).stars[0]).toBeLessThan(3)
    await player.tap('Take it back')
    await player.step(40)
    expect([player.scenes, roundOf(player).phase]).toEqual([['play', 'hud'], 'aiming'])
  })

  test('is in a replay, a snapshot and the determinism check', async () => {
    const player = await launch(game)
    await follow(player, 'Play', 'First Light, 0 stars')
    await loose(player, HIT)
    await player.step(40)
    const [snapshot, clocks] = [player.snapshot(), clocksOf(player)]
    const retry = async () => {
      await takeBack(player)
      await loose(player, [13, 92])
      await player.step(30)
      return player.hash()
    }
    const hash = await retry()
    player.restore(snapshot)
    expect([clocksOf(player), await retry()]).toEqual([clocks, hash])
    const recording = player.recording()
    expect((await replay(game, recording)).hash()).toBe(hash)
    await checkDeterminism(game, { recording })
  })

  test('can still be taken back after a resume, from a state that stays small', async () => {
    const player = await enterLevel(4)
    await player.step(60)
    const before = piecesOf(player)
    for (const shot of [MISS, [29, 84]]) await shoot(player, shot)
    expect(saveState(player.world).length).toBeLessThan(500_000)
    player.deactivate()
    await player.step()
    const back = await launch(game, { storage: player.storage })
    await back.step(2)
    await follow(back, 'Resume')
    for (let shot = 0; shot < 2; shot++) await takeBack(back)
    expect([roundOf(back).shots, piecesOf(back), back.warnings]).toEqual([0, before, []])
  })
})

test('the keys aim, shoot, rewind and pause', async () => {
  const player = await enterLevel(0)
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight']) await player.press(key)
  expect(player.world.shared(Aim)).toMatchObject({ degrees: 28, percent: 81, drawn: true })
  await player.press('Space', 40)
  const { now } = historyOf(player.world)
  player.keyDown('KeyR')
  await player.step(4)
  expect(historyOf(player.world)).toMatchObject({ scrubbing: true, now: now - 8 })
  player.keyUp('KeyR')
  await player.step(40)
  await player.press('KeyZ', 30)
  expect(roundOf(player)).toMatchObject({ phase: 'aiming', shots: 0 })
  await player.press('Escape')
  expect(player.scenes.at(-1)).toBe('pause')
  await player.press('Escape', 3)
  expect(player.scenes.at(-1)).toBe('hud')
})

test('a screen reader aims, shoots, hears the outcome and rewinds', async () => {
  const player = await enterLevel(0)
  expect(player.announcements.at(-1)).toBe(LEVELS[0].hint)
  await player.operate('Angle, in degrees', MISS[0])
  await player.operate('Power, in percent', MISS[1])
  await player.operate('Shoot')
  await until(player, () => player.announcements.includes('2 clocks and 2 stones left.'))
  await player.operate('Time, in seconds', 0)
  await until(player, () => player.announcements.includes('Stone 1 is back in the sling.'))
  expect([roundOf(player).shots, control(player, 'Angle').value]).toEqual([0, MISS[0]])
})

test.each([...LEVELS.keys()])(
  'on an upright phone, level %i is large, and a view below it shows the sling',
  async (level) => {
    const player = await enterLevel(level, { size: { width: 480, height: 1040 } })
    const world = player.worldOf(play)
    expect(hasOverview(world)).toBe(true)
    expect(world.camera.zoom).toBeGreaterThan(0.7)
    const { x, y, width, height } = bounds(world, world.local(Frame).overview)
    const sling = toSlingPicture(world, world.local(Sling))
    expect([sling.x > x, sling.x < x + width, sling.y > y, sling.y < y + height]).not.toContain(false)
    const { x: right, y: down } = toWorld(world, sling)
    expect(Math.hypot(right - world.local(Sling).x, down - world.local(Sling).y)).toBeLessThan(0.01)
  },
)

test.each([
  [480, 1040, [47, 0, 34, 0]],
  [1040, 480, [0, 58, 26, 58]],
  [640, 480, [0, 0, 0, 0]],
])(
  'at %i by %i, the whole level is above the time bar, even if it turns while rewound',
  async (width, height, insets) => {
    const player = await enterLevel(4)
    await shoot(player, MISS)
    player.keyDown('KeyR')
    await player.step(80)
    player.resize({ width, height, insets })
    await player.step(2)
    const world = player.worldOf(play)
    const { x, y } = world.screen
    const places = piecesOf(player).map((each) => toScreen(world, each))
    for (const place of [...places, toSlingPicture(world, world.local(Sling))]) {
      expect(place.x).toBeGreaterThan(x + insets[3])
      expect(place.x).toBeLessThan(x + width - insets[1])
      expect(place.y).toBeGreaterThan(y + insets[0])
      expect(place.y).toBeLessThan(control(player, 'Time').box.y)
    }
  },
)
