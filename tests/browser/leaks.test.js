// What a game takes from the page, it gives back. KATA2D_SOAK=10 makes it 200 mounts and 1,000 scene changes.
import { expect, test } from 'vitest'
import { sineUrl } from '../support/sounds.js'
import { useTab } from './page.js'
import { solidUrl } from './pictures.js'

const tab = useTab()
const soak = Number(process.env.KATA2D_SOAK ?? 1)
const timeout = 120_000 * soak
const URLS = { image: solidUrl('#0f0'), tone: sineUrl(440, 0.05) }

/** From now on, `kit.census()` counts what has been made and is still held, by its kind. */
function startCensus(kit) {
  let made = []
  const open = new Map()
  const after = (owner, name, hear) => {
    const original = owner[name]
    kit.replace(owner, name, function (...args) {
      const result = original.apply(this, args)
      hear(result, ...args)
      return result
    })
  }
  const note = (kit.note = (object, kind = object.constructor.name) => made.push([kind, new WeakRef(object)]))
  for (const { prototype } of [WebGL2RenderingContext, BaseAudioContext]) {
    for (const name of Object.keys(prototype))
      if (/^create|^decodeAudio/.test(name)) after(prototype, name, async (result) => note(await result))
  }
  after(HTMLCanvasElement.prototype, 'getContext', (context) => context && note(context))
  // The GPU's memory must not wait for the collector, so these are held here until they are deleted.
  for (const kind of ['Texture', 'Framebuffer', 'Buffer']) {
    after(WebGL2RenderingContext.prototype, `create${kind}`, (object) =>
      open.set(object, `undeleted ${kind}`),
    )
    after(WebGL2RenderingContext.prototype, `delete${kind}`, (_, object) => open.delete(object))
  }
  after(URL, 'createObjectURL', (url) => open.set(url, 'object URL'))
  after(URL, 'revokeObjectURL', (_, url) => open.delete(url))
  for (const kind of ['Timeout', 'Interval']) {
    const set = window[`set${kind}`]
    kit.replace(window, `set${kind}`, (run, ms, ...args) => {
      const id = set(() => (kind === 'Timeout' && open.delete(id), run(...args)), ms)
      return (open.set(id, 'timer'), id)
    })
    after(window, `clear${kind}`, (_, id) => open.delete(id))
  }
  /** Losing a context frees everything in it. */
  kit.forgetContext = () => open.forEach((kind, key) => kind.startsWith('undeleted') && open.delete(key))
  kit.census = () => {
    made = made.filter(([, reference]) => reference.deref())
    const counts = { frames: kit.requests.size }
    for (const kind of [...made.map(([name]) => name), ...open.values()])
      counts[kind] = (counts[kind] ?? 0) + 1
    return counts
  }
}

async function measure() {
  // What the browser holds for an object goes one collection after the object does.
  for (let pass = 0; pass < 3; pass++) {
    await tab.settle()
    await tab.cdp.send('HeapProfiler.collectGarbage')
  }
  const { nodes, jsEventListeners } = await tab.cdp.send('Memory.getDOMCounters')
  const { usedSize, backingStorageSize } = await tab.cdp.send('Runtime.getHeapUsage')
  const counts = { nodes, listeners: jsEventListeners, ...(await tab.run((kit) => kit.census())) }
  return { counts, bytes: usedSize + backingStorageSize }
}

/** Sounds end in real time, so the counts may take a moment to settle. */
async function expectBaseline(before, allowedBytes) {
  let now
  await expect
    .poll(async () => (now = await measure()).counts, { timeout: 20_000, interval: 300 })
    .toEqual(before.counts)
  if (soak > 1) console.log(now.counts, `${now.bytes - before.bytes} more bytes`)
  expect(now.bytes - before.bytes).toBeLessThan(allowedBytes)
}

/** Two scenes that free their assets, of which one file is in both. They have most of what takes something from the page. */
function busy(k, urls) {
  k.scenes = ['a', 'b'].map((name) => {
    const [image, own, tone] = [
      k.sheet(urls.image),
      k.sheet(`${urls.image}#${name}`),
      k.sound(`${urls.tone}#${name}`),
    ]
    const style = k.particleStyle({ sheet: own })
    return k.scene(name, {
      assets: [image, own, tone],
      keepAssets: false,
      gestures: { pan() {} },
      setup(world) {
        k.note(world, 'world')
        world.spawn(k.Transform({ x: 20, y: 20 }), k.Sprite({ sheet: image }), k.Emitter({ style }))
        world.spawn(k.button({ text: `${(k.serial = (k.serial ?? 1000) + 1)}`, x: 50, y: 30 }))
        world.spawn(k.textField({ label: 'Name', x: 50, y: 70 }))
        world.spawn(k.screenEffect({ glow: 1 }))
        world.spawn(k.SoundLoop({ sound: tone }))
        world.announce(name)
        k.playSound(world, tone)
        k.playMusic(world, tone)
      },
    })
  })
  const use = [k.gestures, k.tilt, k.widgets, k.particles, k.screenEffects, k.transitions]
  use.push(k.saves('leaks', { components: [k.Volume] }))
  return (k.busy = k.game({ start: k.scenes[0], width: 100, height: 100, use }))
}

async function begin() {
  await tab.open({ width: 50, height: 50 })
  await tab.run(startCensus)
}

test('mounting and destroying leaves nothing behind', { timeout }, async () => {
  await begin()
  await tab.page.evaluate(`void (${busy})(kit, ${JSON.stringify(URLS)})`)
  const cycle = (count) =>
    tab.run(async (kit, cycles) => {
      for (let index = 0; index < cycles; index++) {
        const app = kit.mount(kit.busy, document.body, { renderer: index % 4 === 3 ? 'canvas' : 'auto' })
        kit.note(app, 'app')
        await app.ready
        await app.audioContext.resume()
        kit.step(3)
        // Half of them end in the middle of a load.
        if (index % 2) app.world.go(kit.scenes[1], undefined, { transition: kit.fade() })
        kit.step()
        const gl = app.canvas.getContext('webgl2')
        app.destroy()
        if (gl?.isContextLost()) kit.forgetContext()
      }
    }, count)
  await cycle(4)
  await expect
    .poll(async () => (await measure()).counts, { timeout: 20_000, interval: 300 })
    .toSatisfy(isBare)
  const before = await measure()
  await cycle(20 * soak)
  // The allowance is for compiled code, and does not grow with the count.
  await expectBaseline(before, 1_500_000)
})

const isBare = ({ nodes: _nodes, listeners: _listeners, ...rest }) => JSON.stringify(rest) === '{"frames":0}'

test('changing scene leaves nothing behind', { timeout }, async () => {
  await begin()
  await tab.mount(busy, URLS)
  const change = (count) =>
    tab.run(async (kit, changes) => {
      const { app } = window
      await app.audioContext.resume()
      for (let index = 1; index <= changes; index++) {
        const next = kit.scenes[index % 2]
        app.world.go(next, undefined, index % 3 ? {} : { transition: kit.slide({ durationMs: 60 }) })
        await kit.until(() => (kit.step(), app.scenes.join() === next.name))
        kit.step(4)
      }
    }, count)
  await change(10)
  // The loop and the music play on.
  const voices = async () => (await measure()).counts.AudioBufferSourceNode
  await expect.poll(voices, { timeout: 20_000, interval: 300 }).toBe(2)
  const before = await measure()
  expect(before.counts).toMatchObject({ world: 1, AudioBuffer: 1, 'undeleted Framebuffer': 3 })
  await change(100 * soak)
  await expectBaseline(before, 1_500_000)
})
