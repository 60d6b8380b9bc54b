// Real servers on loopback, each a process of its own.
import { execFileSync, fork, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const PROJECT = fileURLToPath(new URL('project', import.meta.url))
const BOOT = fileURLToPath(new URL('../../tools/server/boot.js', import.meta.url))

/** The date on every server. */
export const DAY = '2030-06-15'
const CALENDAR_SHIFT_MS = Date.parse(`${DAY}T06:00Z`) - Date.now()

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

export const newFolder = () => mkdtempSync(join(tmpdir(), 'kata2d-server-'))

function watched(child) {
  const ended = once(child, 'exit')
  const handle = { log: '', ended, stop: (signal = 'SIGKILL') => (child.kill(signal), ended) }
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (handle.log += text))
  return handle
}

export function spawnServer(options, { file = 'game.js', env, execArgv = [] } = {}) {
  const child = fork(BOOT, ['serve', JSON.stringify({ port: 0, ...options }), file], {
    cwd: PROJECT,
    execArgv: ['--import', new URL('other-day.js', import.meta.url).href, ...execArgv],
    silent: true,
    env: { PATH: process.env.PATH, IS_SERVER: '1', CALENDAR_SHIFT_MS, ...env },
  })
  return Object.assign(watched(child), { child })
}

/** Rejects, with what it printed, if it does not start. */
export async function startServer(options, how) {
  const server = spawnServer(options, how)
  const { child } = server
  const failed = once(child, 'close').then(() => Promise.reject(new Error(server.log)))
  const [{ url }] = await Promise.race([once(child, 'message'), failed])
  const call = async (path, body) => {
    const sent = body && {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    }
    const response = await fetch(`${url}/kata2d${path}`, sent)
    return { code: response.status, ...(await response.json()) }
  }
  /** For a process that has bench/net/probe.js. */
  const ask = async (question) => (child.send(question), (await once(child, 'message'))[0].answer)
  return Object.assign(server, { url, call, ask, signal: (name) => child.kill(name) })
}

async function printed(child, handle, pattern) {
  while (!pattern.test(handle.log)) {
    if (child.exitCode !== null) throw new Error(handle.log)
    await new Promise((resolve) => setTimeout(resolve, 50))
  }
}

const onPath = (name) =>
  process.env.PATH.split(':')
    .map((folder) => join(folder, name))
    .find(existsSync)

/** Debian keeps PostgreSQL's programs off the path. */
const DEBIAN = '/usr/lib/postgresql'
const postgresFolder =
  existsSync(DEBIAN) &&
  readdirSync(DEBIAN)
    .map((version) => join(DEBIAN, version, 'bin'))
    .findLast((bin) => existsSync(join(bin, 'initdb')))
const postgresProgram = (name) => (postgresFolder ? join(postgresFolder, name) : onPath(name))

export const hasServices = !!(onPath('redis-server') && postgresProgram('initdb'))
if (!hasServices && process.env.KATA2D_REQUIRE_BROWSER)
  throw new Error('The tests need redis-server and postgresql.')

export async function startRedis() {
  const port = await freePort()
  const child = spawn('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', ''])
  const redis = watched(child)
  await printed(child, redis, /Ready to accept/)
  return Object.assign(redis, { url: `redis://127.0.0.1:${port}` })
}

/** PostgreSQL refuses to run as root. */
export async function startPostgres() {
  const [port, folder] = [await freePort(), newFolder()]
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']))
  const user = process.getuid() ? { cwd: folder } : { cwd: folder, uid: idOf('-u'), gid: idOf('-g') }
  if (user.uid) chownSync(folder, user.uid, user.gid)
  await once(
    spawn(postgresProgram('initdb'), ['-D', folder, '-U', 'test', '-A', 'trust', '--no-sync', '-E', 'UTF8'], {
      ...user,
      stdio: 'ignore',
    }),
    'exit',
  )
  const child = spawn(
    postgresProgram('postgres'),
    ['-D', folder, '-h', '127.0.0.1', '-p', port, '-k', ''],
    user,
  )
  const postgres = watched(child)
  await printed(child, postgres, /ready to accept connections/)
  const stop = () => postgres.stop('SIGINT').then(() => rmSync(folder, { recursive: true }))
  return { url: `postgres://test@127.0.0.1:${port}/postgres`, stop }
}
