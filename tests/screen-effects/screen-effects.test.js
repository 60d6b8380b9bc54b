import {
  Box,
  button,
  flash,
  scene,
  ScreenEffect,
  screenEffect,
  screenEffects,
  ScreenFixed,
  shader,
  Transform,
  timeline,
  tween,
  tweens,
} from 'kata2d'
import { expect, test } from 'vitest'
import { BLACK, GREEN, oneScene, play, RED } from '../support/games.js'
import { colorAt } from '../support/pixels.js'

const use = [screenEffects]
const fragment = 'vec4 effect(vec2 point) { return pixel(point + shift); }'
const Shift = shader('Shift', { uniforms: { shift: 0 }, fragment })
const corner = async (player) => colorAt(await player.screenshot(), 0, 0)
const flashing = scene('flashing', {
  setup(world) {
    world.spawn(Transform({ x: 100, y: 100 }), Box({ width: 9, height: 9, color: GREEN }), ScreenFixed)
    world.spawn(flash({ color: RED, alpha: 1, durationTicks: 5 }))
    world.spawn(
      Transform({ z: 99 }),
      Box({ color: BLACK }),
      button({ text: 'Go', x: 0, y: 0, color: BLACK, command: 'go' }),
    )
  },
})

test('a flash covers the world and not the HUD, fades, and despawns', async () => {
  const player = await play(flashing, { use })
  expect([await corner(player), colorAt(await player.screenshot(), 100, 100)]).toEqual([RED, GREEN])
  await player.step(3)
  expect(colorAt(await player.screenshot(), 199, 199)).toBe(0x660000)
  await player.step(2)
  expect(player.world.find([Box])).toHaveLength(2)
})

test('a flash lets taps through', async () => {
  const player = await play(flashing, { use })
  await player.tap({ x: 5, y: 5 })
  expect(player.commands).toEqual(['go'])
})

test('a flash is faint for a player who wants less motion', async () => {
  const player = await play(flashing, { use }, { reducedMotion: true })
  expect(colorAt(await player.screenshot(), 199, 199)).toBe(0x400000)
})

test("effects are state, and a screenshot leaves out only a game's own shader", async () => {
  const player = await play(flashing, { use })
  const { world } = player
  const look = world.spawn(screenEffect({ saturation: 0, layer: 1, shader: Shift({ shift: 2 }) }))
  await player.step(3)
  const [snapshot, hash] = [player.snapshot(), player.hash()]
  world.get(look, Shift).shift = 3
  expect(player.hash()).not.toBe(hash)
  world.get(look, ScreenEffect).glow = 1
  await player.step(9)
  player.restore(snapshot)
  expect([player.hash(), colorAt(await player.screenshot(), 199, 199)]).toEqual([hash, 0x161616])
  await player.screenshot()
  expect(player.warnings).toEqual([
    expect.stringMatching(/^Shader 'Shift' is GLSL.*screenshots leave it out/),
  ])
})

test('tweens drive grading and uniforms', async () => {
  const { player, world } = await oneScene({}, { use: [tweens, screenEffects] })
  const look = world.spawn(screenEffect({ shader: Shift() }))
  timeline(world, tween(look, [ScreenEffect({ tint: RED }), Shift({ shift: 9 })], { durationTicks: 4 }))
  await player.step(5)
  expect([world.get(look, Shift).shift, world.get(look, ScreenEffect).tint]).toEqual([9, RED])
})

test('misuse names the thing and the remedy', async () => {
  expect(() => screenEffect({ bloom: 1 })).toThrow(/no field 'bloom'.*'glow'/)
  expect(() => flash({ durationTicks: 0 })).toThrow(/durationTicks must be a number above 0/)
  expect(() => shader('A', { fragment: 'void main() {}' })).toThrow(/'A'.*vec4 effect\(vec2 point\)/)
  expect(() => shader('A', { fragment, uniforms: { seconds: 0 } })).toThrow(/'seconds'. Rename/)
  expect(() => shader('A', { fragment, uniforms: { at: [0, 0] } })).toThrow(/'at' that is not a number/)
  const { world } = await oneScene()
  for (const part of [flash(), screenEffect()]) expect(() => world.spawn(part)).toThrow(/use.*screenEffects/)
})
