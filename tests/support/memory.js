import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

setFlagsFromString('--expose-gc')
const collect = runInNewContext('gc')

/** Bytes of heap and of typed arrays that are still reachable. */
export async function liveBytes() {
  // A weak reference holds until its task ends, and buffers are freed a little after a collection.
  for (let round = 0; round < 2; round++) {
    await new Promise((resolve) => setTimeout(resolve))
    collect()
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}
