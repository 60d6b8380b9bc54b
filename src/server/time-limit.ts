// A replay is limited in processor time, because by the clock a busy server would refuse honest runs.
import { Worker } from 'node:worker_threads'

/** It is a thread, since a replay that hangs lets nothing else run on its own. */
const WATCHER = `
  let timer
  require('node:worker_threads').parentPort.on('message', (seconds) => {
    clearInterval(timer)
    const start = process.cpuUsage()
    const check = () => {
      const { user, system } = process.cpuUsage(start)
      if (user + system > seconds * 1e6) process.kill(process.pid, 'SIGKILL')
    }
    if (seconds) timer = setInterval(check, 100)
  })`

/** Gives a function that does some work, and kills this process if that takes more than so many seconds of the processor. */
export function timeLimiter(): <T>(seconds: number, work: () => Promise<T>) => Promise<T> {
  const watcher = new Worker(WATCHER, { eval: true })
  watcher.unref()
  const allow = (seconds: number) => watcher.postMessage(seconds, [])
  return (seconds, work) => {
    allow(seconds)
    return work().finally(() => allow(0))
  }
}
