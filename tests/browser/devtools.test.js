import { readFile } from 'node:fs/promises'
import * as kata2d from 'kata2d'
import { replay } from 'kata2d/testing'
import { afterEach, expect, test } from 'vitest'
import { useTab } from './page.js'

const tab = useTab()

afterEach(() => tab.page && tab.run(() => window.app?.destroy()))

/** A box walks right, and down while D is held. Entity 2 is a button, 3 has no shape and 4 is a wall. */
const yard = (kit, { crashAt } = {}) => {
  const Walk = kit.component('Walk', { by: 1 })
  const Score = kit.component('Score', { clicks: 0 })
  const walk = kit.system('walk', (world) => {
    if (world.tick === crashAt && !world.shared(Score).clicks) throw new Error('<b>Tripped</b>')
    world.each([kit.Transform, Walk], (transform, { by }) => {
      transform.x += by
      transform.y += +world.input.held.includes('KeyD')
    })
    for (const code of world.input.pressed) kit.notes?.push(code)
    if (world.input.pressed.includes('KeyM')) world.push(kit.scene('menu'))
  })
  const setup = (world) => {
    world.spawn(kit.Transform({ x: 20, y: 40 }), kit.Box({ width: 30, height: 30, color: 0xff0000 }), Walk)
    const onClick = () => world.shared(Score).clicks++
    world.spawn(kit.button({ text: '<img src=x>', x: 100, y: 150, width: 120, height: 40, onClick }))
    world.spawn(kit.Transform({ x: 170, y: 90 }))
    world.spawn(kit.Transform({ x: 40, y: 100 }), kit.Collider({ width: 40, height: 20 }))
  }
  const use = [kit.physics, kit.saves('yard', { components: [Score] })]
  const start = kit.scene('yard', { systems: [walk], setup })
  return { game: kit.game({ start, width: 200, height: 200, scaling: 'expand', use }), Score }
}

async function open(argument, { width = 600, height = 400, ...options } = {}) {
  await tab.open({ width, height })
  await tab.page.evaluate(`import('/tools/devtools/index.ts').then(async ({ inspect }) => {
    const { game, Score } = (${yard})(kit, ${JSON.stringify(argument)})
    kit.Score = Score
    kit.saved = []
    const storage = { getItem: () => null, setItem: (_, text) => kit.saved.push(text) }
    window.app = inspect(game, document.body, { seed: 1, storage, ...${JSON.stringify(options)} })
    await app.ready
    await kit.settle()
    kit.frame()
  })`)
}

const part = (selector) => tab.page.locator(`kata2d-devtools ${selector}`)
const textOf = (selector) => part(selector).evaluate((node) => node.innerText.replace(/\s+/g, ' '))
const boxOf = (selector) => part(selector).evaluate((node) => node.getBoundingClientRect().toJSON())

/** A real touch, and a frame in which no time passes. */
async function touch(x, y) {
  await tab.page.touchscreen.tap(x, y)
  await tab.settle()
  await tab.frame(0)
}

async function press(name) {
  const { x, y, width, height } = await boxOf(`button:is([aria-label="${name}"], :has-text("${name}"))`)
  await touch(x + width / 2, y + height / 2)
}

/** Where a logical point is in the window. */
const placeOf = (x, y) =>
  tab.run(
    (_, point) => {
      const box = window.app.canvas.getBoundingClientRect()
      const scale = Math.min(box.width, box.height) / 200
      return [
        box.x + box.width / 2 + (point.x - 100) * scale,
        box.y + box.height / 2 + (point.y - 100) * scale,
      ]
    },
    { x, y },
  )

async function scrubTo(tick) {
  await part('[type=range]').evaluate((range, value) => {
    Object.assign(range, { value }).dispatchEvent(new Event('input'))
  }, tick)
  await tab.frame(0)
}

const state = () =>
  tab.run((kit) => {
    const { world } = window.app
    const { x, y } = world.get(1, kit.Transform)
    const { held, fingers } = world.input
    const { clicks } = world.shared(kit.Score)
    return { tick: world.tick, x, y, held, fingers: fingers.length, width: world.screen.width, clicks }
  })

const recording = () => tab.run(() => window.app.recording())

async function drop(text) {
  const before = await tab.run((_, content) => {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File([content], 'bug.json'))
    window.app.canvas.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    return document.querySelector('kata2d-devtools').shadowRoot.querySelector('.notice').textContent
  }, text)
  await expect.poll(() => tab.frame(0).then(() => part('.notice').textContent())).not.toBe(before)
}

test('on a phone, a finger pauses, steps and scrubs, and Play runs through the recording into live play', async () => {
  await open({}, { width: 390, height: 600 })
  await tab.step(8)
  await tab.tap(...(await placeOf(100, 150)))
  await tab.step(10)
  await press('Pause')
  await tab.step(3)
  expect(await state()).toMatchObject({ tick: 20, x: 40, clicks: 1, width: 200 })
  await press('Step forward')
  await press('Step back')
  await press('Step back')
  expect(await textOf('.readout')).toBe('Paused tick 19 of 21')

  const { x, y, width } = await boxOf('.track')
  await tab.down(x + (width * 19) / 21, y + 4)
  for (const tick of [12, 5]) await tab.move(x + (width * tick) / 21, y + 4)
  await tab.up()
  await tab.frame(0)
  expect(await state()).toMatchObject({ tick: 5, x: 25, clicks: 0 })
  await press('Play')
  await tab.step(20)
  expect(await state()).toMatchObject({ tick: 25, clicks: 1 })
  expect(await textOf('.state')).toBe('Live')
  expect(await tab.run((kit) => kit.saved.length)).toBe(1)
})

test('carrying on from a rewound tick lets go of its finger and key, and has the real screen', async () => {
  await open()
  await tab.page.keyboard.down('d')
  await tab.down(...(await placeOf(100, 150)))
  await tab.step(10)
  await tab.page.keyboard.up('d')
  await tab.up()
  await tab.resize({ width: 700, height: 400 })
  await tab.step(10)
  await scrubTo(5)
  expect(await state()).toMatchObject({ y: 45, held: ['KeyD'], fingers: 1, width: 300, clicks: 0 })
  await press('Carry on')
  await tab.step(30)
  expect(await state()).toEqual({ tick: 35, x: 55, y: 45, held: [], fingers: 0, width: 350, clicks: 0 })
  // What it told the game is in the recording, and looking at the game has not changed it.
  const run = await recording()
  expect((await replay(yard(kata2d).game, run)).hash()).toBe(run.hash)
})

test('its keys do not reach the game or the page', async () => {
  await open({}, { open: false })
  await tab.run((kit) => {
    window.heard = []
    document.addEventListener('keydown', ({ code }) => window.heard.push(code))
    kit.step()
  })
  await tab.press('Backquote', 'Space', 'ArrowRight', 'ArrowRight', 'ArrowLeft')
  expect(await textOf('.readout')).toBe('Paused tick 3 of 4')
  await part('.filter').focus()
  await tab.press('w', 'Space', 'Backquote')
  expect(await part('.filter').inputValue()).toBe('w `')
  await press('Carry on')
  await tab.press('b')
  expect([await tab.notes(), await tab.run(() => window.heard)]).toEqual([['KeyB'], ['KeyB']])
})

test('an entity is picked by its picture, its collider, its place or its row, and game text stays text', async () => {
  await open()
  await press('Pick')
  const pick = async (x, y) => (await touch(...(await placeOf(x, y))), textOf('.heading'))
  expect(await pick(30, 50)).toBe('#1 in yard')
  expect(await textOf('.body')).toMatch(/Transform x 20 y 40 .* color 0xff0000 .*Walk by 1/)
  expect(await pick(55, 105)).toBe('#4 in yard')
  expect(await pick(172, 92)).toBe('#3 in yard')
  expect(await pick(100, 150)).toBe('#2 in yard')
  await tab.step(2)
  expect((await state()).clicks).toBe(0)

  await press('All entities')
  await part('.filter').fill('onclick')
  await tab.frame(0)
  expect(await textOf('.list')).toMatch(/^#2 <img src=x> [\w ]+$/)
  await press('#2')
  expect(await textOf('.body')).toContain('text "<img src=x>"')
  expect(await part('img').count()).toBe(0)
})

test('it outlines hit areas and colliders where they are on the screen', async () => {
  await open()
  await press('Pause')
  const edges = [await placeOf(100, 130), await placeOf(40, 90), await placeOf(20, 25)]
  const outlined = () =>
    part('.overlay').evaluate((canvas, points) => {
      const box = canvas.getBoundingClientRect()
      const pixel = ([x, y]) => canvas.getContext('2d').getImageData(x - box.x, y - box.y, 1, 1).data
      return points.map((point) => pixel(point)[3] > 128)
    }, edges)
  expect(await outlined()).toEqual([false, false, false])
  await press('Hit areas')
  expect(await outlined()).toEqual([true, false, false])
  await press('Colliders')
  expect(await outlined()).toEqual([true, true, false])
})

test('it shows the time of each system, the draw calls and the scene stack', async () => {
  await open()
  await tab.run((kit) => {
    // A clock that only the walking system moves.
    let nowMs = 0
    kit.replace(performance, 'now', () => nowMs)
    kit.replace(kit.notes, 'push', () => (nowMs += 8))
    kit.step(2)
  })
  await tab.press('a', 'Shift+b')
  await press('Timing')
  expect(await textOf('tbody')).toMatch(
    /^input 0.00 0.0 hit-test 0.00 0.0 .*walk 6.00 16.0 .*render 0.00 0.0$/,
  )
  expect(await textOf('.figures')).toMatch(/^6.00 ms a tick .* 1 draw calls/)
  await tab.run(() => window.app.focus())
  await tab.press('m')
  await press('Scenes')
  expect(await textOf('.body')).toMatch(
    /^menu 0 entities · tick 0 · drawn, ticking, taking input yard 4 entities · tick 5 · drawn SHARED/,
  )
})

test('after a crash it waits at the tick before, and another way on can be played', async () => {
  await open({ crashAt: 12 }, { open: false })
  await tab.run((kit) => window.app.on('error', (error) => kit.notes.push(error.recording.ticks)))
  expect(await tab.notes(15)).toEqual([12])
  expect(await textOf('.notice')).toBe("The game threw in tick 12, in system 'walk' <b>Tripped</b>")
  expect(await textOf('.readout')).toBe('Crashes next tick 11 of 12')
  await scrubTo(3)
  expect(await state()).toMatchObject({ tick: 3, x: 23 })
  await expect(replay(yard(kata2d, { crashAt: 12 }).game, await recording())).rejects.toThrow('Tripped')
  await press('Carry on')
  await tab.tap(...(await placeOf(100, 150)))
  expect(await tab.notes(15)).toEqual([])
  expect(await state()).toMatchObject({ tick: 20, clicks: 1 })
})

test('a downloaded recording is the whole run, and a dropped one is opened and saves nothing', async () => {
  await open()
  await tab.tap(...(await placeOf(100, 150)))
  await tab.step(8)
  await scrubTo(1)
  const [download] = await Promise.all([tab.page.waitForEvent('download'), press('Download the recording')])
  expect(download.suggestedFilename()).toBe('kata2d-tests-10.json')
  const text = await readFile(await download.path(), 'utf8')

  await press('Start again')
  await tab.step(3)
  await drop(text.slice(0, 50))
  expect(await textOf('.notice')).toMatch(/not opened .* cut short/)
  expect(await state()).toMatchObject({ tick: 3, clicks: 1 })
  await drop(text)
  expect(await textOf('.notice')).toMatch(/^Opened a recording of 10 ticks/)
  expect(await state()).toMatchObject({ tick: 10, x: 30, clicks: 1 })
  await press('Play')
  await tab.tap(...(await placeOf(100, 150)))
  expect((await state()).clicks).toBe(2)
  expect(await tab.run((kit) => kit.saved.length)).toBe(1)

  await drop(JSON.stringify({ ...JSON.parse(text), seed: 2 }))
  expect(await textOf('.notice')).toMatch(/of other code or files .* tick 10/)
  await tab.run(() => window.app.destroy())
  expect(await tab.run((kit) => [document.body.children.length, kit.requests.size])).toEqual([0, 0])
})

test('a demo game fetches the inspector only when its address asks', async () => {
  const fetched = []
  tab.page.on('request', (request) => request.url().includes('/tools/') && fetched.push(request))
  for (const query of ['', '?inspect']) {
    await tab.open({ path: `/demo/mole/${query}` })
    await tab.run((kit) => kit.until(() => window.app).then(() => window.app.ready))
    expect([fetched.length > 0, await part('.side').count()]).toEqual([!!query, +!!query])
  }
})

test('opening it by its tab leaves the keyboard with the game', async () => {
  await open({}, { open: false })
  await press('Open the inspector')
  await tab.press('ArrowLeft')
  expect(await tab.notes()).toEqual(['ArrowLeft'])
})
