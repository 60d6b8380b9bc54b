import { Accessible, Box, children, column, component, SaveStatus, scene, Text, Transform } from 'kata2d'
import type { Part, World } from 'kata2d'
import { CREAM, GOLD, INK, LILAC } from './art.js'
import { Run } from './rules.js'
import { card, goldButton, line, overlay, words } from './ui.js'

export const TABLE_SIZE = 7

export const Progress = component('Progress', {
  /** Best first. */
  scores: [] as readonly { name: string; score: number }[],
  /** The name that was last entered. */
  name: '',
  bestMetres: 0,
  lanterns: 0,
})

export interface Result {
  readonly score: number
  readonly metres: number
  readonly lanterns: number
  /** Its index in the table, or -1. */
  readonly place: number
}

export const NAMELESS = 'Wick'

export const scoreOf = ({ metres, bonus }: { metres: number; bonus: number }) => metres + bonus

/**
 * Enters the run under the last name, so that it is kept even if the player leaves without giving one. A run that was
 * revived takes the place of its `earlier` result.
 */
export function record(world: World, earlier: Result | null = null): Result {
  const run = world.local(Run)
  const progress = world.shared(Progress)
  const score = scoreOf(run)
  if (earlier && earlier.place >= 0) {
    const old = progress.scores.findLastIndex((entry) => entry.score === earlier.score)
    progress.scores = progress.scores.filter((_, index) => index !== old)
  }
  const place = progress.scores.filter((entry) => entry.score >= score).length
  const entry = { name: progress.name || NAMELESS, score }
  progress.scores = progress.scores.toSpliced(place, 0, entry).slice(0, TABLE_SIZE)
  progress.bestMetres = Math.max(progress.bestMetres, run.metres)
  progress.lanterns += run.lanterns - (earlier?.lanterns ?? 0)
  return { score, metres: run.metres, lanterns: run.lanterns, place: place < TABLE_SIZE ? place : -1 }
}

export function rename(world: World, place: number, name: string): void {
  const progress = world.shared(Progress)
  progress.name = name.trim()
  progress.scores = progress.scores.with(place, {
    ...progress.scores[place],
    name: progress.name || NAMELESS,
  })
}

/** The table, with one place picked out. */
export function scoreTable(world: World, chosen = -1): Part {
  const { scores } = world.shared(Progress)
  const rows = Array.from({ length: TABLE_SIZE }, (_, place): Part => {
    const entry = scores.at(place)
    const cell = (text: string, x: number, width: number, align: 'left' | 'right', color: number) => [
      Transform({ x }),
      words(text, 21, place === chosen ? INK : color),
      Text({ align, width, maxLines: 1 }),
    ]
    return [
      Box({
        width: 330,
        height: 36,
        radius: 12,
        color: place === chosen ? GOLD : 0x412a78,
        alpha: entry ? 1 : 0.4,
      }),
      entry && Accessible({ role: 'note', label: `${place + 1}. ${entry.name}, ${entry.score}` }),
      children(
        cell(`${place + 1}`, -151, 24, 'left', LILAC),
        cell(entry?.name ?? '', -120, 180, 'left', CREAM),
        cell(`${entry?.score ?? ''}`, 151, 84, 'right', GOLD),
      ),
    ]
  })
  const unsaved = !['', 'corrupt'].includes(world.shared(SaveStatus).problem)
  return column(
    { gap: 4, padding: 4 },
    ...rows,
    ...(unsaved ? [line('Scores cannot be saved here', 17, LILAC)] : []),
  )
}

export const highScores = scene('high-scores', {
  ...overlay,
  setup(world) {
    const { bestMetres, lanterns } = world.shared(Progress)
    world.spawn(
      card(
        line('High scores', 40, GOLD),
        scoreTable(world),
        line(`Highest climb: ${bestMetres} m`, 19, LILAC),
        line(`Lanterns lit: ${lanterns}`, 19, LILAC),
        goldButton({ text: 'Done', onClick: () => world.pop() }),
      ),
    )
  },
})
