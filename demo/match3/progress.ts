import { component, json, type World } from 'kata2d'
import type { Level } from './rules/goals.js'

// levels/make.js makes this file.
export const levels = json<Level[]>(new URL('levels/levels.json', import.meta.url).href)

/** The best result of each level that has been won, in order. It is saved. */
export const Progress = component('Progress', {
  stars: [] as readonly number[],
  scores: [] as readonly number[],
})

/** Levels are numbered from 1. */
export const levelOf = (world: World, number: number) => world.data(levels)[number - 1]
export const levelCount = (world: World) => world.data(levels).length
export const furthestLevel = (world: World) =>
  Math.min(world.shared(Progress).stars.length + 1, levelCount(world))
export const totalStars = (world: World) =>
  world.shared(Progress).stars.reduce((sum, stars) => sum + stars, 0)

export function recordWin(world: World, number: number, stars: number, score: number): void {
  const progress = world.shared(Progress)
  const keepBest = (list: readonly number[], value: number) =>
    list.toSpliced(number - 1, 1, Math.max(list[number - 1] ?? 0, value))
  progress.stars = keepBest(progress.stars, stars)
  progress.scores = keepBest(progress.scores, score)
}
