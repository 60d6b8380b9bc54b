// Two players that share a storage stand for two tabs. Neither is told when the other writes, as a frozen page is not.
import { component, game, resuming, saves, scene } from 'kata2d'
import { launch, replay } from 'kata2d/testing'
import { describe, expect, test } from 'vitest'

const Progress = component('Progress', { level: 1, coins: 10, hat: false })
const Run = component('Run', { metres: 0 })

function build(...use) {
  return game({ start: scene('main'), width: 200, height: 200, use, definitions: [Run] })
}

async function twoPages(built) {
  const first = await launch(built)
  await first.step()
  return [first, await launch(built, { storage: first.storage })]
}

async function change(player, fields) {
  Object.assign(player.world.shared(Progress), fields)
  await player.step(3)
}

const progressOf = (player) => ({ ...player.world.shared(Progress) })

describe('a save', () => {
  const saving = build(saves('test', { components: [Progress] }))
  const stored = async ({ storage }) => progressOf(await launch(saving, { storage }))

  test('that another page wrote is taken up as the player comes back', async () => {
    const [a, b] = await twoPages(saving)
    a.deactivate()
    await a.step()
    await change(b, { level: 7 })
    a.activate()
    await a.step()
    expect(progressOf(a).level).toBe(7)
    expect(progressOf(await replay(saving, a.recording())).level).toBe(7)
  })

  test('keeps both pages’ changes to different fields', async () => {
    const [a, b] = await twoPages(saving)
    await change(b, { level: 7 })
    await change(a, { coins: 11 })
    expect(await stored(a)).toEqual({ level: 7, coins: 11, hat: false })
    expect(progressOf(a)).toEqual(await stored(a))
  })

  test.each([0, 2])(
    'stands whole against a page that set one of its fields to %i, not having seen it',
    async (coins) => {
      const [a, b] = await twoPages(saving)
      await change(b, { level: 7, coins: 2 })
      await change(a, { coins, hat: true })
      expect(await stored(a)).toEqual({ level: 7, coins: 2, hat: false })
      expect(progressOf(a)).toEqual(await stored(a))
    },
  )

  test('of a later build is not written over by a page that was open before it', async () => {
    const old = await launch(saving)
    const later = build(saves('test', { components: [Progress], migrations: [() => {}] }))
    await change(await launch(later, { storage: old.storage }), { level: 7 })
    await change(old, { level: 2 })
    expect(progressOf(await launch(later, { storage: old.storage })).level).toBe(7)
  })
})

describe('a run', () => {
  const resumed = build(resuming('test'))
  const metresOf = (player) => player.world.shared(Run).metres

  async function leave(player, metres) {
    player.world.shared(Run).metres = metres
    player.deactivate()
    await player.step()
  }

  test('follows the player to another page, and back', async () => {
    const a = await launch(resumed)
    await leave(a, 5)
    const b = await launch(resumed, { storage: a.storage })
    expect(metresOf(b)).toBe(5)
    await leave(b, 90)
    a.activate()
    await a.step(3)
    expect(metresOf(a)).toBe(90)
  })

  test('that was played in two pages at once is that of the last, and the other is kept', async () => {
    const [a, b] = await twoPages(resumed)
    await leave(b, 90)
    await leave(a, 5)
    const kept = a.storage.getItem('kata2d:test:state:kept')
    expect(metresOf(await launch(resumed, { state: kept }))).toBe(90)
    expect(metresOf(await launch(resumed, { storage: a.storage }))).toBe(5)
  })
})
