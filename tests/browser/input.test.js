import { expect, test } from 'vitest'
import { useTab } from './page.js'

const tab = useTab()

/** Buttons A and B at (25, 25) and (75, 25), over open ground. It notes clicks, keys and hooks. */
function pad(k) {
  const note = k.system('note', ({ input }) => {
    for (const code of input.pressed) k.notes.push(`+${code}`)
    for (const code of input.released) k.notes.push(`-${code}`)
  })
  const start = k.scene('pad', {
    systems: [note],
    setup(world) {
      for (const [text, x] of Object.entries({ A: 25, B: 75 }))
        world.spawn(
          k.button({
            text,
            x,
            y: 25,
            width: 40,
            height: 40,
            command: text,
            onClick: () => k.notes.push(text),
          }),
        )
    },
    onDeactivate: () => k.notes.push('deactivate'),
    onActivate: () => k.notes.push('activate'),
  })
  return k.game({ start, width: 100, height: 100 })
}

async function openPad(options) {
  await tab.open()
  await tab.mount(pad, null, { css: 'width:100px;height:100px', ...options })
}

/** Runs a tick, and gives the buttons' states, the free fingers and the keys that are held. */
const next = () =>
  tab.run((kit) => {
    kit.step()
    const { world } = window.app
    const states = world.find([kit.ButtonState]).map((entity) => world.get(entity, kit.ButtonState).state)
    return [...states, ...world.input.touches.map(({ x, y }) => `${x},${y}`), ...world.input.held].join(' ')
  })

test('two fingers hold two buttons, and lifting one leaves the other', async () => {
  await openPad()
  await tab.down(25, 25, 1)
  await tab.down(75, 25, 2)
  expect(await next()).toBe('pressed pressed')
  await tab.up(1)
  expect(await next()).toBe('released pressed')
  expect(await tab.notes()).toEqual(['A'])
  await tab.up(2)
  expect(await next()).toBe('normal released')
  expect(await next()).toBe('normal normal')
  expect(await tab.notes()).toEqual(['B'])
})

test('no tap is lost while another thumb is down', async () => {
  await openPad()
  await tab.down(50, 80, 1)
  for (let i = 0; i < 20; i++) await tab.tap(75, 25, 2)
  expect(await tab.notes()).toEqual(Array(20).fill('B'))
  expect(await next()).toBe('normal normal 50,80')
})

test('a finger that slides off does not click, and a slow one that drifts does', async () => {
  await openPad()
  await tab.down(25, 25)
  await tab.move(75, 25)
  expect(await next()).toBe('normal normal')
  await tab.up()
  expect(await tab.notes(1)).toEqual([])
  await tab.down(15, 25)
  await tab.step(60)
  await tab.move(35, 25)
  await tab.up()
  expect(await tab.notes(1)).toEqual(['A'])
})

test('a cancelled touch lets go without a click', async () => {
  await openPad()
  await tab.down(25, 25, 1)
  await tab.down(50, 80, 2)
  expect(await next()).toBe('pressed normal 50,80')
  await tab.cancel()
  expect(await next()).toBe('normal normal')
  expect(await tab.notes()).toEqual([])
})

test('a drag in the game does not scroll the page, and may end outside it', async () => {
  await openPad()
  await tab.run((kit) => void kit.element('height:2000px'))
  await tab.down(50, 95)
  await tab.move(50, 55)
  await tab.move(150, 5)
  expect(await next()).toBe('normal normal 150,5')
  await tab.up()
  expect(await next()).toBe('normal normal')
  expect(await tab.run(() => scrollY)).toBe(0)
})

test('the mouse hovers, clicks, and is let go outside the canvas', async () => {
  await openPad()
  await tab.mouse('move', 25, 25)
  expect(await next()).toBe('hovered normal')
  await tab.mouse('down')
  expect(await next()).toBe('pressed normal')
  await tab.mouse('up')
  expect([await next(), await next()]).toEqual(['released normal', 'hovered normal'])
  await tab.mouse('move', 150, 150)
  expect(await next()).toBe('normal normal')
  await tab.mouse('move', 50, 80)
  await tab.mouse('down')
  await tab.mouse('move', 150, 150)
  expect(await next()).toBe('normal normal 150,150')
  await tab.mouse('up')
  expect(await next()).toBe('normal normal')
  expect(await tab.notes()).toEqual(['A'])
})

test('only the main mouse button presses, whatever the others do', async () => {
  await openPad()
  await tab.mouse('move', 25, 25)
  await tab.mouse('click', 25, 25, { button: 'right' })
  expect(await tab.notes(1)).toEqual([])
  await tab.mouse('down')
  await tab.mouse('down', { button: 'right' })
  await tab.mouse('up')
  expect(await tab.notes(1)).toEqual(['A'])
  await tab.mouse('up', { button: 'right' })
  expect(await tab.notes(1)).toEqual([])
  await tab.mouse('move', 150, 150)
})

test('a small game takes keys only once touched, ignores repeats, and lets go when it loses focus', async () => {
  const { keyboard } = tab.page
  await openPad()
  await keyboard.press('KeyQ')
  expect(await tab.notes(1)).toEqual([])
  await tab.tap(50, 80)
  await keyboard.down('ArrowRight')
  await keyboard.down('ArrowRight')
  expect(await next()).toBe('normal normal ArrowRight')
  await tab.run(() => document.body.appendChild(document.createElement('input')).focus())
  expect(await next()).toBe('normal normal')
  await keyboard.up('ArrowRight')
  expect(await tab.notes(1)).toEqual(['+ArrowRight', '-ArrowRight'])
})

test('a game that fills the window has the keys at once, and a blur lets everything go', async () => {
  await openPad({ css: undefined })
  await tab.page.keyboard.down('Space')
  await tab.down(50, 50)
  expect(await next()).toBe('pressed normal Space')
  await tab.run(() => dispatchEvent(new Event('blur')))
  expect(await next()).toBe('normal normal')
  await tab.run(() => dispatchEvent(new Event('focus')))
  await tab.up()
  await tab.page.keyboard.up('Space')
  expect(await tab.notes(1)).toEqual(['+Space', 'deactivate', '-Space', 'activate'])
})

test.for([10, 60, 120, 144])('100 presses at %i frames a second are each seen once', async (fps) => {
  await tab.open({ width: 20, height: 20 })
  await tab.mount(
    (k) => {
      const note = k.system('note', ({ input }) => k.notes.push(...input.events.map(({ type }) => type)))
      return k.game({ start: k.scene('count', { systems: [note] }), width: 20, height: 20 })
    },
    null,
    { renderer: 'canvas' },
  )
  // After each event come 0, 1 or 2 frames, so that some presses begin and end between two ticks.
  await tab.run((kit, ms) => {
    let events = 0
    const play = () => {
      for (let frames = events++ % 3; frames > 0; frames--) kit.frame(ms)
    }
    for (const type of ['pointerdown', 'pointerup']) window.app.canvas.addEventListener(type, play)
    kit.touchEvents = 0
  }, 1000 / fps)
  for (let i = 0; i < 100; i++) {
    await Promise.all([
      tab.cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 10, y: 10 }] }),
      tab.cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
    ])
  }
  await tab.run((kit) => kit.until(() => kit.touchEvents >= 200))
  expect((await tab.notes(1)).join(' ')).toBe(Array(100).fill('down up').join(' '))
})

test('a second is 30 ticks at any display rate, and a long stall is at most five', async () => {
  await openPad({ renderer: 'canvas' })
  const ticks = await tab.run((kit) =>
    [
      [10, 100],
      [60, 1000 / 60],
      [144, 1000 / 144],
      [1, 20 * 60_000],
      [1, 1000 / 30],
    ].map(([frames, ms]) => {
      const from = window.app.world.tick
      for (let i = 0; i < frames; i++) kit.frame(ms)
      return window.app.world.tick - from
    }),
  )
  expect(ticks).toEqual([30, 30, 30, 5, 1])
})

test('a hidden page hears of it at once, sleeps, and does not catch up on waking', async () => {
  await openPad()
  await tab.down(25, 25)
  await tab.run((kit) => kit.hide(true))
  expect(await tab.notes()).toEqual(['deactivate'])
  const asleep = await tab.run((kit) => {
    const from = window.app.world.tick
    const requests = kit.requests.size
    kit.step(10)
    kit.hide(false)
    kit.frame(60_000)
    return { requests, ticks: window.app.world.tick - from, awake: kit.requests.size }
  })
  expect(asleep).toEqual({ requests: 0, ticks: 0, awake: 1 })
  await tab.up()
  expect(await tab.notes(1)).toEqual(['activate'])
})

test('commands reach the page until it stops listening, and its faults do not stop the game', async () => {
  await openPad()
  await tab.run((kit) => {
    const once = window.app.on('command', () => {
      once()
      throw new Error('a fault in the page')
    })
    window.off = window.app.on('command', (command) => kit.notes.push(`page ${command}`))
  })
  await tab.tap(25, 25)
  await tab.tap(75, 25)
  await tab.run(() => window.off())
  await tab.tap(25, 25)
  expect(await tab.notes()).toEqual(['A', 'page A', 'B', 'page B', 'A'])
  expect(tab.errors.splice(0)).toEqual([expect.stringContaining('a fault in the page')])
})

test('the page hears once of each change of scenes', async () => {
  await openPad()
  await tab.run((kit) => {
    window.app.on('scenes', (scenes) => kit.notes.push(scenes.join()))
    window.app.world.push(
      kit.scene('cover', { systems: [kit.system('close', (world) => world.tick === 3 && world.pop())] }),
    )
  })
  expect(await tab.notes(10)).toEqual(['pad,cover', 'pad'])
})

test.for(['moves the game', 'captures the finger'])('no finger sticks when the page %s', async (what) => {
  await openPad()
  await tab.run((_, captures) => {
    const parent = window.app.canvas.parentNode.parentNode
    if (captures)
      parent.addEventListener('pointerdown', ({ pointerId }) => parent.setPointerCapture(pointerId))
  }, what === 'captures the finger')
  await tab.down(50, 80)
  expect(await next()).toBe('normal normal 50,80')
  if (what === 'moves the game') await tab.run(() => void document.body.append(document.body.lastChild))
  await tab.move(150, 150)
  await tab.up()
  expect(await next()).toBe('normal normal')
})
