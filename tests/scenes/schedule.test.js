import {
  AnimationFrames,
  animationIndexSystem,
  Box,
  component,
  feature,
  hitOutlines,
  hitTestSystem,
  HitArea,
  inputSystem,
  OnClick,
  renderSystem,
  scene,
  Sprite,
  system,
  Transform,
} from 'kata2d'
import { describe, expect, test } from 'vitest'
import { BLACK, GREEN, oneScene, RED, strip } from '../support/games.js'
import { colorAt, extentOf } from '../support/pixels.js'

const art = strip([RED, GREEN])
const noting = (log, name) => system(name, (world) => log.push(`${name} ${world.scene.name}`))
const SLOTS = ['afterInput', 'beforeSystems', 'afterSystems', 'beforeRender']
const everySlot = (log) =>
  feature('all', Object.fromEntries(SLOTS.map((slot) => [slot, [noting(log, slot)]])))

test('a tick runs hit test, systems, scene changes and animation, with features in their slots', async () => {
  const log = []
  const { player, world } = await oneScene(
    { assets: [art], systems: [noting(log, 'first'), noting(log, 'second')] },
    { use: [everySlot(log)] },
  )
  const over = scene('over', { setup: noting(log, 'setup').run })
  world.spawn(Box, OnClick({ immediate: true, run: () => log.push('click') && world.push(over) }))
  world.spawn(
    Sprite({ sheet: art }),
    AnimationFrames({ ticksPerFrame: 0.5, onFinish: noting(log, 'animation').run }),
  )
  await player.step()
  log.length = 0
  player.down({ x: 5, y: 5 })
  await player.step()
  expect(log.splice(0).join(', ')).toBe(
    'click, afterInput main, beforeSystems main, first main, second main, afterSystems main, ' +
      'setup over, animation main, beforeRender main, beforeRender over',
  )
  await player.step()
  expect(log.join(', ')).toBe(
    'afterInput over, afterInput main, beforeSystems over, afterSystems over, beforeRender main, beforeRender over',
  )
})

test('features run by order, then as listed, and once each', async () => {
  const log = []
  const [late, a, b] = [1, 0, 0].map((order, index) =>
    feature(`f${index}`, { order, afterSystems: [system('s', () => log.push(index))] }),
  )
  const { player } = await oneScene({}, { use: [late, b, a, b] })
  await player.step()
  expect(log).toEqual([2, 1, 0])
})

test('a component of a feature that is not used says what to add', async () => {
  const Spring = component('Spring', {}, { feature: 'springs' })
  const without = await oneScene()
  expect(() => without.world.spawn(Spring)).toThrow('game({ use: [springs] })')
  const { world } = await oneScene({}, { use: [feature('springs', {})] })
  expect(world.has(world.spawn(Spring), Spring)).toBe(true)
})

test('hit areas are outlined only with hitOutlines', async () => {
  const setup = (world) => world.spawn(Transform({ x: 100, y: 100 }), HitArea({ width: 40, height: 20 }))
  const outline = async (use) =>
    extentOf(await (await oneScene({ setup }, { use })).player.screenshot(), 0xff00ff)
  expect([await outline([]), await outline([hitOutlines])]).toEqual([
    undefined,
    { x: 79, y: 89, width: 42, height: 22 },
  ])
})

describe('run alone,', () => {
  test('the input system reads events, and only the hit test turns them into a click', async () => {
    const { player, world } = await oneScene()
    world.spawn(Box, OnClick({ command: 'hit' }))
    player.down({ x: 5, y: 5 })
    player.up({ x: 5, y: 5 })
    player.run(inputSystem)
    expect([world.input.events.length, player.commands.length]).toEqual([2, 0])
    player.run(hitTestSystem)
    expect([player.commands, world.tick]).toEqual([['hit'], 0])
  })

  test('the animation system picks frames, and only the render system draws them', async () => {
    const { player, world } = await oneScene({ assets: [art] })
    const entity = world.spawn(Sprite({ sheet: art }), AnimationFrames({ ticksPerFrame: 1 }))
    player.run(animationIndexSystem)
    player.run(animationIndexSystem)
    expect([world.get(entity, Sprite).frame, colorAt(await player.screenshot(), 1, 1)]).toEqual([1, BLACK])
    player.run(renderSystem)
    expect(colorAt(await player.screenshot(), 1, 1)).toBe(GREEN)
  })

  test('a game’s own system runs on the world it is given', async () => {
    const log = []
    const { player, world } = await oneScene()
    world.push(scene('over'))
    await player.step()
    player.run(noting(log, 'own'))
    player.run(noting(log, 'own'), world)
    expect(log).toEqual(['own over', 'own main'])
  })
})
