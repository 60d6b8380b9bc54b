import { expect, test } from 'vitest'
import { useTab } from './page.js'

const tab = useTab()

/** A button at (50, 30) that makes this request, and a disabled one at (150, 30). */
function asker(k, request) {
  const start = k.scene('asker', {
    menu: true,
    setup(world) {
      const common = { y: 30, width: 80, height: 40, request, onClick: () => k.notes.push('click') }
      world.spawn(k.button({ text: 'On', x: 50, ...common }))
      world.spawn(k.button({ text: 'Off', x: 150, disabled: true, ...common }))
    },
  })
  return k.game({ start, width: 200, height: 200, use: [k.actions, k.tilt] })
}

const input = () =>
  tab.run((kit) => {
    kit.step()
    const { held, axes } = window.app.world.input
    return { held, axes: Object.fromEntries(Object.entries(axes).filter(([, value]) => value)) }
  })

test('a pad gives buttons and axes, works a menu, and lets go when it is unplugged', async () => {
  await tab.open()
  await tab.run((kit) => {
    window.pads = [
      null,
      {
        mapping: 'standard',
        axes: [0, 0, 0.1, 0.1],
        buttons: Array.from({ length: 17 }, () => ({ value: 0 })),
      },
    ]
    kit.replace(navigator, 'getGamepads', () => window.pads)
  })
  await tab.mount(asker, undefined, { renderer: 'canvas' })
  const push = (index, value) =>
    tab.run(
      (_, [at, to]) => void (window.pads[1].buttons[at] = { pressed: to > 0, value: to }),
      [index, value],
    )
  await push(2, 1)
  await expect.poll(input).toEqual({ held: ['PadX'], axes: {} })
  await push(7, 0.75)
  await tab.run(() => void (window.pads[1].axes = [0, 0, -1, 0]))
  expect(await input()).toEqual({
    held: ['PadX', 'RightStickLeft', 'PadRT'],
    axes: { RightStickX: -1, RightTrigger: 0.75 },
  })
  await push(13, 1)
  await tab.step()
  expect(await tab.focused()).toBe('On')
  await push(0, 1)
  expect(await tab.notes(3)).toEqual(['click'])
  await tab.run(() => void (window.pads = [null, null]))
  expect(await input()).toEqual({ held: [], axes: {} })
})

test('tilt reads 1 at 30°, as the screen is turned', async () => {
  await tab.open()
  await tab.mount(asker, undefined, { renderer: 'canvas' })
  const lean = async (beta, gamma) => {
    await tab.run((_, init) => dispatchEvent(new DeviceOrientationEvent('deviceorientation', init)), {
      beta,
      gamma,
    })
    return input()
  }
  expect(await lean(0, 30)).toEqual({ held: ['TiltRight'], axes: { TiltX: 1 } })
  expect(await lean(-10, 0)).toEqual({ held: [], axes: { TiltY: -0.34 } })
  expect(await lean(null, null)).toEqual({ held: [], axes: { TiltY: -0.34 } })
  await tab.run((kit) => kit.replace(screen.orientation, 'angle', 90))
  expect(await lean(30, 0)).toEqual({ held: ['TiltRight'], axes: { TiltX: 1 } })
  // An iPad that is held upright.
  await tab.run((kit) => kit.replace(window, 'orientation', 0))
  expect(await lean(0, -30)).toEqual({ held: ['TiltLeft'], axes: { TiltX: -1 } })
})

test('a pad of an unknown layout holds nothing while it is left alone, and its first stick works', async () => {
  await tab.open()
  await tab.run((kit) => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: [1, 13].includes(index), value: 0 }))
    window.pads = [
      { index: 0, mapping: '', axes: [0, 0, -1, -1, 3.28], buttons },
      { index: 1, mapping: '', axes: [0, -1], buttons: [] },
    ]
    kit.replace(navigator, 'getGamepads', () => window.pads)
    window.polls = kit.spy(navigator, ['getGamepads'])
  })
  await tab.mount(asker, undefined, { renderer: 'canvas' })
  await tab.run((kit) => kit.until(() => (kit.step(), window.polls.length > 40)))
  expect(await input()).toEqual({ held: [], axes: {} })
  await tab.run(() => void ((window.pads[0].axes[0] = 1), (window.pads[0].buttons[2].pressed = true)))
  expect(await input()).toEqual({ held: ['PadX'], axes: { LeftStickX: 1 } })
})

test('of two games on a page, a pad drives only the one with the focus', async () => {
  await tab.open()
  const held = await tab.run(async (kit) => {
    kit.replace(navigator, 'getGamepads', () => [
      { mapping: 'standard', axes: [], buttons: [{ pressed: true }] },
    ])
    const game = kit.game({ start: kit.scene('main'), width: 50, height: 50 })
    const options = { css: 'width:50px;height:50px', renderer: 'canvas' }
    const apps = [await kit.start(game, options), await kit.start(game, options)]
    const read = () => (kit.step(2), apps.map(({ world }) => world.input.held.join()))
    return [read(), (apps[1].focus(), read()), (apps[0].focus(), read())]
  })
  // prettier-ignore
  expect(held).toEqual([['', ''], ['', 'PadA'], ['PadA', '']])
})

test.for([
  ['MacIntel', []],
  ['Win32', ['KeyD']],
])('on %s, letting go of Meta leaves %o held', async ([platform, held]) => {
  await tab.open()
  await tab.run((kit, name) => kit.replace(navigator, 'platform', name), platform)
  await tab.mount(asker, undefined, { renderer: 'canvas' })
  await tab.page.keyboard.down('KeyD')
  await tab.press('Meta')
  expect((await input()).held).toEqual(held)
  await tab.page.keyboard.up('KeyD')
})

test('a finger on the game is kept from the browser, so that iOS shows no magnifier', async () => {
  await tab.open()
  await tab.mount(asker, undefined, { renderer: 'canvas' })
  await tab.run((kit) => {
    addEventListener('touchstart', (event) => kit.notes.push(event.defaultPrevented), { once: true })
  })
  await tab.tap(100, 150)
  expect(await tab.notes()).toEqual([true])
})

test.for([
  ['the player left', 0, 0],
  ['the player left, and the game has heard', 1, 1],
  ['the player left in the tick that it lifts', 1, 0],
])('a finger requests nothing once it is cancelled because %s', async ([, before, after]) => {
  await tab.open()
  await tab.run((kit) =>
    kit.replace(Element.prototype, 'requestFullscreen', async () => kit.notes.push('request')),
  )
  await tab.mount(asker, 'fullscreen', { renderer: 'canvas' })
  await tab.down(50, 30)
  await tab.step(before)
  await tab.run(() => ['blur', 'focus'].map((type) => dispatchEvent(new Event(type))))
  await tab.step(after)
  await tab.up()
  expect(await tab.notes(2)).toEqual([])
})

test('a finger requests nothing once a scene that came and went has cancelled it', async () => {
  await tab.open()
  await tab.run((kit) =>
    kit.replace(Element.prototype, 'requestFullscreen', async () => kit.notes.push('request')),
  )
  await tab.mount(asker, 'fullscreen', { renderer: 'canvas' })
  await tab.down(50, 30)
  await tab.run((kit) => {
    kit.step()
    window.app.world.push(kit.scene('over'))
    kit.step(2)
    window.app.world.pop()
    kit.step(2)
  })
  await tab.up()
  expect(await tab.notes(2)).toEqual([])
})

test.for(['fullscreen', 'audio', 'tilt'])(
  '%s is requested inside the DOM event that clicks',
  async (request) => {
    await tab.open()
    await tab.run((kit, name) => {
      const [object, method] = {
        fullscreen: [Element.prototype, 'requestFullscreen'],
        audio: [AudioContext.prototype, 'resume'],
        tilt: [DeviceOrientationEvent, 'requestPermission'],
      }[name]
      kit.replace(object, method, async () => kit.notes.push(window.event?.type))
    }, request)
    await tab.mount(asker, request, { renderer: 'canvas' })
    const notes = async () => (await tab.settle(), tab.notes(2))
    await tab.tap(50, 30)
    expect(await notes()).toEqual(['pointerup', 'click'])
    await tab.down(50, 30)
    await tab.move(50, 120)
    await tab.up()
    await tab.tap(150, 30)
    await tab.page.getByRole('button', { name: 'Off' }).evaluate((element) => element.click())
    expect(await notes()).toEqual([])
    await tab.press('Tab', 'Enter', 'Space')
    expect(await notes()).toEqual(['keydown', 'click', 'keydown', 'click'])
  },
)

test('a finger that scrolls a list requests nothing of the button that it carries along', async () => {
  await tab.open()
  await tab.mount(
    (k) => {
      k.replace(Element.prototype, 'requestFullscreen', async () => k.notes.push('request'))
      const row = () =>
        k.button({ text: 'Full', height: 50, request: 'fullscreen', onClick: () => k.notes.push('click') })
      const list = k.scrollList({
        label: 'List',
        x: 100,
        y: 100,
        width: 200,
        height: 200,
        count: 20,
        rowSize: 50,
        row,
      })
      const start = k.scene('list', { setup: (world) => void world.spawn(list) })
      return k.game({ start, width: 200, height: 200, use: [k.widgets] })
    },
    null,
    { renderer: 'canvas' },
  )
  await tab.tap(100, 125)
  expect(await tab.notes()).toEqual(['request', 'click'])
  await tab.down(100, 125)
  await tab.move(100, 85)
  await tab.step(2)
  await tab.up()
  expect(await tab.notes(2)).toEqual([])
})

test('a button really enters full screen, and leaves it', async () => {
  await tab.open()
  await tab.mount(asker, 'fullscreen', { renderer: 'canvas' })
  const isOn = () => tab.run((kit) => (kit.step(), window.app.world.screen.fullscreen))
  await tab.tap(50, 30)
  await expect.poll(isOn).toBe(true)
  await tab.press('Tab', 'Enter')
  await expect.poll(isOn).toBe(false)
})

test('one press of A that opens another menu presses nothing there', async () => {
  await tab.open()
  await tab.mount((k) => {
    window.pad = { mapping: 'standard', axes: [0, 0, 0, 0], buttons: [{ pressed: false }] }
    k.replace(navigator, 'getGamepads', () => [window.pad])
    const menu = (text, onClick) =>
      k.scene(text, { setup: (world) => void world.spawn(k.button({ text, x: 100, y: 100, onClick })) })
    const sure = menu('Yes', () => k.notes.push('erased'))
    return k.game({ start: menu('Erase', (world) => world.go(sure)), width: 200, height: 200 })
  })
  await tab.press('Tab')
  await tab.run(() => void (window.pad.buttons[0].pressed = true))
  expect(await tab.notes(5)).toEqual([])
  expect(await tab.focused()).toBe('Yes')
})
