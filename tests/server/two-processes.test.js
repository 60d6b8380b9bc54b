import { Client } from '@colyseus/sdk'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { boardOf, helloFor, pair, playRun, roomOf, until } from './players.js'
import { freePort, hasServices, startPostgres, startRedis, startServer } from './processes.js'

describe.skipIf(!hasServices)('two processes on Redis and PostgreSQL', () => {
  let redis, postgres, servers

  beforeAll(async () => {
    ;[redis, postgres] = await Promise.all([startRedis(), startPostgres()])
    const limits = { requestsPerMinute: 100_000, placesPerAddress: 1000 }
    const start = async () =>
      startServer({ port: await freePort(), redisUrl: redis.url, databaseUrl: postgres.url, limits })
    servers = await Promise.all([start(), start()])
  })
  afterAll(async () => {
    await Promise.all((servers ?? []).map((server) => server.stop()))
    await Promise.all([redis?.stop(), postgres?.stop()])
  })

  test('play one match, whichever each player came in by', async () => {
    const players = await pair(...servers)
    await players[1].press('KeyW')
    await until(players, () => players.every((each) => each.scenes[0] === 'results'))
    expect(players.map((each) => roomOf(each).mends)).toEqual([0, 0])
  })

  test('keep one board, with one seed', async () => {
    const [ada, bo] = await Promise.all([
      playRun(servers[0], ['Space']),
      playRun(servers[1], ['KeyA', 'Space'], { name: 'Bo' }),
    ])
    expect([boardOf(ada).status, boardOf(bo).score]).toEqual(['accepted', boardOf(ada).score])
    for (const server of servers) expect((await server.call('/boards/daily')).entries).toHaveLength(2)
  })

  test('seat 200 who come at once through either, and then have no room left over', async () => {
    const enter = async (_, index) => {
      const server = servers[index % 2]
      const { code, ...reservation } = await server.call('/join', helloFor(index))
      if (code !== 200) throw new Error(reservation.reason)
      const room = await new Client(server.url).consumeSeatReservation(reservation)
      room.reconnection.enabled = false
      const seat = await new Promise((resolve) => room.onMessage(0, (text) => resolve(JSON.parse(text).seat)))
      return { room, place: `${room.roomId} ${seat}` }
    }
    const joined = await Promise.all(Array.from({ length: 200 }, enter))
    expect(new Set(joined.map(({ place }) => place)).size).toBe(200)
    expect(new Set(joined.map(({ room }) => room.roomId)).size).toBeLessThanOrEqual(102)
    await Promise.all(joined.map(({ room }) => room.leave()))
    await until([], async () =>
      (await Promise.all(servers.map((server) => server.call('/health')))).every(({ rooms }) => !rooms),
    )
  })

  test('tell the players of one that is killed, while the other goes on', async () => {
    const [doomed, spared] = [await pair(servers[0], servers[1]), await pair(servers[1])]
    await servers[0].stop('SIGKILL')
    await until([...doomed, ...spared], () => roomOf(doomed[1]).status === 'failed')
    expect([doomed[1].scenes, roomOf(doomed[1]).reason]).toEqual([
      ['lobby'],
      'There is no such room. It may have closed.',
    ])
    expect([roomOf(doomed[0]).status, roomOf(spared[0]).status]).toEqual(['reconnecting', 'playing'])
    expect((await servers[1].call('/join', helloFor(1))).code).toBe(200)
  })
})
