import {
  Accessible,
  Box,
  button,
  ButtonState,
  Circle,
  HitArea,
  Layer,
  OnClick,
  Parent,
  scene,
  ScreenFixed,
  Sprite,
  Text,
  Transform,
  Visibility,
} from 'kata2d'
import { describe, expect, test } from 'vitest'
import { BLACK, oneScene, range, RED, strip } from '../support/games.js'
import { colorAt, colorsIn, differences } from '../support/pixels.js'

const [A, B, AWAY] = [
  { x: 50, y: 50 },
  { x: 150, y: 50 },
  { x: 100, y: 180 },
]

async function twoButtons(options) {
  const { player, world } = await oneScene(options)
  const [a, b] = Object.entries({ A, B }).map(([text, at]) =>
    world.spawn(button({ ...at, text, command: text, width: 80, height: 60 })),
  )
  /** Runs a tick, and gives both buttons' states. */
  const states = async () => (
    await player.step(),
    [a, b].map((entity) => world.get(entity, ButtonState).state).join(' ')
  )
  return { player, world, a, b, states }
}

describe('a button', () => {
  test('is pressed, released for one tick, and then normal', async () => {
    const { player, states } = await twoButtons()
    player.down(A)
    expect([await states(), player.commands.length]).toEqual(['pressed normal', 0])
    player.up(A)
    expect([await states(), await states(), player.commands]).toEqual([
      'released normal',
      'normal normal',
      ['A'],
    ])
  })

  test('lets go when the finger slides off, and clicks if it slides back', async () => {
    const { player, states } = await twoButtons()
    player.down(A)
    player.move(B)
    expect(await states()).toBe('normal normal')
    player.up(B)
    expect([await states(), player.commands.length]).toEqual(['normal normal', 0])
    player.down(A)
    player.move(AWAY)
    player.move(A)
    expect(await states()).toBe('pressed normal')
    player.up(A)
    expect([await states(), player.commands]).toEqual(['released normal', ['A']])
  })

  test.each([['cancel', 0], ['deactivate'], ['up', { x: -50, y: 900 }]])(
    'does not click after %s',
    async (method, argument) => {
      const { player, world, states } = await twoButtons()
      player.down(A)
      await player.step()
      player[method](argument)
      expect(await states()).toBe('normal normal')
      player.up(A)
      await player.step()
      expect([player.commands, world.input.touches]).toEqual([[], []])
    },
  )

  test('tracks each finger alone', async () => {
    const { player, states } = await twoButtons()
    player.down({ ...A, pointer: 1 })
    player.down({ ...B, pointer: 2 })
    expect(await states()).toBe('pressed pressed')
    player.up({ ...A, pointer: 1 })
    expect([await states(), player.commands]).toEqual(['released pressed', ['A']])
  })

  test('clicks once under two fingers', async () => {
    const { player } = await twoButtons()
    for (const method of ['down', 'up']) for (const pointer of [1, 2]) player[method]({ ...A, pointer })
    await player.step()
    expect(player.commands).toEqual(['A'])
  })

  test('gets all 20 taps while another thumb rests on the screen', async () => {
    const { player, world } = await twoButtons()
    player.down(AWAY)
    for (const _ of range(20)) await player.tap('B')
    expect(player.commands).toHaveLength(20)
    expect(world.input.touches).toMatchObject([AWAY])
  })

  test('clicks after a slow press that drifts', async () => {
    const { player } = await twoButtons()
    player.down(A)
    await player.step(60)
    player.move({ x: 62, y: 50 })
    player.up({ x: 62, y: 50 })
    await player.step(2)
    expect(player.commands).toEqual(['A'])
  })

  test('is hovered for as long as a mouse rests on it', async () => {
    const { player, states } = await twoButtons()
    player.move(B)
    expect([await states(), await states()]).toEqual(['normal hovered', 'normal hovered'])
    player.move(AWAY)
    expect(await states()).toBe('normal normal')
  })

  test('that is disabled neither looks pressed nor fires, and still blocks', async () => {
    const { player, world, a, states } = await twoButtons()
    world.spawn(Transform({ ...A, z: -1 }), Box, OnClick({ command: 'under' }))
    world.get(a, ButtonState).state = 'disabled'
    player.down(A)
    expect(await states()).toBe('disabled normal')
    player.up(A)
    expect([await states(), player.commands]).toEqual(['disabled normal', []])
  })

  test('that is disabled while held does not click once enabled again', async () => {
    const { player, world, a, states } = await twoButtons()
    player.down(A)
    for (const state of ['normal', 'disabled', 'normal']) {
      world.get(a, ButtonState).state = state
      await player.step()
    }
    player.up(A)
    expect([await states(), player.commands]).toEqual(['normal normal', []])
  })

  test('runs its handler and then sends its command to the scene and the player', async () => {
    const log = []
    const { player, world } = await oneScene({ onCommand: (_, command) => log.push(command) })
    const entity = world.spawn(
      button({ ...A, text: 'Go', command: 'go', onClick: (...args) => log.push(args) }),
    )
    await player.tap({ x: 55, y: 52, pointer: 3 })
    expect(log).toEqual([[world, entity, { x: 55, y: 52, pointer: 3 }], 'go'])
    expect(player.commands).toEqual(['go'])
  })

  test('may despawn a button that another finger is lifting from', async () => {
    const { player, world, a, b } = await twoButtons()
    world.get(a, OnClick).run = () => [a, b].forEach((entity) => world.despawn(entity))
    for (const method of ['down', 'up']) [A, B].forEach((at, pointer) => player[method]({ ...at, pointer }))
    await player.step()
    expect([player.commands, player.controls]).toEqual([['A'], []])
  })

  test('lets go when input is switched off, and works when it is on again', async () => {
    const { player, world, states } = await twoButtons()
    player.down(A)
    await player.step()
    world.input.enabled = false
    expect([await states(), player.controls]).toEqual(['normal normal', []])
    player.up(A)
    await player.tap(B)
    world.input.enabled = true
    await player.tap(A)
    expect(player.commands).toEqual(['A'])
  })

  test('held when a modal opens does not click after it closes', async () => {
    const { player, world, states } = await twoButtons()
    player.down(A)
    world.push(scene('modal'))
    await player.step()
    expect(await states()).toBe('normal normal')
    world.pop()
    await player.step()
    player.up(A)
    expect([await states(), player.commands]).toEqual(['normal normal', []])
  })

  test.each([
    [1, [0, 0, 0, 0, 0]],
    [2, [0, 1, 0, 0, 0]],
    [3, [0, 1, 2, 0, 0]],
    [5, [0, 1, 2, 3, 4]],
  ])(
    'with %i frames shows %j for normal, pressed, released, hovered and disabled',
    async (count, expected) => {
      const art = strip(range(count).map(() => RED))
      const { player, world } = await oneScene({ assets: [art] })
      const entity = world.spawn(button({ ...A, sheet: art, text: 'Hi' }))
      const frames = []
      const disable = () => (world.get(entity, ButtonState).state = 'disabled')
      for (const act of [() => {}, () => player.down(A), () => player.up(A), () => player.move(A), disable]) {
        act()
        await player.step()
        frames.push(world.get(entity, Sprite).frame)
      }
      expect(frames).toEqual(expected)
    },
  )

  test.each([
    [undefined, true],
    [null, false],
  ])('with no assets and the colour %s is drawn, and shows a press', async (color, boxed) => {
    const { player, world } = await oneScene()
    world.spawn(button({ text: 'Play', x: 100, y: 100, color }))
    await player.step()
    const normal = await player.screenshot()
    player.down({ x: 100, y: 100 })
    await player.step()
    expect(colorAt(normal, 30, 100) !== BLACK).toBe(boxed)
    expect(colorsIn(normal)).toContain(0xffffff)
    expect(differences(normal, await player.screenshot())).toBeGreaterThan(100)
  })
})

describe('a hit area', () => {
  const hits = async (player, points) => {
    const found = []
    for (const [x, y] of points) {
      await player.tap({ x, y })
      found.push(player.commands.splice(0).join())
    }
    return found
  }
  const points = [
    [0, -40],
    [40, 40],
    [0, 0],
    [-40, 40],
  ].map(([x, y]) => ({ x, y }))

  test.each([
    ['rectangle', HitArea({ width: 60, height: 20, offsetX: 10 }), [139, 109], [79, 100]],
    ['circle', HitArea({ radius: 30 }), [120, 120], [125, 125]],
    ['concave polygon', HitArea({ points }), [100, 90], [100, 120]],
    ['drawn circle', Circle({ radius: 30 }), [120, 120], [125, 125]],
    ['small area on a large box', [Box, HitArea({ width: 10, height: 10 })], [104, 104], [110, 110]],
    [
      'rotated bar',
      [Transform({ rotation: Math.PI / 4 }), HitArea({ width: 100, height: 10 })],
      [130, 130],
      [130, 70],
    ],
    [
      'scaled square',
      [Transform({ scaleX: -3 }), HitArea({ width: 20, height: 20 })],
      [128, 100],
      [100, 112],
    ],
  ])('that is a %s takes taps inside it only', async (_, parts, inside, outside) => {
    const { player, world } = await oneScene()
    world.spawn(Transform({ x: 100, y: 100 }), parts, OnClick({ command: 'hit' }))
    expect(await hits(player, [inside, outside])).toEqual(['hit', ''])
  })

  test('is where it is drawn, under a sheared parent, a camera and a scene offset', async () => {
    const { player, world } = await oneScene()
    const parent = world.spawn(Transform({ x: 90, y: 80, rotation: 0.5, scaleX: 2, scaleY: -0.8 }))
    world.spawn(
      Parent({ entity: parent }),
      Transform({ x: 10, rotation: 1 }),
      Box({ width: 60, height: 30, color: RED }),
      OnClick({ command: 'hit' }),
    )
    Object.assign(world.camera, { x: 110, zoom: 1.3, rotation: -0.4 })
    world.stage.y = 15
    await player.step()
    const shot = await player.screenshot()
    const around = (x, y) => new Set([-2, 2].flatMap((u) => [-2, 2].map((v) => colorAt(shot, x + u, y + v))))
    const grid = range(19).flatMap((i) => range(19).map((j) => [10 + i * 10, 10 + j * 10]))
    const clear = grid.filter(([x, y]) => around(x, y).size === 1)
    const drawn = clear.map(([x, y]) => (colorAt(shot, x, y) === RED ? 'hit' : ''))
    expect(drawn.filter(Boolean).length).toBeGreaterThan(20)
    expect(await hits(player, clear)).toEqual(drawn)
  })

  test('on top takes the click: by layer, then z, then spawn order', async () => {
    const { player, world } = await oneScene()
    const parts = {
      layer: [Layer({ order: 1 }), Transform({ z: -9 })],
      z: Transform({ z: 1 }),
      early: [],
      late: [],
    }
    const run = (_, entity) => world.despawn(entity)
    for (const [command, part] of Object.entries(parts)) world.spawn(part, Box, OnClick({ command, run }))
    expect(
      await hits(
        player,
        range(5).map(() => [5, 5]),
      ),
    ).toEqual(['layer', 'z', 'late', 'early', ''])
  })

  test('passes the click on if marked to, and blocks if it has no handler', async () => {
    const { player, world } = await oneScene()
    for (const command of ['bottom', 'middle', 'top'])
      world.spawn(Box, OnClick({ command, passThrough: command === 'top' }))
    world.spawn(HitArea({ radius: 10 }))
    expect(
      await hits(player, [
        [30, 30],
        [1, 1],
      ]),
    ).toEqual(['top,middle', ''])
  })

  test('is missed when hidden or scaled to nothing, and hit when faded', async () => {
    const { player, world } = await oneScene()
    const hidden = world.spawn(Visibility({ visible: false }))
    world.spawn(Box, Visibility({ alpha: 0 }), OnClick({ command: 'faded' }))
    world.spawn(Box, Parent({ entity: hidden }), OnClick({ command: 'hidden' }))
    world.spawn(Box, Transform({ scaleX: 0 }), OnClick({ command: 'flat' }))
    expect(await hits(player, [[0, 5]])).toEqual(['faded'])
  })

  test('in the world is reached through a HUD container, whose own buttons ignore the camera', async () => {
    const { player, world } = await oneScene()
    const hud = world.spawn(ScreenFixed, Transform({ z: 9 }))
    world.spawn(Parent({ entity: hud }), button({ x: 20, y: 20, width: 40, height: 40, command: 'hud' }))
    world.spawn(
      Transform({ x: 1000, y: 100 }),
      Box({ width: 200, height: 200 }),
      OnClick({ command: 'world' }),
    )
    world.camera.x = 1000
    expect(
      await hits(player, [
        [100, 100],
        [20, 20],
      ]),
    ).toEqual(['world', 'hud'])
  })

  test('fixed to a corner stays in the safe area when the screen changes', async () => {
    const { player, world } = await oneScene({}, { scaling: 'expand' })
    world.spawn(
      ScreenFixed({ anchor: 'top-right' }),
      button({ x: -10, y: 10, width: 20, height: 20, command: 'menu' }),
    )
    player.resize({ width: 800, height: 400, insets: [20, 60, 0, 0] })
    await player.step()
    expect(player.controls[0].shape[1]).toEqual({ x: 270, y: 10 })
    expect(
      await hits(player, [
        [260, 20],
        [190, 10],
      ]),
    ).toEqual(['menu', ''])
  })
})

describe('the player', () => {
  test('lists controls by label, text, a child’s text or command', async () => {
    const { player, world } = await oneScene()
    world.spawn(button({ text: 'Text', command: 'c', disabled: true }))
    world.spawn(button({ text: 'X' }), Accessible({ label: 'Label' }))
    world.spawn(Parent({ entity: world.spawn(Box, OnClick) }), Text({ text: 'Child' }))
    world.spawn(Box, OnClick({ command: 'command' }))
    expect(player.controls.map(({ label }) => label)).toEqual(['Text', 'Label', 'Child', 'command'])
    expect(player.controls[0]).toMatchObject({ role: 'button', scene: 'main', disabled: true })
  })

  test('taps the uncovered part of a control, and refuses what a finger could not do', async () => {
    const { player, world, b } = await twoButtons()
    const cover = world.spawn(Transform(A), HitArea({ radius: 25 }))
    await player.tap('A')
    expect(player.commands).toEqual(['A'])
    world.get(cover, HitArea).radius = 55
    await expect(player.tap('A')).rejects.toThrow('covered')
    await expect(player.tap('C')).rejects.toThrow("Controls: 'A', 'B'")
    const twin = world.spawn(button({ ...AWAY, text: 'B' }))
    await expect(player.tap('B')).rejects.toThrow('2 controls')
    for (const entity of [b, twin]) world.get(entity, ButtonState).state = 'disabled'
    await expect(player.tap('B')).rejects.toThrow('disabled')
  })

  test('can tap the transform of a target that goes as it is pressed', async () => {
    const { player, world } = await oneScene()
    const entity = world.spawn(
      Transform(A),
      Box,
      OnClick({ immediate: true, command: 'pop', run: () => world.despawn(entity) }),
    )
    await player.tap(world.get(entity, Transform))
    expect(player.commands).toEqual(['pop'])
  })
})

test('a disabled image button with no frame for that is faded', async () => {
  const sheet = strip([RED])
  const { player, world } = await oneScene({ assets: [sheet] })
  world.spawn(button({ sheet, x: 50, y: 50 }))
  world.spawn(button({ sheet, x: 150, y: 50, disabled: true }))
  await player.step()
  const shot = await player.screenshot()
  expect([colorAt(shot, 50, 50), colorAt(shot, 150, 50)]).toEqual([RED, 0x8c0000])
})

test('a target that clicks as a finger lands does so for each, though another is still down', async () => {
  const { player, world } = await oneScene()
  world.spawn(Transform(A), HitArea({ radius: 40 }), OnClick({ immediate: true, command: 'flap' }))
  for (const method of ['down', 'up']) for (const pointer of [1, 2]) player[method]({ ...A, pointer })
  await player.step()
  expect(player.commands).toEqual(['flap', 'flap'])
})
