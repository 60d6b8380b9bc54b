import { expect, test } from 'vitest'
import { useTab } from './page.js'

const tab = useTab()

/** A box walks right, turns at a click, and says so. At `crashAt` it throws. */
const walker = (kit, { crashAt, speed = 1 } = {}) => {
  const Walk = kit.component('Walk', { by: speed })
  const walk = kit.system('walk', (world) => {
    if (world.tick === crashAt) throw new Error('Tripped')
    world.each([kit.Transform, Walk], (transform, { by }) => (transform.x += by))
  })
  const turn = (world, entity) => ((world.get(entity, Walk).by *= -1), world.command('turned'))
  const setup = (world) =>
    world.spawn(
      kit.Transform({ x: 100, y: 100 }),
      kit.Box({ width: 60, height: 60, color: 0xff0000 }),
      kit.OnClick({ run: turn }),
      Walk,
    )
  kit.x = ({ world }) => world.get(world.find([Walk])[0], kit.Transform).x
  return kit.game({ start: kit.scene('walk', { systems: [walk], setup }), width: 200, height: 200 })
}

/** Ten ticks to the right and thirty to the left. */
async function record() {
  await tab.open()
  await tab.mount(walker)
  await tab.step(9)
  await tab.tap(100, 100)
  await tab.step(29)
  return tab.run((kit) => {
    const ending = { recording: window.app.recording(), x: kit.x(window.app) }
    window.app.destroy()
    return ending
  })
}

const play = (recording, argument, options) =>
  tab.page.evaluate(`import('/src/browser/index.ts').then(async ({ replay }) => {
    const game = (${walker})(kit, ${JSON.stringify(argument)})
    window.playback = await replay(game, ${JSON.stringify(recording)}, document.body, ${JSON.stringify(options)})
    window.app = playback.app
    app.on('command', (command) => kit.notes.push(command))
    app.on('error', ({ message }) => kit.notes.push(message))
    kit.frame()
  })`)

const state = () => tab.run((kit) => [window.playback.tick, kit.x(window.app)])

test('a page plays back what a page recorded, takes no input, seeks in silence and stops at the end', async () => {
  const { recording, x } = await record()
  expect([recording.ticks, x]).toEqual([40, 80])
  await play(recording)
  await tab.tap(100, 100)
  expect(await tab.notes(45)).toEqual(['turned'])
  expect(await state()).toEqual([40, 80])
  expect(await tab.run(() => window.app.recording())).toEqual(recording)

  await tab.run(() => ((window.playback.paused = true), window.playback.seek(5), window.playback.seek(15)))
  expect(await tab.notes(3)).toEqual([])
  expect(await state()).toEqual([15, 105])
  const { data } = await tab.pixels()
  const isRed = (at) => data[(100 * 200 + at) * 4] === 255
  expect([74, 75, 134, 135].map(isRed)).toEqual([false, true, true, false])
  await tab.run(() => window.app.destroy())
})

test('a page names the tick at which changed code differs, unless told not to check', async () => {
  const { recording } = await record()
  await play(recording, { speed: 2 })
  expect((await tab.notes(45))[1]).toMatch(/differs from its recording at the end of tick 40/)
  await tab.run(() => window.app.destroy())
  await play(recording, { speed: 2 }, { check: false })
  expect(await tab.notes(45)).toEqual(['turned'])
  expect(await state()).toEqual([40, 60])
  await tab.run(() => window.app.destroy())
})

test('a recording that ends before its first scene has loaded still resolves', async () => {
  await tab.open()
  const scenes = await tab.page.evaluate(`import('/src/browser/index.ts').then(async ({ mount, replay }) => {
    const start = kit.scene('main', { assets: [kit.json('data:,{')] })
    const game = kit.game({ start, width: 200, height: 200 })
    const app = mount(game, document.body)
    app.on('error', () => {})
    await app.ready.catch(() => {})
    const recording = app.recording()
    app.destroy()
    window.app = (await replay(game, recording, document.body)).app
    return window.app.scenes
  })`)
  expect(scenes).toEqual(['loading'])
  await tab.run(() => window.app.destroy())
})

test('an error reaches the page with the recording that throws it again', async () => {
  await tab.open()
  await tab.mount(walker, { crashAt: 7 })
  const recording = await tab.run((kit) => {
    let caught
    window.app.on('error', (error) => (caught = error))
    kit.step(10)
    window.app.destroy()
    return caught.recording
  })
  expect(recording).toMatchObject({ ticks: 7, hash: null })
  await play(recording, { crashAt: 7 })
  expect(await tab.notes(6)).toEqual([])
  expect(await tab.notes(1)).toEqual(['Tripped'])
  await tab.run(() => window.app.destroy())
})
