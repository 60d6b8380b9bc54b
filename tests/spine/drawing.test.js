import { bounds, Box, children, Mask, OnClick, Transform, Visibility } from 'kata2d'
import { OnBone, Skeleton } from 'kata2d/spine'
import { describe, expect, test } from 'vitest'
import { colorAt, differences, extentOf } from '../support/pixels.js'
import { BLUE, GREEN, RED, square, staged, toy, TOY, WHITE } from './kit.js'

async function shotAfter(player, ticks = 1, options) {
  await player.step(ticks)
  return player.screenshot(options)
}

/** The toy's bones, with slots that are each `[attachment, the slot's own fields]`. */
function showing(parts, rest) {
  const slots = parts.map(([, fields], at) => ({ name: `s${at}`, bone: 'root', attachment: 'a', ...fields }))
  const attachments = Object.fromEntries(parts.map(([a], at) => [`s${at}`, { a }]))
  return toy({
    ...TOY,
    slots,
    skins: [{ name: 'default', attachments }],
    animations: { walk: TOY.animations.walk },
    ...rest,
  })
}

test('skins are worn alone or together, and a slot can be given another attachment', async () => {
  const { player, body } = await staged()
  const colors = async () =>
    ((shot) => [colorAt(shot, 60, 60), colorAt(shot, 60, 40)])(await shotAfter(player))
  expect(await colors()).toEqual([RED, 0])
  body.skin = 'capped'
  expect(await colors()).toEqual([RED, GREEN])
  body.skin = ['capped', 'cold']
  expect(await colors()).toEqual([BLUE, GREEN])
  body.attachments = { hand: 'glove', hat: null }
  expect(await colors()).toEqual([WHITE, 0])
})

test('a weighted mesh stretches with its bones', async () => {
  const vertices = [
    [0, -10, 0],
    [1, 10, 0],
    [1, 10, 20],
    [0, -10, 20],
  ].flatMap((vertex) => [1, ...vertex, 1])
  const mesh = {
    type: 'mesh',
    path: 'red',
    uvs: [0, 1, 1, 1, 1, 0, 0, 0],
    triangles: [0, 1, 2, 2, 3, 0],
    vertices,
  }
  const { player } = await staged({ animation: 'walk' }, showing([[mesh]]))
  expect(extentOf(await shotAfter(player, 20), RED)).toEqual({ x: 50, y: 40, width: 40, height: 20 })
})

test('a clip cuts up to its end slot, and stays put between ticks as what it cuts glides', async () => {
  const clip = { type: 'clipping', end: 's1', vertexCount: 4, vertices: [0, -9, 20, -9, 20, 9, 0, 9] }
  const data = showing([[clip], [square('red', 40), { bone: 'arm' }], [square('green'), { bone: 'top' }]])
  const { player } = await staged({ animation: 'walk', speed: 12 }, data)
  const shot = await shotAfter(player, 2, { blend: 0.5 })
  expect(extentOf(shot, RED)).toEqual({ x: 60, y: 51, width: 20, height: 18 })
  expect(extentOf(shot, GREEN)).toEqual({ x: 55, y: 35, width: 10, height: 10 })
  expect(extentOf(await player.screenshot(), RED).x).toBe(64)
})

test('a concave clip keeps what is in its arms, and drops what is between them', async () => {
  const vertices = [-50, -30, 50, -30, 50, 30, 20, 30, 20, -10, -20, -10, -20, 30, -50, 30]
  const clip = { type: 'clipping', end: 's3', vertexCount: 8, vertices }
  const at = (path, x) => [{ ...square(path), x, y: 10 }]
  const { player } = await staged({}, showing([[clip], at('red', -35), at('green', 0), at('blue', 22)]))
  const shot = await shotAfter(player)
  expect([RED, GREEN, BLUE].map((color) => extentOf(shot, color)?.width)).toEqual([10, undefined, 7])
})

test.each([
  ['white', { color: 'ff8000ff', dark: '0000ff' }, {}, 0xff8000],
  ['black', { color: 'ff8000ff', dark: '0000ff' }, {}, 0x0000ff],
  ['red', { color: '80ffffff', dark: '004020' }, {}, 0x804020],
  ['white', {}, { tint: 0x00ff80 }, 0x00ff80],
  ['red', { blend: 'additive' }, {}, 0xff8080],
  ['red', { blend: 'multiply' }, {}, 0x800000],
  ['white', { blend: 'screen', color: '800000ff' }, {}, 0xc08080],
])('%s in a slot with %j and a skeleton with %j, on grey', async (path, slot, fields, color) => {
  const { player } = await staged(fields, showing([[square(path), slot]]), { background: 0x808080 })
  expect(colorAt(await shotAfter(player), 60, 60).toString(16)).toBe(color.toString(16))
})

test('two skeletons show different frames of one sequence', async () => {
  const sequence = [{ mode: 'loop', delay: 0.5 }, { time: 1 }]
  const animations = { flick: { attachments: { default: { s0: { a: { sequence } } } } } }
  const data = showing([[{ ...square('f'), sequence: { count: 2 } }]], { animations })
  const { player, world } = await staged({ animation: 'flick' }, data)
  world.spawn(Transform({ x: 20, y: 60 }), Skeleton({ data, animation: 'flick', speed: 2 }))
  const shot = await shotAfter(player, 10)
  expect([colorAt(shot, 60, 60), colorAt(shot, 20, 60)]).toEqual([RED, BLUE])
})

test('it takes its place among other things, fades, and is masked', async () => {
  const { player, world, entity } = await staged()
  world.spawn(Transform({ x: 60, y: 60, z: -1 }), Box({ width: 30, height: 30, color: BLUE }))
  const over = world.spawn(Transform({ x: 65, y: 60, z: 1 }), Box({ width: 10, height: 30, color: GREEN }))
  expect(extentOf(await shotAfter(player), RED)).toEqual({ x: 55, y: 55, width: 5, height: 10 })
  world.add(entity, Mask({ entity: over }))
  expect(extentOf(await shotAfter(player), RED)).toEqual({ x: 60, y: 55, width: 5, height: 10 })
  world.remove(entity, Mask)
  world.add(entity, Visibility({ alpha: 0.2 }))
  expect(colorAt(await shotAfter(player), 57, 60)).toBe(0x3300cc)
})

test('its shape is that of its setup pose, whatever it plays', async () => {
  const { player, world, entity } = await staged({ animation: 'right' })
  let taps = 0
  world.add(entity, OnClick({ run: () => taps++ }))
  await player.tap({ x: 60, y: 40 })
  expect([taps, bounds(world, entity)]).toEqual([1, { x: 55, y: 35, width: 10, height: 30 }])
})

test('the game can move, turn and scale a bone', async () => {
  const { player } = await staged({
    animation: 'left',
    skin: 'capped',
    bones: { arm: { x: 10, y: 30, scaleX: 2 }, root: { rotation: Math.PI / 2 } },
  })
  const shot = await shotAfter(player)
  expect(extentOf(shot, RED)).toEqual({ x: 65, y: 80, width: 10, height: 20 })
  expect(extentOf(shot, GREEN)).toEqual({ x: 75, y: 55, width: 10, height: 10 })
})

test('a physics constraint trails behind the entity, but not behind a teleport, and settles', async () => {
  const physics = [{ name: 'spring', bone: 'arm', x: 1, inertia: 1, damping: 0.7 }]
  const { player, world, entity } = await staged({}, showing([[square('red'), { bone: 'arm' }]], { physics }))
  const left = async (ticks) => extentOf(await shotAfter(player, ticks), RED).x
  expect(await left(2)).toBe(55)
  world.get(entity, Transform).x = 80
  expect(await left(1)).toBeLessThan(62)
  expect(await left(90)).toBe(75)
  world.get(entity, Transform).x = 40
  world.teleport(entity)
  expect(await left(1)).toBe(35)
})

describe('an entity on a bone', () => {
  const dot = (color, x) => [Transform({ x, z: 1 }), Box({ width: 4, height: 4, color })]

  async function carrying(fields) {
    const kit = await staged({ animation: 'walk', speed: 2, ...fields })
    kit.world.add(kit.entity, children([OnBone({ bone: 'arm' }), dot(GREEN, 10), children(dot(BLUE, 10))]))
    return { ...kit, held: kit.world.children(kit.entity)[0] }
  }

  test('is drawn there with its children, and glides, while the game sees it unmoved', async () => {
    const { player, world, held } = await carrying()
    const shot = await shotAfter(player, 5)
    expect([extentOf(shot, GREEN).x, extentOf(shot, BLUE).x]).toEqual([78, 88])
    expect(extentOf(await player.screenshot({ blend: 0.5 }), GREEN).x).toBe(77)
    expect(bounds(world, held).x).toBe(68)
  })

  test('turns with the bone, and is mirrored with the skeleton', async () => {
    const { player, world, entity } = await carrying({ bones: { arm: { rotation: Math.PI / 2 } } })
    world.get(entity, Transform).scaleX = -1
    expect(extentOf(await shotAfter(player, 5), BLUE)).toEqual({ x: 48, y: 78, width: 4, height: 4 })
  })

  test('goes back to its own place when it comes off', async () => {
    const { player, world, held } = await carrying()
    await player.step(5)
    world.remove(held, OnBone)
    const shot = await shotAfter(player, 3)
    expect([extentOf(shot, GREEN).x, extentOf(shot, BLUE).x]).toEqual([68, 78])
  })

  test('is drawn the same after a restore', async () => {
    const { player } = await carrying()
    const [shot, snapshot] = [await shotAfter(player, 5), player.snapshot()]
    expect(differences(await shotAfter(player, 4), shot)).toBeGreaterThan(0)
    player.restore(snapshot)
    expect(differences(await player.screenshot(), shot)).toBe(0)
  })

  test('needs a skeleton above it', async () => {
    const { player, world } = await staged()
    world.spawn(OnBone({ bone: 'arm' }))
    await expect(player.step()).rejects.toThrow('its parent must have a Skeleton')
  })
})
