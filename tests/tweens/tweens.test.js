import {
  Box,
  button,
  children,
  component,
  despawn,
  easings,
  handler,
  repeat,
  scene,
  system,
  Timeline,
  timeline,
  together,
  Transform,
  tween,
  tweens,
  Volume,
  wait,
} from 'kata2d'
import { describe, expect, test } from 'vitest'
import { BLACK, oneScene, RED, range } from '../support/games.js'
import { colorAt } from '../support/pixels.js'

async function start(sceneOptions) {
  const { player, world } = await oneScene(sceneOptions, { use: [tweens] })
  const box = world.spawn(Box({ width: 10, height: 10, color: BLACK }))
  const ticks = []
  return {
    player,
    world,
    box,
    ticks,
    note: () => ticks.push(world.tick),
    slide: (x, options, entity = box) => tween(entity, Transform({ x }), options),
    async trace(count, entity = box) {
      const seen = []
      while (seen.length < count) {
        await player.step()
        seen.push(world.get(entity, Transform).x)
      }
      return seen
    },
  }
}

describe('a tween', () => {
  test.each([
    [{ durationTicks: 4 }, [10, 20, 30, 40, 40]],
    [{ durationTicks: 2, delayTicks: 2 }, [0, 0, 20, 40, 40]],
    [{ durationTicks: 2, yoyo: true }, [20, 40, 20, 0, 0]],
    [{ durationTicks: 2, ease: 'inQuad' }, [10, 40, 40, 40, 40]],
    [{ durationTicks: 2, ease: (t) => t * 3 }, [60, 40, 40, 40, 40]],
    [{ durationTicks: 0 }, [40, 40, 40, 40, 40]],
  ])('with %o', async (options, expected) => {
    const { world, slide, trace } = await start()
    timeline(world, slide(40, options))
    expect(await trace(5)).toEqual(expected)
  })

  test('is relative to where each lap starts', async () => {
    const { world, slide, trace } = await start()
    timeline(world, repeat(2, slide(10, { durationTicks: 2, relative: true })))
    expect(await trace(5)).toEqual([5, 10, 15, 20, 20])
  })

  test('mixes colours by channel, never past their ends, and is drawn', async () => {
    const { player, world, box } = await start()
    const to = [Box({ color: RED }), Transform({ x: 100, y: 100 })]
    timeline(world, tween(box, to, { ease: 'outBack' }))
    for (const _ of range(10)) {
      await player.step()
      expect(world.get(box, Box).color & 0xffff).toBe(0)
    }
    expect(colorAt(await player.screenshot(), 100, 100)).toBe(RED)
  })

  test('moves the camera, and shared and local data', async () => {
    const Score = component('Score', { shown: 0 })
    const { player, world } = await start()
    timeline(
      world,
      together([
        tween(world.camera, { zoom: 3 }),
        tween(world.shared(Volume), { music: 0 }),
        tween(world.local(Score), { shown: 50 }),
      ]),
    )
    await player.step(5)
    expect([world.camera.zoom, world.shared(Volume).music]).toEqual([2, 0.5])
    expect([world.local(Score).shown, world.shared(Score).shown]).toEqual([25, 0])
  })

  test.each(Object.entries(easings))('%s runs from 0 to 1 with no jump', (_, ease) => {
    expect(ease(0)).toBeCloseTo(0, 9)
    expect(ease(1)).toBeCloseTo(1, 9)
    const jumps = range(1000).map((i) => Math.abs(ease((i + 1) / 1000) - ease(i / 1000)))
    expect(Math.max(...jumps)).toBeLessThan(0.05)
  })
})

describe('a timeline', () => {
  test('that a part begins starts as the entity is complete', async () => {
    const { world, slide, trace, note, ticks } = await start()
    const enter = (_, entity) => void timeline(world, [note, slide(60, { durationTicks: 2 }, entity)])
    const entity = world.spawn(Box, enter, children(Box), Transform({ x: 20 }))
    expect([ticks, await trace(3, entity)]).toEqual([[0], [40, 60, 60]])
  })

  test('waits the same ticks whether a setup, a system or a click starts it', async () => {
    const waited = []
    const time = (world) => {
      const began = world.tick
      timeline(world, [wait(5), () => waited.push(world.tick - began)])
    }
    const { player } = await start({
      systems: [system('once', (world) => world.tick === 3 && time(world))],
      setup(world) {
        time(world)
        world.spawn(button({ text: 'Go', x: 100, y: 100, onClick: time }))
      },
    })
    await player.tap('Go')
    await player.step(10)
    expect(waited).toEqual([5, 5, 5])
  })

  test('does not drift on fractions of a tick', async () => {
    const { player, world, note, ticks } = await start()
    timeline(world, repeat(Infinity, [wait(0.1), note]))
    await player.step(100)
    expect(ticks).toHaveLength(1000)
  })

  test('staggers a group, and goes on when all of it has ended', async () => {
    const { player, world, note, ticks } = await start()
    const branches = [[note, wait(9), note], false, [note, wait(1)], note]
    const playing = timeline(world, [together(branches, { staggerTicks: 2 }), together([]), wait(1), note])
    await player.step(9)
    expect(world.alive(playing)).toBe(true)
    await player.step()
    expect(ticks).toEqual([0, 2, 4, 9, 10])
    expect(world.alive(playing)).toBe(false)
  })

  test('plays what a function returns in its place, to any depth, and ignores other results', async () => {
    const { player, world, note, ticks } = await start()
    const again = () => world.tick < 500 && [wait(1), again]
    timeline(world, [() => [world.spawn()], again, note])
    await player.step(600)
    expect(ticks).toEqual([500])
  })

  test('changes pace, pauses with its scene and stops when despawned', async () => {
    const { player, world, slide, trace } = await start()
    const playing = timeline(world, slide(100, { durationTicks: 100 }))
    world.get(playing, Timeline).speed = 2
    world.push(scene('pause'))
    expect(await trace(3)).toEqual([2, 2, 2])
    player.world.pop()
    expect(await trace(2)).toEqual([2, 4])
    world.get(playing, Timeline).speed = 0
    expect(await trace(1)).toEqual([4])
    world.get(playing, Timeline).speed = 1
    world.despawn(playing)
    expect(await trace(1)).toEqual([4])
  })

  test('leaves its fields alone while it is paused, and still ends with its owner', async () => {
    const { player, world, box, slide, trace } = await start()
    const playing = timeline(world, slide(100), { owner: box })
    world.get(playing, Timeline).speed = 0
    world.get(box, Transform).x = 77
    expect(await trace(2)).toEqual([77, 77])
    world.despawn(box)
    await player.step()
    expect(world.alive(playing)).toBe(false)
  })

  test('goes no further than a step that pauses it', async () => {
    const { player, world, note, ticks } = await start()
    const pause = () => (world.get(playing, Timeline).speed = 0)
    const playing = timeline(world, [wait(1), pause, note])
    await player.step(5)
    world.get(playing, Timeline).speed = 1
    await player.step()
    expect(ticks).toEqual([6])
  })

  test('loses no time on a tween whose entity had gone before it began', async () => {
    const { player, world, box, slide, note, ticks } = await start()
    timeline(world, [wait(0.5), despawn(box), slide(9), wait(0.5), note])
    await player.step(2)
    expect(ticks).toEqual([1])
  })

  test('runs for ever on a function that returns itself inside a group', async () => {
    const { player, world, note, ticks } = await start()
    const fork = () =>
      together([
        [wait(2.5), note],
        [wait(1), fork],
      ])
    world.get(timeline(world, fork), Timeline).speed = 10
    await player.step(500)
    expect([ticks.length, typeof player.hash()]).toEqual([4998, 'string'])
  })

  test('ignores a result that only has a field named step', async () => {
    const Lesson = component('Lesson', { step: '' })
    const { world, note, ticks } = await start()
    timeline(world, [() => Object.assign(world.local(Lesson), { step: 'jump' }), note])
    expect(ticks).toEqual([0])
  })

  test('ends with its owner, even between two steps of one tick', async () => {
    const { player, world, box, note, ticks } = await start()
    timeline(world, [wait(1), (_, owner) => despawn(owner), note], { owner: box })
    timeline(world, [wait(2), note], { owner: box })
    await player.step(3)
    expect([ticks, world.find([])]).toEqual([[], []])
  })

  test('passes over a tween whose entity has gone, and ends a repeat that has nothing left to move', async () => {
    const { player, world, box, slide, note, ticks } = await start()
    const other = world.spawn(Transform)
    timeline(world, [slide(9, { durationTicks: 50 }), note])
    timeline(world, repeat(Infinity, [slide(9), wait(3)]))
    const both = timeline(world, repeat(Infinity, together([slide(9), slide(9, {}, other)])))
    await player.step(4)
    world.despawn(box)
    await player.step(30)
    expect([ticks, world.find([Timeline])]).toEqual([[5], [both]])
  })

  test('rolls back on every tick to the same states', async () => {
    const run = async (rewind) => {
      const { player, world } = await start()
      const spark = () => {
        const entity = world.spawn(Transform)
        const fly = tween(entity, Transform({ x: world.random() * 99 }), { ease: 'outElastic', yoyo: true })
        return [fly, despawn(entity)]
      }
      timeline(world, repeat(Infinity, together([spark, spark, spark], { staggerTicks: 1.5 })))
      const hashes = []
      for (const _ of range(60)) {
        const snapshot = player.snapshot()
        await player.step(rewind)
        player.restore(snapshot)
        await player.step()
        hashes.push(player.hash())
      }
      return hashes
    }
    expect(await run(7)).toEqual(await run(0))
  })
})

test("a named handler's argument may have a field named spawn", async () => {
  const look = handler(
    'look',
    ({ spawn }) =>
      (world) =>
        (world.camera.x = spawn.x),
  )
  const { world } = await start()
  timeline(world, look({ spawn: { x: 7 } }))
  expect(world.camera.x).toBe(7)
})

test("a named handler's arguments are part of the state", async () => {
  const move = handler('move', (x) => (world) => (world.camera.x = x))
  const players = await Promise.all(
    [1, 1, 2].map(async (x) => {
      const { player, world } = await start()
      timeline(world, [wait(1), move(x)])
      return player
    }),
  )
  expect(new Set(players.map((player) => player.hash())).size).toBe(2)
  await players[2].step()
  expect(players[2].world.camera.x).toBe(2)
})

test.each([
  [({ world }) => timeline(world, [30]), /'30' is not a step.*wait/],
  [
    ({ world }) =>
      timeline(
        world,
        repeat(Infinity, () => {}),
      ),
    /lack a wait/,
  ],
  [({ world }) => timeline(world, async () => {}), /cannot be async/],
  [
    ({ world }) =>
      timeline(
        world,
        handler('go', () => () => {}),
      ),
    /Write go\(\)/,
  ],
  [({ world }) => timeline(world, tween(world.spawn(), Transform({ x: 1 }))), /has no Transform/],
  [({ world }) => timeline(world, tween(world.stage, { background: RED })), /Stage.background = null/],
  [({ box }) => tween(box, { x: 1 }), /tween\(entity, Transform/],
  [({ world }) => tween(world.shared(Volume), { muted: true }), /Volume.muted cannot/],
  [({ slide }) => slide(1, { ease: 'easeOut' }), /no easing 'easeOut'/],
  [({ slide }) => slide(1, { duration: 5 }), /durationTicks/],
  [({ slide }) => slide(1, 30), /takes an object of options/],
  [({ world }) => timeline(world, wait(1), () => {}), /takes an object of options/],
  [() => together([], { stagger: 1 }), /staggerTicks/],
  [() => wait(-1), /from 0 up/],
])('misuse %# names its remedy', async (misuse, message) => {
  const tools = await start()
  expect(() => misuse(tools)).toThrow(message)
})

test('a timeline needs its feature', async () => {
  const { world } = await oneScene()
  expect(() => timeline(world, wait(1))).toThrow('use: [tweens]')
})
