// The match's one scene. It is the same on a sofa, online and on the server.
import { crossFade, playMusic, playSound, scene, system } from 'kata2d'
import type { World } from 'kata2d'
import { allArt, SEA } from './art.js'
import { confetti, scatter } from './effects.js'
import { feed, Fish } from './fish.js'
import { freeze, melt, rollSea, sea } from './floe.js'
import { flySnowballs, movePenguins, playersOf, posePenguins, Snowball, spawnPenguin } from './penguins.js'
import { results } from './results.js'
import * as sounds from './sounds.js'
import { Bout, COUNTDOWN_TICKS, oneMore, Penguin, SEATS, WINS_NEEDED } from './state.js'
import { steer } from './steering.js'

const CHEER_TICKS = 66

function beginRound(world: World): void {
  const bout = world.local(Bout)
  Object.assign(bout, { round: bout.round + 1, phase: 'countdown', ticks: 0, clock: 0, winner: -1 })
  for (const old of [world.find([Penguin]), world.find([Fish]), world.find([Snowball])].flat())
    world.despawn(old)
  freeze(world)
  for (let seat = 0; seat < SEATS; seat++) spawnPenguin(world, seat)
}

const judge = system('judge', (world) => {
  const bout = world.local(Bout)
  const ticks = ++bout.ticks
  if (bout.phase === 'countdown') {
    if (ticks % (COUNTDOWN_TICKS / 3) === 1) playSound(world, sounds.count)
    if (ticks < COUNTDOWN_TICKS) return
    Object.assign(bout, { phase: 'brawl', ticks: 0 })
    playSound(world, sounds.go)
  } else if (bout.phase === 'brawl') {
    const dry = playersOf(world).filter(({ bird }) => bird.dry)
    if (dry.length > 1) return void bout.clock++
    Object.assign(bout, { phase: 'cheer', ticks: 0 })
    for (const { bird, place } of dry) {
      Object.assign(bout, { winner: bird.seat, wins: oneMore(bout.wins, bird.seat) })
      scatter(world, confetti, place, 50)
      playSound(world, sounds.point)
    }
  } else if (ticks === CHEER_TICKS) {
    const { winner, wins, dunks } = bout
    if (wins[winner] === WINS_NEEDED) world.go(results, { winner, wins, dunks })
    else beginRound(world)
  }
})

export const brawl = scene('brawl', {
  assets: [...allArt, ...sounds.allSounds],
  background: SEA,
  transition: crossFade({ durationMs: 250 }),
  systems: [steer, movePenguins, flySnowballs, feed, judge, melt, posePenguins, rollSea],
  setup(world) {
    for (const part of sea()) world.spawn(part)
    beginRound(world)
    playMusic(world, sounds.music, { fadeMs: 400 })
  },
})
