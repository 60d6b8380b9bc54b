// What a game takes from the page, it gives back. KATA2D_SOAK=10 makes it 200 mounts and 1,000 scene changes.
import { expect, test, vi } from 'vitest'
import { sineUrl } from '../support/sounds.js'
import { useTab } from './page.js'
import { solidUrl } from './pictures.js'

const tab = useTab()
const soak = process.env.KATA2D_SOAK > 1
const timeout = soak ? 1_200_000 : undefined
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

async function count() {
  // What the browser holds for an object goes one collection after the object does.
  for (let pass = 0; pass < 2; pass++) {
    await tab.settle()
    await tab.cdp.send('HeapProfiler.collectGarbage')
  }
  const { nodes, jsEventListeners } = await tab.cdp.send('Memory.getDOMCounters')
  return { nodes, listeners: jsEventListeners, ...(await tab.run((kit) => kit.census())) }
}

/** Sounds end and contexts close in real time, so the counts take a moment to settle. */
async function settled(check) {
  return vi.waitFor(
    async () => {
      const counts = await count()
      check(expect(counts))
      return counts
    },
    { timeout: 150_000, interval: 200 },
  )
}

/** The bytes of the page's own data. The heap's total would count compiled code, which grows for a long time. */
async function heapBytes() {
  let text = ''
  const collect = ({ chunk }) => (text += chunk)
  tab.cdp.on('HeapProfiler.addHeapSnapshotChunk', collect)
  await tab.cdp.send('HeapProfiler.takeHeapSnapshot')
  tab.cdp.off('HeapProfiler.addHeapSnapshotChunk', collect)
  const { snapshot, nodes, strings } = JSON.parse(text)
  const { node_fields: fields, node_types: types } = snapshot.meta
  let bytes = 0
  for (let at = 0; at < nodes.length; at += fields.length) {
    const isData = /^(object|array|closure|number)$|string$/.test(types[0][nodes[at]])
    if (isData || strings[nodes[at + 1]].endsWith('ArrayBufferData'))
      bytes += nodes[at + fields.indexOf('self_size')]
  }
  return bytes
}

/** The counts must return to the baseline. */
async function bytesLeftBy(work, baseline) {
  const bytes = await heapBytes()
  await work()
  await settled((counts) => counts.toEqual(baseline))
  const gained = (await heapBytes()) - bytes
  if (soak) console.log(`The heap gained ${gained} bytes.`)
  return gained
}

/** Two scenes that use most of what a page offers. Each frees its assets, and one file is in both. */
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
  const cycle = (times) =>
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
    }, times)
  await cycle(4)
  const baseline = await settled((counts) =>
    counts.toEqual({ nodes: expect.any(Number), listeners: expect.any(Number), frames: 0 }),
  )
  expect(await bytesLeftBy(() => cycle(soak ? 200 : 12), baseline)).toBeLessThan(20_000)
})

test('changing scene leaves nothing behind', { timeout }, async () => {
  await begin()
  await tab.mount(busy, URLS)
  const change = (times) =>
    tab.run(async (kit, last) => {
      const { app } = window
      await app.audioContext.resume()
      for (let index = 1; index <= last; index++) {
        const next = kit.scenes[index % 2]
        app.world.go(next, undefined, index % 3 ? {} : { transition: kit.slide({ durationMs: 60 }) })
        await kit.until(() => (kit.step(), app.scenes.join() === next.name))
        kit.step(4)
      }
    }, times)
  await change(6)
  // The loop and the music play on.
  const baseline = await settled((counts) =>
    counts.toMatchObject({ world: 1, AudioBuffer: 1, AudioBufferSourceNode: 2, 'undeleted Framebuffer': 5 }),
  )
  const changes = soak ? 1000 : 24
  // The recording grows with each load.
  expect(await bytesLeftBy(() => change(changes), baseline)).toBeLessThan(20_000 + changes * 100)
})
