// The server's side of a room, given messages that no honest peer would send.
import * as fc from 'fast-check'
import { game, scene, system } from 'kata2d'
import { match } from 'kata2d/net'
import { describe, expect, test } from 'vitest'
import { buildOf } from '../../systems/net/build.js'
import { Referee } from '../../systems/net/referee/referee.js'
import { menu, pad, Pilot, shoot, spawnPilots, steer } from './games.js'

const FIRE = [0, 0, 258]

function open({ rules, systems = [], ...options } = {}) {
  const arena = scene('arena', { setup: spawnPilots, systems: [steer, shoot(), ...systems] })
  const duel = match('duel', { scene: arena, actions: pad, seats: 2, ...rules })
  const made = game({ start: menu, width: 480, height: 800, use: [duel] })
  const errors = []
  const referee = new Referee(made, duel.rules, {
    code: 'A',
    private: false,
    seed: 1,
    dataOf() {},
    warn() {},
    onError: (error) => errors.push(error),
    ...options,
  })
  const peers = []
  const connect = (token, wishes) => {
    const hello = {
      match: 'duel',
      build: buildOf(made, duel.rules),
      name: token,
      room: '',
      private: false,
      watch: false,
      ...wishes,
    }
    const peer = {
      heard: [],
      send: (text) => peer.heard.push(text),
      close: (reason) => (peer.closed = reason),
    }
    peer.member = referee.join(token, hello, peer)
    peer.say = (...message) => peer.member && referee.receive(peer.member, peer, JSON.stringify(message))
    return peers[peers.push(peer) - 1]
  }
  const step = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      if (referee.tick % 30 === 0) for (const peer of peers) if (!peer.silent) peer.say('ping', 0)
      referee.step()
    }
  }
  const shots = () => {
    const { world } = referee.round.run
    return world.find([Pilot]).map((pilot) => world.get(pilot, Pilot).shots)
  }
  return { referee, connect, step, shots, errors }
}

function playing(options) {
  const room = open(options)
  const [one, two] = [room.connect('one'), room.connect('two')]
  room.step(60)
  return { ...room, one, two }
}

describe('a peer cannot', () => {
  test('change a past tick', () => {
    const { referee, one, step, shots } = playing()
    const before = [...referee.round.frames]
    one.say('input', 1, 2, FIRE)
    step(1)
    expect(referee.round.frames.slice(0, -1)).toEqual(before)
    expect(shots()).toEqual([1, 0])
  })

  test('play as a watcher, for another round, or from a connection that has been replaced', () => {
    const { connect, one, two, step, shots } = playing()
    const again = connect('one')
    connect('three', { watch: true }).say('input', 1, 30, FIRE)
    one.say('input', 1, 30, FIRE)
    two.say('input', 2, 30, FIRE)
    step(10)
    expect([shots(), one.closed, again.member.seat]).toEqual([
      [0, 0],
      expect.stringMatching(/another window/),
      0,
    ])
  })

  test('take the seat of a player who has dropped', () => {
    const { referee, connect, one, step } = playing()
    referee.drop(one.member, one)
    step(59 * 30 - 60)
    expect(connect('three').closed).toBe('The room is full.')
    step(3 * 30)
    expect(connect('three').member.seat).toBe(0)
  })

  test('queue input without end', () => {
    const { referee, one, step } = playing()
    for (let tick = 200; tick < 400; tick++) one.say('input', 1, tick, FIRE)
    step(1)
    expect(referee.round.waiting).toBe(false)
  })

  test('flood the room', () => {
    const { referee, one, two } = playing()
    for (let count = 0; count < 500; count++) one.say('ping', 0)
    expect([one.closed, two.closed, referee.members.size]).toEqual([
      'Too many messages were sent.',
      undefined,
      1,
    ])
  })

  test('have the whole match sent in every tick', () => {
    const { one, step } = playing()
    for (let tick = 0; tick < 100; tick++) {
      one.say('sync', 1, 0, 'frames')
      step(1)
    }
    expect(one.heard.filter((text) => text.includes('"frames"'))).toHaveLength(2)
  })

  test('keep the others from their next match', () => {
    const end = system('end', (world) => world.tick === 5 && world.pop())
    const { referee, connect, step } = open({ systems: [end], rules: { seats: 3 } })
    const [one, two, idle] = ['one', 'two', 'idle'].map((token) => connect(token))
    step(60)
    for (const peer of [one, two]) peer.say('ready', true)
    step(29 * 30)
    expect(referee.round.info.id).toBe(1)
    step(60)
    expect([referee.round.info.id, idle.closed]).toEqual([2, 'The next match began without you.'])
  })

  test('break the room with any message', () => {
    const part = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.nat(70),
      fc.array(fc.integer({ min: -1, max: 300 }), { minLength: 3, maxLength: 3 }),
    )
    const shaped = fc
      .tuple(fc.constantFrom('input', 'ping', 'ready', 'sync'), fc.oneof(fc.constant(1), part), part, part)
      .map(JSON.stringify)
    const property = fc.property(
      fc.array(fc.oneof(shaped, fc.string(), fc.anything({ maxDepth: 1 }))),
      (messages) => {
        const { referee, connect, two, step, errors } = playing()
        for (const message of messages) {
          const one = connect('one')
          referee.receive(one.member, one, message)
          step(1)
        }
        expect([errors, two.closed, referee.round.tick]).toEqual([[], undefined, 29 + messages.length])
      },
    )
    fc.assert(property, { seed: 1, numRuns: 60 })
  })
})

test('a quick match starts when it is full, or when enough players have waited', () => {
  const { referee, connect, step } = open({ rules: { seats: 4, waitSeconds: 5 } })
  connect('one')
  step(300)
  connect('two')
  step(145)
  expect(referee.playing).toBe(false)
  step(10)
  expect(referee.round.info.present).toEqual([true, true, false, false])
})

test('a private room waits for everyone to be ready', () => {
  const { referee, connect, step } = open({ private: true, rules: { seats: 4 } })
  const peers = ['one', 'two', 'three'].map((token) => connect(token))
  for (const peer of peers.slice(1)) peer.say('ready', true)
  step(400)
  expect(referee.playing).toBe(false)
  peers[0].say('ready', true)
  step(1)
  expect(referee.playing).toBe(true)
})

test('a room that everyone has abandoned empties itself', () => {
  const { referee, one, two, step } = playing()
  one.silent = two.silent = true
  step(61 * 30)
  expect([referee.members.size, referee.playing]).toEqual([0, false])
})

test('a game that throws closes its room, and tells the players no more than that', () => {
  const { referee, one, errors } = playing({
    systems: [system('fail', (world) => world.tick === 9 && world.get(99, Pilot))],
  })
  expect([one.closed, referee.members.size]).toEqual(['The game has failed on the server.', 0])
  expect(errors).toEqual([expect.objectContaining({ message: expect.stringMatching(/Entity 99/) })])
})
