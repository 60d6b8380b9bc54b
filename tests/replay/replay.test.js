import { gzipSync } from 'node:zlib'
import {
  bakedFont,
  Box,
  button,
  component,
  Emitter,
  game,
  gestures,
  measureText,
  particles,
  particleStyle,
  playSound,
  saves,
  scene,
  sheet,
  sound,
  Sprite,
  system,
  Transform,
} from 'kata2d'
import { launch, replay } from 'kata2d/testing'
import { describe, expect, test } from 'vitest'
import { BLUE, dice, range, RED, strip } from '../support/games.js'
import { differences } from '../support/pixels.js'

const Score = component('Score', { taps: 0, sum: 0 })
const art = strip([RED, BLUE])
const beep = sound('demo/mole/sounds/click.wav')
const FILES = { assets: '.' }

/** Everything that reaches a game leaves a mark on this one. `change` stands for an edit to its code. */
function build(change = () => {}) {
  const mark = system('mark', (world) => {
    for (const { x, y } of world.input.touches) {
      world.spawn(Transform({ x, y }), Sprite({ sheet: art, frame: +(world.random() < 0.5) }))
    }
    for (const entity of world.find([Sprite]).slice(0, -20)) world.despawn(entity)
    world.each([Transform, Sprite], (transform) => (transform.y += world.input.held.length + 0.1))
    if (world.input.pressed.includes('Escape')) world.go(menu)
    change(world)
  })
  const field = scene('field', {
    assets: [art, beep],
    keepAssets: false,
    systems: [mark],
    gestures: {
      pan: (world, { velocityX }) => (world.camera.x += velocityX / 99),
      tap(world) {
        world.shared(Score).taps++
        world.command('tap')
        playSound(world, beep)
      },
    },
  })
  const menu = scene('menu', {
    setup: (world) =>
      void world.spawn(button({ text: 'Play', x: 100, y: 100, onClick: () => world.go(field) })),
  })
  return game({
    start: menu,
    width: 200,
    height: 200,
    scaling: 'expand',
    use: [gestures, saves('test', { components: [Score] })],
  })
}

/** Returns the hash after each thing that it did, by tick. */
async function wander(player, moves, seed = 1) {
  const roll = dice(seed)
  const point = () => ({ x: roll(2000) / 10, y: roll(2000) / 10 })
  const acts = [
    () => player.tap({ x: 100, y: 100 }),
    () => player.tap(point()),
    () => player.drag(point(), point()),
    () => player.press(['KeyA', 'KeyB', 'Escape'][roll(3)], 1 + roll(5)),
    () => (player.resize({ width: 200 + roll(50), height: 200 }), player.step(roll(40) + 1)),
  ]
  const hashes = new Map()
  for (const _ of range(moves)) {
    await acts[roll(acts.length)]()
    hashes.set(player.recording().ticks, player.hash())
  }
  return hashes
}

async function played(moves = 60, options = {}) {
  const player = await launch(build(), { ...FILES, seed: 7, loadTicks: 5, ...options })
  const hashes = await wander(player, moves)
  return { player, hashes, recording: player.recording() }
}

describe('a replay', () => {
  test('ends with the same state, picture and effects, from saved data and slow loads', async () => {
    const { storage } = (await played()).player
    const { player, recording } = await played(80, { storage })
    const again = await replay(build(), JSON.stringify(recording), FILES)
    expect(player.world.shared(Score).taps).toBeGreaterThan(player.commands.length)
    expect(again.hash()).toBe(player.hash())
    expect([again.commands, again.sounds]).toEqual([player.commands, player.sounds])
    expect(again.storage.getItem('kata2d:test')).toBeNull()
    expect(again.recording()).toEqual(recording)
    expect(differences(await again.screenshot({ blend: 0.5 }), await player.screenshot({ blend: 0.5 }))).toBe(
      0,
    )
  })

  test('can be played on, with a finger that was left down', async () => {
    const player = await launch(build(), FILES)
    await player.tap('Play')
    player.down({ x: 10, y: 10 })
    await player.step(3)
    const again = await replay(build(), player.recording(), FILES)
    for (const each of [player, again]) {
      each.move({ x: 12, y: 10 })
      await each.step(40)
    }
    expect(again.recording()).toEqual(player.recording())
  })

  test('follows the branch that a restore took', async () => {
    const { player } = await played(20)
    const fork = player.snapshot()
    await wander(player, 20, 2)
    const first = player.snapshot()
    player.restore(fork)
    await wander(player, 20, 3)
    expect((await replay(build(), player.recording(), FILES)).hash()).toBe(player.hash())
    player.restore(first)
    await wander(player, 5, 4)
    expect((await replay(build(), player.recording(), FILES)).hash()).toBe(player.hash())
  })

  test('repeats a failed load without the file', async () => {
    const start = scene('start', { assets: [sheet('missing.png')] })
    const broken = game({ start, width: 200, height: 200 })
    const player = await launch(broken, { loadTicks: 3 })
    await expect(player.step(5)).rejects.toThrow('missing.png')
    await player.step()
    expect((await replay(broken, player.recording())).controls.map(({ label }) => label)).toContain('Retry')
  })

  test("uses the metrics that the recording's machine baked", async () => {
    const widthIn = (font) => {
      const Measured = component('Measured', { width: 0 })
      const setup = (world) => (world.local(Measured).width = measureText(world, 'illicit', { font }).width)
      return [game({ start: scene('text', { assets: [font], setup }), width: 9, height: 9 }), Measured]
    }
    const [mono, Measured] = widthIn(bakedFont('20px "Liberation Mono", monospace'))
    const [serif, Other] = widthIn(bakedFont('20px "Liberation Serif", serif'))
    const player = await launch(mono)
    const { width } = player.world.local(Measured)
    expect((await launch(serif)).world.local(Other).width).not.toBe(width)
    expect((await replay(serif, player.recording())).world.local(Other).width).toBe(width)
  })

  test('names the first checkpoint at which changed code differs, or plays on if told to', async () => {
    const player = await launch(build(), FILES)
    await player.tap('Play')
    await player.step(138)
    const from = (tick) => build((world) => world.tick + 2 >= tick && world.camera.x++)
    const recording = player.recording()
    await expect(replay(from(61), recording, FILES)).rejects.toThrow(
      'checkpoint of tick 120, and matched at tick 60',
    )
    await expect(replay(from(130), recording, FILES)).rejects.toThrow('the end of tick 140')
    expect((await replay(from(61), recording, { ...FILES, check: false })).world.camera.x).toBe(180)
    expect((await replay(from(61), recording, { ...FILES, tick: 70 })).world.camera.x).toBe(110)
  })

  test.each([0, 4])(
    'plays into a game whose scenes have gained files, with loads of %i ticks',
    async (loadTicks) => {
      const font = bakedFont('9px serif')
      const edition = (...added) => {
        const last = scene('last', { assets: added, setup: (world) => world.spawn(Sprite({ sheet: art })) })
        const count = system('count', (world) => {
          world.shared(Score).sum++
          if (world.input.pressed.length) world.go(last)
        })
        const start = scene('first', { assets: [...added.slice(1), font], systems: [count] })
        return game({ start, width: 9, height: 9 })
      }
      const player = await launch(edition(), { loadTicks })
      await player.step(40)
      const { recording, message } = await player.press('KeyA').catch((error) => error)
      expect(message).toMatch(/is not loaded/)
      const mended = await replay(edition(art, beep), recording, { ...FILES, check: false })
      expect([mended.scenes, mended.world.shared(Score).sum]).toEqual([['last'], 41 - loadTicks])
    },
  )

  test('that ends during a load is still loading, whether or not it is checked', async () => {
    const player = await launch(build(), { ...FILES, loadTicks: 5 })
    await player.tap('Play')
    for (const check of [true, false])
      expect((await replay(build(), player.recording(), { ...FILES, check })).hash()).toBe(player.hash())
  })

  test("of another engine's recording plays to its end, with one warning if the hashes differ", async () => {
    const { player, recording } = await played()
    const same = { ...recording, engine: recording.engine + 1 }
    expect((await replay(build(), same, FILES)).warnings).toEqual([])
    const rehashed = JSON.stringify(same).replaceAll(/"[\da-f]{16}"/g, '"other"')
    const again = await replay(build(), rehashed, FILES)
    expect(again.warnings).toEqual([expect.stringMatching(/another release.*tick 60.*could not be checked/)])
    expect(again.recording()).toEqual(recording)
    await again.seek(40)
    await again.seek(player.tick)
    expect([again.tick, again.hash(), again.warnings.length]).toEqual([recording.ticks, player.hash(), 1])
  })

  test('gives the same state when a scene that loaded late teleports something beneath it', async () => {
    const style = particleStyle({ sheet: art, lifeTicks: 99 })
    const setup = (world) => {
      const emitter = world.spawn(Transform, Emitter({ style, perTick: 1 }))
      const jump = () => ((world.get(emitter, Transform).x = 100), world.teleport(emitter))
      world.push(scene('late', { assets: [beep], below: { tick: true, draw: true }, setup: jump }))
    }
    const sparks = game({
      start: scene('low', { assets: [art], setup }),
      width: 9,
      height: 9,
      use: [particles],
    })
    const player = await launch(sparks, { ...FILES, loadTicks: 3 })
    while (!player.scenes.includes('late')) await player.step()
    const snapshot = player.snapshot()
    await player.step(9)
    const hash = player.hash()
    expect((await replay(sparks, player.recording(), FILES)).hash()).toBe(hash)
    player.restore(snapshot)
    await player.step(9)
    expect(player.hash()).toBe(hash)
  })

  test('finds a change in any entity of a big world', async () => {
    const crowd = (odd) => {
      const setup = (world) => range(1400).map((x) => world.spawn(Transform({ x: x + (x === odd) }), Box))
      return game({ start: scene('crowd', { setup }), width: 9, height: 9 })
    }
    const player = await launch(crowd())
    await player.step(181)
    for (const odd of [0, 700, 1399])
      await expect(replay(crowd(odd), player.recording())).rejects.toThrow('checkpoint')
  })

  test.each([new RangeError('Boom'), 'Boom'])(
    'of a game that threw %o throws again, until it is mended',
    async (thrown) => {
      const buggy = build((world) => {
        if (world.shared(Score).taps === 3) throw thrown
      })
      const error = await wander(await launch(buggy, FILES), 200).catch((caught) => caught)
      expect(error.message).toBe('Boom')
      await expect(replay(buggy, error.recording, FILES)).rejects.toThrow('Boom')
      expect((await replay(build(), error.recording, FILES)).world.shared(Score).taps).toBe(3)
    },
  )
})

test('ten minutes of a finger that never rests come to less than 100 kB', async () => {
  const player = await launch(game({ start: scene('empty'), width: 480, height: 800 }))
  const roll = dice(1)
  player.down({ x: 240, y: 400 })
  for (let frame = 0; frame < 36_000; frame++) {
    player.move({
      x: 240 + 200 * Math.sin(frame / 23) + roll(9) / 9,
      y: 600 + 40 * Math.sin(frame / 71) + roll(9) / 9,
    })
    if (frame % 2) await player.step()
  }
  expect(gzipSync(JSON.stringify(player.recording())).length).toBeLessThan(100_000)
})

describe('seeking', () => {
  test('reaches every earlier state in any order, and repeats no sound, command or save', async () => {
    const { player, hashes } = await played(150)
    const effects = () => [
      player.sounds.length,
      player.commands.length,
      player.storage.getItem('kata2d:test'),
    ]
    const [before, picture, end] = [effects(), await player.screenshot(), player.recording().ticks]
    const roll = dice(5)
    for (const _ of range(40)) {
      const [tick, hash] = [...hashes][roll(hashes.size)]
      await player.seek(tick)
      expect(player.hash()).toBe(hash)
    }
    await player.seek(end)
    expect(effects()).toEqual(before)
    expect(differences(await player.screenshot(), picture)).toBe(0)
    await expect(player.seek(end + 1)).rejects.toThrow(`from 0 to ${end}`)
  })

  test('brings back pixels that were freed', async () => {
    const player = await launch(build(), FILES)
    await player.tap('Play')
    await player.hold({ x: 50, y: 50 }, 200)
    const [picture, { ticks }] = [await player.screenshot(), player.recording()]
    await player.press('Escape')
    await player.seek(ticks)
    expect(differences(await player.screenshot(), picture)).toBe(0)
  })

  test.each([
    ['is refused', (player) => expect(player.seek(99)).rejects.toThrow('from 0 to 3')],
    ['is followed by a restore', (player) => player.seek(3).then(() => player.restore(player.snapshot()))],
  ])('that %s does not lose a file that is on its way', async (_, seek) => {
    const player = await launch(build(), { ...FILES, loadTicks: 5 })
    await player.tap('Play')
    await player.step()
    await seek(player)
    await player.step()
    expect(player.scenes).toContain('loading')
    await player.step(5)
    expect(player.scenes).toEqual(['field'])
  })

  test('in a run that was changed from outside offers no option that it lacks', async () => {
    const player = await launch(build(), FILES)
    player.world.spawn(Transform)
    await player.step(70)
    await expect(player.seek(65)).rejects.toThrow(/checkpoint of tick 60.*changed from outside\.$/)
  })

  test('and then playing on makes a new run, which seeks and replays', async () => {
    const { player } = await played(100)
    await player.seek(170)
    const hashes = await wander(player, 60, 9)
    expect((await replay(build(), player.recording(), FILES)).hash()).toBe(player.hash())
    for (const [tick, hash] of [...hashes].filter((_, index) => index % 7 === 0)) {
      await player.seek(tick)
      expect(player.hash()).toBe(hash)
    }
  })
})

describe('a bad recording', () => {
  test.each([
    [(good) => JSON.stringify(good).slice(0, -9), 'cut short'],
    [(good) => gzipSync(JSON.stringify(good)), 'Unzip it first'],
    [() => 'bugs/boss.json', 'is the name of a file'],
    [(good) => new TextEncoder().encode(JSON.stringify(good)).buffer, 'Wrap it in a Uint8Array'],
    [(good) => Promise.resolve(good), 'Await it'],
    [() => ({ frames: [] }), 'not a kata2d recording'],
    [() => undefined, 'not a kata2d recording'],
    [(good) => ({ ...good, version: 3 }), 'version 3'],
    [(good) => ({ ...good, ticks: 1e12 }), 'the limit is 5000000'],
    [(good) => ({ ...good, ticks: 1 }), 'past the end'],
    [(good) => ({ ...good, events: `${good.events}_B` }), 'has no shape'],
    [(good) => ({ ...good, events: `${good.events}B` }), 'is cut short'],
    [(good) => ({ ...good, events: `${good.events} ` }), "holds the character ' '"],
    [(good) => ({ ...good, events: `${good.events}${'_'.repeat(99)}A` }), 'too large'],
    [(good) => ({ ...good, values: [] }), 'has a damaged insets'],
    [(good) => ({ ...good, events: 'A'.repeat(73_000_000) }), 'more than 72000000 characters'],
    [(good) => ({ ...good, version: 1, events: [[99]] }), 'has no shape'],
    [(good) => ({ ...good, version: 1, events: [[0, 1]] }), 'does not fit its shape'],
    [(good) => ({ ...good, version: 1, events: [1e6] }), 'past the end'],
    [(good) => ({ ...good, events: '' }), 'does not start with a screen'],
    [() => ' '.repeat(130_000_000), 'longer than the limit'],
  ])('%# is refused with its cause', async (damage, cause) => {
    await expect(replay(build(), damage((await played(5)).recording), FILES)).rejects.toThrow(cause)
  })

  test('however it is mutated, plays or is refused in our own words', async () => {
    const text = JSON.stringify((await played(12)).recording)
    const roll = dice(3)
    const outcomes = []
    for (const _ of range(150)) {
      const at = roll(text.length)
      const mutant = text.slice(0, at) + '0123456789-,[]"e'[roll(16)] + text.slice(at + 1)
      outcomes.push(
        await replay(build(), mutant, FILES).then(
          () => 'played',
          (error) => error.message,
        ),
      )
    }
    expect(
      outcomes.filter((outcome) => !/^played|^This recording cannot|^The game differs/.test(outcome)),
    ).toEqual([])
  })

  test('is not one that an editor has indented and marked', async () => {
    const { player, recording } = await played(5)
    const text = `\uFEFF${JSON.stringify(recording, null, 2).replaceAll('\n', '\r\n')}`
    for (const source of [text, Buffer.from(text), Buffer.from(text, 'utf16le')])
      expect((await replay(build(), source, FILES)).hash()).toBe(player.hash())
  })
})
