// `rollback`: a peer's own timeline, wrong about another player in every tick, against plain ticks of the same match.
import { sessionOf } from '../../dist/parts/systems/net/peer/stage.js'
import { launchMatch } from '../../dist/src/testing/index.js'
import { skirmish } from './games.js'

const [TICKS, ROUNDS] = [8, 3000]

function timed(work) {
  const start = performance.now()
  work()
  return performance.now() - start
}

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1]

export async function measureRollback({ log }) {
  const { game, match } = skirmish({ movers: 1000, ticks: Infinity })
  const online = await launchMatch(game, match, { seed: 1 })
  await online.settle()
  const [peer, other] = online.players.map((player) => sessionOf(player.worldOf('skirmish').runtime))
  const { timeline } = peer

  // The peer's witness is what smooths corrections and keeps sounds from repeating, so it is part of the cost.
  let witness
  timeline.play = (...given) =>
    Object.getPrototypeOf(timeline).play.call(timeline, given[0], given[1], (witness = given[2]))
  await online.step()
  await online.settle()
  delete timeline.play

  const idle = peer.run.inputs
  const pushing = [
    [258, 0, 0],
    [0, 258, 0],
  ].map((codes) => idle.with(1, { present: true, codes }))
  const [plain, rolled] = [[], []]
  let ticks = 0
  const { step } = peer.run
  peer.run.step = (inputs) => (ticks++, step.call(peer.run, inputs))
  for (let round = 0; round < ROUNDS; round++) {
    const wanted = Array(TICKS).fill(pushing[round % 2])
    ticks = 0
    plain.push(timed(() => wanted.forEach((inputs) => other.run.step(inputs))))
    rolled.push(timed(() => timeline.play(wanted, 1, witness)))
    if (round && ticks !== TICKS) throw new Error(`The peer played ${ticks} ticks.`)
  }
  log(`Eight ticks take ${median(plain).toFixed(3)} ms, and ${median(rolled).toFixed(3)} ms in a rollback`)
  return +(median(plain) / median(rolled)).toFixed(3)
}
