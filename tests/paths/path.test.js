import * as k from 'kata2d'
import { launch, replay } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { BLACK, BLUE, GREEN, oneScene, RED } from '../support/games.js'
import { colorAt, extentOf } from '../support/pixels.js'
import { HARD_FILLS, HARD_STROKES, skia, STAR, surePixels, ZIGZAG } from './shapes.js'

const { Path, Transform } = k
const SQUARE = 'M20 20h60v60h-60z'

async function drawn(...parts) {
  const { player, world } = await oneScene({ background: BLACK }, { width: 200, height: 200 })
  const entity = world.spawn(...parts)
  await player.step()
  return { player, world, entity, shot: await player.screenshot() }
}

test.for([...HARD_FILLS, ...HARD_STROKES])('%s is drawn and tapped where Skia draws it', async ([, path]) => {
  const { world, entity, shot } = await drawn(Path(path))
  const sure = surePixels(skia(path))
  expect(sure.filter(([, , inside]) => inside).length).toBeGreaterThan(300)
  expect(sure.filter(([x, y, inside]) => Math.abs((colorAt(shot, x, y) & 255) - inside * 255) > 40)).toEqual(
    [],
  )
  const tried = sure.filter((_, index) => index % 7 === 0)
  expect(
    tried.filter(([x, y, inside]) => k.contains(world, entity, { x: x + 0.5, y: y + 0.5 }) !== inside),
  ).toEqual([])
})

test('a star has a filled centre under nonzero, and an empty one under evenodd', async () => {
  const { player, world, entity, shot } = await drawn(Path({ d: STAR, fill: RED }))
  expect(colorAt(shot, 100, 100)).toBe(RED)
  world.get(entity, Path).fillRule = 'evenodd'
  await player.step()
  expect(colorAt(await player.screenshot(), 100, 100)).toBe(BLACK)
})

test.for([
  [{}, 0xffffff, BLACK],
  [{ fill: RED, strokeWidth: 4 }, RED, BLACK],
  [{ stroke: GREEN }, BLACK, GREEN],
  [{ fill: RED, stroke: GREEN, strokeWidth: 0 }, RED, BLACK],
  [{ fill: RED, stroke: GREEN, strokeWidth: 4 }, RED, GREEN],
])('%j has the inside and the edge that one would expect', async ([fields, inside, edge]) => {
  const { shot } = await drawn(Path({ d: SQUARE, ...fields }))
  expect([colorAt(shot, 50, 50), colorAt(shot, 19, 50)]).toEqual([inside, edge])
})

test('a translucent stroke is one colour all along', async () => {
  const path = { d: ZIGZAG, stroke: 0xffffff, strokeWidth: 14 }
  const { shot } = await drawn(Path({ ...path, strokeAlpha: 0.5 }))
  const inside = surePixels(skia(path)).filter(([, , isInside]) => isInside)
  expect(new Set(inside.map(([x, y]) => colorAt(shot, x, y))).size).toBe(1)
})

test('bounds take in the stroke and the curves, and not the control points', async () => {
  const { world, entity } = await drawn(Transform({ x: 100, y: 50 }), Path({ d: 'M0 0Q20 80 40 0Z' }))
  expect(k.bounds(world, entity).height).toBeCloseTo(40, 0)
  Object.assign(world.get(entity, Path), { d: SQUARE, stroke: RED, strokeWidth: 10 })
  expect(k.bounds(world, entity)).toEqual({ x: 115, y: 65, width: 70, height: 70 })
})

test('a tap in a hole reaches what is beneath', async () => {
  const taps = []
  const { player, world } = await drawn(
    Path({ d: k.circlePath({ x: 100, y: 100, radius: 90 }) }),
    k.OnClick({ run: () => taps.push('disc') }),
  )
  const ring = k.wedgePath({ x: 100, y: 100, radius: 60, innerRadius: 30, from: 0, to: Math.PI * 2 })
  world.spawn(Path({ d: ring }), k.OnClick({ run: () => taps.push('ring') }))
  for (const x of [100, 145, 175, 195]) await player.tap({ x, y: 100 })
  expect(taps).toEqual(['disc', 'ring', 'disc'])
})

test('it is placed, clipped and faded by its parent', async () => {
  const { shot } = await drawn(
    [
      Transform({ x: 100, y: 100, scaleX: 2 }),
      k.ClipArea({ width: 50, height: 40 }),
      k.Visibility({ alpha: 0.2 }),
    ],
    k.children(Path({ d: 'M0 0H90V90H0Z', fill: BLUE })),
  )
  expect(extentOf(shot, 51)).toEqual({ x: 100, y: 100, width: 50, height: 20 })
})

test('gradients run between their stops', async () => {
  const fill = k.linearGradient({ from: { x: 30, y: 0 }, to: { x: 70, y: 0 }, stops: [RED, BLUE] })
  const stroke = k.radialGradient({ x: 50, y: 50, radius: 40, stops: [RED, { color: GREEN, at: 0.5 }] })
  const { shot } = await drawn(Path({ d: SQUARE, fill, stroke }))
  expect([25, 75, 80].map((x) => colorAt(shot, x, 50))).toEqual([RED, BLUE, GREEN])
  expect(Math.abs((colorAt(shot, 50, 50) >> 16) - 124)).toBeLessThan(4)
})

test.for([
  [{ d: 'M0 0L10 X' }, /at index 8: a number is missing\. See 'M0 0L10 ▶X'/],
  [{ d: 'M0 0L10' }, /at index 7: a number is missing/],
  [{ d: 'L10 10' }, /at index 0: it must start with M/],
  [{ d: 'M0 0 A5 5 0 2 0 9 9' }, /at index 12: an arc's flag/],
  [{ d: 'M0 0Z 5' }, /at index 6: this is not a command/],
  [{ d: 'M0 0L1e999 0' }, /at index 5: this number is too large/],
  [{ d: 'M0 0LNaN 0' }, /at index 5/],
  [{ dashes: [4, -1] }, /dashes/],
  [{ fill: { red: 1 } }, /as its fill/],
])('%j is refused by name and place', async ([fields, message]) => {
  const { player, world } = await oneScene()
  const entity = world.spawn(Path(fields))
  const error = await player.step().catch((thrown) => thrown)
  expect(error.message).toMatch(message)
  expect(error.message).toContain(`The Path of entity ${entity} `)
})

test.for(['', 'M5 5', 'M5 5Z', 'M5 5L5 5', 'M0 0A0 0 0 0 0 0 0'])(
  '%j draws nothing, and is harmless',
  async (d) => {
    const { world, entity, shot } = await drawn(Path({ d, fill: RED, stroke: RED, dashes: [2, 2] }))
    expect(extentOf(shot, RED)).toBeUndefined()
    expect(k.contains(world, entity, { x: 5, y: 5 })).toBe(false)
  },
)

test('it survives a snapshot, a replay and a resume, for which the game lists it', async () => {
  const sweep = k.system('sweep', (world) =>
    world.each([Path], (path) => (path.d = k.wedgePath({ radius: 60, from: 0, to: world.tick / 5 }))),
  )
  const fill = k.radialGradient({ radius: 60, stops: [RED, BLUE] })
  const setup = (world) =>
    void world.spawn(Transform({ x: 100, y: 100 }), Path({ fill, stroke: GREEN, dashes: [4, 2] }))
  const settings = {
    start: k.scene('main', { systems: [sweep], setup }),
    width: 200,
    height: 200,
    use: [k.resuming()],
  }
  const myGame = k.game(settings)
  const player = await launch(myGame)
  await player.step(10)
  const [snapshot, picture] = [player.snapshot(), await player.screenshot()]
  await player.step(10)
  expect((await player.screenshot()).png).not.toEqual(picture.png)
  player.restore(snapshot)
  const others = [
    await replay(myGame, player.recording()),
    await launch(myGame, { state: k.saveState(player.world) }),
  ]
  for (const each of [player, ...others]) expect((await each.screenshot()).png).toEqual(picture.png)
})
