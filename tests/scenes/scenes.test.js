import { Box, button, fade, OnClick, scene, sheet, Sprite, system, Transform, transitions } from 'kata2d'
import { describe, expect, test } from 'vitest'
import { BLACK, BLUE, GREEN, oneScene, play, range, RED, strip, watcher } from '../support/games.js'
import { colorAt, extentOf } from '../support/pixels.js'

function logged(log, name, options) {
  const note = (what) => () => void log.push(`${what} ${name}`)
  return scene(name, {
    setup: note('enter'),
    onLeave: note('leave'),
    onActivate: note('activate'),
    onDeactivate: note('deactivate'),
    ...options,
  })
}

describe('the stack', () => {
  test('go leaves every scene from the top down, after the tick’s systems', async () => {
    const log = []
    const [a, b, c] = ['a', 'b', 'c'].map((name) => logged(log, name))
    const player = await play(a)
    player.world.push(b)
    await player.step()
    player.world.go(c)
    expect(player.scenes).toEqual(['a', 'b'])
    await player.step()
    expect([player.scenes, log]).toEqual([['c'], ['enter a', 'enter b', 'leave b', 'leave a', 'enter c']])
  })

  test('setup gets its parameters on every entry, and onLeave still has the entities', async () => {
    const log = []
    const level = scene('level', {
      setup: (world, params) => log.push([params, world.tick, world.find([]).length]) && world.spawn(),
      onLeave: (world) => log.push(world.find([]).length),
    })
    const player = await play(level)
    player.world.go(level, { n: 2 })
    await player.step()
    expect(log).toEqual([[undefined, 0, 0], 1, [{ n: 2 }, 0, 0]])
  })

  test('after 1,000 restarts there is one button, and it fires once', async () => {
    const start = scene('start', {
      setup: (world) =>
        world.spawn(button({ text: 'Again', command: 'again', onClick: () => world.go(start) })),
    })
    const player = await play(start)
    const first = player.world
    for (const _ of range(1000)) await player.tap('Again')
    expect([first.find([]).length, player.world.find([]).length, player.commands.length]).toEqual([
      0, 1, 1000,
    ])
  })

  test('two requests in a tick are harmless: the last go wins, and a repeat counts once', async () => {
    const [a, b] = [scene('a'), scene('b')]
    const { player } = await oneScene()
    const after = async (ask) => (ask(player.world), await player.step(), player.scenes.join())
    expect(await after((world) => [world.go(b), world.go(a)])).toBe('a')
    expect(await after((world) => [world.push(b), world.push(b)])).toBe('a,b')
    expect(await after((world) => [world.pop(), world.pop()])).toBe('a')
    expect(await after((world) => [world.go(b), world.pop()])).toBe('b')
  })

  test('a scene can be inserted above another and removed from the middle', async () => {
    const [top, middle] = [scene('top'), scene('middle')]
    const { player, world } = await oneScene()
    world.push(top)
    world.push(middle, undefined, { above: world.scene })
    await player.step()
    expect(player.scenes).toEqual(['main', 'middle', 'top'])
    world.pop(middle)
    await player.step()
    expect([player.scenes, world.onTop, player.world.onTop]).toEqual([['main', 'top'], false, true])
  })

  const choices = range(8).map((bits) => ({ draw: !!(bits & 1), tick: !!(bits & 2), input: !!(bits & 4) }))
  test.each([undefined, ...choices])(
    'with below: %j, the scene underneath gets just that, until a pop',
    async (below) => {
      const { player, world } = await oneScene({
        setup: (own) => own.spawn(Box({ color: RED }), OnClick({ command: 'hit' })),
      })
      const probe = async () => {
        const { tick } = world
        player.keyDown('KeyA')
        await player.tap({ x: 5, y: 5 })
        const [input, keys] = [player.commands.splice(0).length > 0, world.input.held.length > 0]
        player.keyUp('KeyA')
        expect(keys).toBe(input)
        return { draw: colorAt(await player.screenshot(), 5, 5) === RED, tick: world.tick > tick, input }
      }
      world.push(scene('over', { below }))
      await player.step()
      expect(await probe()).toEqual(below ?? { draw: true, tick: false, input: false })
      world.pop()
      await player.step()
      expect(await probe()).toEqual({ draw: true, tick: true, input: true })
    },
  )

  test('an overlay that lets input through keeps the fingers that land on its own targets', async () => {
    const { seen, systems } = watcher((world) => world.input.events.length)
    const { player, world } = await oneScene({ systems })
    world.spawn(Box({ width: 400, height: 400 }), OnClick({ command: 'world' }))
    world.push(
      scene('hud', {
        below: { tick: true, input: true },
        setup: (own) => own.spawn(Box, OnClick({ command: 'hud' })),
      }),
    )
    await player.step()
    await player.tap({ x: 5, y: 5 })
    await player.tap({ x: 150, y: 150 })
    expect([player.commands, seen]).toEqual([
      ['hud', 'world'],
      [0, 0, 0, 0, 0],
    ])
  })

  test('the finger that opens a scene does not click in it', async () => {
    const next = scene('next', { setup: (world) => world.spawn(Box, OnClick({ command: 'ghost' })) })
    const { player, world } = await oneScene()
    world.spawn(Box, OnClick({ immediate: true, run: () => world.go(next) }))
    await player.tap({ x: 5, y: 5 })
    expect([player.scenes, player.commands]).toEqual([['next'], []])
  })

  test('every scene hears once of the app being deactivated and activated', async () => {
    const log = []
    const player = await play(logged(log, 'a'))
    player.world.push(logged(log, 'b'))
    await player.step()
    for (const method of ['activate', 'deactivate', 'deactivate', 'activate']) player[method]()
    await player.step()
    expect(log.slice(2)).toEqual(['deactivate a', 'deactivate b', 'activate a', 'activate b'])
  })

  test.each([0, 5])(
    'a scene that starts while the player is away can pause, after %i ticks of loading',
    async (loadTicks) => {
      const log = []
      const pause = logged(log, 'pause')
      const level = scene('level', { assets: [strip([GREEN])], onDeactivate: (world) => world.push(pause) })
      const player = await play(scene('menu', {}), {}, { loadTicks })
      player.world.go(level)
      player.deactivate()
      await player.step(10)
      expect(player.scenes).toEqual(['level', 'pause'])
      player.activate()
      await player.step()
      expect(log.slice(1)).toEqual(['deactivate pause', 'activate pause'])
    },
  )

  test('a scene that would load behind play gets a loading screen if nothing is left to play', async () => {
    const hud = scene('hud', { assets: [strip([GREEN])], below: { tick: true } })
    const player = await play(scene('menu', {}), {}, { loadTicks: 5 })
    player.world.pop()
    player.world.push(hud)
    await player.step(3)
    expect(player.scenes).toEqual(['loading'])
    await player.step(5)
    expect(player.scenes).toEqual(['hud'])
  })

  test('a background image covers the screen, and a scene moved aside uncovers it', async () => {
    const { player, world } = await oneScene({ background: strip([GREEN]) })
    world.push(scene('over', { background: BLUE }))
    await player.step()
    player.world.stage.x = 150
    await player.step()
    const shot = await player.screenshot()
    expect(extentOf(shot, GREEN)).toEqual({ x: 0, y: 0, width: 150, height: 200 })
    expect(extentOf(shot, BLUE)).toEqual({ x: 150, y: 0, width: 50, height: 200 })
  })

  test('a scene is drawn in the tick that enters it', async () => {
    const { player, world } = await oneScene()
    expect(colorAt(await player.screenshot(), 5, 5)).toBe(BLACK)
    world.go(scene('next', { setup: (own) => own.spawn(Box({ color: RED })) }))
    await player.step()
    expect(colorAt(await player.screenshot(), 5, 5)).toBe(RED)
  })
})

describe('loading', () => {
  const [red, green] = [strip([RED]), strip([GREEN])]

  test('takes no ticks unless the test says so', async () => {
    const { player, world } = await oneScene()
    world.go(
      scene('next', {
        assets: [red],
        setup: (own) => own.spawn(Transform({ x: 5, y: 5 }), Sprite({ sheet: red })),
      }),
    )
    await player.step()
    expect([player.scenes, player.world.tick, colorAt(await player.screenshot(), 5, 5)]).toEqual([
      ['next'],
      0,
      RED,
    ])
  })

  test('shows progress, enters once, and never loads an asset again', async () => {
    const [log, urls] = [[], []]
    const level = logged(log, 'level', { assets: [red, green] })
    const player = await play(level, {}, { loadTicks: (url) => urls.push(url) * 3 })
    const seen = []
    for (const _ of range(3)) {
      seen.push(`${player.scenes} ${player.world.loading.progress}`)
      await player.step(3)
    }
    player.world.go(level)
    await player.step()
    expect(seen).toEqual(['loading 0', 'loading 0.5', 'level 1'])
    expect([urls, log]).toEqual([
      [red.url, green.url],
      ['enter level', 'leave level', 'enter level'],
    ])
  })

  test('go(A), then go(B) while A loads, enters only B', async () => {
    const log = []
    const player = await play(scene('start'), {}, { loadTicks: 4 })
    player.world.go(logged(log, 'A', { assets: [red] }))
    await player.step(2)
    player.world.go(logged(log, 'B', { assets: [green] }))
    await player.step(10)
    expect([player.scenes, log]).toEqual([['B'], ['enter B']])
  })

  test('a scene can bring its own loading screen', async () => {
    const player = await play(scene('level', { assets: [red], loading: scene('own') }), {}, { loadTicks: 2 })
    expect(player.scenes).toEqual(['own'])
    await player.step(2)
    expect(player.scenes).toEqual(['level'])
  })

  test('the game runs on while an overlay that lets it run loads', async () => {
    const player = await play(scene('main'), {}, { loadTicks: 5 })
    player.world.push(scene('hud', { assets: [red], below: { tick: true } }))
    await player.step(3)
    expect([player.scenes, player.world.tick]).toEqual([['main'], 3])
    await player.step(3)
    expect(player.scenes).toEqual(['main', 'hud'])
  })

  test('a missing image names its URL, and Retry asks for it again', async () => {
    const { player, world } = await oneScene()
    // A game often does this as it leaves a scene.
    world.input.enabled = false
    world.go(scene('broken', { assets: [sheet('no/such.png')] }))
    await expect(player.step()).rejects.toThrow("Could not load 'no/such.png'")
    await player.step(3)
    expect(player.world.loading.failed).toBe(true)
    await expect(player.tap('Retry')).rejects.toThrow("Could not load 'no/such.png'")
  })

  test.each([
    ['is not an image', () => sheet('data:image/png;base64,AAAA'), 'damaged, or not an image'],
    ['is smaller than a frame', () => strip([RED], { frameWidth: 11 }), 'holds no whole frame'],
    ['lacks a clip’s frame', () => strip([RED], { clips: { run: [0, 1] } }), "has no frame '1'"],
    [
      'lacks a frame’s pixels',
      () => strip([RED], { frames: { big: { x: 5, y: 0, width: 9, height: 9 } } }),
      "Frame 'big' is not inside",
    ],
  ])('a file that %s says so', async (_, make, message) => {
    await expect(oneScene({ assets: [make()] })).rejects.toThrow(message)
  })

  test('a scene’s systems wait for its assets', async () => {
    const log = []
    const player = await play(
      scene('level', { assets: [red], systems: [system('s', ({ tick }) => log.push(tick))] }),
      {},
      { loadTicks: 5 },
    )
    await player.step(7)
    expect(log).toEqual([1, 2])
  })
})

test('a pop straight after a push calls the push off, and its loading screen', async () => {
  const slow = scene('slow', { assets: [strip([RED])] })
  const player = await play(scene('main'), {}, { loadTicks: 5 })
  player.world.push(scene('quick'))
  player.world.pop()
  await player.step()
  expect(player.scenes).toEqual(['main'])
  player.world.push(slow)
  await player.step()
  expect(player.scenes).toEqual(['main', 'loading'])
  player.world.pop()
  await player.step(10)
  expect(player.scenes).toEqual(['main'])
})

test('popping a scene by name calls off its push', async () => {
  const { player, world } = await oneScene()
  const [hint, hud] = [scene('hint'), scene('hud')]
  world.push(hint)
  world.push(hud)
  world.pop(hint)
  await player.step()
  expect(player.scenes).toEqual(['main', 'hud'])
})

test('a pop by name calls off a push of a scene that is also on the stack', async () => {
  const log = []
  const hint = logged(log, 'hint')
  const { player, world } = await oneScene()
  world.push(hint)
  await player.step()
  world.pop(hint)
  world.push(hint)
  world.pop(hint)
  await player.step()
  expect([player.scenes, log]).toEqual([['main'], ['enter hint', 'leave hint']])
})

test('a pop calls off a push above the top scene, but not one further down', async () => {
  const { player, world } = await oneScene()
  const pushAndPop = () => (world.push(scene('hud'), undefined, { above: world.scene }), world.pop())
  pushAndPop()
  await player.step()
  expect(player.scenes).toEqual(['main'])
  world.push(scene('pause'))
  await player.step()
  pushAndPop()
  await player.step()
  expect(player.scenes).toEqual(['main', 'hud'])
})

test.each([true, false])('a load that is called off no longer shows, with tick: %s', async (tick) => {
  const player = await play(scene('main'), {}, { loadTicks: 5 })
  const { world } = player
  world.push(scene('slow', { assets: [strip([RED])], below: { tick } }))
  await player.step()
  expect(world.loading.progress).toBe(0)
  world.pop()
  await player.step()
  expect(world.loading.progress).toBe(1)
})

test('a background of null is none, as it is on the stage', async () => {
  expect((await oneScene({ background: null })).world.stage.background).toBe(null)
})

test('an option of a scene that is undefined takes its default', () => {
  const { below, menu } = scene('over', { below: { draw: undefined }, menu: undefined })
  expect([below, menu]).toEqual([{ draw: true, tick: false, input: false }, true])
})

test('a pop of a scene that a go has already left plays no transition', async () => {
  const { player, world } = await oneScene({}, { use: [transitions] })
  world.push(scene('pause', { transition: fade() }))
  await player.settle()
  world.go(scene('next'))
  world.pop()
  await player.step(2)
  expect([player.scenes, player.world.input.active]).toEqual([['next'], true])
})
