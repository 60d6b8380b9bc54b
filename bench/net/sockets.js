// `bytesPerSecond` and `roomsPerCore`: a real server of Brrrawl, and light clients on loopback.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { setTimeout as wait } from 'node:timers/promises'
import { buildOf } from '../../dist/parts/systems/net/build.js'
import { LightClient } from './client.js'
import { ROOT } from './project.js'

const SEATS = 4
const [FIRST_ROOMS, MOST_TRIALS] = [50, 6]
const [WARM_SECONDS, TRIAL_SECONDS] = [4, 8]

/** A stick that never rests, with all its axes' values new in every tick, and a dash each second. */
function busyCodes(tick, index) {
  const angle = tick * (0.2 + (index % 7) / 40) + index
  const [x, y] = [Math.cos(angle), Math.sin(angle)]
  return [-x, x, -y, y, +((tick + index) % 30 < 3)].map((value) =>
    value > 0 ? (Math.round(value * 64) << 2) | (value > 0.5 ? 2 : 0) : 0,
  )
}

export async function measureSockets({ folder, game, match }, { profile, log }) {
  const limits = { rooms: 10_000, placesPerAddress: 40_000, requestsPerMinute: 1e6, drainSeconds: 0 }
  const options = { port: 0, host: '127.0.0.1', data: join(folder, 'data'), limits }
  const server = fork(join(ROOT, 'tools/server/boot.js'), ['serve', JSON.stringify(options), 'src/game.ts'], {
    cwd: folder,
    env: { ...process.env, NODE_ENV: 'production', REDIS_URL: '', DATABASE_URL: '' },
    execArgv: [
      '--import',
      new URL('probe.js', import.meta.url).href,
      ...(profile ? ['--cpu-prof', `--cpu-prof-dir=${profile}`] : []),
    ],
  })
  const ended = once(server, 'exit')
  const next = async () =>
    (
      await Promise.race([
        once(server, 'message'),
        ended.then(() => Promise.reject(new Error('The server has stopped.'))),
      ])
    )[0]
  const { url } = await next()
  const hello = { match: match.rules.name, build: buildOf(game, match.rules) }
  const clients = []

  // Real players are not in step, so a quarter of them speak in each quarter of a tick.
  let quarter = 0
  const started = performance.now()
  const timer = setInterval(() => {
    const due = Math.floor(((performance.now() - started) / 1000) * game.tickRate * 4)
    for (quarter = Math.max(quarter, due - 20); quarter < due; quarter++)
      for (let index = quarter % 4; index < clients.length; index += 4)
        clients[index].step(busyCodes(quarter >> 2, index))
  }, 4)

  async function read() {
    const health = await (await fetch(`${url}/kata2d/health`)).json()
    server.send('cpu')
    return {
      ...health,
      ...(await next()).answer,
      bytes: clients[0].bytesRead,
      inputs: LightClient.inputsSent,
    }
  }

  async function trial(rooms) {
    for (const client of clients.splice(rooms * SEATS)) client.leave()
    while (clients.length < rooms * SEATS) clients.push(await LightClient.join(url, hello))
    await wait(WARM_SECONDS * 1000)
    const before = await read()
    await wait(TRIAL_SECONDS * 1000)
    const after = await read()
    const perSecond = (name) => ((after[name] - before[name]) * 1000) / (after.ms - before.ms)
    const result = {
      rooms,
      core: perSecond('cpuMs') / 1000,
      hertz: perSecond('ticks') / after.rooms,
      lostTicks: after.lostTicks - before.lostTicks,
      inputHertz: perSecond('inputs') / clients.length,
      bytesPerSecond: perSecond('bytes'),
    }
    if (after.rooms !== rooms || clients.some(({ closed }) => closed))
      throw new Error(`${after.rooms} of ${rooms} rooms are open, or a player was cut off.`)
    // A trial in which the clients fell behind has not loaded the server.
    result.kept =
      !result.lostTicks &&
      result.core <= 1 &&
      result.hertz > game.tickRate * 0.98 &&
      result.inputHertz > game.tickRate * 0.9
    log(
      Object.entries(result)
        .map(([name, value]) => `${name} ${typeof value === 'number' ? +value.toFixed(2) : value}`)
        .join(', '),
    )
    return result
  }

  try {
    const bytesPerSecond = Math.round((await trial(1)).bytesPerSecond)
    let [kept, failed, rooms] = [0, Infinity, FIRST_ROOMS]
    for (let trials = 0; trials < MOST_TRIALS && rooms > kept * 1.04; trials++) {
      const result = await trial(rooms)
      if (result.kept) kept = rooms
      else failed = rooms
      rooms = Math.floor(failed < Infinity ? (kept + failed) / 2 : rooms / result.core)
    }
    return { bytesPerSecond, roomsPerCore: kept }
  } finally {
    clearInterval(timer)
    server.kill()
    await ended
  }
}
