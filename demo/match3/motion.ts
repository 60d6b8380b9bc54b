// Each function here brings the entities into line with something that the rules did, and gives the steps to show it.
import {
  despawn,
  handler,
  Sprite,
  together,
  Transform,
  tween,
  wait,
  type Entity,
  type Step,
  type World,
} from 'kata2d'
import { frameOf, tintOf } from './art.js'
import { explode, floatPoints, shatter, sparkle } from './effects.js'
import { collect } from './hud.js'
import { CELLS, columnOf, rowOf, SIZE, type Board, type Move, type Piece } from './rules/board.js'
import type { Clearing, Pop } from './rules/clearing.js'
import { pointsFor, type Collectable, type Goals } from './rules/goals.js'
import { playNote } from './sounds.js'
import { scaled } from './ui.js'
import { homeOf, iceOf, pieceAt, placeOf, Shows, spawnPiece, Square } from './view.js'

/** From one blast to those that it sets off. */
const WAVE_TICKS = 4

function slide(entity: Entity, cell: number, yoyo = false): Step {
  return tween(entity, Transform(homeOf(cell)), { durationTicks: 5, ease: 'inOutQuad', yoyo })
}

export function showSwap(world: World, [from, to]: Move): Step {
  const [moved, other] = [pieceAt(world, from), pieceAt(world, to)]
  world.get(moved, Shows).cell = to
  world.get(other, Shows).cell = from
  return together([slide(moved, to), slide(other, from)])
}

export function showRefusal(world: World, [from, to]: Move): Step {
  return together([slide(pieceAt(world, from), to, true), slide(pieceAt(world, to), from, true)])
}

export function showClearing(world: World, clearing: Clearing, wanted: Goals, chain: number): Step {
  const { pops, blasts, made, thawed, board } = clearing

  function pop({ cell, piece, wave }: Pop): Step {
    const entity = pieceAt(world, cell)
    world.remove(entity, Shows)
    const prize = made.find(({ from }) => from.includes(cell))
    const target = (piece.color ?? piece.kind) as Collectable
    return [
      wait(wave * WAVE_TICKS),
      prize ? slide(entity, prize.cell) : tween(entity, scaled(1.25), { durationTicks: 3, ease: 'outQuad' }),
      despawn(entity),
      !prize && shatter(cell, tintOf(piece)),
      !!wanted[target] && collect(cell, target),
      piece.kind === 'cake' && [sparkle(placeOf(cell), 14), playNote('special')],
      thawed.includes(cell) && thaw(cell, board.ice[cell]),
    ]
  }

  return [
    floatPoints(pops[1]?.cell ?? pops[0].cell, pointsFor(clearing, chain)),
    together([
      ...pops.map(pop),
      ...blasts.map((blast) => [wait(blast.wave * WAVE_TICKS + 2), explode(blast)]),
      ...made.map(({ cell, piece }) => [wait(5), appear(cell, piece)]),
    ]),
    wait(2),
  ]
}

export const thaw = handler('thaw', (cell: number, layers: number) => (world): Step => {
  world.each([Sprite, Square], (sprite, square) => {
    if (square.cell === cell) Object.assign(sprite, iceOf(layers))
  })
  return shatter(cell, 0xd3f6ff)
})

export const appear = handler('appear', (cell: number, piece: Piece) => (world): Step => {
  const entity = spawnPiece(world, cell, piece)
  Object.assign(world.get(entity, Transform), { scaleX: 1.6, scaleY: 1.6 })
  return [
    playNote('special'),
    sparkle(placeOf(cell), 10),
    tween(entity, scaled(1), { durationTicks: 5, ease: 'outQuad' }),
  ]
})

/** Drops come lowest first in each column, so a cell is always empty before something is sent to it. */
export function showFall(world: World, board: Board, drops: readonly Move[]): Step {
  return together(
    drops.map(([from, to]) => {
      const entity = from < 0 ? spawnPiece(world, from, board.pieces[to]!) : pieceAt(world, from)
      world.get(entity, Shows).cell = to
      const { y } = homeOf(to)
      return [
        tween(entity, Transform({ y }), {
          durationTicks: 4 * Math.sqrt(rowOf(to) - rowOf(from)),
          ease: 'inQuad',
        }),
        tween(entity, Transform({ y: y + 3, scaleX: 1.08, scaleY: 0.88 }), {
          durationTicks: 1.5,
          yoyo: true,
        }),
      ]
    }),
  )
}

/** The first pieces pour in, a column at a time. */
export function showDeal(world: World, board: Board): Step {
  const cells = CELLS.filter((cell) => board.open[cell])
  const columns = CELLS.slice(0, SIZE).map((column) =>
    cells.filter((cell) => columnOf(cell) === column).map((cell): Move => [cell - SIZE * SIZE, cell]),
  )
  return together(
    columns.map((drops) => showFall(world, board, drops)),
    { staggerTicks: 1 },
  )
}

/** Each piece that has become another turns over, like a coin. */
export function showChanges(world: World, board: Board, staggerTicks: number): Step {
  const turns = CELLS.flatMap((cell) => {
    const piece = board.pieces[cell]
    const entity = pieceAt(world, cell)
    if (!piece || world.get(entity, Sprite).frame === frameOf(piece)) return []
    return [
      [
        tween(entity, Transform({ scaleX: 0 }), { durationTicks: 3 }),
        repaint(entity, piece),
        piece.kind !== 'gem' && sparkle(placeOf(cell), 6),
        tween(entity, Transform({ scaleX: 1 }), { durationTicks: 4, ease: 'outBack' }),
      ],
    ]
  })
  return together(turns, { staggerTicks })
}

export const repaint = handler('repaint', (entity: Entity, piece: Piece) => (world) => {
  world.get(entity, Sprite).frame = frameOf(piece)
})
