import { component, resuming, saves, SaveStatus, scene, Volume } from 'kata2d'
import { expect, test } from 'vitest'
import { play } from '../support/games.js'

const Progress = component('Progress', { level: 1, name: '', stars: [], bestTime: Infinity })
const KEY = 'kata2d:test'
const saveOf = (data, gameVersion = 1, version = 1) =>
  JSON.stringify({ format: 'kata2d-save', version, gameVersion, data })

function disk(items = {}) {
  const self = {
    items,
    writes: 0,
    full: false,
    getItem: (key) => items[key] ?? null,
    setItem(key, text) {
      if (self.full) throw new DOMException('No room', 'QuotaExceededError')
      self.writes++
      items[key] = text
    },
  }
  return self
}

async function open(storage, migrations) {
  let atSetup
  const start = scene('main', { setup: (world) => (atSetup = { ...world.shared(Progress) }) })
  const use = [saves('test', { components: [Progress, Volume], migrations })]
  const player = await play(start, { use }, { storage })
  return { player, atSetup, progress: player.world.shared(Progress), status: player.world.shared(SaveStatus) }
}

test('a change is there when the first scene of the next launch is set up', async () => {
  const { player, progress, status } = await open()
  expect(status).toEqual({ loaded: false, problem: '' })
  Object.assign(progress, { level: 4, name: '小明 "<b>"', stars: [3, { best: 0.1 }] })
  await player.step()
  const next = await open(player.storage)
  expect(next.atSetup).toEqual({ ...progress })
  expect(next.status).toEqual({ loaded: true, problem: '' })
  expect((await open()).atSetup).toEqual(Progress.defaults)
})

test('it writes the documented format, once for each change, and keeps what it does not know', async () => {
  const storage = disk({ [KEY]: saveOf({ Progress: { level: 2, hat: 'red' }, Pets: { cat: 1 } }) })
  const { player, progress } = await open(storage)
  await player.step(5)
  progress.level++
  await player.step(5)
  expect(storage.writes).toBe(1)
  expect(JSON.parse(storage.items[KEY])).toEqual({
    format: 'kata2d-save',
    gameVersion: 1,
    version: 1,
    data: {
      Progress: { level: 3, hat: 'red', name: '', stars: [] },
      Pets: { cat: 1 },
      Volume: Volume.defaults,
    },
  })
})

test.each([
  [1, { stage: 4 }, 50],
  [2, { level: 5 }, 50],
  [3, { level: 5 }, 5],
])('version %i goes through the migrations after it', async (version, fields, level) => {
  const migrations = [
    (data) => ({ Progress: { level: data.Progress.stage + 1 } }),
    (data) => void (data.Progress.level *= 10),
  ]
  const { atSetup } = await open(disk({ [KEY]: saveOf({ Progress: fields }, version) }), migrations)
  expect(atSetup.level).toBe(level)
})

test.each([
  (data) => (data.Progress.level = 5),
  (data) => ((data.Progress.level = 5), delete data.Progress.stage),
  (data) => ((data.Progress.level = 5), (data.Progress.stars = [])),
])('a migration that happens to return something loses nothing: %s', async (migration) => {
  const { atSetup } = await open(disk({ [KEY]: saveOf({ Progress: { name: 'Ada' } }) }), [migration])
  expect(atSetup).toMatchObject({ level: 5, name: 'Ada' })
})

test('a migration that returns a part of the data leaves the save aside, and says why', async () => {
  const text = saveOf({ Progress: { name: 'Ada' } })
  const storage = disk({ [KEY]: text })
  const { player } = await open(storage, [(data) => Object.assign(data.Progress, { level: 5 })])
  expect(player.warnings).toEqual([expect.stringContaining('migration 1 returned a part of the data')])
  expect(storage.items[`${KEY}:kept:1`]).toBe(text)
})

test('a default that JSON lacks comes back, though the game starts the field elsewhere', async () => {
  const settings = { use: [saves('test', { components: [Progress] })], shared: [Progress({ bestTime: 60 })] }
  const player = await play(scene('main'), settings)
  player.world.shared(Progress).bestTime = Infinity
  await player.step()
  const next = await play(scene('main'), settings, { storage: player.storage })
  expect(next.world.shared(Progress).bestTime).toBe(Infinity)
})

test.each([saves('test', { components: [Progress] }), resuming('test')])(
  'with $name, a storage that answers with promises is refused',
  async (used) => {
    let reads = 0
    const getItem = () => (++reads < 100 ? Promise.resolve(null) : null)
    await expect(
      play(scene('main'), { use: [used] }, { storage: { getItem, setItem() {} } }),
    ).rejects.toThrow('getItem must return text or null at once')
  },
)

test.each([
  ['cut short', '{"format":"kata2d-save","ver'],
  ['empty', ''],
  ['not a save', '[1]'],
  ['null', 'null'],
  ['of a wrong type', saveOf({ Volume: { music: 0 }, Progress: { level: 'two' } })],
  ['of a wrong shape', saveOf({ Progress: { stars: 3 } })],
  ['too deep', saveOf({ Other: JSON.parse('['.repeat(99) + ']'.repeat(99)) })],
])('a save that is %s is kept aside, once, beside earlier ones', async (_, text) => {
  const storage = disk({ [KEY]: text, [`${KEY}:kept:1`]: 'older' })
  await open(storage)
  const { player, progress, status, atSetup } = await open(storage)
  expect([status.problem, atSetup, player.world.shared(Volume).music]).toEqual([
    'corrupt',
    Progress.defaults,
    1,
  ])
  expect(player.warnings).toEqual([expect.stringContaining('kept aside')])
  progress.level = 7
  await player.step()
  expect(storage.items).toEqual({
    [KEY]: expect.any(String),
    [`${KEY}:kept:1`]: 'older',
    [`${KEY}:kept:2`]: text,
  })
  expect((await open(storage)).atSetup.level).toBe(7)
})

test('a damaged save is not written over until it has been copied', async () => {
  const storage = Object.assign(disk({ [KEY]: 'damaged' }), { full: true })
  const { player, progress } = await open(storage)
  storage.full = false
  progress.level++
  await player.step()
  expect(storage.items[`${KEY}:kept:1`]).toBe('damaged')
})

test.each([saveOf({ Progress: { level: 9 } }, 2), saveOf('another shape', 1, 2)])(
  'a newer save is left alone: %s',
  async (text) => {
    const storage = disk({ [KEY]: text })
    const { player, progress, status } = await open(storage)
    progress.level++
    await player.step()
    expect([status.problem, progress.level, storage.items]).toEqual(['newer', 2, { [KEY]: text }])
  },
)

test('the game hears that storage is full, and then that it is not', async () => {
  const storage = Object.assign(disk(), { full: true })
  const { player, progress, status } = await open(storage)
  progress.level = 2
  await player.step(2)
  expect(status.problem).toBe('full')
  storage.full = false
  progress.name = 'Ada'
  await player.step(2)
  expect(status.problem).toBe('')
  expect((await open(storage)).atSetup).toMatchObject({ level: 2, name: 'Ada' })
})

test('what could not be read is never written over', async () => {
  const storage = disk()
  storage.getItem = () => {
    throw new DOMException('Denied', 'SecurityError')
  }
  const { player, progress, status } = await open(storage)
  progress.level++
  await player.step(2)
  expect([status.problem, storage.writes]).toEqual(['blocked', 0])
})

test.each([[[() => {}]], [[Infinity]], [[undefined]], [[Volume]]])('%o cannot be saved', async (stars) => {
  const { player, progress } = await open()
  progress.stars = stars
  await expect(player.step()).rejects.toThrow('Progress.stars cannot be saved')
})

test('a game has one saves(), since a second would write over the first', () => {
  const use = [saves('a', { components: [Progress] }), saves('b', { components: [Volume] })]
  expect(() => play(scene('main'), { use })).toThrow("two features named 'saves'")
})
