// `agreed`: seeded matches over bad networks, each played to its end.
import { Room } from '../../dist/systems/net/index.js'
import { launchMatch } from '../../dist/src/testing/index.js'
import { skirmish } from './games.js'

/** One match in this many is a whole game of Brrrawl, which takes as long as a hundred of the others. */
const WHOLE_GAME_EVERY = 500

const roomOf = (player) => player.worldOf(player.scenes[0]).shared(Room)

/** What went wrong, if anything did. */
async function faultOf({ game, match }, seed, mishapsPerMinute) {
  let state = Math.imul(seed, 0x9e3779b1)
  const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32
  const online = await launchMatch(game, match, { seed })
  const { players } = online
  players.forEach((_, index) => {
    // In every match, one player has the worst.
    const latencyMs = index === seed % 4 ? 300 : random() * 300
    const mishaps = { stallsPerMinute: mishapsPerMinute, dropsPerMinute: mishapsPerMinute / 2 }
    online.setNetwork(index, { latencyMs, jitterMs: latencyMs / 4, ...mishaps, stallMs: 1500, dropMs: 2000 })
  })
  let dropped = false
  while (!online.server.over) {
    for (const player of players) {
      if (random() < 0.5) player.axis('LeftStickX', random() * 2 - 1)
      if (random() < 0.4) player[random() < 0.5 ? 'keyDown' : 'keyUp']('Space')
      dropped ||= roomOf(player).status === 'reconnecting'
    }
    await online.step(3)
  }
  await online.settle()
  const faults = players.flatMap((player, index) => [
    ...player.warnings,
    ...(roomOf(player).mends ? [`player ${index} was mended`] : []),
    ...(online.hashOf(index) === online.server.hash() ? [] : [`player ${index} has another hash`]),
  ])
  return { fault: [...faults, ...online.server.warnings].join('; '), dropped }
}

export async function measureAgreed(project, { matches, log }) {
  const short = skirmish({ movers: 4, ticks: 120 })
  let [agreed, withDrops] = [0, 0]
  for (let seed = 1; seed <= matches; seed++) {
    const playing = seed % WHOLE_GAME_EVERY ? faultOf(short, seed, 16) : faultOf(project, seed, 4)
    const { fault, dropped } = await playing.catch((error) => ({ fault: error.message }))
    if (fault) log(`Seed ${seed}: ${fault}`)
    else agreed++
    if (dropped) withDrops++
  }
  log(`${agreed} of ${matches} matches agreed, and ${withDrops} had a drop-out`)
  return agreed / matches
}
