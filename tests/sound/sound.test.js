import { readFileSync } from 'node:fs'
import * as kata2d from 'kata2d'
import { describe, expect, test } from 'vitest'
import { folderOf, isClearError, mutated } from '../support/files.js'
import { oneScene, play, range, strip } from '../support/games.js'
import { sineWav } from '../support/sounds.js'

const { Box, button, OnClick, playMusic, playSound, radioGroup, scene, sound, SoundLoop } = kata2d
const { stopMusic, system, Theme, toggle, Transform, Volume, widgets } = kata2d

const NAMES = ['hit', 'tick', 'calm', 'tense']
const ALL = NAMES.map((name) => sound(`${name}.wav`))
const [hit, tick, calm, tense] = ALL

function start(options = {}, settings = {}, launchOptions = {}) {
  const assets = folderOf(Object.fromEntries(NAMES.map((name) => [`${name}.wav`, sineWav()])))
  return play(scene('main', { assets: ALL, ...options }), settings, { assets, ...launchOptions })
}

const urls = (sounds) => sounds.map(({ url }) => url.replace('.wav', ''))

test('an effect is listed with its tick and its options, held to their ranges', async () => {
  const hits = system('hits', (world) => {
    if (world.tick === 2) playSound(world, hit, { volume: 0.5, pitch: 2, pan: -1.2 })
  })
  const player = await start({ setup: (world) => playSound(world, tick), systems: [hits] })
  await player.step(5)
  expect(player.sounds).toEqual([
    { url: 'tick.wav', kind: 'effect', tick: 0, volume: 1, pitch: 1, pan: 0, muted: false },
    { url: 'hit.wav', kind: 'effect', tick: 2, volume: 0.5, pitch: 2, pan: -1, muted: false },
  ])
})

test('each channel has its own volume, and mute covers both', async () => {
  const player = await start({}, { shared: [Volume({ music: 0 })] })
  const { world } = player
  playMusic(world, calm)
  for (const channel of ['effects', 'music']) world.spawn(SoundLoop({ sound: hit, channel }))
  expect(player.playing.map(({ muted }) => muted)).toEqual([true, false, true])
  Object.assign(world.shared(Volume), { music: 1, muted: true })
  expect(player.playing.map(({ muted }) => muted)).toEqual([true, true, true])
})

test('music outlives its scene, and starts again only when it has changed or stopped', async () => {
  const player = await start({ setup: (world) => playMusic(world, calm) })
  player.world.go(scene('next', { setup: (world) => playMusic(world, calm, { volume: 0.3 }) }))
  await player.step()
  expect([urls(player.sounds), player.playing[0].volume]).toEqual([['calm'], 0.3])
  const { world } = player
  playMusic(world, tense, { fadeMs: 500 })
  await player.step()
  expect(player.playing).toMatchObject([{ url: 'tense.wav', kind: 'music', fadeMs: 500 }])
  stopMusic(world)
  expect(player.playing).toEqual([])
  playMusic(world, tense)
  await player.step()
  expect(urls(player.sounds)).toEqual(['calm', 'tense', 'tense'])
})

test('music ends when its file is released', async () => {
  const player = await start({ keepAssets: false, setup: (world) => playMusic(world, calm) })
  player.world.go(scene('next'))
  await player.step()
  expect([urls(player.sounds), player.playing]).toEqual([['calm'], []])
})

test('a loop lasts while its entity lives and its scene ticks', async () => {
  const player = await start()
  const { world } = player
  const [first] = [hit, tick].map((each) => world.spawn(SoundLoop({ sound: each })))
  const after = async (change) => (change(), await player.step(), urls(player.playing))
  expect(await after(() => world.push(scene('hud', { below: { tick: true } })))).toEqual(['hit', 'tick'])
  expect(await after(() => world.despawn(first))).toEqual(['tick'])
  expect(await after(() => world.push(scene('pause')))).toEqual([])
  expect(await after(() => world.pop())).toEqual(['tick'])
  expect(await after(() => world.go(scene('next')))).toEqual([])
})

test('of too many loops, the loudest are heard', async () => {
  const player = await start()
  for (const index of range(100)) player.world.spawn(SoundLoop({ sound: hit, volume: index / 100 }))
  expect(player.playing.map(({ volume }) => volume)).toEqual(range(32).map((index) => (99 - index) / 100))
})

test('a restore brings back the music, the loops and the volumes, and repeats nothing', async () => {
  const player = await start()
  const { world } = player
  playSound(world, hit)
  playMusic(world, calm)
  const engine = world.spawn(SoundLoop({ sound: tick, pitch: 1.5 }))
  await player.step()
  const [snapshot, hash, playing] = [player.snapshot(), player.hash(), player.playing]
  playMusic(world, tense)
  expect(player.hash()).not.toBe(hash)
  world.despawn(engine)
  world.shared(Volume).muted = true
  await player.step()
  player.restore(snapshot)
  expect([player.hash(), player.playing]).toEqual([hash, playing])
  await player.step(3)
  expect(urls(player.sounds)).toEqual(['hit', 'calm', 'tick', 'tense'])
})

describe('a click sound', () => {
  const themed = { use: [widgets], shared: [Theme({ clickSound: tick })], width: 400, height: 600 }

  test('is played by Escape in a dialog, as by a finger', async () => {
    const player = await start({ setup: (world) => world.push(kata2d.dialog, { title: 'Hello' }) }, themed)
    await player.press('Escape')
    expect([player.scenes, urls(player.sounds)]).toEqual([['main'], ['tick']])
  })

  test('comes from the button or else the theme, which no scene has to list', async () => {
    const setup = (world) => {
      world.spawn(button({ text: 'Themed', x: 200, y: 30 }))
      world.spawn(button({ text: 'Own', x: 200, y: 100, sound: hit }))
      world.spawn(button({ text: 'Quiet', x: 200, y: 170, sound: false }))
      world.spawn(toggle({ label: 'Toggle', x: 200, y: 240 }))
      world.spawn(radioGroup({ label: 'Group', options: ['A', 'B'], x: 200, y: 340 }))
      world.spawn(button({ text: 'Off', x: 200, y: 450, disabled: true }))
      world.spawn(Transform({ x: 200, y: 550 }), Box({ width: 50, height: 50 }), OnClick({ command: 'box' }))
    }
    const player = await start({ assets: [hit], setup }, themed)
    const heard = []
    for (const target of ['Themed', 'Own', 'Quiet', 'Toggle', 'B', { x: 200, y: 450 }, { x: 200, y: 550 }]) {
      await player.tap(target)
      heard.push(urls(player.sounds.splice(0)).join())
    }
    await player.operate('Themed')
    expect([...heard, ...urls(player.sounds)]).toEqual(['tick', 'hit', '', 'tick', 'tick', '', '', 'tick'])
    expect(player.commands).toEqual(['box'])
  })

  test('is not released with a scene that lists it', async () => {
    const player = await start({ keepAssets: false }, themed)
    player.world.go(scene('next', { setup: (world) => world.spawn(button({ text: 'OK', x: 99, y: 99 })) }))
    await player.step()
    await player.tap('OK')
    expect(urls(player.sounds)).toEqual(['tick'])
  })

  test('is left out on a loading screen that is waiting for it', async () => {
    const loading = scene('wait', {
      setup: (world) => world.spawn(button({ text: 'OK', x: 99, y: 99, command: 'ok' })),
    })
    const player = await start({}, { ...themed, loading }, { loadTicks: 10 })
    await player.tap('OK')
    expect([player.commands, player.sounds]).toEqual([['ok'], []])
  })
})

test.each([
  [() => sound([]), /takes the URL of a file/],
  [() => sound(['a.ogg', 3]), /or a list of them/],
  [() => sound('a.wav', { loop: true }), /no option 'loop'/],
  [() => sound('a.wav', { volume: 50 }), /from 0 to 1/],
  [() => sound('a.wav', { loopStartMs: 9, loopEndMs: 3 }), /not 9 to 3/],
  [() => playSound(hit), /takes the world first/],
  [(world) => playSound(world, 'hit.wav'), /made by sound\(url\), not 'hit.wav'/],
  [(world) => playMusic(world, strip([0])), /made by sound\(url\)/],
  [(world) => playSound(world, sound('other.wav')), /'other.wav' is not loaded. List it/],
  [(world) => playSound(world, hit, { pan: NaN }), /pan of 'hit.wav' must be a number/],
  [(world) => playMusic(world, calm, { fade: 1 }), /no option 'fade'/],
  [(world) => stopMusic(world, { fadeMs: -1 }), /fadeMs must be/],
  [(world) => world.spawn(button({ sound: sound('other.wav') })), /'other.wav' is not loaded/],
  [(world) => world.spawn(SoundLoop({ sound: sound('other.wav') })), /'other.wav' is not loaded/],
  [(world) => ((world.shared(Theme).clickSound = 'a.wav'), world.go(scene('next'))), /not 'a.wav'/],
])('misuse %# is named', async (misuse, message) => {
  const player = await start()
  await expect(async () => (misuse(player.world), await player.step())).rejects.toThrow(message)
})

describe('a file', () => {
  const mp3 = readFileSync(new URL('../../demo/mole/sounds/golden.mp3', import.meta.url))
  const page = Buffer.concat([
    Buffer.from('OggS'),
    Buffer.alloc(22),
    Buffer.from([2, 255, 45]),
    Buffer.alloc(300),
  ])
  const ogg = Buffer.concat([page, page])
  const load = (assets, url) => play(scene('main', { assets: [sound(url)] }), {}, { assets })

  test.each([
    ['a name with spaces, and the wrong ending', 'größer knall.wav', mp3],
    ['padding before it', 'a.mp3', Buffer.concat([Buffer.alloc(200), mp3])],
    ['no length, from a pipe', 'a.wav', sineWav().fill(255, 40, 44)],
    ['whole pages', 'a.ogg', ogg],
  ])('with %s loads', async (_, name, content) => {
    expect((await load(folderOf({ [name]: content }), name)).scenes).toEqual(['main'])
  })

  test.each([
    ['there is no file at', undefined],
    ['it is empty', ''],
    ['the server sent a web page', '<!doctype html><title>App</title>'],
    ['it is not a sound', 'version https://git-lfs.github.com/spec/v1'],
    ['it is not a sound', Buffer.from('ffd8ffe000104a464946', 'hex')],
    ['it is not a sound', Buffer.from('\ufeffSaved as UTF-16, which begins with FF FE.', 'utf16le')],
    ['it is cut short, or is a damaged WAV file', sineWav().subarray(0, 100)],
    ['it is cut short, or is a damaged Ogg file', ogg.subarray(0, 500)],
    ['it is 33554433 bytes, and the limit', Buffer.concat([mp3], (32 << 20) + 1)],
  ])('is refused: %s', async (cause, content) => {
    const assets = folderOf(content === undefined ? {} : { 'a.wav': content })
    await expect(load(assets, 'a.wav')).rejects.toThrow(`Could not load 'a.wav': ${cause}`)
  })

  test('is checked along with its alternatives', async () => {
    const assets = folderOf({ 'a.ogg': ogg, 'a.mp3': mp3 })
    expect((await load(assets, ['a.ogg', 'a.mp3'])).scenes).toEqual(['main'])
    await expect(load(assets, ['a.ogg', 'a.m4a'])).rejects.toThrow(
      /'a.ogg': as for 'a.m4a', there is no file/,
    )
  })

  test('that is damaged at random loads or gives a clear error', async () => {
    const files = range(300).map((seed) => [`${seed}`, mutated([sineWav(), ogg, mp3][seed % 3], seed)])
    const assets = folderOf(Object.fromEntries(files))
    const errors = []
    for (const [name] of files) await load(assets, name).catch((error) => errors.push(error))
    expect(errors.length).toBeGreaterThan(20)
    // A slip in the checks would be a RangeError from a DataView.
    expect(errors.filter((error) => !isClearError(error) || !/': it is /.test(error.message))).toEqual([])
  })
})

test('a loop whose sound is not loaded is refused as it is spawned, where a page with no mixer sees it too', async () => {
  const { world } = await oneScene()
  expect(() => world.spawn(SoundLoop({ sound: sound('other.wav') }))).toThrow("'other.wav' is not loaded")
})
