import * as k from 'kata2d'
import { expect, onTestFinished, test, vi } from 'vitest'
import { oneScene } from '../support/games.js'

const { pathLength, pointOnPath } = k

test.for([
  ['M0 0h30v40z', 120],
  ['M0 0h10M50 50v5', 15],
  ['M0 0A1 1 0 0 1 100 0', 50 * Math.PI],
  [k.circlePath({ radius: 100 }), 200 * Math.PI],
  [k.arcPath({ radius: 50, from: 1, to: -3 }), 200],
  [k.wedgePath({ radius: 50, from: 0, to: 2 }), 200],
  [k.wedgePath({ radius: 50, innerRadius: 20, from: 0, to: 1 }), 130],
  [k.wedgePath({ radius: 50, from: 0, to: 99 }), 100 * Math.PI],
  [k.wedgePath({ radius: 50, from: 1, to: 1 }), 0],
  [k.regularPolygonPath({ sides: 6, radius: 10 }), 60],
  [k.starPath({ points: 2, radius: 4, innerRadius: 3 }), 20],
])('%s is %d long', ([d, length]) => expect(pathLength(d)).toBeCloseTo(length, 1))

test('a point has a place and a heading, and stops at the ends', () => {
  const d = 'M10 0h30v40'
  expect(pointOnPath(d, 50)).toEqual({ x: 40, y: 20, angle: Math.PI / 2 })
  expect(pointOnPath(d, -5)).toEqual({ x: 10, y: 0, angle: 0 })
  expect(pointOnPath(d, 500)).toMatchObject({ x: 40, y: 40 })
  const { x, y, angle } = pointOnPath(k.circlePath({ radius: 100 }), 100)
  expect(Math.hypot(x - Math.cos(1) * 100, y - Math.sin(1) * 100)).toBeLessThan(0.02)
  expect(angle).toBeCloseTo(1 + Math.PI / 2, 1)
})

test('what a game can see of a path passes through no inexact maths', async () => {
  const { world } = await oneScene()
  const spies = ['sin', 'cos', 'tan', 'acos', 'atan2', 'hypot', 'pow'].map((name) => vi.spyOn(Math, name))
  onTestFinished(() => vi.restoreAllMocks())
  const d = `M3 1A40 20 33 1 0 50 9Q1 2 70 80${k.starPath({ radius: 7 })}`
  pointOnPath(d, 30)
  k.bounds(world, world.spawn(k.Path({ d, stroke: 0, join: 'round', cap: 'round', dashes: [9, 3] })))
  expect(spies.map(({ mock }) => mock.calls.length)).toEqual(spies.map(() => 0))
})

test('a tween carries a follower along at an even speed', async () => {
  const { player, world } = await oneScene({}, { use: [k.pathFollowing, k.tweens] })
  const entity = world.spawn(k.FollowPath({ d: 'M0 0h20v80', turn: true }))
  k.timeline(world, k.tween(entity, k.FollowPath({ progress: 1 }), { durationTicks: 10 }))
  const place = () => ({ ...world.get(entity, k.Transform) })
  await player.step(5)
  expect(place()).toMatchObject({ x: 20, y: 30, rotation: Math.PI / 2 })
  await player.step(5)
  expect(place()).toMatchObject({ x: 20, y: 80 })
  Object.assign(world.get(entity, k.FollowPath), { loop: true, progress: 1.125 })
  await player.step()
  expect(place()).toMatchObject({ x: 12.5, y: 0, rotation: 0 })
})

test.for([
  [() => k.starPath({ radius: 5, point: 4 }), /'point'/],
  [() => k.regularPolygonPath({ radius: 5, sides: 2 }), /from 3 to/],
  [() => k.arcPath({ radius: 5, from: 0 }), /a number as to/],
  [() => pathLength('M0 0 K'), /pathLength\(\) has bad path data at index 5/],
  [() => k.radialGradient({ radius: 5, stops: [0] }), /from 2 to 8 stops/],
  [
    () =>
      k.radialGradient({
        radius: 5,
        stops: [
          { color: 0, at: 0.5 },
          { color: 0, at: 0.2 },
        ],
      }),
    /stop 1/,
  ],
  [
    () => k.linearGradient({ from: { x: 0, y: 0 }, to: { x: 0, y: 0 }, stops: [0, 0] }),
    /two different points/,
  ],
])('misuse throws: %s', ([run, message]) => expect(run).toThrow(message))
