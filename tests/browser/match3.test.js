import { expect, test } from 'vitest'
import { violations } from './axe.js'
import { useTab } from './page.js'
import { save } from './pictures.js'

const tab = useTab()

const scenes = () => tab.run(() => window.app.scenes)
const round = () => tab.run(({ Round }) => ({ ...window.app.world.local(Round) }))

/** Touches the middle of a control, and waits for what it opens. */
async function press(label) {
  const { x, y, width, height } = await tab.page
    .getByRole('button', { name: label, exact: true })
    .boundingBox()
  await tab.tap(x + width / 2, y + height / 2)
  await tab.run((kit) => [1, 2, 3].forEach(() => kit.frame(5000 / 30)))
}

/** Runs ticks five to a frame, which spares the software GPU, and gives a move in the window's pixels. */
const nextMove = () =>
  tab.run((kit) => {
    const state = window.app.world.local(kit.Round)
    for (let frame = 0; frame < 100 && state.phase !== 'ready'; frame++) kit.frame(5000 / 30)
    const move = kit.bestMove(state.board, state.goals)
    return move.map(kit.placeOf).map(({ x, y }) => [x / 2, y / 2])
  })

test('Moon Gems swaps by a real drag and by two real taps', async () => {
  // The demo takes its seed from here.
  await tab.page.addInitScript(() => (Math.random = () => 0.25))
  await tab.open({ path: '/demo/match3/', width: 240, height: 400 })
  // A string, because vitest rewrites the imports in a function.
  await tab.page.evaluate(`Promise.all([
    ...['round', 'view', 'rules/goals'].map((name) => import('/demo/match3/' + name + '.ts')), app.ready,
  ]).then((modules) => { Object.assign(kit, ...modules); kit.frame() })`)
  expect(await violations(tab)).toEqual([])
  await press('Play')
  await press('Level 1')
  expect(await scenes()).toEqual(['play'])
  const { moves } = await round()

  const [from, to] = await nextMove()
  await tab.down(...from)
  // A browser holds back the first 15 pixels of a touch's moves.
  await tab.move((from[0] + to[0] * 3) / 4, (from[1] + to[1] * 3) / 4)
  await tab.move(...to)
  await tab.step()
  expect((await round()).moves).toBe(moves - 1)
  await tab.up()

  for (const place of await nextMove()) await tab.tap(...place)
  await nextMove()
  const after = await round()
  expect(after.moves).toBe(moves - 2)
  expect(after.score).toBeGreaterThanOrEqual(120)
  save('match3-play', await tab.pixels())
})
