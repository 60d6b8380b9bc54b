import { Box, ClipArea, component, HitArea, NO_ENTITY, Parent, Sprite, Transform } from 'kata2d'
import type { Entity, Point, World } from 'kata2d'
import { frameOf, INK, PIECE, pieces } from './art.js'
import { CELLS, columnOf, rowOf, SIZE, type Board, type Piece } from './rules/board.js'

export const CELL = 56
export const CENTRE = { x: 240, y: 490 }
export const Z = { sky: -1, board: 1, ice: 2, pieces: 3, light: 5, words: 6 }

/** A square of the board, which takes the touches and shows the ice. */
export const Square = component('Square', { cell: 0 })
/** The picture of the piece that is in a cell, or on its way there. */
export const Shows = component('Shows', { cell: 0 })
/** The pieces' parent. It clips them, so that new ones fall in from behind the board's edge. */
export const Tray = component('Tray')

/** Where a cell is in the tray. */
export const homeOf = (cell: number): Point => ({
  x: (columnOf(cell) - (SIZE - 1) / 2) * CELL,
  y: (rowOf(cell) - (SIZE - 1) / 2) * CELL,
})

/** Where a cell is in the world. */
export const placeOf = (cell: number): Point => ({
  x: CENTRE.x + homeOf(cell).x,
  y: CENTRE.y + homeOf(cell).y,
})

export function pieceAt(world: World, cell: number): Entity {
  let found = NO_ENTITY
  world.each([Shows], (shows, entity) => shows.cell === cell && (found ||= entity))
  return found
}

export function spawnPiece(world: World, cell: number, piece: Piece): Entity {
  return world.spawn(
    Parent({ entity: world.find([Tray])[0] }),
    Transform(homeOf(cell)),
    Sprite({ sheet: pieces, frame: frameOf(piece) }),
    Shows({ cell }),
  )
}

export const iceOf = (layers: number) => ({ frame: PIECE.ice + (layers > 1 ? 1 : 0), alpha: layers ? 1 : 0 })

export function spawnBoard(world: World, board: Board): void {
  const open = CELLS.filter((cell) => board.open[cell])
  // Squares that overlap, in three sizes, make a rim round a board of any shape.
  for (const [margin, color] of [
    [9, INK],
    [7, 0xf2bd55],
    [4, INK],
  ]) {
    const size = CELL + margin * 2
    for (const cell of open)
      world.spawn(
        Transform({ ...placeOf(cell), z: Z.board }),
        Box({ width: size, height: size, radius: margin, color }),
      )
  }
  for (const cell of open) {
    const color = (columnOf(cell) + rowOf(cell)) % 2 ? 0x2a1f63 : 0x33267a
    world.spawn(
      Transform({ ...placeOf(cell), z: Z.board }),
      Box({ width: CELL - 2, height: CELL - 2, radius: 7, color }),
    )
    world.spawn(
      Transform({ ...placeOf(cell), z: Z.ice }),
      Sprite({ sheet: pieces, ...iceOf(board.ice[cell]) }),
      HitArea({ width: CELL, height: CELL }),
      Square({ cell }),
    )
  }
  const side = SIZE * CELL + 8
  world.spawn(Transform({ ...CENTRE, z: Z.pieces }), ClipArea({ width: side, height: side }), Tray)
}
