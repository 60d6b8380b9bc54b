import * as kata from 'kata2d'
import {
  button,
  component,
  game,
  handler,
  ResumeStatus,
  resuming,
  saves,
  saveState,
  scene,
  system,
} from 'kata2d'
import { launch, replay } from 'kata2d/testing'
import { describe, expect, test } from 'vitest'
import { folderOf, mutated } from '../support/files.js'
import { BLUE, GREEN, range, RED, strip } from '../support/games.js'

const { Sprite, Transform } = kata

const Held = component('Held', { value: null, number: 0 })
const Progress = component('Progress', { level: 1 })
const advance = handler('advance', (levels) => (world) => (world.shared(Progress).level += levels))
const wander = system('wander', (world) => world.each([Transform, Sprite], (at) => (at.x += world.random())))

/** A build of one game. Each has its own scene, and its own URL for the picture. */
function build({ colors = [RED, GREEN], name = 'tiny', version, options, ...settings } = {}) {
  const art = strip(colors)
  const start = scene('main', {
    assets: [art],
    systems: [wander],
    setup(world) {
      world.spawn(Transform({ x: 20, y: 20 }), Sprite({ sheet: art, frame: colors.length - 1 }))
      world.spawn(button({ text: 'Next', x: 100, y: 100, onClick: advance(2) }))
    },
    ...options,
  })
  const use = [saves(name, { components: [Progress] }), resuming(name, { version })]
  return game({ start, width: 200, height: 200, use, definitions: [Held, advance], ...settings })
}

const KEY = 'kata2d:tiny:state'
const status = (player) => ({ ...player.world.shared(ResumeStatus) })

async function played(built = build(), options) {
  const player = await launch(built, options)
  await player.tap('Next')
  await player.step(10)
  return player
}

async function leave(player) {
  player.deactivate()
  await player.step()
  return player.storage
}

async function edited(edit) {
  const json = JSON.parse(saveState((await played()).world))
  edit(json)
  return JSON.stringify(json)
}

describe('a state', () => {
  async function roundTrip(value, definitions = []) {
    const built = build({ definitions: [Held, advance, ...definitions] })
    const player = await launch(built)
    const entity = player.world.spawn(Held({ value }))
    const resumed = await launch(built, { state: saveState(player.world) })
    expect(resumed.hash()).toBe(player.hash())
    return resumed.world.get(entity, Held).value
  }

  test('keeps what JSON lacks', async () => {
    const value = [NaN, -0, Infinity, -Infinity, 0.1, undefined, 5n, { $: ['number', '1'] }, { a: undefined }]
    expect(await roundTrip(value)).toStrictEqual(value)
    expect(Object.keys(await roundTrip(JSON.parse('{ "__proto__": 1 }')))).toEqual(['__proto__'])
  })

  test('keeps a listed constant itself, and what was one object as one', async () => {
    const WEAPONS = { laser: { fire: () => 1 } }
    const shared = { x: 1 }
    const [weapon, a, b] = await roundTrip([WEAPONS.laser, shared, shared], [{ WEAPONS }])
    expect(weapon).toBe(WEAPONS.laser)
    expect(a).toBe(b)
    expect(Object.isFrozen(a)).toBe(true)
  })

  test(`tells a game's component from a built-in of the same name`, async () => {
    const Own = component('Transform', { into: '' })
    const [own, builtIn] = await roundTrip([Own, Transform], [Own])
    expect([own, builtIn]).toEqual([Own, Transform])
  })

  test('holds no URL and no default, and opens in a build with other URLs', async () => {
    const player = await played()
    const state = saveState(player.world)
    expect(state).not.toMatch(/data:|scaleX/)
    const resumed = await launch(build({ colors: [BLUE, GREEN] }), { state })
    for (const each of [player, resumed]) await each.tap('Next')
    expect(resumed.world.shared(Progress).level).toBe(5)
    expect(resumed.hash()).toBe(player.hash())
  })

  test('of version 1 opens, with fields added and removed, and with a new theme and new assets', async () => {
    const state = `{
      "format": "kata2d-state", "version": 1, "gameVersion": 1,
      "worlds": [{ "scene": "main", "locals": { "@Counters": { "ticks": 100 }, "@Camera": { "x": 100, "y": 100 } }, "entities": {
        "7": {
          "@Transform": { "x": 40 },
          "@Sprite": { "sheet": { "$": ["constant", "hero"] } },
          "@OnClick": { "run": { "$": ["call", "advance", 3] } },
          "Held": { "gone": 1, "number": { "$": ["number", "-Infinity"] } }
        }
      } }],
      "shared": { "@Counters": { "ticks": 100, "entities": 7 }, "@Screen": { "width": 200, "height": 200 } },
      "stack": 1, "changes": [], "assets": [["hero", "ready"]], "values": []
    }`
    const [hero, added] = [strip([RED]), strip([BLUE])]
    const later = build({
      options: { assets: [added, hero] },
      definitions: [Held, advance, { hero }],
      shared: [kata.Theme({ radius: 3 })],
    })
    const player = await launch(later, { state })
    const { world } = player
    expect({ ...world.get(7, Held) }).toEqual({ value: null, number: -Infinity })
    expect([world.tick, world.shared(kata.Theme).radius, world.data(added).frames.length]).toEqual([
      100, 3, 1,
    ])
    await player.tap({ x: 40, y: 0 })
    expect(world.shared(Progress).level).toBe(4)
    expect(world.spawn()).toBe(8)
  })

  test('outlives an edit to a built-in transition that the game lists', async () => {
    const edition = (durationMs) => {
      const [pause, way] = [scene('pause'), kata.fade({ durationMs })]
      const setup = (world) => world.push(pause, undefined, { transition: way })
      return build({ options: { setup }, use: [kata.transitions, resuming()], definitions: [{ pause, way }] })
    }
    const player = await launch(edition(100))
    await player.settle()
    expect((await launch(edition(200), { state: saveState(player.world) })).scenes).toEqual(['main', 'pause'])
  })

  test('leaves its fingers down, after a seek too', async () => {
    const player = await played()
    player.down({ x: 5, y: 5 })
    await player.step()
    const again = await launch(build(), { state: saveState(player.world) })
    await again.seek(0)
    again.move({ x: 9, y: 5 })
    await again.step()
    expect(again.world.input.fingers).toMatchObject([{ x: 9 }])
  })

  test('carries a change that is waiting for a file, and one that is waiting for the next tick', async () => {
    const next = scene('next', {
      assets: [strip([BLUE])],
      setup: (world, value) => world.spawn(Held({ value })),
    })
    const built = build({ definitions: [Held, advance, next] })
    const player = await launch(built, { loadTicks: 5 })
    await player.settle()
    player.world.go(next, { level: 4 })
    for (const scenes of [['main'], ['main', 'loading']]) {
      const resumed = await launch(built, { state: saveState(player.world), loadTicks: 1 })
      await resumed.step()
      expect([resumed.scenes, resumed.hash()]).toEqual([scenes, player.hash()])
      await resumed.settle()
      expect(resumed.world.get(resumed.world.find([Held])[0], Held).value).toEqual({ level: 4 })
      await player.step()
    }
  })

  test('carries a load that has failed, and its Retry button', async () => {
    const assets = folderOf({})
    const next = scene('next', { assets: [kata.json('late.json')] })
    const built = build({ definitions: [advance, next] })
    const player = await launch(built, { assets })
    player.world.go(next)
    await expect(player.step()).rejects.toThrow('late.json')
    await player.step()
    const state = saveState(player.world)
    const resumed = await launch(built, { state, assets: folderOf({ 'late.json': '1' }) })
    expect(resumed.hash()).toBe(player.hash())
    await resumed.tap('Retry')
    expect(resumed.scenes).toEqual(['next'])
  })
})

describe('saving refuses', () => {
  test('an anonymous handler, and points at its entity', async () => {
    const { world } = await played()
    const entity = world.spawn(kata.OnClick({ run: () => world.pop() }))
    expect(() => saveState(world)).toThrow(
      expect.objectContaining({
        entity,
        message:
          `Entity ${entity} of scene 'main' (OnClick, Transform) cannot be saved: OnClick.run holds an anonymous function, ` +
          '`() => world.pop()`. Make it with handler(name, make), and list that in game({ definitions }).',
      }),
    )
  })

  test.each([
    [(world) => world.spawn(component('Stray')), /Entity 3 .* the component 'Stray', which is not listed/],
    [
      (world) => (world.shared(Held).value = handler('lost', () => () => {})()),
      /shared data .* handler 'lost'/,
    ],
    [(world) => (world.local(Held).value = kata.sheet('x.png')), /local data .* the asset 'x.png'/],
    [(world) => world.go(scene('secret')), /the scene 'secret', which is not listed/],
    [(world) => world.spawn(Held({ value: 'x'.repeat(4e6) })), /the limit is 4000000/],
  ])('what it could not read back: %#', async (spoil, message) => {
    const { world } = await played()
    spoil(world)
    expect(() => saveState(world)).toThrow(message)
  })

  test('two things of one name, a tick in progress, and a game without the feature', async () => {
    const twice = await launch(build({ definitions: [advance, handler('advance', () => () => {})] }))
    expect(() => saveState(twice.world)).toThrow(/one of two things named 'advance'/)
    await expect(launch(build({ options: { setup: saveState } }))).rejects.toThrow(/inside a tick/)
    const plain = build({ use: [] })
    const { world } = await launch(plain)
    expect(() => saveState(world)).toThrow('use: [resuming()]')
    await expect(launch(plain, { state: '{}' })).rejects.toThrow('use: [resuming()]')
  })
})

describe('opening refuses', () => {
  const first = (json) => json.worlds[0].entities[1]
  const doubling = range(40).map((index) => (index ? range(2).map(() => ({ $: ['value', index - 1] })) : 1))

  test.each([
    ['corrupt', /not a kata2d state/, (json) => delete json.format],
    ['corrupt', /longer than the limit of 4000000/, (json) => (json.padding = 'x'.repeat(4e6))],
    ['corrupt', /Transform.x cannot be "far"/, (json) => (first(json)['@Transform'].x = 'far')],
    ['corrupt', /Parent needs a live entity/, (json) => (first(json)['@Parent'] = { entity: 9 })],
    ['corrupt', /entity 50 is out of order/, (json) => (json.worlds[0].entities[50] = {})],
    ['corrupt', /height of the stack cannot be 2/, (json) => (json.stack = 2)],
    [
      'newer',
      /'@Collider'.* a feature that the game does not use/,
      (json) => (first(json)['@Collider'] = {}),
    ],
    [
      'corrupt',
      /contains itself/,
      (json) => (first(json).Held = { value: (json.values[0] = [{ $: ['value', 0] }]) }),
    ],
    [
      'corrupt',
      /more than 50000000 values/,
      (json) => ((json.values = doubling), (first(json).Held = { value: { $: ['value', 39] } })),
    ],
    ['newer', /version 3, and this release/, (json) => (json.version = 3)],
    ['newer', /version 3 of the game/, (json) => (json.gameVersion = 3)],
    ['newer', /component '@Hologram'/, (json) => (first(json)['@Hologram'] = {})],
    ['outdated', /scene 'gone'/, (json) => (json.worlds[0].scene = 'gone')],
    ['outdated', /component 'Gone'/, (json) => (first(json).Gone = {})],
    ['outdated', /handler 'gone'/, (json) => (first(json).Held = { value: { $: ['call', 'gone'] } })],
  ])('a state that is %s: %s', async (problem, message, edit) => {
    await expect(launch(build(), { state: await edited(edit) })).rejects.toMatchObject({
      problem,
      message: expect.stringMatching(message),
    })
  })

  test('to guess which asset is which, when a scene has gained one that has no name', async () => {
    const later = build({ options: { assets: [strip([BLUE]), strip([RED])] } })
    await expect(launch(later, { state: await edited(() => {}) })).rejects.toThrow(`'main: sheet 1 of 1'`)
  })

  test('damage by starting afresh, and never by failing to start', async () => {
    const [built, state] = [build(), await edited(() => {})]
    const problems = new Set()
    for (const seed of range(80)) {
      const text = mutated(state, seed).toString()
      const player = await launch(built, {
        storage: { getItem: (key) => (key === KEY ? text : null), setItem() {} },
      })
      expect(player.scenes).toEqual(['main'])
      problems.add(status(player).problem)
    }
    expect([...problems].toSorted()).toEqual(['', 'corrupt', 'newer', 'outdated'])
  })
})

describe('a player who leaves', () => {
  test('comes back to the same game, on the new screen, with nothing held', async () => {
    const heard = []
    const built = build({
      options: { onActivate: () => heard.push('back'), onDeactivate: () => heard.push('away') },
    })
    const player = await played(built)
    player.resize({ width: 200, height: 200, insets: [30, 0, 0, 0] })
    player.keyDown('KeyA')
    player.down({ x: 100, y: 100 })
    await player.step()
    // It is stored with the finger and the key still down.
    player.storage.setItem(KEY, saveState(player.world))
    const back = await launch(built, { storage: player.storage, seed: 5 })
    expect(status(back)).toEqual({ resumed: true, problem: '' })
    expect(back.world.screen.insetTop).toBe(0)
    expect(back.world.get(1, Transform).x).toBe(player.world.get(1, Transform).x)
    await back.step()
    expect({ ...back.world.input }).toMatchObject({ fingers: [], held: [], released: ['KeyA'] })
    expect(back.world.get(2, kata.ButtonState).state).toBe('normal')
    expect([back.world.shared(Progress).level, heard]).toEqual([3, ['away', 'back']])
  })

  test('has a state in storage only while away', async () => {
    const player = await played()
    expect(player.storage.getItem(KEY)).toBeFalsy()
    const storage = await leave(player)
    expect(storage.getItem(KEY)).toBe(saveState(player.world))
    player.activate()
    await player.step()
    expect(storage.getItem(KEY)).toBe('')
    await leave(player)
    expect(status(await launch(build(), { storage })).resumed).toBe(true)
    expect(status(await launch(build(), { storage })).resumed).toBe(false)
  })

  test('keeps the state by leaving again while it loads', async () => {
    const storage = await leave(await played())
    const state = storage.getItem(KEY)
    const player = await launch(build(), { storage, loadTicks: 9 })
    expect(player.scenes).toEqual(['loading'])
    expect((await leave(player)).getItem(KEY)).toBe(state)
  })

  describe('while a file has failed', () => {
    const next = scene('next', { assets: [kata.json('late.json')] })
    const built = build({ definitions: [advance, next] })
    const visit = (options) => launch(built, { assets: folderOf({}), ...options })

    test('starts afresh next time, if the state needs that file', async () => {
      const earlier = await visit({ assets: folderOf({ 'late.json': '1' }) })
      earlier.world.go(next)
      await earlier.step()
      const player = await visit({ storage: await leave(earlier), loadTicks: 1 })
      await expect(player.step(2)).rejects.toThrow('late.json')
      const back = await visit({ storage: await leave(player) })
      expect([back.scenes, status(back).resumed]).toEqual([['main'], false])
      expect(player.warnings).toEqual([expect.stringContaining('A file has failed to load')])
    })

    test('starts afresh next time, if the next scene needs it', async () => {
      const player = await visit()
      player.world.go(next)
      await expect(player.step()).rejects.toThrow('late.json')
      expect((await visit({ storage: await leave(player) })).scenes).toEqual(['main'])
    })

    test('keeps the state once that change has been called off', async () => {
      const player = await visit()
      const { world } = player
      world.push(next)
      await expect(player.step()).rejects.toThrow('late.json')
      world.pop(next)
      await player.step()
      expect(status(await visit({ storage: await leave(player) })).resumed).toBe(true)
    })
  })

  test('keeps what was saved since, in another tab', async () => {
    const storage = await leave(await played())
    const newer = JSON.stringify({
      format: 'kata2d-save',
      gameVersion: 1,
      version: 1,
      data: { Progress: { level: 20 }, Later: { a: 1 } },
    })
    storage.setItem('kata2d:tiny', newer)
    const back = await launch(build(), { storage })
    await back.step(3)
    expect([status(back).resumed, back.world.shared(Progress).level]).toEqual([true, 20])
    expect(storage.getItem('kata2d:tiny')).toBe(newer)
    await back.tap('Next')
    expect(JSON.parse(storage.getItem('kata2d:tiny')).data).toEqual({
      Progress: { level: 22 },
      Later: { a: 1 },
    })
  })

  test(`does not write over a later version's save`, async () => {
    const storage = await leave(await played())
    const later = JSON.stringify({ format: 'kata2d-save', version: 1, gameVersion: 2, data: {} })
    storage.setItem('kata2d:tiny', later)
    const back = await launch(build(), { storage })
    await back.tap('Next')
    expect([back.world.shared(kata.SaveStatus).problem, storage.getItem('kata2d:tiny')]).toEqual([
      'newer',
      later,
    ])
  })

  test.each([
    ['outdated', /version 1 of the game saved it/, { version: 2 }],
    // This is found only once the picture has loaded.
    ['corrupt', /frame/, { colors: [RED] }],
  ])('starts afresh from a state that is %s, which is kept aside', async (problem, cause, options) => {
    const storage = await leave(await played())
    const state = storage.getItem(KEY)
    const back = await launch(build(options), { storage })
    expect(status(back)).toEqual({ resumed: false, problem })
    expect(back.warnings).toEqual([expect.stringMatching(cause)])
    expect([storage.getItem(KEY), storage.getItem(`${KEY}:kept`)]).toEqual(['', state])
    expect(back.world.tick).toBe(0)
    await back.tap('Next')
    expect(back.world.shared(Progress).level).toBe(5)
  })

  test('plays on, with a warning, if the state cannot be written or stored', async () => {
    const player = await played()
    await leave(player)
    player.world.spawn(kata.OnClick({ run() {} }))
    expect((await leave(player)).getItem(KEY)).toBe('')
    expect(player.warnings).toEqual([expect.stringMatching(/start afresh.*Entity 3/)])

    const refuse = () => {
      throw new Error('No room')
    }
    const blocked = await played(build(), { storage: { getItem: refuse, setItem: refuse } })
    await leave(blocked)
    expect(blocked.warnings).toEqual([`The game's state could not be stored: No room`])
  })

  test('is not crowded out of storage by a state that was kept aside', async () => {
    const items = { [KEY]: 'x'.repeat(5000) }
    const setItem = (key, text) => {
      if (Object.values({ ...items, [key]: text }).join('').length > 5200) throw new Error('No room')
      items[key] = text
    }
    const player = await played(build(), { storage: { getItem: (key) => items[key] ?? null, setItem } })
    expect(items[`${KEY}:kept`]).toHaveLength(5000)
    await leave(player)
    expect([items[KEY], player.warnings.length]).toEqual([saveState(player.world), 1])
  })

  test('has a run that replays and rewinds, to before the state arrived and back', async () => {
    const built = build()
    const storage = await leave(await played(built))
    const back = await launch(built, { storage, loadTicks: 4 })
    const hashes = [back.hash()]
    for (const tick of range(170)) {
      if (tick === 50) back.keyDown('KeyA')
      await back.step()
      hashes.push(back.hash())
    }
    expect([status(back).resumed, back.world.tick]).toEqual([true, 13 + 166])
    await leave(back)
    const stored = storage.getItem(KEY)
    const again = await replay(built, JSON.stringify(back.recording()))
    expect(again.hash()).toBe(back.hash())
    for (const tick of [2, 160, 4, 0, 60]) {
      await back.seek(tick)
      expect(back.hash(), `tick ${tick}`).toBe(hashes[tick])
    }
    expect(storage.getItem(KEY)).toBe(stored)
  })
})
