import { component, exportSave, game, SaveImport, saves, SaveStatus, scene } from 'kata2d'
import { launch, replay } from 'kata2d/testing'
import { expect, test } from 'vitest'

const Progress = component('Progress', { level: 1, name: '' })

function build(name = 'test', migrations = []) {
  const use = [saves(name, { components: [Progress], migrations })]
  return game({ start: scene('main'), width: 200, height: 200, use })
}

async function at(level, built = build()) {
  const player = await launch(built)
  Object.assign(player.world.shared(Progress), { level, name: 'Zoë 小明' })
  await player.step()
  return player
}

const fileOf = async (...args) => exportSave((await at(...args)).world)
const levelOf = (player) => player.world.shared(Progress).level

test('an export moves a save to another device, which keeps the one that it replaces', async () => {
  const player = await at(2)
  await player.importSave(`\ufeff${await fileOf(9)}\r\n`)
  expect({ ...player.world.shared(Progress) }).toEqual({ level: 9, name: 'Zoë 小明' })
  expect({ ...player.world.shared(SaveImport) }).toEqual({ attempts: 1, problem: '' })
  expect(levelOf(await launch(build(), { storage: player.storage }))).toBe(9)
  expect(JSON.parse(player.storage.getItem('kata2d:test:kept:1')).data.Progress.level).toBe(2)
})

test('an import is recorded', async () => {
  const player = await launch(build())
  await player.importSave(await fileOf(9))
  expect(levelOf(await replay(build(), player.recording()))).toBe(9)
})

test('an older build’s file goes through the migrations', async () => {
  const player = await launch(build('test', [(data) => void (data.Progress.level *= 10)]))
  await player.importSave(await fileOf(9))
  expect(levelOf(player)).toBe(90)
})

test.each([
  ['corrupt', async () => (await fileOf(9)).slice(0, -5)],
  ['corrupt', () => 'null'],
  ['corrupt', async () => (await fileOf(9)).replace('"level":9', '"level":"nine"')],
  ['corrupt', async () => (await fileOf(9)) + ' '.repeat(5_000_000)],
  ['corrupt', async () => (await fileOf(9)).replace('"level":9', '"level":1e999')],
  ['other-game', () => fileOf(9, build('another'))],
  ['newer', () => fileOf(9, build('test', [() => {}]))],
])('a file that is %s changes nothing', async (problem, file) => {
  const player = await at(2)
  await player.importSave(await file())
  expect({ ...player.world.shared(SaveImport) }).toEqual({ attempts: 1, problem })
  expect([levelOf(player), player.world.shared(SaveStatus).problem]).toEqual([2, ''])
  expect(levelOf(await launch(build(), { storage: player.storage }))).toBe(2)
})

test('a build that cannot read the stored save exports that save, and not its own defaults', async () => {
  const later = build('test', [() => {}])
  const old = await launch(build(), { storage: (await at(9, later)).storage })
  const player = await launch(later)
  await player.importSave(exportSave(old.world))
  expect(levelOf(player)).toBe(9)
})

test('a game with no saves() is told so', async () => {
  const player = await launch(game({ start: scene('main'), width: 200, height: 200 }))
  expect(() => exportSave(player.world)).toThrow(/exportSave\(\).*saves/)
  await expect(player.importSave('{}')).rejects.toThrow('needs a game that uses saves()')
})

test('an import takes the place of what another page has just saved, too', async () => {
  const player = await at(2)
  const other = await launch(build(), { storage: player.storage })
  other.world.shared(Progress).level = 50
  await other.step()
  await player.importSave(await fileOf(7))
  expect(levelOf(await launch(build(), { storage: player.storage }))).toBe(7)
})
