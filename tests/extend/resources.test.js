import { game, resuming, saveState, scene, system } from 'kata2d'
import { resource } from 'kata2d/extend'
import { checkDeterminism, launch, replay } from 'kata2d/testing'
import { describe, expect, test } from 'vitest'

const plain = {
  create: (saved) => ({ cells: saved?.cells.slice() ?? new Float32Array(4) }),
  serialize: ({ cells }) => ({ cells: cells.slice() }),
}
const quick = { ...plain, snapshot: ({ cells }) => [...cells], restore: ({ cells }, copy) => cells.set(copy) }

function gameWith(options) {
  const log = []
  const heat = resource({
    ...options,
    create: (saved) => (log.push('create'), options.create(saved)),
    dispose: () => log.push('dispose'),
  })
  const warm = system('warm', (world) => (world.resource(heat).cells[world.tick % 4] += world.random()))
  const start = scene('main', { systems: [warm] })
  const made = game({ start, width: 10, height: 10, use: [resuming()], definitions: [{ heat }] })
  const alive = () => log.reduce((sum, what) => sum + (what === 'create' ? 1 : -1), 0)
  return { made, start, heat, alive, read: ({ world }) => [...world.resource(heat).cells] }
}

describe.each([
  ['serialize alone', plain],
  ['snapshot and restore', quick],
])('with %s', (_, options) => {
  test('it rewinds any number of times to one snapshot', async () => {
    const { made, read, alive } = gameWith(options)
    const player = await launch(made)
    const empty = player.snapshot()
    await player.step(5)
    const [snapshot, before, hash] = [player.snapshot(), read(player), player.hash()]
    for (let round = 0; round < 3; round++) {
      await player.step(5)
      expect(read(player)).not.toEqual(before)
      player.restore(snapshot)
      expect([read(player), player.hash(), alive()]).toEqual([before, hash, 1])
    }
    player.restore(empty)
    expect(alive()).toBe(0)
    player.restore(snapshot)
    expect(read(player)).toEqual(before)
  })

  test('it replays, resumes and passes the determinism check', async () => {
    const { made, read } = gameWith(options)
    const player = await launch(made)
    await player.step(9)
    const others = [
      await replay(made, player.recording()),
      await launch(made, { state: saveState(player.world) }),
    ]
    for (const each of [player, ...others]) await each.step(9)
    for (const other of others) expect([read(other), other.hash()]).toEqual([read(player), player.hash()])
    await checkDeterminism(made, { ticks: 30 })
  })

  test('it is disposed of with its world, and the next world has a new one', async () => {
    const { made, start, read, alive } = gameWith(options)
    const player = await launch(made)
    await player.step(5)
    player.world.go(start)
    await player.step()
    expect(alive()).toBe(0)
    expect(read(player)).toEqual([0, 0, 0, 0])
  })
})

test('the hash covers it, or what its own hash returns', async () => {
  for (const [options, covered] of [
    [plain, true],
    [{ ...plain, hash: ({ cells }) => cells[0] }, false],
  ]) {
    const { made, heat } = gameWith(options)
    const player = await launch(made)
    await player.step()
    const before = player.hash()
    player.world.resource(heat).cells[3] = 7
    expect(player.hash() !== before).toBe(covered)
  }
})

test('the determinism check names a resource whose copy is not whole', async () => {
  const { made } = gameWith({ ...quick, restore() {} })
  await expect(checkDeterminism(made, { ticks: 30 })).rejects.toThrow(/resource/)
})

test('one that is not listed cannot be saved, and the error says so', async () => {
  const player = await launch(gameWith(plain).made)
  player.world.resource(resource(plain))
  expect(() => saveState(player.world)).toThrow(/A resource of scene 'main' cannot be saved.*definitions/)
})

test.each([
  [{ create() {} }, /needs create\(saved\) and serialize/],
  [{ ...plain, snapshot() {} }, /both snapshot and restore/],
  [{ ...plain, async create() {} }, /async/],
])('a bad definition is refused: %#', (options, message) => {
  expect(() => resource(options)).toThrow(message)
})
