import {
  adjustAnimation,
  animationOn,
  playAnimation,
  queueAnimation,
  Skeleton,
  stopAnimation,
} from 'kata2d/spine'
import { describe, expect, test } from 'vitest'
import { extentOf } from '../support/pixels.js'
import { RED, staged, WHITE } from './kit.js'

/** Where the hand is drawn, from the entity. */
async function handAfter(player, ticks, options) {
  await player.step(ticks)
  const { x, y, width, height } = extentOf(await player.screenshot(options), RED)
  return [x + width / 2 - 60, y + height / 2 - 60]
}

describe('the picture', () => {
  test('follows the animation, loops, and glides between ticks', async () => {
    const { player } = await staged({ animation: 'walk', speed: 2 })
    expect(await handAfter(player, 5)).toEqual([10, 0])
    expect(await handAfter(player, 0, { blend: 0.5 })).toEqual([9, 0])
    expect(await handAfter(player, 12)).toEqual([4, 0])
  })

  test('holds the last pose of one that does not loop, with y down', async () => {
    const { player, world, entity } = await staged()
    playAnimation(world, entity, 'punch')
    expect(await handAfter(player, 40)).toEqual([0, -11])
    expect(animationOn(world, entity)).toMatchObject({ finished: true, timeTicks: 11, durationTicks: 11 })
  })

  test('mixes when the animation is set, but not when it is set to the same', async () => {
    const { player, body } = await staged({ animation: 'left', mixTicks: 8 })
    expect(await handAfter(player, 1)).toEqual([-40, 0])
    body.animation = 'right'
    expect(await handAfter(player, 2)).toEqual([-20, 0])
    body.animation = 'right'
    expect(await handAfter(player, 4)).toEqual([20, 0])
    expect(await handAfter(player, 2)).toEqual([40, 0])
    expect(body.tracks[0].playing).toHaveLength(1)
  })

  test('does not jump when a mix is interrupted, nor glide across a cut', async () => {
    const { player, world, entity, body } = await staged({ animation: 'left', mixTicks: 8 })
    await player.step()
    body.animation = 'right'
    expect(await handAfter(player, 2)).toEqual([-20, 0])
    body.animation = 'up'
    expect(await handAfter(player, 2)).toEqual([-19, -10])
    playAnimation(world, entity, 'right', { mixTicks: 0 })
    expect(await handAfter(player, 1, { blend: 0.5 })).toEqual([40, 0])
  })

  test('lays higher tracks over lower ones, by their alpha or by adding, and mixes them out', async () => {
    const { player, world, entity } = await staged({ animation: 'left', mixTicks: 4 })
    playAnimation(world, entity, 'right', { track: 3 })
    expect(await handAfter(player, 1)).toEqual([-20, 0])
    adjustAnimation(world, entity, { track: 3, alpha: 0.75 })
    expect(await handAfter(player, 3)).toEqual([20, 0])
    stopAnimation(world, entity, { track: 3 })
    expect(await handAfter(player, 2)).toEqual([-10, 0])
    expect(await handAfter(player, 2)).toEqual([-40, 0])
    playAnimation(world, entity, 'up', { track: 1, additive: true })
    expect(await handAfter(player, 4)).toEqual([-40, -40])
    expect(animationOn(world, entity, 3)).toBeUndefined()
  })

  test('shows a key on its own tick, though JSON has rounded its time up', async () => {
    const { player, world, entity } = await staged()
    playAnimation(world, entity, 'swap')
    await player.step()
    expect(extentOf(await player.screenshot(), WHITE)).toBeUndefined()
    await player.step()
    expect(extentOf(await player.screenshot(), WHITE)).toBeDefined()
    stopAnimation(world, entity)
    expect(await handAfter(player, 6)).toEqual([0, 0])
  })
})

describe('events', () => {
  test('come once each, on their ticks, round after round', async () => {
    const { player, heard } = await staged({ animation: 'walk' })
    await player.step(46)
    expect(heard).toEqual(['1 walk step', '16 walk step', '30 walk end', '30 walk step', '46 walk step'])
  })

  test.each([0.1, 1 / 3, 0.7, 7, 95])('are neither lost nor doubled at speed %d', async (speed) => {
    const { player, heard, body } = await staged({ animation: 'walk', speed })
    await player.step(Math.ceil(65 / speed))
    const rounds = Math.floor(body.clockTicks / 30)
    expect(heard.filter((line) => line.endsWith('end'))).toHaveLength(rounds)
    expect(heard.filter((line) => line.endsWith('step'))).toHaveLength(rounds * 2 + 1)
  })

  test('carry their values', async () => {
    const events = []
    const { player } = await staged({ animation: 'walk', onEvent: (_, __, event) => events.push(event) })
    await player.step(16)
    expect(events[1]).toMatchObject({ name: 'step', int: 7, float: 0.5, string: 'left', track: 0, volume: 1 })
  })

  test('go on to the end of one that gives way to the queue, and stop in one that is interrupted', async () => {
    const { player, world, entity, heard, body } = await staged()
    playAnimation(world, entity, 'punch')
    queueAnimation(world, entity, 'walk', { loop: true })
    expect(animationOn(world, entity).queued).toEqual(['walk'])
    await player.step(19)
    expect(body.animation).toBe('walk')
    playAnimation(world, entity, 'left', { loop: true })
    await player.step(20)
    expect(heard).toEqual(['6 walk step', '10 punch hit', '11 punch end'])
  })

  test('of a loop end with the round that the queue waited for', async () => {
    const { player, world, entity, heard } = await staged({ animation: 'walk' })
    await player.step(35)
    heard.length = 0
    queueAnimation(world, entity, 'punch', { mixTicks: 0 })
    queueAnimation(world, entity, 'punch', { mixTicks: 0, delayTicks: 4, speed: 2 })
    queueAnimation(world, entity, null)
    await player.step(60)
    expect(heard).toEqual([
      '46 walk step',
      '60 walk end',
      '70 punch hit',
      '71 punch end',
      '80 punch hit',
      '81 punch end',
    ])
    expect(animationOn(world, entity)).toBeUndefined()
  })

  test('are not passed by a jump in time, nor repeated by a change of speed', async () => {
    const { player, world, entity, heard } = await staged({ animation: 'walk' })
    await player.step(16)
    adjustAnimation(world, entity, { speed: 0.3 })
    await player.step(2)
    adjustAnimation(world, entity, { timeTicks: 40, speed: 0 })
    await player.step(5)
    expect(heard).toEqual(['1 walk step', '16 walk step'])
    expect(animationOn(world, entity).timeTicks).toBe(10)
  })

  test('stop when a handler despawns the skeleton', async () => {
    const { player, world, entity, heard } = await staged({
      animation: 'walk',
      speed: 40,
      onEvent: (at, self) => at.despawn(self),
    })
    await player.step(2)
    expect([world.alive(entity), heard]).toEqual([false, []])
  })
})

test('a skeleton that changes its mind in every tick keeps a short list', async () => {
  const { player, body } = await staged({ mixTicks: 100 })
  for (let tick = 0; tick < 60; tick++) {
    body.animation = tick % 2 ? 'left' : 'right'
    await player.step()
  }
  expect(body.tracks[0].playing).toHaveLength(16)
})

describe('misuse', () => {
  test.each([
    [{ animation: 'wlak' }, "Skeleton 'toy.json' has no animation 'wlak'."],
    [{ skin: ['cold', 'caped'] }, "has no skin 'caped'. Did you mean 'capped'"],
    [
      { attachments: { hand: 'sword' } },
      "has no attachment for slot 'hand' named 'sword'. It has 'hand', 'glove'.",
    ],
    [{ attachments: { foot: null } }, "has no slot 'foot'"],
    [{ bones: { leg: {} } }, "has no bone 'leg'"],
    [{ bones: { arm: { angle: 1 } } }, "Skeleton.bones.arm has no option 'angle'"],
    [{ speed: -1 }, 'Skeleton.speed is a number from 0 to 100, not -1.'],
    [{ data: null }, 'Skeleton.data must be what skeleton() returns'],
  ])('%j throws', async (fields, message) => {
    const { player } = await staged(fields)
    await expect(player.step()).rejects.toThrow(message)
  })

  test('of a call throws at once, and changes nothing', async () => {
    const { world, entity } = await staged()
    expect(() => playAnimation(world, entity, 'wal')).toThrow("Did you mean 'walk'")
    expect(() => playAnimation(world, entity, 'walk', true)).toThrow('takes an object of options')
    expect(() => playAnimation(world, entity, 'walk', { track: 32 })).toThrow('from 0 to 31')
    expect(() => queueAnimation(world, entity, 'walk', { delayTicks: NaN })).toThrow('delayTicks')
    expect(world.get(entity, Skeleton).tracks).toEqual([])
    expect(() => {
      for (let i = 0; i < 300; i++) queueAnimation(world, entity, 'walk')
    }).toThrow('256 animations queued')
  })
})
