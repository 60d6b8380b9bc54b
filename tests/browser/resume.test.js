import { replay } from 'kata2d/testing'
import { expect, test } from 'vitest'
import moonGems from '../../demo/match3/game.js'
import { Round } from '../../demo/match3/round.js'
import { useTab } from './page.js'
import { save } from './pictures.js'

const tab = useTab()

/** Runs five ticks to a frame. */
const frames = (count) =>
  tab.run((kit, left) => {
    while (left--) kit.frame(5000 / 30)
  }, count)
const round = () => tab.run((kit) => ({ ...window.app.world.local(kit.Round) }))

/** A string, because vitest rewrites the imports in a function. */
const equip = () =>
  tab.page.evaluate(`Promise.all([
    ...['round', 'view', 'rules/goals'].map((name) => import('/demo/match3/' + name + '.ts')), app.ready,
  ]).then((modules) => { Object.assign(kit, ...modules); kit.frame() })`)

async function press(name) {
  const { x, y, width, height } = await tab.page.getByRole('button', { name, exact: true }).boundingBox()
  await tab.tap(x + width / 2, y + height / 2)
  await frames(3)
}

test('a page resumes from a state that it is given, or else starts afresh and says why', async () => {
  await tab.open()
  const seen = await tab.run(async (kit) => {
    const start = kit.scene('main', { setup: (world) => world.spawn(kit.Transform({ x: world.random() })) })
    const game = kit.game({ start, width: 200, height: 200, use: [kit.resuming()] })
    kit.replace(console, 'warn', (message) => kit.notes.push(message))
    const open = async (options) => {
      const { world } = await kit.start(game, options)
      return [world.get(1, kit.Transform).x, { ...world.shared(kit.ResumeStatus) }]
    }
    const first = await open({ seed: 1 })
    const state = kit.saveState(window.app.world)
    return [first, await open({ seed: 2, state }), await open({ seed: 2, state: state.slice(0, 50) })]
  })
  const [[x]] = seen
  expect(seen.slice(1)).toEqual([
    [x, { resumed: true, problem: '' }],
    [expect.not.closeTo(x), { resumed: false, problem: 'corrupt' }],
  ])
  expect(await tab.notes()).toEqual([expect.stringMatching(/cut short/)])
})

test('destroy() stores the run, as when a page’s router takes the game away', async () => {
  await tab.open()
  const [before, after] = await tab.run(async (kit) => {
    localStorage.clear()
    const walk = kit.system('walk', (world) => world.get(1, kit.Transform).x++)
    const start = kit.scene('main', { setup: (world) => world.spawn(kit.Transform()), systems: [walk] })
    const game = kit.game({ start, width: 200, height: 200, use: [kit.resuming('route')] })
    const { world } = await kit.start(game)
    kit.step(20)
    window.app.destroy()
    const again = await kit.start(game)
    return [world, again.world].map((each) => each.get(1, kit.Transform).x)
  })
  expect(before).toBeGreaterThan(18)
  expect(after).toBe(before)
})

test('a page that opens in the background leaves the state in storage until it is seen', async () => {
  await tab.open()
  const stored = await tab.run(async (kit) => {
    const game = kit.game({ start: kit.scene('main'), width: 9, height: 9, use: [kit.resuming('tab')] })
    let text = null
    const storage = { getItem: () => text, setItem: (_, given) => (text = given) }
    await kit.start(game, { storage })
    kit.hide(true)
    const seen = [!!text]
    window.app.destroy()
    await kit.start(game, { storage })
    seen.push(!!text)
    kit.hide(false)
    kit.step(2)
    return [...seen, !!text]
  })
  expect(stored).toEqual([true, true, false])
})

test(
  'Moon Gems is reloaded in mid-cascade with a finger and a key down, and carries on',
  { timeout: 300_000 },
  async () => {
    await tab.page.addInitScript(() => (Math.random = () => 0.25))
    await tab.open({ path: '/demo/match3/', width: 240, height: 400 })
    await equip()
    await press('Play')
    await press('Level 1')
    while ((await round()).phase !== 'ready') await frames(2)
    const { moves } = await round()
    const move = await tab.run((kit) => {
      const { board, goals } = window.app.world.local(kit.Round)
      return kit.bestMove(board, goals).map(kit.placeOf)
    })
    for (const { x, y } of move) await tab.tap(x / 2, y / 2)
    await tab.down(120, 380)
    await tab.page.keyboard.down('KeyQ')
    await frames(2)
    const before = await round()
    expect(before).toMatchObject({ phase: 'busy', moves: moves - 1 })
    expect(await tab.run(() => [window.app.world.input.fingers.length, window.app.world.input.held])).toEqual(
      [1, ['KeyQ']],
    )

    // The browser hides a page that it is leaving, so nothing here asks the game to save.
    await tab.reload({ width: 240, height: 520 })
    await equip()
    await frames(2)
    expect(await tab.run(() => window.app.scenes)).toEqual(['play', 'pause'])
    save('resume-paused', await tab.pixels())
    await press('Resume')
    expect(
      await tab.run(() => {
        const { input, screen } = window.app.world
        return [input.fingers, input.held, screen.height]
      }),
    ).toEqual([[], [], 1040])
    while ((await round()).phase === 'busy') await frames(2)
    const after = await round()
    expect(after.moves).toBe(moves - 1)
    expect(after.score).toBeGreaterThanOrEqual(Math.max(before.score, 60))
    save('resume-playing', await tab.pixels())

    const again = await replay(moonGems, await tab.run(() => JSON.stringify(window.app.recording())))
    expect({ ...again.world.local(Round) }).toEqual(after)
  },
)
