import { asset, camera, game, physics, scene, system } from 'kata2d'
import { binaryAsset, feature, rawWorld, service } from 'kata2d/extend'
import { launch, replay } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { oneScene, play } from '../support/games.js'

const orderOf = (...use) =>
  game({ start: scene('a'), width: 1, height: 1, use })
    .use.map(({ name }) => name)
    .join(' ')

test('before and after place a feature, and move no other', () => {
  const wind = (options) => feature('wind', options)
  expect(orderOf(camera, physics, wind({}))).toBe('wind physics camera')
  expect(orderOf(camera, physics, wind({ after: ['physics'] }))).toBe('physics wind camera')
  expect(orderOf(camera, physics, wind({ order: 999, before: ['physics'] }))).toBe('wind physics camera')
  expect(orderOf(camera, wind({ after: ['physics', 'absent'] }))).toBe('wind camera')
  expect(orderOf(feature('rain', { after: ['wind'] }), wind({ after: ['camera'] }), camera)).toBe(
    'camera wind rain',
  )
})

test('an order that cannot be had is refused', () => {
  const impossible = feature('wind', { after: ['camera'], before: ['physics'] })
  expect(() => orderOf(camera, physics, impossible)).toThrow(/'wind' has no place/)
  expect(() => orderOf(feature('a', { after: ['b'] }), feature('b', { after: ['a'] }))).toThrow(
    /has no place/,
  )
  expect(() => feature('a', { after: [physics] })).toThrow(/lists of names/)
})

test("its assets load with every scene, and its hooks go round the scene's own", async () => {
  const log = []
  const words = asset('data:,hello', (source) => source.text())
  const hooks = feature('hooks', {
    assets: [words],
    onEnter: (world) => log.push(`enter ${world.scene.name} ${world.data(words)}`),
    onLeave: (world) => log.push(`left ${world.scene.name}`),
  })
  const { player, world } = await oneScene(
    { setup: () => log.push('setup'), onLeave: () => log.push('onLeave'), keepAssets: false },
    { use: [hooks] },
  )
  world.go(scene('next'))
  await player.step(2)
  expect(log).toEqual(['enter main hello', 'setup', 'onLeave', 'left main', 'enter next hello'])
})

test('its service is installed first, is told things, and sends news that a replay repeats', async () => {
  const heard = []
  const told = []
  const install = (host) => {
    host.send({ type: 'news', service: 'echo', data: 'opening' })
    return {
      answer: (request) => (told.push(request), host.send({ type: 'news', service: 'echo', data: request })),
    }
  }
  const echo = service('echo', { node: async () => ({ install }) })
  const echoes = feature('echoes', {
    services: [echo],
    onInput: (_, event) => event.type === 'news' && heard.push(event.data),
  })
  const call = system('call', (world) => world.tick === 2 && rawWorld(world).game.tell(echo, 'two'))
  const made = game({ start: scene('main', { systems: [call] }), width: 1, height: 1, use: [echoes] })
  const player = await launch(made)
  await player.step(4)
  expect(heard.splice(0)).toEqual(['opening', 'two'])
  await replay(made, player.recording())
  expect([heard, told]).toEqual([['opening', 'two'], ['two']])
})

test('a binary asset is its bytes, or what its reader makes of them', async () => {
  const url = 'data:application/wasm;base64,AGFzbQEAAAA='
  const [bytes, module] = [binaryAsset(url), binaryAsset(url, (content) => WebAssembly.compile(content))]
  const { world } = await oneScene({ assets: [bytes, module] })
  expect([...world.data(bytes)]).toEqual([0, 97, 115, 109, 1, 0, 0, 0])
  expect(world.data(module)).toBeInstanceOf(WebAssembly.Module)
  const broken = binaryAsset('data:,no', (content) => WebAssembly.compile(content))
  await expect(play(scene('main', { assets: [broken] }))).rejects.toThrow(/Could not load 'data:,no'/)
})
