import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join as joinPath } from 'node:path'
import { setTimeout as wait } from 'node:timers/promises'
import { Client } from '@colyseus/sdk'
import { Transform } from 'kata2d'
import { setName, watchRun } from 'kata2d/net'
import { launch, replay } from 'kata2d/testing'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { boardOf, helloFor, join, pair, playRun, roomOf, until } from './players.js'
import { DAY, newFolder, spawnServer, startServer } from './processes.js'
import shipped, { gameFor, Pilot } from './project/game.js'

const data = newFolder()
let server
afterAll(async () => {
  await server?.stop()
  rmSync(data, { recursive: true })
})

const placesOf = (player) =>
  player
    .worldOf('arena')
    .find([Pilot])
    .map((pilot) => player.worldOf('arena').get(pilot, Transform).x)

describe('a server with no set-up', () => {
  const limits = {
    replayMegabytes: 300,
    requestsPerMinute: 100_000,
    placesPerAddress: 10_000,
  }
  beforeAll(async () => void (server = await startServer({ data, limits })))

  test('plays a private match, lets someone watch, and keeps its recording', async () => {
    const players = await pair(server)
    players.push(await join(server, { room: roomOf(players[0]).code, watch: true }))
    const late = await join(server, { room: roomOf(players[0]).code })
    players[1].keyDown('ArrowRight')
    await until([...players, late], () =>
      players.every((each) => each.scenes.includes('arena') && placesOf(each)[1] > 160),
    )
    expect(roomOf(late).reason).toBe('The room is full.')
    await players[1].press('KeyW')
    await until(players, () =>
      players.every((each) => each.scenes[0] === 'results' && roomOf(each).recording),
    )
    expect(players.map((each) => [roomOf(each).mends, each.warnings])).toEqual([
      [0, []],
      [0, []],
      [0, []],
    ])

    const recording = await (
      await fetch(`${server.url}/kata2d/matches/${roomOf(players[0]).recording}`)
    ).text()
    const watcher = await replay(shipped, recording)
    expect(watcher.scenes).toEqual(['results'])
    await watcher.seek(watcher.tick - 1)
    expect(placesOf(watcher)[1]).toBeGreaterThan(150)
  })

  test('puts those who ask for a quick match together, and refuses another build or a wrong code', async () => {
    const players = [
      await join(server),
      await join(server),
      await join(server, {}, { version: 2 }),
      await join(server, { room: 'NOSUCH' }),
    ]
    await until(players, () => players.every((each) => /playing|failed/.test(roomOf(each).status)))
    expect(players.map((each) => roomOf(each).reason)).toEqual([
      '',
      '',
      expect.stringMatching(/another version/),
      expect.stringMatching(/no such room/),
    ])
    expect(roomOf(players[0]).code).toBe(roomOf(players[1]).code)
  })

  test('ends only the room whose game throws, and keeps the cause for its own log', async () => {
    const [broken, sound] = [await pair(server), await pair(server)]
    await broken[0].press('KeyC')
    await until([...broken, ...sound], () => broken.every((each) => roomOf(each).status === 'failed'))
    expect([broken[1].scenes, roomOf(broken[1]).reason]).toEqual([
      ['lobby'],
      'The game has failed on the server.',
    ])
    expect(server.log).toContain('A secret fault.')
    const { tick } = sound[0].worldOf('arena')
    await until(sound, () => sound[0].worldOf('arena').tick > tick + 60)
  })

  test('cuts off a peer that sends what no game would, and refuses bad requests', async () => {
    const client = new Client(`${server.url}/kata2d`)
    for (const message of [{ seat: 1 }, 'x'.repeat(5000)]) {
      const { code: _, ...reservation } = await server.call('/join', helloFor(1, { private: true }))
      const room = await client.consumeSeatReservation(reservation)
      room.reconnection.enabled = false
      room.onMessage(0, () => {})
      room.send(0, message)
      expect(await new Promise((resolve) => room.onLeave(resolve))).toBe(
        typeof message === 'string' ? 1009 : 4900,
      )
    }
    await expect(new Client(server.url).create('duel', { hello: helloFor(2) })).rejects.toThrow(
      /invalid method/,
    )
    const bad = [
      '{',
      [],
      helloFor(3, { match: 'toString' }),
      { ...helloFor(3), token: 'a' },
      helloFor(3, { name: 'x'.repeat(20_000) }),
    ]
    const answers = await Promise.all(bad.map((body) => server.call('/join', body)))
    expect(answers.map(({ code }) => code)).toEqual([400, 400, 404, 400, 413])
    expect((await fetch(`${server.url}/kata2d/health`)).headers.has('access-control-allow-credentials')).toBe(
      false,
    )
  })

  test('gives everyone one seed on a day, ranks their best, and lets anyone watch', async () => {
    const ada = await playRun(server, ['Space'], { name: `'); drop table kata2d_runs; --\0` })
    const bo = await playRun(server, ['KeyA', 'Space'], { name: 'Bo' })
    expect([boardOf(bo).score, boardOf(bo).rank, boardOf(bo).day]).toEqual([boardOf(ada).score, 2, DAY])
    const better = await playRun(server, ['Space', 'Space'], { name: 'Bo', storage: bo.storage })
    expect(boardOf(better).entries.map(({ name, rank }) => [name, rank])).toEqual([
      ['Bo', 1],
      [`'); drop table kata2d_ru`, 2],
    ])

    const { made, daily } = gameFor(server.url)
    const watcher = await launch(made)
    watchRun(watcher.world, daily, boardOf(better).entries[0].id)
    await until([watcher], () => watcher.scenes.includes('run'))
  })

  test('refuses a run that is reused, copied, oversized, or quicker than time', async () => {
    const sent = []
    const serve = async ({ type, ...body }) => {
      if (type === 'entries') return { entries: [] }
      const { code, ...answer } = await server.call(
        `/boards/daily/${type === 'ticket' ? 'tickets' : 'runs'}`,
        { ...body, device: 'x' },
      )
      if (type === 'submit') sent.push(body)
      return code === 200 ? answer : Promise.reject(new Error(answer.reason))
    }
    const services = { 'kata2d/scores': serve }
    const reasonOf = async (keys) => boardOf(await playRun(server, keys, { services })).reason
    expect(await reasonOf(['KeyZ'])).toBe('')
    expect(await server.call('/boards/daily/runs', sent[0])).toMatchObject({
      code: 409,
      reason: 'This run has been sent already.',
    })
    expect(await reasonOf(['KeyZ'])).toMatch(/copy of another/)
    expect(await reasonOf(Array(2000).fill('KeyY'))).toMatch(/faster than time/)
    expect((await server.call('/boards/daily/runs', { ...sent[0], ticket: 'made-up' })).code).toBe(410)
    expect(
      (await server.call('/boards/daily/runs', { ...sent[0], recording: 'x'.repeat(900_000) })).code,
    ).toBe(400)
    expect(
      (await server.call('/boards/daily/runs', { ...sent[0], recording: 'x'.repeat(2_000_000) })).code,
    ).toBe(413)
  })

  test('stops a replay that takes too much memory, and goes on', async () => {
    expect(boardOf(await playRun(server, ['KeyM'])).reason).toMatch(/more than 300 MB/)
    expect(boardOf(await playRun(server, ['KeyQ'])).status).toBe('accepted')
  })

  test('keeps a second process out of its folder, and an acknowledged score through a kill -9', async () => {
    await expect(startServer({ data })).rejects.toThrow(/is already using/)
    const { entries } = boardOf(await playRun(server, ['Space', 'Space', 'Space'], { name: 'Last' }))
    await server.stop('SIGKILL')
    const env = { RESULTS_FILE: joinPath(data, 'results') }
    server = await startServer(
      { data, limits: { rooms: 2, requestsPerMinute: 60 } },
      { file: 'accounts.js', env },
    )
    expect(entries[0].name).toBe('Last')
    expect((await server.call('/boards/daily')).entries).toEqual(entries)
  })
})

describe('a server with accounts and tight limits', () => {
  const as = (name) => ({ services: { credential: async () => `key of ${name}` } })

  test('lets nobody change the name of their account', async () => {
    const player = await join(server, { private: true }, as('Cy'))
    await until([player], () => roomOf(player).status === 'waiting')
    setName(player.world, 'Admin')
    await player.step(2)
    await player.tap('Ready')
    await until([player], () => roomOf(player).players[0].ready)
    expect(roomOf(player).players[0].name).toBe('Cy')
    // The next tests need the room's place.
    await player.tap('Leave')
    await until([player], async () => !(await server.call('/health')).rooms)
  })

  test('gives a quick match a room of its own when the open one keeps refusing it', async () => {
    const client = new Client(`${server.url}/kata2d`)
    const rooms = []
    // The first room keeps this token's seat for Ada.
    for (const name of ['Ada', 'Bo']) {
      const { code, ...reservation } = await server.call(
        '/join',
        helloFor(7, { credential: `key of ${name}` }),
      )
      expect([code, reservation.reason]).toEqual([200, undefined])
      rooms.push(await client.consumeSeatReservation(reservation))
      rooms.at(-1).onMessage(0, () => {})
    }
    expect(rooms[0].roomId).not.toBe(rooms[1].roomId)
    await Promise.all(rooms.map((room) => room.leave()))
    await until([], async () => !(await server.call('/health')).rooms)
  })

  test('lets in only those who are signed in, under their own names', async () => {
    const stranger = await join(server, { name: 'Ada' })
    await until([stranger], () => roomOf(stranger).status === 'failed')
    expect([roomOf(stranger).reason, boardOf(await playRun(server, [])).reason]).toEqual([
      'You are not signed in.',
      'You are not signed in.',
    ])
    const player = await playRun(server, ['KeyP'], { name: 'Ada', ...as('Cy') })
    expect(boardOf(player).entries.at(-1).name).toBe('Cy')
    expect(JSON.stringify(player.recording())).not.toContain('key of')
  })

  test('limits rooms and requests, and as it stops, lets its match end', async () => {
    const players = await pair(server, server, [as('Ada'), as('Bo')])
    const open = (token) => server.call('/join', helloFor(token, { private: true, credential: 'key of Cy' }))
    expect([(await open(1)).code, (await open(2)).reason]).toEqual([
      200,
      'The server is full. Try again later.',
    ])
    const stopped = server.stop('SIGTERM')
    await until(players, async () => (await server.call('/health')).status === 'draining')
    expect((await open(3)).reason).toBe('The server is about to stop.')
    const answers = await Promise.all(Array.from({ length: 130 }, () => server.call('/boards/daily')))
    expect(answers.map(({ code }) => code)).toContain(429)

    await players[1].press('KeyW')
    await until(players, () => players.every((each) => roomOf(each).reason === 'The server has stopped.'))
    expect(players.map(({ scenes }) => scenes)).toEqual([['results'], ['results']])
    expect(await stopped).toEqual([0, null])
    expect(JSON.parse(readFileSync(joinPath(data, 'results'), 'utf8'))).toMatchObject({
      match: 'duel',
      scene: 'results',
      params: { winner: 1 },
      players: [
        { name: 'Ada', id: 'id Ada' },
        { name: 'Bo', id: 'id Bo' },
      ],
    })
  })
})

describe('a server that was killed as it first made its database', () => {
  const folder = newFolder()
  let second

  beforeAll(async () => {
    const first = spawnServer({ data: folder })
    while (!existsSync(joinPath(folder, 'postgres/PG_VERSION'))) await wait(2)
    await first.stop()
    second = await startServer({ data: folder, limits: { replaySeconds: 2, placesPerAddress: 1 } })
  })
  afterAll(async () => {
    await second?.stop()
    rmSync(folder, { recursive: true })
  })

  test('starts the next time', async () => {
    expect((await second.call('/boards/daily')).entries).toEqual([])
  })

  test('refuses an address more places than its share, and opens no room for it', async () => {
    const [first, refused] = [
      await second.call('/join', helloFor(1)),
      await second.call('/join', helloFor(2)),
    ]
    expect([first.code, refused.reason]).toEqual([200, 'Too many are playing from your address.'])
    expect((await second.call('/health')).rooms).toBe(1)
  })

  test('stops a replay that never ends, and goes on', async () => {
    expect(boardOf(await playRun(second, ['KeyH'])).reason).toMatch(/more than 2 seconds/)
    expect(boardOf(await playRun(second, ['KeyQ'])).status).toBe('accepted')
  })
})
