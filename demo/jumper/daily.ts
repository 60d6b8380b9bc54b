// The daily climb: one sky for everyone, and a board whose scores the server has checked by replaying them.
import {
  Accessible,
  Box,
  button,
  ButtonState,
  children,
  column,
  component,
  playMusic,
  scene,
  system,
  Text,
  textField,
  Transform,
} from 'kata2d'
import type { Part, Scene, World } from 'kata2d'
import {
  Board,
  leaderboard,
  loadBoard,
  startRun,
  watchRun,
  type BoardEntry,
  type Leaderboard,
} from 'kata2d/net'
import { buttons, CREAM, frame, GOLD, LILAC } from './art.js'
import { NAMELESS, Progress } from './scores.js'
import { Settings } from './settings.js'
import { paintSky, raiseSky, skyArt } from './sky.js'
import { music } from './sounds.js'
import { card, FONT, goldButton, line, plainButton, words } from './ui.js'

const ROWS = 6

/** On a row of the board, with the entry that it shows. */
const Row = component('Row', { place: 0, entry: null as BoardEntry | null })
const Notice = component('Notice')
const Climb = component('Climb')

function noticeOf({ status, reason, score, rank, loading, entries, day }: typeof Board.defaults): string {
  if (status === 'starting') return 'One moment…'
  if (status === 'sending') return `You scored ${score}. Checking…`
  if (status === 'accepted') return `You scored ${score}: number ${rank}`
  if (reason || loading) return reason || 'Fetching the board…'
  return entries.length ? `The same sky for all on ${day}` : 'Nobody has climbed today'
}

function cellsOf({ id, rank, name, score }: BoardEntry, board: Leaderboard): Part {
  const cell = (text: string, x: number, width: number, align: 'left' | 'right', color: number) => [
    Transform({ x }),
    words(text, 20, color),
    Text({ align, width, maxLines: 1, overflow: 'ellipsis' }),
  ]
  const watch = {
    text: 'Watch',
    label: `Watch ${name}, ${score}`,
    font: `bold 15px ${FONT}`,
    color: 0x5a3fae,
  }
  return children(
    cell(`${rank}`, -153, 24, 'left', LILAC),
    cell(name, -128, 132, 'left', CREAM),
    cell(`${score}`, 78, 70, 'right', GOLD),
    button({ ...watch, x: 125, y: 0, width: 72, height: 38, onClick: (world) => watchRun(world, board, id) }),
  )
}

/** Gives the board, and the scene that shows it. */
export function dailyClimb(play: Scene, back: (world: World) => void): { board: Leaderboard; page: Scene } {
  const showBoard = system('show-board', (world) => {
    const shown = world.shared(Board)
    world.each([Text, Notice], (text) => (text.text = noticeOf(shown)))
    world.each([ButtonState, Climb], (climb) => {
      if ((climb.state === 'disabled') !== (shown.status === 'starting'))
        climb.state = shown.status === 'starting' ? 'disabled' : 'normal'
    })
    world.each([Row, Box], (row, box, entity) => {
      const entry = shown.entries.at(row.place) ?? null
      if (entry === row.entry) return
      row.entry = entry
      box.alpha = entry ? 1 : 0.4
      for (const cell of world.children(entity)) world.despawn(cell)
      if (entry) world.add(entity, cellsOf(entry, board))
    })
  })

  const page: Scene = scene('daily-board', {
    assets: [...skyArt, frame, buttons, music],
    systems: [paintSky, showBoard],
    menu: true,
    setup(world) {
      const progress = world.shared(Progress)
      const rows = Array.from({ length: ROWS }, (_, place) => [
        Row({ place }),
        Box({ width: 330, height: 44, radius: 12, color: 0x412a78, alpha: 0.4 }),
      ])
      playMusic(world, music, { fadeMs: 400 })
      raiseSky(world)
      loadBoard(world, board)
      world.spawn(
        card(
          line('Daily climb', 38, GOLD),
          [line('', 18, LILAC), Text({ height: 46 }), Accessible({ role: 'status' }), Notice],
          textField({
            label: 'Your name',
            placeholder: 'Your name',
            value: progress.name,
            maxLength: 12,
            width: 276,
            onChange: (_, __, name) => (progress.name = name.trim()),
          }),
          column({ gap: 4, padding: 4 }, ...rows),
          [
            goldButton({
              text: 'Climb',
              onClick: () => startRun(world, board, { name: progress.name || NAMELESS }),
            }),
            Climb,
          ],
          plainButton({ text: 'Menu', onClick: back }),
        ),
      )
      showBoard.run(world)
    },
  })

  const board = leaderboard('wick-daily', { scene: play, after: page, daily: true, carry: [Settings] })
  return { board, page }
}
