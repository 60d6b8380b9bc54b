// Loaded into a server's process. SIGUSR2 switches its clock between real time and thirty times that.
const { setTimeout: realTimeout } = globalThis
const realNow = performance.now.bind(performance)
let [speed, since, shown] = [1, 0, 0]

performance.now = () => shown + (realNow() - since) * speed
globalThis.setTimeout = (work, ms = 0, ...rest) => realTimeout(work, ms / speed, ...rest)
process.on('SIGUSR2', () => ([shown, since, speed] = [performance.now(), realNow(), speed > 1 ? 1 : 30]))
