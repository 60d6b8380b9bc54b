import { beforeEach, describe, expect, test } from 'vitest'
import { sineUrl } from '../support/sounds.js'
import { useTab } from './page.js'

const tab = useTab()

/** One-second tones at half of full scale, and one that lasts as long as a test could wait. */
const URLS = { low: sineUrl(500, 1), high: sineUrl(1500, 1), long: sineUrl(200, 4) }

/** A centred mono sound puts this in each ear. */
const FULL = 0.5

function build(kit, { urls, keepAssets }) {
  for (const name in urls) kit[name] = kit.sound(urls[name], { voices: name === 'low' ? 3 : 100 })
  const start = kit.scene('main', {
    assets: Object.keys(urls).map((name) => kit[name]),
    keepAssets,
    setup: (world) => world.spawn(kit.button({ text: 'OK', x: 100, y: 170, sound: kit.high })),
  })
  return kit.game({ start, width: 200, height: 200 })
}

beforeEach(() => tab.open())

describe('the signal', () => {
  /**
   * Gives the game an offline context, which renders only as far as a test asks. `kit.listen(seconds)` runs a
   * tick, renders that long, and measures the last 50 ms: each ear's peak, and the level of a frequency.
   */
  async function record(options) {
    await tab.run(async (kit) => {
      const context = new OfflineAudioContext(2, 32_000 * 30, 32_000)
      const splitter = new ChannelSplitterNode(context, { numberOfOutputs: 2 })
      const ears = [0, 1].map((ear) => splitter.connect(new AnalyserNode(context, { fftSize: 2048 }), ear))
      const output = new GainNode(context)
      output.connect(splitter)
      output.connect(context.destination)
      const [resume, suspend] = [context.resume.bind(context), context.suspend.bind(context)]
      // It claims to be running throughout, so silence has to come from the graph itself.
      for (const [name, value] of Object.entries({ destination: output, state: 'running' }))
        Object.defineProperty(context, name, { value })
      for (const name of ['resume', 'suspend', 'close']) context[name] = async () => {}
      kit.replace(window, 'AudioContext', function () {
        return context
      })
      const begun = suspend(0)
      context.startRendering()
      await begun
      kit.listen = async (seconds = 0.1, ...frequencies) => {
        kit.step()
        await Promise.all([suspend(context.currentTime + seconds), resume()])
        const [left, right] = ears.map((ear) => {
          const samples = new Float32Array(2048)
          ear.getFloatTimeDomainData(samples)
          return samples.subarray(-1600)
        })
        const sum = (wave, hertz) =>
          left.reduce((total, sample, index) => total + sample * wave((Math.PI * hertz * index) / 16_000), 0)
        if (!frequencies.length) return [left, right].map((ear) => Math.max(...ear.map(Math.abs)))
        return frequencies.map((hertz) => Math.hypot(sum(Math.sin, hertz), sum(Math.cos, hertz)) / 800)
      }
    })
    await tab.mount(build, { urls: URLS, ...options })
  }

  /** Levels as shares of a sound at full volume, to a tenth. */
  const hear = async (script) =>
    (await tab.run(script)).map((levels) => levels.map((level) => Math.round((level / FULL) * 10) / 10))

  test('follows pitch, volume, pan and mute', async () => {
    await record()
    const heard = await hear(async ({ listen, low, playMusic, playSound, stopMusic, SoundLoop, Volume }) => {
      const { world } = window.app
      const volume = world.shared(Volume)
      const levels = []
      playSound(world, low, { pitch: 2, volume: 0.5 })
      levels.push(await listen(0.4, 500, 1000), await listen(0.2))
      const loop = world.get(world.spawn(SoundLoop({ sound: low, pan: -1 })), SoundLoop)
      levels.push(await listen(2))
      loop.pan = 1
      levels.push(await listen())
      Object.assign(loop, { pan: 0, pitch: 2 })
      playMusic(world, low)
      Object.assign(volume, { music: 0.2, effects: 0.6 })
      levels.push(await listen(0.2, 500, 1000))
      volume.muted = true
      levels.push(await listen())
      volume.muted = false
      stopMusic(world)
      levels.push(await listen(0.2, 500, 1000))
      return levels
    })
    // prettier-ignore
    expect(heard).toEqual([[0, 0.5], [0, 0], [1, 0], [0, 1], [0.2, 0.6], [0, 0], [0, 0.6]])
  })

  test.for([1, 2])('of %i channels keeps its level in the near ear at any pan', async (channels) => {
    await record({ urls: { ...URLS, low: sineUrl(500, 1, channels) } })
    const heard = await hear(async ({ listen, low, SoundLoop }) => {
      const { world } = window.app
      const loop = world.get(world.spawn(SoundLoop({ sound: low })), SoundLoop)
      const levels = []
      for (const pan of [0, 0.001, 0.5, 1, -1]) levels.push(await ((loop.pan = pan), listen(0.5)))
      return levels
    })
    // prettier-ignore
    expect(heard).toEqual([[1, 1], [1, 1], [0.4, 1], [0, 1], [1, 0]])
  })

  test('of music starts as far in as it is told', async () => {
    await record()
    const heard = await hear(async ({ listen, low, playMusic }) => {
      playMusic(window.app.world, low, { loop: false, startMs: 700 })
      return [await listen(0.2), await listen(0.2)]
    })
    expect(heard).toEqual([
      [1, 1],
      [0, 0],
    ])
  })

  test('never clips, and is left as it is while it is quiet', async () => {
    await record()
    const peaks = await tab.run(async ({ listen, long, playSound }) => {
      const loudest = async (...volumes) => {
        for (const volume of volumes) playSound(window.app.world, long, { volume })
        let peak = 0
        for (let left = 10; left--;) peak = Math.max(peak, ...(await listen(0.04)))
        await listen(5)
        return peak
      }
      const full = (count) => Array.from({ length: count }, () => 1)
      return [
        await loudest(0.2),
        await loudest(...full(4)),
        await loudest(...full(32)),
        await loudest(1, 0.6),
      ]
    })
    expect([peaks[0], peaks[3]]).toEqual([expect.closeTo(0.1, 2), expect.closeTo(0.8, 2)])
    for (const peak of peaks.slice(1, 3)) expect(peak).toSatisfy((level) => level > 0.8 && level <= 1)
  })

  test('cross-fades at equal power, and turns back from the middle of a fade', async () => {
    await record()
    const heard = await hear(async ({ listen, low, high, playMusic, stopMusic }) => {
      const { world } = window.app
      const both = (seconds) => listen(seconds, 500, 1500)
      playMusic(world, low)
      const levels = [await both(0.1)]
      playMusic(world, high, { fadeMs: 4000 })
      levels.push(await both(1), await both(1), await both(2.1))
      playMusic(world, low, { fadeMs: 4000 })
      await both(2)
      stopMusic(world, { fadeMs: 2000 })
      levels.push(await both(1), await both(1.1))
      playMusic(world, low, { loop: false })
      levels.push(await both(0.5), await both(1), await both(0.5))
      return levels
    })
    // prettier-ignore
    expect(heard).toEqual([[1, 0], [0.9, 0.4], [0.7, 0.7], [0, 1], [0.4, 0.4], [0, 0], [1, 0], [0, 0], [0, 0]])
  })

  test('ends with its scene, is silent while hidden, and ends with the app', async () => {
    await record()
    const heard = await hear(async (kit) => {
      const { listen, low, high, long, playMusic, playSound } = kit
      const { world } = window.app
      const all = () => listen(0.1, 200, 400, 500, 1500)
      Object.assign(world.shared(kit.Volume), { music: 0.4, effects: 0.4 })
      playSound(world, long)
      playSound(world, long, { pitch: 2, outlast: true })
      world.spawn(kit.SoundLoop({ sound: low }))
      playMusic(world, high)
      const levels = [await all()]
      world.go(kit.scene('next'))
      levels.push(await all())
      kit.hide(true)
      levels.push(await all())
      kit.hide(false)
      levels.push(await all())
      window.app.destroy()
      return [...levels, await all()]
    })
    // prettier-ignore
    expect(heard).toEqual([[0.4, 0.4, 0.4, 0.4], [0, 0.4, 0, 0.4], [0, 0, 0, 0], [0, 0, 0, 0.4], [0, 0, 0, 0]])
  })

  test('is heard when it is played in the tick that leaves its scene', async () => {
    await record()
    const heard = await hear(async ({ listen, long, playSound, scene }) => {
      playSound(window.app.world, long)
      window.app.world.go(scene('next'))
      return [await listen(0.1, 200)]
    })
    expect(heard).toEqual([[1]])
  })

  test('keeps to the limits on voices, and ends when its file is released', async () => {
    await record({ keepAssets: false })
    const heard = await hear(async ({ listen, low, long, playMusic, playSound, scene }) => {
      const { world } = window.app
      const levels = []
      for (let count = 0; count < 1000; count++) playSound(world, low, { volume: 0.1 })
      levels.push(await listen(0.1, 500))
      for (let count = 0; count < 3; count++) playSound(world, low, { volume: 0.2, pitch: 2 })
      levels.push(await listen(0.1, 500, 1000))
      for (let count = 0; count < 50; count++) playSound(world, long, { volume: 1 / 32, outlast: true })
      playMusic(world, low, { volume: 0.5 })
      levels.push(await listen(0.1, 200, 500, 1000))
      world.go(scene('next'))
      return [...levels, await listen()]
    })
    expect(heard).toEqual([[0.3], [0, 0.6], [1, 0.5, 0], [0, 0]])
  })
})

describe('unlocking', () => {
  /** A context as strict as iOS's: it runs only if it is asked inside a real touch or key, when a test lets it. */
  async function lock() {
    await tab.run((kit) => {
      const context = new AudioContext()
      kit.nowMs = 0
      kit.replace(performance, 'now', () => kit.nowMs)
      kit.become = (state) => {
        kit.replace(context, 'state', state)
        context.dispatchEvent(new Event('statechange'))
      }
      kit.become('suspended')
      kit.replace(context, 'currentTime', 0)
      context.resume = async () => {
        if (window.event?.isTrusted && /touchend|keydown/.test(window.event.type)) kit.notes.push('resume')
      }
      context.suspend = async () => (kit.notes.push('suspend'), kit.become('suspended'))
      kit.replace(AudioBufferSourceNode.prototype, 'start', function () {
        kit.notes.push(this.loop ? 'music' : `effect of ${Math.round(this.buffer.duration)}s`)
      })
      kit.replace(AudioBufferSourceNode.prototype, 'stop', () => {})
      kit.replace(window, 'AudioContext', function () {
        return context
      })
    })
    await tab.mount(build, { urls: URLS })
    await tab.run((kit) => kit.playMusic(window.app.world, kit.low))
  }

  const become = (state) =>
    tab.run((kit, value) => (kit.become(value), kit.step(), kit.notes.splice(0)), state)
  const hit = () => tab.run((kit) => (kit.playSound(window.app.world, kit.long), kit.step()))

  test('happens inside the event, plays the tap that did it and no backlog, and works every time', async () => {
    await lock()
    await hit()
    await tab.tap(100, 170)
    expect(await become('running')).toEqual(['resume', 'music', 'effect of 1s'])
    for (const wake of [() => tab.tap(10, 10), () => tab.page.keyboard.press('a'), () => tab.tap(10, 10)]) {
      await tab.run((kit) => (kit.nowMs += 5000))
      await become('interrupted')
      await hit()
      await wake()
      expect(await become('running')).toEqual(['resume'])
    }
    // An unlock that comes late leaves out the tap's sound too.
    await become('interrupted')
    await tab.tap(100, 170)
    await tab.run((kit) => (kit.nowMs += 5000))
    expect(await become('running')).toEqual(['resume'])
  })

  test('brings the music back once after hiding, and restarts a context that only claims to run', async () => {
    await lock()
    expect(await become('running')).toEqual(['music'])
    await tab.run((kit) => kit.hide(true))
    expect(await become('running')).toEqual(['suspend', 'suspend'])
    await tab.run((kit) => kit.hide(false))
    await tab.tap(10, 10)
    expect(await become('running')).toEqual(['resume'])
    await tab.run((kit) => (kit.nowMs += 5000))
    await tab.page.keyboard.press('a')
    expect(await tab.notes()).toEqual(['suspend', 'resume'])
  })

  test('is tried at the press of a pad, which sends the page no event', async () => {
    await tab.run((kit) => {
      kit.pad = { mapping: 'standard', axes: [], buttons: [{ pressed: true, value: 1 }] }
      kit.replace(navigator, 'getGamepads', () => [kit.pad])
    })
    await lock()
    await tab.run((kit) => {
      window.app.audioContext.resume = async () => kit.notes.push('resume')
      kit.pad.buttons.push({ pressed: true, value: 1 })
    })
    const held = () => tab.run((kit) => (kit.step(), window.app.world.input.held))
    await expect.poll(held).toContain('PadB')
    expect(await tab.notes()).toContain('resume')
  })

  test('needs no second touch in WebKit, where the first scene has no sound', async () => {
    await tab.run((kit) => {
      const context = new AudioContext()
      let allowed = false
      const enter = (state) => (
        kit.replace(context, 'state', state),
        context.dispatchEvent(new Event('statechange'))
      )
      enter('suspended')
      context.resume = async () => {
        allowed ||= window.event?.isTrusted && window.event.type === 'touchend'
        await (allowed || new Promise(() => {}))
        enter('running')
      }
      context.suspend = async () => enter('suspended')
      kit.context = context
      kit.started = kit.spy(AudioBufferSourceNode.prototype, ['start'])
      kit.replace(navigator, 'userAgent', 'Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Safari/604.1')
      kit.replace(window, 'AudioContext', function () {
        return context
      })
    })
    await tab.mount((kit) => kit.game({ start: kit.scene('title'), width: 200, height: 200 }))
    await tab.tap(100, 100)
    expect(await tab.run((kit) => kit.context.state)).toBe('suspended')
    await tab.run(async (kit, url) => {
      const tune = kit.sound(url)
      window.app.world.go(kit.scene('play', { assets: [tune], setup: (world) => kit.playMusic(world, tune) }))
      await kit.until(() => (kit.step(), kit.started.length))
    }, URLS.low)
    expect(await tab.run((kit) => [kit.context.state, kit.started])).toEqual(['running', ['start']])
  })

  test('starts a real context, which destroy() closes, leaving no listener', async () => {
    const before = await tab.listeners('window')
    await tab.mount(build, { urls: URLS })
    await tab.run(() => window.app.audioContext.suspend())
    await tab.tap(10, 10)
    await tab.run(async (kit) => {
      const { audioContext } = window.app
      await kit.until(() => audioContext.state === 'running')
      window.app.destroy()
      await kit.until(() => audioContext.state === 'closed')
    })
    expect(await tab.listeners('window')).toEqual(before)
  })
})

describe('a long sound', () => {
  /** Plays it as music in a real context. `kit.level()` is what reaches the speakers, and `kit.element` streams it. */
  async function playLong(seconds, options) {
    await tab.run((kit) => {
      const context = new AudioContext()
      const speakers = new AnalyserNode(context)
      speakers.connect(context.destination)
      kit.replace(context, 'destination', speakers)
      kit.replace(window, 'AudioContext', function () {
        return context
      })
      kit.level = () => {
        const samples = new Float32Array(2048)
        speakers.getFloatTimeDomainData(samples)
        return Math.round(Math.max(...samples) * 10) / 10
      }
      kit.decodes = kit.spy(context, ['decodeAudioData'])
      const join = context.createMediaElementSource.bind(context)
      context.createMediaElementSource = (element) => join((kit.streaming = element))
      kit.streaming = undefined
    })
    await tab.mount(
      (kit, [url, given]) => {
        const tune = (kit.tune = kit.sound(url, given))
        const start = kit.scene('main', { assets: [tune], setup: (world) => kit.playMusic(world, tune) })
        return kit.game({ start, width: 200, height: 200 })
      },
      [sineUrl(500, seconds), { ...options }],
    )
    await tab.tap(10, 10)
    await tab.run((kit) => kit.until(() => (kit.step(), kit.level() === 0.5)))
    return tab.run((kit) => ({ decoded: kit.decodes.length > 0, streamed: !!kit.streaming }))
  }

  test.for([
    [50, {}, true],
    [40, {}, false],
    [50, { stream: false }, false],
    [1, { stream: true }, true],
  ])('of %i seconds, with %o, is streamed: %s', async ([seconds, options, streamed]) => {
    expect(await playLong(seconds, options)).toEqual({ streamed, decoded: !streamed })
  })

  test('starts as far in as it is told', async () => {
    await playLong(50)
    const seconds = await tab.run(async (kit) => {
      kit.playMusic(window.app.world, kit.tune, { startMs: 30_000 })
      kit.streaming = undefined
      await kit.until(() => (kit.step(), kit.streaming?.played.length))
      return kit.streaming.played.end(kit.streaming.played.length - 1)
    })
    expect(seconds).toBeGreaterThanOrEqual(30)
  })

  test('follows the volume, waits while hidden, keeps to its loop, and lets go of its file', async () => {
    await playLong(50, { loopStartMs: 500, loopEndMs: 900 })
    const seen = await tab.run(async (kit) => {
      const { world } = window.app
      const { streaming } = kit
      await new Promise((resolve) => streaming.addEventListener('seeking', resolve))
      const place = streaming.currentTime
      world.shared(kit.Volume).music = 0.4
      await kit.until(() => (kit.step(), kit.level() === 0.2))
      kit.hide(true)
      const { paused } = streaming
      kit.hide(false)
      await kit.until(() => (kit.step(), !streaming.paused))
      kit.stopMusic(world, { fadeMs: 100 })
      await kit.until(() => (kit.step(), !streaming.getAttribute('src') && !kit.level()))
      return { place, paused }
    })
    expect(seen).toEqual({ place: 0.5, paused: true })
  })

  test('is decoded whole where the page’s policy forbids streaming it', async () => {
    await tab.run(() => {
      const policy = { httpEquiv: 'Content-Security-Policy', content: `media-src 'none'` }
      document.head.append(Object.assign(document.createElement('meta'), policy))
    })
    expect(await playLong(50)).toEqual({ streamed: false, decoded: true })
    expect(tab.errors.splice(0)).toEqual([expect.stringContaining('media-src')])
    await tab.reload({})
  })
})

test('a file loads where the response has no status, as in Capacitor on iOS', async () => {
  await tab.run((kit) => {
    const real = fetch
    kit.replace(window, 'fetch', async (url) =>
      Object.defineProperties(await real(url), { status: { value: 0 }, ok: { value: false } }),
    )
  })
  await tab.mount(build, { urls: URLS })
  expect(await tab.run(() => window.app.scenes)).toEqual(['main'])
})

test('a bad file is named with its cause, and an alternative stands in for it', async () => {
  const flac = `data:audio/flac,fLaC${'x'.repeat(60)}`
  const results = await tab.run(
    async (kit, lists) => {
      const outcomes = []
      for (const urls of lists) {
        const start = kit.scene('main', { assets: [kit.sound(urls)] })
        const app = kit.begin(kit.game({ start, width: 200, height: 200 }), { renderer: 'canvas' })
        app.on('error', () => {})
        outcomes.push(await app.ready.then(() => 'loaded', String))
      }
      return outcomes
    },
    [['/missing.ogg', flac], '/demo/icon.svg', [flac, '/demo/mole/sounds/golden.mp3']],
  )
  expect(results).toEqual([
    expect.stringMatching(/'\/missing.ogg': the server answered 404; as for .*cannot play its kind of FLAC/),
    expect.stringMatching(/'\/demo\/icon.svg': it is not a sound/),
    'loaded',
  ])
})
