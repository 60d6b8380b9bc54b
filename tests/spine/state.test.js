import * as k from 'kata2d'
import { match } from 'kata2d/net'
import { OnBone, playAnimation, queueAnimation, Skeleton, skeletons } from 'kata2d/spine'
import { checkDeterminism, launch, launchMatch, replay } from 'kata2d/testing'
import { expect, onTestFinished, test, vi } from 'vitest'
import { differences } from '../support/pixels.js'
import { gameOf, toy } from './kit.js'

const data = toy()
const Tally = k.component('Tally', { events: 0 })
const count = k.handler('count', () => (world, entity) => world.get(entity, Tally).events++)

const whims = k.system('whims', (world) =>
  world.each([Skeleton], (body, entity) => {
    const roll = (sides) => Math.floor(world.random() * sides)
    if (roll(5)) return
    const change = roll(2) ? playAnimation : queueAnimation
    change(world, entity, ['walk', 'punch', 'left', 'swap'][roll(4)], {
      track: roll(3),
      loop: !roll(2),
      speed: 0.7,
    })
    body.skin = ['', 'cold', ['cold', 'capped']][roll(3)]
  }),
)

function setup(world) {
  for (const y of [50, 100])
    world.spawn(
      [k.Transform({ x: 60, y }), Tally],
      Skeleton({
        data,
        animation: 'walk',
        bones: { arm: { rotation: 1 } },
        onEvent: count(),
        onFinish: count(),
      }),
      k.children([OnBone({ bone: 'arm' }), k.Transform({ x: 12 }), k.Box({ width: 6, height: 6 })]),
    )
}

const troupe = gameOf(data, { setup, systems: [whims], definitions: [Tally, count] })
const stateOf = (world) =>
  world
    .find([Skeleton])
    .map((entity) => [{ ...world.get(entity, Tally) }, world.get(entity, Skeleton).tracks])

test('a restore, a replay and a resume give the same state and the same picture, in mid-mix', async () => {
  const player = await launch(troupe, { seed: 3 })
  for (const ticks of [0, 7, 33, 50]) {
    await player.step(ticks)
    const [snapshot, shot] = [player.snapshot(), await player.screenshot()]
    const others = [
      await replay(troupe, player.recording()),
      await launch(troupe, { state: k.saveState(player.world) }),
    ]
    await player.step(9)
    const later = player.hash()
    player.restore(snapshot)
    for (const each of [player, ...others]) {
      expect(differences(await each.screenshot(), shot)).toBe(0)
      await each.step(9)
      expect(each.hash()).toBe(later)
    }
  }
  expect(stateOf(player.world)[0][0].events).toBeGreaterThan(3)
})

test('an engine whose maths differs draws another picture of the very same game', async () => {
  const player = await launch(troupe, { seed: 3 })
  await player.step(60)
  const shot = await player.screenshot()
  const { sin } = Math
  const wrong = vi.spyOn(Math, 'sin').mockImplementation((angle) => sin(angle + 0.3))
  onTestFinished(() => wrong.mockRestore())
  const replayed = await replay(troupe, player.recording())
  expect(replayed.hash()).toBe(player.hash())
  expect(differences(await replayed.screenshot(), shot)).toBeGreaterThan(0)
})

test('checkDeterminism finds nothing', async () => {
  expect(await checkDeterminism(troupe, { seed: 1, ticks: 80, shrinkTicks: 0 })).toMatchObject({ ticks: 80 })
})

test('rewinding goes back to an earlier state and its picture', async () => {
  const player = await launch(gameOf(data, { setup, systems: [whims], use: [k.rewinding] }))
  const { world } = player
  k.keepHistory(world, { seconds: 3 })
  await player.step(20)
  const [{ now }, state, shot] = [k.historyOf(world), stateOf(world), await player.screenshot()]
  await player.step(25)
  expect(stateOf(world)).not.toEqual(state)
  k.scrubTo(world, now)
  await player.step(2)
  expect(stateOf(world)).toEqual(state)
  expect(differences(await player.screenshot(), shot)).toBe(0)
})

test('the players of a match agree, though each mispredicts the other', async () => {
  const pad = k.actionMap('pad', { punch: ['Space'] })
  const fight = k.system('fight', (world) =>
    world.find([Skeleton]).forEach((entity, seat) => {
      if (!pad.of(seat).pressed(world, 'punch')) return
      playAnimation(world, entity, 'punch')
      queueAnimation(world, entity, 'left', { loop: true })
    }),
  )
  const ring = k.scene('ring', { assets: [data], systems: [fight], setup })
  const online = await launchMatch(
    k.game({
      start: ring,
      width: 120,
      height: 120,
      use: [k.actions, skeletons],
      definitions: [{ data }, Tally, count],
    }),
    match('bout', { scene: ring, actions: pad, seats: 2 }),
    { seed: 1, network: { latencyMs: 120, jitterMs: 40 } },
  )
  for (const player of online.players) {
    player.keyDown('Space')
    await online.step(25)
  }
  await online.settle()
  const [first, second] = online.players.map((player) => stateOf(player.worldOf(ring)))
  expect(first).toEqual(second)
  expect(first.map(([, [{ playing }]]) => playing.at(-1).animation)).toEqual(['left', 'left'])
  const [one, other] = await Promise.all(online.players.map((player) => player.screenshot()))
  expect(differences(one, other)).toBe(0)
})
