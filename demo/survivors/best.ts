import { component } from 'kata2d'
import type { World } from 'kata2d'
import { clockText, Run, SECOND } from './rules.js'

/** The longest run, the most kills and the number of wins. It is saved. */
export const Best = component('Best', { seconds: 0, kills: 0, wins: 0 })

export interface Result {
  readonly seconds: number
  readonly kills: number
  readonly level: number
  readonly won: boolean
}

export function resultOf(world: World): Result {
  const { ticks, kills, level, won } = world.local(Run)
  return { seconds: Math.floor(ticks / SECOND), kills, level, won }
}

export function recordBest(world: World): void {
  const { seconds, kills } = resultOf(world)
  const best = world.shared(Best)
  best.seconds = Math.max(best.seconds, seconds)
  best.kills = Math.max(best.kills, kills)
}

export function bestText(world: World): string {
  const { seconds, kills, wins } = world.shared(Best)
  return `Best: ${clockText(seconds)} · ${kills} banished${wins ? ` · ${wins} won` : ''}`
}
