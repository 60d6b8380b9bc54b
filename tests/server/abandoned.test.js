// A seat is kept for a minute, so the server's clock is hurried. With KATA2D_SOAK, it is 1,000 matches in real time.
import { rmSync } from 'node:fs'
import { setTimeout as wait } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { LightClient } from '../../bench/net/client.js'
import { helloFor } from './players.js'
import { newFolder, startServer } from './processes.js'

const FULL = !!process.env.KATA2D_SOAK
const [WARM_UP, MATCHES] = FULL ? [200, 1000] : [4, 12]
const preload = (path) => ['--import', new URL(path, import.meta.url).href]

test(
  `after ${MATCHES} abandoned matches, rooms, timers and memory are at baseline`,
  { timeout: 900_000 },
  async () => {
    const limits = { rooms: 2000, placesPerAddress: 4000, requestsPerMinute: 100_000 }
    const execArgv = [
      '--expose-gc',
      '--no-warnings',
      ...preload('../../bench/net/probe.js'),
      ...preload('hurry.js'),
    ]
    const data = newFolder()
    const server = await startServer({ data, limits }, { execArgv })
    onTestFinished(() => server.stop().then(() => rmSync(data, { recursive: true })))
    const rooms = async () => (await server.call('/health')).rooms
    const until = (done) => expect.poll(done, { interval: 100, timeout: 400_000 }).toBe(true)
    let tokens = 0

    async function abandon(matches) {
      for (let left = matches; left > 0; left -= 50) {
        const clients = []
        while (clients.length < Math.min(left, 50) * 2)
          clients.push(await LightClient.join(server.url, helloFor(tokens++)))
        await until(() => (clients.forEach((client) => client.step()), clients.every(({ tick }) => tick > 0)))
        for (const client of clients) client.vanish()
      }
      const busy = await server.ask('holdings')
      if (!FULL) server.signal('SIGUSR2')
      await until(async () => !(await rooms()))
      if (!FULL) server.signal('SIGUSR2')
      await wait(FULL ? 20_000 : 300)
      return { busy, idle: await server.ask('holdings') }
    }

    const { idle: baseline } = await abandon(WARM_UP)
    const { busy, idle } = await abandon(MATCHES)
    if (FULL) console.log({ baseline, busy, idle })
    expect(busy.roomObjects).toBeGreaterThan(baseline.roomObjects)
    expect(busy.timers).toBeGreaterThan(baseline.timers)
    expect(idle.roomObjects).toBe(baseline.roomObjects)
    // A few timers come and go by themselves. One that has leaked stays.
    await expect.poll(async () => (await server.ask('holdings')).timers).toBeLessThanOrEqual(baseline.timers)
    expect(idle.heapBytes - baseline.heapBytes).toBeLessThan(1_500_000)
    expect(server.log).toBe('')
  },
)
