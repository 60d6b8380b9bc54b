// A child process: `boot.js serve <options as JSON> <files>` is a server, and `boot.js work <files>` is its replay worker.
import { load } from './load.js'

const [role, ...rest] = process.argv.slice(2)

// It must not outlive a parent that was killed.
process.on('disconnect', () => process.exit())

if (role === 'work') {
  // A signal to the whole group is for the server, which still needs this while it drains.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {})
  const { entry, loaded } = await load(rest)
  entry.work(loaded)
} else {
  const { entry, loaded } = await load(rest.slice(1))
  const server = await entry.serveLoaded(loaded, JSON.parse(rest[0]))
  process.once('SIGTERM', () => server.close().finally(() => process.exit()))
  process.send({ url: server.url })
}
