import { Box, button, HitArea, NO_ENTITY, scene, Transform } from 'kata2d'
import { describe, expect, test } from 'vitest'
import { dice, range } from '../support/games.js'
import { randomFingers, ui } from '../support/ui.js'

const ALL = ['tap', 'doubleTap', 'hold', 'pan', 'swipe', 'pinch', 'rotate']
const AT = { x: 200, y: 300 }

function listening(names = ALL) {
  const seen = []
  const gestures = Object.fromEntries(
    names.map((name) => [name, (_, event) => seen.push({ name, ...event })]),
  )
  return {
    gestures,
    seen,
    names: () => seen.map(({ name }) => name),
    of: (name) => seen.filter((event) => event.name === name),
  }
}

async function listen(names, parts) {
  const heard = listening(names)
  return { ...heard, ...(await ui(parts, { gestures: heard.gestures })) }
}

const sum = (events, key) => events.reduce((total, event) => total + event[key], 0)

describe('a tap', () => {
  test('is in the world, and names the hit area, or else the shape, that it began on', async () => {
    const { player, world, seen, entities } = await listen(
      ['tap'],
      [
        [Transform(AT), HitArea({ radius: 10 })],
        [Transform(AT), Box({ width: 80, height: 80 })],
      ],
    )
    world.camera.zoom = 2
    for (const x of [210, 260, 380]) await player.tap({ x, y: 300 })
    expect(seen).toMatchObject([
      { x: 205, y: 300, screen: { x: 210, y: 300 }, entity: entities[0] },
      { x: 230, entity: entities[1] },
      { x: 290, entity: NO_ENTITY },
    ])
  })

  test.each([
    [9, 1],
    [11, 0],
  ])('that drifts %i pixels counts %i times', async (drift, count) => {
    const { player, seen } = await listen(['tap'])
    await player.drag(AT, { x: 200 + drift, y: 300 })
    expect(seen).toHaveLength(count)
  })

  test('counts 20 times while another finger rests', async () => {
    const { player, of } = await listen()
    player.down({ x: 20, y: 500, pointer: 5 })
    for (const _ of range(20)) await player.tap(AT)
    expect([of('tap').length, of('swipe').length]).toEqual([20, 0])
  })

  test('is a double tap too if it comes soon after another, and near it', async () => {
    const { player, names } = await listen()
    await player.doubleTap(AT)
    await player.tap(AT)
    await player.step(10)
    await player.tap(AT)
    await player.tap({ x: 20, y: 20 })
    expect(names()).toEqual(['tap', 'tap', 'doubleTap', 'tap', 'tap', 'tap'])
  })

  test('becomes a hold after half a second, only in a scene that wants holds', async () => {
    const { player, names } = await listen()
    await player.hold(AT, 14)
    await player.hold(AT, 60)
    expect(names()).toEqual(['tap', 'hold'])
    const plain = await listen(['tap'])
    await plain.player.hold(AT, 60)
    expect(plain.names()).toEqual(['tap'])
  })
})

test('four swipes give four directions, and a drag that rests gives none', async () => {
  const { player, of } = await listen()
  const directions = ['left', 'right', 'up', 'down']
  for (const direction of directions) await player.swipe(direction)
  await player.drag(AT, { x: 390, y: 300 })
  expect(of('swipe').map(({ direction }) => direction)).toEqual(directions)
  expect(of('swipe')[0].velocityX).toBeCloseTo(-900, -1.5)
  expect(of('tap')).toEqual([])
})

test('a pan’s deltas add up to the way that the finger went, in the world’s units', async () => {
  const { player, world, seen } = await listen(['pan'])
  world.camera.zoom = 2
  await player.drag(AT, { x: 300, y: 240 })
  expect(seen.map(({ phase }) => phase).join(' ')).toMatch(/^start( move)+ end$/)
  expect([sum(seen, 'deltaX'), sum(seen, 'deltaY'), seen.at(-1).velocityX]).toEqual([50, -30, 0])
})

test('two fingers pinch and rotate at once, past half a turn, and are no tap or swipe', async () => {
  const { player, of, names } = await listen()
  await player.pinch({ scale: 2, rotation: 4, ticks: 40 })
  expect(new Set(names())).toEqual(new Set(['pinch', 'rotate']))
  expect(of('pinch').at(-1)).toMatchObject({ phase: 'end', scale: expect.closeTo(2), ...AT })
  expect(of('pinch').reduce((scale, event) => scale * event.deltaScale, 1)).toBeCloseTo(2)
  expect(sum(of('rotate'), 'deltaRotation')).toBeCloseTo(4)
})

test('a fast pinch is no pan, though its fingers are reported one by one, and two that travel are', async () => {
  const { player, names, of } = await listen(['pinch', 'pan'])
  await player.pinch({ scale: 3, ticks: 2 })
  expect(new Set(names())).toEqual(new Set(['pinch']))
  for (const [action, y] of [
    ['down', 100],
    ['move', 160],
    ['up', 160],
  ])
    for (const pointer of [0, 1]) player[action]({ pointer, x: 100 + pointer * 100, y })
  await player.step()
  expect(sum(of('pan'), 'deltaY')).toBe(60)
})

test('a pinch under 4% and a turn under 4° are neither', async () => {
  const { player, seen } = await listen(['pinch', 'rotate'])
  await player.pinch({ scale: 1.03, rotation: 0.05 })
  expect(seen).toEqual([])
})

test('a finger that lands on a control makes no gesture, and spoils none', async () => {
  const { player, seen, of } = await listen(ALL, [button({ text: 'A', x: 100, y: 50 })])
  await player.tap('A')
  await player.swipe('down', { from: 'A' })
  expect(seen).toEqual([])
  player.down({ x: 100, y: 50, pointer: 7 })
  await player.swipe('up')
  expect([of('swipe').length, of('pinch').length]).toEqual([1, 0])
})

test('a modal keeps gestures from the scene below, and takes its own away when it leaves', async () => {
  const { player, world, names } = await listen(['tap', 'swipe'])
  const above = listening(['swipe'])
  world.push(scene('modal', { gestures: above.gestures }))
  await player.step()
  await player.tap(AT)
  await player.swipe('up')
  world.pop()
  await player.step()
  await player.swipe('up')
  expect([names(), above.names()]).toEqual([['swipe'], ['swipe']])
})

test('of the scenes that take input, the topmost that wants a gesture gets it', async () => {
  const { player, world, names } = await listen(['swipe', 'pinch'])
  const above = listening(['swipe'])
  world.push(scene('hud', { below: { input: true, tick: true }, gestures: above.gestures }))
  await player.step()
  await player.swipe('up')
  await player.pinch({ scale: 2 })
  expect([[...new Set(names())], above.names()]).toEqual([['pinch'], ['swipe']])
})

test.each(range(12))(
  'every start has exactly one end or cancel, whatever happens (seed %i)',
  async (seed) => {
    const roll = dice(seed + 1)
    const { player, world, of } = await listen(ALL, [button({ text: 'A', x: 100, y: 100, height: 150 })])
    const covers = [scene('modal'), scene('hud', { below: { input: true } })]
    const fingers = randomFingers(player, roll)
    for (const _ of range(2500)) {
      const choice = roll(100)
      if (choice < 70) fingers.act()
      else if (choice < 73) fingers.leaveApp()
      else {
        if (choice < 75 && world.onTop) world.push(covers[roll(2)])
        else if (choice < 82 && !world.onTop) world.pop()
        await player.step()
      }
    }
    fingers.liftAll()
    await player.step(2)
    for (const name of ['pan', 'pinch', 'rotate'])
      expect(
        of(name)
          .map(({ phase }) => phase[0])
          .join(''),
      ).toMatch(/^(sm*[ec])+$/)
  },
)

test('one tap by two fingers is not a double tap', async () => {
  const { player, names } = await listen(['tap', 'doubleTap'])
  const fingers = [0, 1].map((pointer) => ({ x: 200 + pointer * 20, y: 300, pointer }))
  for (const finger of fingers) player.down(finger)
  await player.step(2)
  for (const finger of fingers) player.up(finger)
  await player.step()
  expect(names()).toEqual(['tap', 'tap'])
})

test('a gesture names no entity once the one that it began on has gone', async () => {
  const { player, world, seen, entities } = await listen(['tap'], [[Transform(AT), Box]])
  player.down(AT)
  await player.step()
  world.despawn(entities[0])
  player.up(AT)
  await player.step()
  expect(seen).toMatchObject([{ entity: NO_ENTITY }])
})

test.each(['tap', 'hold'])('a %s that switches input off is the last, even of its tick', async (name) => {
  let count = 0
  const { player } = await ui([], {
    gestures: { [name]: (world) => (count++, (world.input.enabled = false)) },
  })
  for (const method of ['down', 'up']) {
    for (const pointer of [0, 1]) player[method]({ x: 100 + pointer * 100, y: 300, pointer })
    await player.step(20)
  }
  expect(count).toBe(1)
})
