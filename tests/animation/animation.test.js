import { AnimationFrames, scene, Sprite } from 'kata2d'
import { expect, test } from 'vitest'
import { oneScene, range, RED, strip } from '../support/games.js'

const art = strip(
  range(4).map(() => RED),
  {
    clips: {
      walk: [2, 3],
      die: { frames: [3, 1, 0], durationsTicks: [2], ticksPerFrame: 1, mode: 'once' },
      blink: { frames: [0, 1], ticksPerFrame: 2 },
    },
  },
)

async function animated(values) {
  const { player, world } = await oneScene({ assets: [art] })
  let finishes = 0
  const entity = world.spawn(
    Sprite({ sheet: art }),
    AnimationFrames({ ticksPerFrame: 1, onFinish: () => finishes++, ...values }),
  )
  /** The frame after each tick, with a `!` before it for each call of `onFinish`. */
  async function film(ticks) {
    let text = ''
    for (const _ of range(ticks)) {
      finishes = 0
      await player.step()
      text += '!'.repeat(finishes) + world.get(entity, Sprite).frame
    }
    return text
  }
  return { player, world, film, animation: world.get(entity, AnimationFrames) }
}

test.each([
  [{}, '0123!0123!0'],
  [{ frames: [3, 1], ticksPerFrame: 2 }, '3311!3311!3'],
  [{ frames: [2] }, '2!2!2'],
  [{ reverse: true }, '3210!3210'],
  [{ mode: 'once' }, '0123!333'],
  [{ mode: 'once', reverse: true }, '3210!000'],
  [{ mode: 'pingpong' }, '012321!012321!0'],
  [{ mode: 'pingpong', reverse: true }, '321012!32'],
  [{ mode: 'pingpong', frames: [1, 2] }, '12!12!1'],
  [{ durationsTicks: [1, 3] }, '011123!01'],
  [{ ticksPerFrame: 1.5 }, '001223!0'],
  [{ speed: 2 }, '02!02!0'],
  [{ speed: 9 }, '0!!1!!2'],
  [{ speed: 9, mode: 'once' }, '0!33'],
  [{ speed: 0.1 }, '00000000001'],
  [{ speed: 0 }, '0000'],
  [{ paused: true, index: 2 }, '2222'],
  [{ clip: 'walk' }, '23!23'],
  [{ clip: 'die', ticksPerFrame: 9 }, '3310!00'],
  [{ clip: 'die', durationsTicks: [9, 9, 9] }, '3310!00'],
  [{ clip: 'blink', durationsTicks: [9, 9] }, '0011!00'],
])('%j plays %s', async (values, expected) => {
  const { film } = await animated(values)
  expect(await film(expected.replaceAll('!', '').length)).toBe(expected)
})

test('a pause keeps the time spent on a frame, and an index set by hand gets its full time', async () => {
  const { film, animation } = await animated({ ticksPerFrame: 3 })
  expect(await film(2)).toBe('00')
  animation.paused = true
  expect(await film(4)).toBe('0000')
  animation.paused = false
  expect(await film(3)).toBe('011')
  animation.index = 3
  expect(await film(4)).toBe('333!0')
})

test('changing the clip starts it over, and naming the same one does not', async () => {
  const { film, animation } = await animated({ clip: 'die' })
  expect([await film(5), animation.finished]).toEqual(['3310!0', true])
  animation.clip = 'walk'
  expect([await film(1), animation.finished]).toEqual(['2', false])
  animation.clip = 'walk'
  expect(await film(1)).toBe('3')
})

test('onFinish may start another clip, which shows in the same tick', async () => {
  const { film } = await animated({
    clip: 'die',
    onFinish: (world, entity) => (world.get(entity, AnimationFrames).clip = 'walk'),
  })
  expect(await film(6)).toBe('331023')
})

test('onFinish may despawn its entity, and is then not called again', async () => {
  let calls = 0
  const { player, world } = await animated({
    speed: 20,
    onFinish: (own, entity) => ++calls && own.despawn(entity),
  })
  await player.step(3)
  expect([calls, world.find([])]).toEqual([1, []])
})

test.each([
  ['added again', (world, entity, onFinish) => world.add(entity, AnimationFrames({ onFinish }))],
  ['given another clip', (world, entity) => (world.get(entity, AnimationFrames).clip = 'die')],
])('an animation that a handler has %s does not hear of the old one’s end', async (_, replace) => {
  const { player, world } = await oneScene({ assets: [art] })
  const spawn = (onFinish) =>
    world.spawn(Sprite({ sheet: art }), AnimationFrames({ clip: 'walk', ticksPerFrame: 1, onFinish }))
  const vanish = (own, entity) => own.despawn(entity)
  spawn(() => replace(world, victim, vanish))
  const victim = spawn(vanish)
  await player.step(3)
  expect(world.alive(victim)).toBe(true)
})

test('an animation stands still under a modal', async () => {
  const { world, film } = await animated({})
  world.push(scene('pause'))
  expect(await film(4)).toBe('0000')
})

test.each([
  [{ ticksPerFrame: 0 }, 'frames take no time'],
  [{ speed: -1 }, 'set reverse'],
  [{ clip: 'fly' }, "has no clip 'fly'. It has 'walk', 'die'"],
  [{ frames: [4] }, "has no frame '4'. Its frames are 0 to 3"],
])('%j is refused', async (values, message) => {
  await expect((await animated(values)).film(2)).rejects.toThrow(message)
})
