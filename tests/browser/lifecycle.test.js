import { expect, test } from 'vitest'
import { RENDERERS, useTab } from './page.js'
import { colorAt, solidUrl } from './pictures.js'

const tab = useTab()

const GREEN = { contentType: 'image/png', body: Buffer.from(solidUrl('#0f0').split(',')[1], 'base64') }

const globalListeners = async () => [await tab.listeners('window'), await tab.listeners('document')]

/** Opens the page, and returns a check that the app has since left nothing in it. */
async function openClean() {
  await tab.open()
  const before = await globalListeners()
  await tab.run(
    (kit) => void (window.observers = kit.spy(ResizeObserver.prototype, ['observe', 'disconnect'])),
  )
  return async () => {
    const left = await tab.run(async (kit) => {
      await window.app.ready
      await kit.settle()
      const { scenes, canvas } = window.app
      const elements = document.body.childElementCount
      return {
        elements,
        frames: kit.requests.size,
        scenes,
        pixels: canvas.width,
        observer: window.observers.at(-1),
      }
    })
    expect(left).toEqual({ elements: 0, frames: 0, scenes: [], pixels: 0, observer: 'disconnect' })
    expect(await globalListeners()).toEqual(before)
    expect(await tab.listeners('window.app.canvas')).toEqual([])
  }
}

/** One big button. The game destroys its own app at the named moment. */
function doomed(k, moment) {
  const at = (now) => () => now === moment && window.app.destroy()
  const start = k.scene('doomed', {
    systems: [k.system('count', (world) => (k.notes.push(world.tick), at('system')()))],
    setup(world) {
      world.spawn(k.button({ x: 50, y: 50, width: 100, height: 100, onClick: at('click'), command: 'quit' }))
      window.app.on('command', at('command'))
      at('setup')()
    },
    onDeactivate: at('hiding'),
  })
  return k.game({ start, width: 100, height: 100 })
}

test.for(RENDERERS)('destroy() straight after mount() leaves nothing: %s', async (renderer) => {
  const expectClean = await openClean()
  await tab.run(
    (kit, options) => {
      const start = kit.scene('never', { setup: () => kit.notes.push('setup') })
      kit.begin(kit.game({ start, width: 100, height: 100 }), options).destroy()
    },
    { renderer },
  )
  await expectClean()
  expect(await tab.notes()).toEqual([])
})

test.for(RENDERERS)('destroy() twice, with a finger down, leaves nothing: %s', async (renderer) => {
  const expectClean = await openClean()
  await tab.mount(doomed, 'never', { renderer })
  expect(await tab.listeners('window.app.canvas.parentElement')).toContain('pointerdown')
  await tab.down(100, 100)
  await tab.run((kit) => (kit.step(), window.app.destroy(), window.app.destroy()))
  await expectClean()
})

test.for(['setup', 'system', 'click', 'command', 'hiding'])(
  'destroy() from inside the game leaves nothing: %s',
  async (moment) => {
    const expectClean = await openClean()
    await tab.mount(doomed, moment)
    await tab.down(100, 100)
    await tab.up()
    // Three ticks are due, and none may follow the one that destroys.
    await tab.run((kit, hide) => (hide ? kit.hide(true) : kit.frame(100)), moment === 'hiding')
    await expectClean()
    expect(await tab.notes()).toEqual(moment === 'setup' ? [] : [1])
  },
)

/** Mounts a game that needs an image, without waiting for it. Errors and the fate of `ready` are noted. */
function beginLoading(kit, url) {
  const start = kit.scene('loaded', { background: kit.sheet(url) })
  const app = kit.begin(kit.game({ start, width: 200, height: 200 }))
  app.on('error', ({ message }) => kit.notes.push(message))
  app.ready.then(
    () => kit.notes.push('ready'),
    () => kit.notes.push('rejected'),
  )
}

test.for([200, 404])('destroy() during a load that ends in %i leaves nothing', async (status) => {
  const expectClean = await openClean()
  let release
  const held = new Promise((resolve) => (release = resolve))
  await tab.page.route('**/slow.png', (route) =>
    held.then(() => route.fulfill(status === 200 ? GREEN : { status })),
  )
  await tab.run((kit) => {
    const { fetch } = window
    kit.replace(window, 'fetch', (...args) => (window.fetching = fetch(...args)))
  })
  await tab.run(beginLoading, `/${status}/slow.png`)
  await tab.run((kit) => (kit.step(3), window.app.destroy()))
  release()
  await tab.run(() => window.fetching.catch(() => {}).then(() => {}))
  await expectClean()
  expect(await tab.notes()).toEqual(['ready'])
})

test('destroy() from a command starts none of the loads that its tick asked for', async () => {
  await tab.open()
  await tab.mount((k, url) => {
    const next = k.scene('next', { assets: [k.sheet(url)] })
    const leave = k.system('leave', (world) => (world.command('quit'), world.go(next)))
    return k.game({ start: k.scene('first', { systems: [leave] }), width: 100, height: 100 })
  }, solidUrl('#0f0'))
  const fetches = await tab.run(async (kit) => {
    const calls = kit.spy(window, ['fetch'])
    window.app.on('command', () => window.app.destroy())
    kit.step()
    await kit.settle()
    return calls
  })
  expect(fetches).toEqual([])
})

test('mounting and destroying many times does not use up the WebGL contexts', async () => {
  await tab.open({ width: 20, height: 20 })
  await tab.mount(doomed, 'never')
  const lost = await tab.run((kit) => {
    const first = window.app
    const game = kit.game({ start: kit.scene('empty'), width: 20, height: 20 })
    for (let i = 0; i < 20; i++) kit.begin(game).destroy()
    return first.canvas.getContext('webgl2').isContextLost()
  })
  expect(lost).toBe(false)
})

test('games on one page have their own state, touches and keys, and outlive each other', async () => {
  await tab.open()
  await tab.run(async (kit) => {
    const keys = kit.system('keys', (world) => world.input.pressed.forEach((code) => world.command(code)))
    const setup = (world) => {
      const onClick = () => ((world.stage.background = 0x00ff00), world.command('click'))
      world.spawn(kit.button({ x: 40, y: 40, onClick, color: null }))
    }
    const game = kit.game({
      start: kit.scene('same', { setup, systems: [keys] }),
      width: 80,
      height: 80,
      background: 0,
    })
    window.apps = []
    for (const [index, renderer] of ['auto', 'auto', 'canvas'].entries()) {
      const app = await kit.start(game, { css: 'width:60px;height:60px', renderer })
      app.on('command', (command) => kit.notes.push(`${index} ${command}`))
      window.apps.push(app)
    }
  })
  await tab.tap(30, 90)
  await tab.page.keyboard.press('KeyA')
  expect(await tab.notes(1)).toEqual(['1 click', '1 KeyA'])
  expect(await tab.run((kit) => window.apps.map((app) => kit.pixels(app).data[1]))).toEqual([0, 255, 0])
  await tab.run(() => window.apps[1].destroy())
  await tab.tap(30, 30)
  await tab.tap(30, 150)
  expect(await tab.notes()).toEqual(['0 click', '2 click'])
})

test.for([
  ['missing', { status: 404 }, 'the server answered 404'],
  ['page', { contentType: 'text/html', body: '<p>Home' }, 'the server sent a web page'],
  ['damaged', { contentType: 'image/png', body: 'nonsense' }, 'it is damaged'],
])('a bad image names its URL and the cause, and Retry loads it: %s', async ([name, bad, cause]) => {
  await tab.open()
  let answer = bad
  await tab.page.route(`**/${name}.png`, (route) => route.fulfill(answer))
  await tab.run(beginLoading, `/art/${name}.png`)
  await tab.run((kit) => kit.until(() => kit.notes.length === 2))
  expect(await tab.notes(2)).toEqual([expect.stringContaining(`'/art/${name}.png': ${cause}`), 'rejected'])
  answer = GREEN
  await tab.tap(100, 120)
  await tab.run((kit) => kit.until(() => window.app.scenes[0] === 'loaded' || kit.notes.length))
  expect(await tab.notes()).toEqual([])
  expect(colorAt(await tab.pixels(), 100, 120)).toBe(0x00ff00)
})

test.each([
  ['transitions', 'stops a game that cannot start without it', ['error', 'rejected']],
  ['gamepad', 'is reported once, and a game that has begun goes on', ['ready', 'error', 'tick']],
])('a part of kata2d that cannot be fetched, as %s, %s', async (part, _, notes) => {
  // A page remembers a module, and a failure to fetch it.
  await tab.open()
  await tab.reload()
  await tab.page.route(`**/src/browser/${part}-*.js*`, (route) => route.fulfill({ status: 404 }))
  await tab.run(async (k, name) => {
    const start = k.scene('main', { systems: [k.system('note', () => k.notes.push('tick'))] })
    const use = name === 'transitions' ? [k.transitions] : []
    const app = k.begin(k.game({ start, width: 100, height: 100, use }), { renderer: 'canvas' })
    const failed = new Promise((resolve) => app.on('error', () => resolve(k.notes.push('error'))))
    await app.ready.then(
      () => k.notes.push('ready'),
      () => k.notes.push('rejected'),
    )
    dispatchEvent(new Event('gamepadconnected'))
    await Promise.race([failed, new Promise((resolve) => setTimeout(resolve, 20_000))])
    k.frame()
    k.step()
  }, part)
  expect(await tab.notes()).toEqual(notes)
  await tab.reload()
})

function faulty(k) {
  const fail = k.system('fail', (world) => {
    k.notes.push(world.tick)
    if (world.tick === 2) throw new Error('broken system')
  })
  return k.game({ start: k.scene('faulty', { systems: [fail] }), width: 100, height: 100 })
}

test('a system that throws stops the game for good, and the page is told once', async () => {
  await tab.open()
  await tab.mount(faulty)
  const frames = await tab.run((kit) => {
    window.app.on('error', ({ message }) => kit.notes.push(message))
    kit.frame(150)
    kit.hide(true)
    kit.hide(false)
    return kit.requests.size
  })
  expect([frames, await tab.notes(3)]).toEqual([0, [1, 2, 'broken system']])
})

test('with no listener, an error goes to the console', async () => {
  await tab.open()
  await tab.mount(faulty)
  await tab.step(3)
  await tab.settle()
  expect(tab.errors.splice(0)).toEqual([expect.stringContaining('broken system')])
})

test('a first scene that throws rejects `ready`', async () => {
  await tab.open()
  const message = await tab.run((kit) => {
    const start = kit.scene('bad', { setup: () => JSON.parse('{') })
    const app = kit.begin(kit.game({ start, width: 100, height: 100 }))
    app.on('error', ({ name }) => kit.notes.push(name))
    return app.ready.catch(({ name }) => name)
  })
  expect([message, await tab.notes()]).toEqual(['SyntaxError', ['SyntaxError']])
})

test.for([
  [{ renderer: 'webgpu' }, /renderer.*'webgpu'/],
  [{ maxPixelRatio: 0 }, /maxPixelRatio/],
  [{ seed: 0.5 }, /seed/],
  [{ sead: 1 }, /sead/],
])('mount() refuses %j and adds nothing to the page', async ([options, message]) => {
  await tab.open()
  await expect(tab.mount(faulty, null, options)).rejects.toThrow(message)
  expect(await tab.run(() => document.body.childElementCount)).toBe(0)
})
