import * as kata from 'kata2d'
import { resource } from 'kata2d/extend'
import { launch } from 'kata2d/testing'
import { describe, expect, test } from 'vitest'
import { oneScene, RED } from '../support/games.js'
import { liveBytes } from '../support/memory.js'
import { sineUrl } from '../support/sounds.js'

const { Box, component, historyOf, markMoment, playOn, scene, scrubTo, system, Transform } = kata

const Score = component('Score', { points: 0 })

/** A box that moves 10 pixels a tick, under a HUD. */
async function start({ history = { seconds: 1 }, setup, run, assets = [], use = [], services } = {}) {
  const move = system('move', (world) => {
    world.get(world.find([Transform])[0], Transform).x += 10
    world.local(Score).points++
    world.shared(Score).points++
    run?.(world)
  })
  const hud = scene('hud', { below: { tick: true, input: true } })
  const level = scene('level', {
    assets,
    systems: [move],
    setup(world) {
      kata.keepHistory(world, typeof history === 'function' ? history(world) : history)
      world.spawn(Transform({ y: 20 }), Box({ width: 6, height: 6, color: RED }))
      setup?.(world)
      world.push(hud)
    },
  })
  const game = kata.game({
    start: level,
    width: 200,
    height: 200,
    background: 0,
    use: [kata.rewinding, kata.resuming(), ...use],
    definitions: [Score, hud],
  })
  const player = await launch(game, { services })
  const world = player.worldOf(level)
  const show = (moment) => (scrubTo(player.world, moment), player.step())
  const x = (each = player) => each.worldOf(level).get(world.find([Transform])[0], Transform).x
  return { game, level, player, world, hud: player.world, show, x }
}

describe('scrubbing', () => {
  test('goes backward and forward while the world stands still, and the game goes on from there', async () => {
    const { player, world, hud, show, x } = await start()
    await player.step(9)
    await show(4)
    expect(historyOf(hud)).toEqual({ world, first: 0, now: 4, last: 10, scrubbing: true, marks: [] })
    await player.step(5)
    expect([x(), world.tick, world.local(Score).points]).toEqual([40, 4, 4])
    await show(Infinity)
    expect(x()).toBe(100)
    await show(-3)
    expect(x()).toBe(0)
    await show(6.2)
    playOn(hud)
    await player.step()
    expect(historyOf(hud)).toMatchObject({ now: 6, last: 6, scrubbing: false })
    await player.step(2)
    expect([x(), historyOf(world).last]).toEqual([80, 8])
  })

  test('leaves the HUD, the shared data and what is excepted alone', async () => {
    const history = (world) => ({ seconds: 1, except: [world.camera, world.local(Score)] })
    const { player, world, hud, show, x } = await start({ history })
    await player.step(9)
    world.camera.x = 5
    await show(2)
    const kept = [world.camera.x, world.local(Score).points, world.shared(Score).points, hud.tick]
    expect([x(), ...kept]).toEqual([20, 5, 10, 10, 10])
  })

  test("works from inside the world's own loop, and may go on in the same tick", async () => {
    const { player, x } = await start({
      setup: (world) => markMoment(world, 'start'),
      run: (world) =>
        world.each([Transform], (at) => at.x === 50 && (scrubTo(world, 'start'), playOn(world))),
    })
    const places = []
    while (places.length < 7) places.push((await player.step(), x()))
    expect(places).toEqual([10, 20, 30, 40, 0, 10, 20])
  })

  test('works under a pause menu', async () => {
    const { player, show, x } = await start()
    await player.step(4)
    player.world.push(scene('pause'))
    await player.step(5)
    await show(2)
    expect([x(), historyOf(player.world).last]).toEqual([20, 5])
  })

  test('never gives a handle to a second entity, and brings a despawned one back', async () => {
    const spawned = []
    const { player, world, hud, show } = await start({
      run: (own) => (own.despawn(spawned.at(-1)), spawned.push(own.spawn(Score({ points: spawned.length })))),
    })
    await player.step(5)
    await show(2)
    expect(spawned.filter((entity) => world.alive(entity))).toEqual([spawned[1]])
    playOn(hud)
    await player.step(9)
    expect(new Set(spawned).size).toBe(14)
    for (const entity of world.find([Score])) expect(spawned[world.get(entity, Score).points]).toBe(entity)
  })

  test('repeats no sound or command, and stops loops', async () => {
    const beep = kata.sound(sineUrl(440))
    const { player, hud, show } = await start({
      assets: [beep],
      setup: (world) => world.spawn(kata.SoundLoop({ sound: beep })),
      run: (world) => (kata.playSound(world, beep), world.command('beep')),
    })
    await player.step(5)
    const loops = () => player.playing.filter(({ kind }) => kind === 'loop').length
    expect(loops()).toBe(1)
    await show(5)
    const heard = [player.sounds.length, player.commands.length]
    for (const moment of [4, 1, 3, 6]) await show(moment)
    expect([player.sounds.length, player.commands.length, loops()]).toEqual([...heard, 0])
    playOn(hud)
    await player.step(2)
    expect([player.commands.length, loops()]).toEqual([heard[1] + 1, 1])
  })

  test('draws each moment as it was, with no glide from the one before', async () => {
    const { player, show } = await start()
    await player.step(3)
    const then = await player.screenshot()
    expect((await player.screenshot({ blend: 0.5 })).png).not.toEqual(then.png)
    await player.step(12)
    await show(3)
    for (const blend of [0, 0.5, 1]) expect((await player.screenshot({ blend })).png).toEqual(then.png)
  })
})

describe('what is kept', () => {
  test('is the last seconds, and the latest mark of each name', async () => {
    const marks = { 3: 'door', 5: 'shot', 8: 'shot', 90: 'shot', 95: 'shot' }
    const { player, hud, show, x } = await start({
      run: (world) => marks[world.tick] && markMoment(world, marks[world.tick]),
    })
    await player.step(99)
    await show('shot')
    const { first, last, marks: kept } = historyOf(hud)
    expect([x(), first, last, kept.map(({ moment }) => moment)]).toEqual([950, 70, 100, [3, 8, 90, 95]])
    await show(69)
    expect(x()).toBe(700)
    await show('door')
    playOn(hud)
    await player.step()
    expect(historyOf(hud)).toMatchObject({ first: 3, last: 3, marks: [{ name: 'door', moment: 3 }] })
  })

  test('leaves out skipped ticks, but never the present', async () => {
    const { player, hud, show, x } = await start({ run: (world) => world.tick > 5 && kata.skipMoment(world) })
    await player.step(199)
    expect(historyOf(hud)).toMatchObject({ first: 0, now: 6, last: 6 })
    await show(5)
    expect(x()).toBe(50)
    await show(6)
    expect(x()).toBe(2000)
  })

  test('stops growing, and goes with its scene', async () => {
    async function growthWith(seconds) {
      const { player } = await start({
        history: { seconds },
        setup: (world) => Array.from({ length: 4000 }, () => world.spawn(Transform)),
        run: (world) => world.each([Transform], (at) => (at.x++, at.y++)),
      })
      await player.step(60)
      const full = await liveBytes()
      // It stops short of tick 300, whose snapshot for seeking keeps a history of its own.
      await player.step(230)
      return { player, growth: (await liveBytes()) - full }
    }
    const [{ player, growth }, unfilled] = [await growthWith(1), await growthWith(10)]
    expect(growth).toBeLessThan(unfilled.growth / 4)
    player.world.go(scene('empty'))
    await player.step()
    expect(() => historyOf(player.world)).toThrow(/needs a history/)
  })

  test('is cut short, with a warning, in a huge world', async () => {
    const { player, hud } = await start({
      history: { seconds: 10 },
      setup: (world) => Array.from({ length: 52_428 }, () => world.spawn()),
    })
    await player.step(30)
    expect(historyOf(hud)).toMatchObject({ first: 11, last: 30 })
    expect(player.warnings).toEqual([expect.stringMatching(/'level' is shorter than it asked for/)])
  })

  test('counts the bytes of a resource', async () => {
    const bytes = new Uint8Array(16 << 20)
    const heap = resource({ create: () => ({ bytes }), serialize: (value) => ({ ...value }), hash: () => 0 })
    const { player, hud } = await start({ setup: (world) => world.resource(heap) })
    await player.step(20)
    expect(historyOf(hud)).toMatchObject({ first: 13, last: 20 })
  })
})

describe('loose ends', () => {
  test('a drag and a key of the moment end once, when the world goes on', async () => {
    const log = []
    const { player, world, hud, show } = await start({
      use: [kata.dragging],
      setup: (own) =>
        own.spawn(
          Transform({ x: 100, y: 100 }),
          Box({ width: 80, height: 80 }),
          kata.Draggable({ onDrop: () => log.push('drop') }),
        ),
      run: (own) => log.push(...own.input.released),
    })
    const [card] = world.find([kata.Draggable])
    player.down({ x: 100, y: 100 })
    for (const code of ['KeyA', 'KeyB']) player.keyDown(code)
    await player.step()
    player.move({ x: 140, y: 100 })
    await player.step(3)
    player.up({ x: 140, y: 100 })
    player.keyUp('KeyA')
    await player.step(3)
    expect(log.splice(0)).toEqual(['drop', 'KeyA'])
    await show(3)
    await player.tap({ x: 140, y: 100 })
    await show(4)
    expect([log, world.get(card, kata.Draggable).dragging]).toEqual([[], true])
    playOn(hud)
    await player.step(3)
    expect([log, world.get(card, kata.Draggable).dragging]).toEqual([['drop', 'KeyA'], false])
    expect([world.input.fingers, world.input.held]).toEqual([[], ['KeyB']])
  })

  test('a moment with input off does not lock the HUD', async () => {
    const { player, world, hud, show } = await start({ run: (own) => (own.input.enabled = own.tick !== 2) })
    await player.step(4)
    await show(2)
    await player.step()
    expect(hud.input.active).toBe(true)
    playOn(hud)
    await player.step()
    expect(world.input.enabled).toBe(false)
  })

  test.each([
    ['before', ['answer', 'fail']],
    ['while', ['answer']],
    ['after', ['answer']],
  ])('an answer that comes %s it scrubs is heard once', async (when, wanted) => {
    const log = []
    let answer
    const handlers = { onAnswer: () => log.push('answer'), onFail: () => log.push('fail') }
    const { player, hud, show } = await start({
      services: { gift: () => new Promise((resolve) => (answer = resolve)) },
      run: (world) => world.tick === 2 && kata.ask(world, kata.service('gift'), undefined, handlers),
    })
    const phase = (name) => (name === when && answer(1), player.step(4))
    await player.step(4)
    await phase('before')
    await show(1)
    await phase('while')
    await show(3)
    await player.step(3)
    expect(log).toEqual(when === 'before' ? ['answer'] : [])
    playOn(hud)
    await phase('after')
    expect(log).toEqual(wanted)
  })
})

describe('a resume', () => {
  const marking = { run: (world) => world.tick % 10 === 3 && markMoment(world, 'shot') }

  test('keeps the present and the latest mark, and no more', async () => {
    const { game, player, x } = await start({ history: { seconds: 60 }, ...marking })
    await player.step(5)
    const early = kata.saveState(player.world)
    await player.step(500)
    const state = kata.saveState(player.world)
    expect(state.length).toBeLessThan(early.length + 50)
    const resumed = await launch(game, { state })
    expect(resumed.hash()).toBe(player.hash())
    expect(kata.saveState(resumed.world)).toBe(state)
    const marks = [{ name: 'shot', moment: 503 }]
    expect(historyOf(resumed.world)).toMatchObject({ first: 505, last: 505, marks })
    for (const each of [player, resumed]) {
      scrubTo(each.world, 'shot')
      playOn(each.world)
      await each.step(3)
    }
    expect([x(resumed), resumed.hash()]).toEqual([5050, player.hash()])
  })

  test('in the middle of a scrub stands still at the moment shown', async () => {
    const { game, player, show, x } = await start(marking)
    await player.step(20)
    await show(8)
    const resumed = await launch(game, { state: kata.saveState(player.world) })
    await resumed.step(3)
    expect(historyOf(resumed.world)).toMatchObject({ now: 8, last: 8, scrubbing: true })
    for (const [moment, place] of [
      ['shot', 30],
      [99, 80],
    ]) {
      scrubTo(resumed.world, moment)
      await resumed.step()
      expect(x(resumed)).toBe(place)
    }
  })

  test.each([
    ['"x":30', '"x":"30"'],
    ['"now":5', '"now":"5"'],
    ['"number":3', '"number":9'],
    ['"moments":', '"other":'],
  ])('refuses a history with %s changed to %s', async (from, to) => {
    const { game, player } = await start(marking)
    await player.step(5)
    const state = kata.saveState(player.world)
    expect(state).toContain(from)
    await expect(launch(game, { state: state.replace(from, to) })).rejects.toMatchObject({
      problem: 'corrupt',
    })
  })
})

test('misuse is refused', async () => {
  const { world: plain } = await oneScene()
  expect(() => kata.keepHistory(plain, { seconds: 1 })).toThrow(/use: \[rewinding\]/)
  expect(() => scrubTo(plain, 0)).toThrow(/scrubTo\(\) needs a history.*keepHistory/)
  const { world } = await start()
  for (const options of [undefined, { seconds: 0 }, { seconds: '5' }, { seconds: 601 }])
    expect(() => kata.keepHistory(world, options)).toThrow(/seconds.*up to 600/)
  expect(() => kata.keepHistory(world, { seconds: 1, except: [Score] })).toThrow(/takes local data/)
  expect(() => kata.keepHistory(world, { seconds: 1, except: [world.camera] })).toThrow(/setup/)
  for (const moment of [NaN, undefined]) expect(() => scrubTo(world, moment)).toThrow(/number of a moment/)
  expect(() => scrubTo(world, 'shot')).toThrow(/No moment is marked 'shot'/)
  expect(() => markMoment(world)).toThrow(/takes a name/)
  for (let index = 0; index < 16; index++) markMoment(world, `mark ${index}`)
  expect(() => markMoment(world, 'another')).toThrow(/at most 16 different names/)
})
