// Loaded into a server's process before anything else, to report on it from the inside. It needs --expose-gc.
import { queryObjects } from 'node:v8'

const answers = {
  cpu() {
    const { user, system } = process.cpuUsage()
    return { cpuMs: (user + system) / 1000, ms: performance.now() }
  },
  async holdings() {
    const { Room } = await import('@colyseus/core')
    // Each subclass's prototype is counted too.
    const roomObjects = queryObjects(Room, { format: 'count' })
    globalThis.gc()
    const resources = process.getActiveResourcesInfo()
    const [timers, sockets] = ['Timeout', 'TCPSocketWrap'].map(
      (kind) => resources.filter((each) => each === kind).length,
    )
    return { roomObjects, timers, sockets, heapBytes: process.memoryUsage().heapUsed }
  },
}

process.on('message', async (question) => process.send({ answer: await answers[question]() }))
