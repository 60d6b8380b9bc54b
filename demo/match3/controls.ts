import {
  actionMap,
  component,
  sin,
  Sprite,
  system,
  Transform,
  type Entity,
  type Gestures,
  type World,
} from 'kata2d'
import { PIECE, pieces } from './art.js'
import { Round } from './round.js'
import { beside, isMovable, neighbours } from './rules/board.js'
import { takeTurn } from './turn.js'
import { CELL, placeOf, Square, Z } from './view.js'
import { say } from './words.js'

/** The marked cell. If its piece is `held`, the next arrow or a tap beside it makes a swap. */
export const Cursor = component('Cursor', { cell: 27, held: false, byKeys: false })
/** Where the finger's drag began, until that drag has made a swap, and how far it has come. */
export const Drag = component('Drag', { cell: -1, x: 0, y: 0 })
export const CursorMark = component('CursorMark')

export const keys = actionMap('board', {
  left: ['ArrowLeft', 'KeyA', 'PadLeft', 'LeftStickLeft'],
  right: ['ArrowRight', 'KeyD', 'PadRight', 'LeftStickRight'],
  up: ['ArrowUp', 'KeyW', 'PadUp', 'LeftStickUp'],
  down: ['ArrowDown', 'KeyS', 'PadDown', 'LeftStickDown'],
  hold: ['Space', 'Enter', 'PadA'],
  pause: ['Escape', 'KeyP', 'PadStart'],
})

const WAYS = [
  ['left', -1, 0],
  ['right', 1, 0],
  ['up', 0, -1],
  ['down', 0, 1],
] as const

const cellOf = (world: World, entity: Entity) =>
  world.has(entity, Square) ? world.get(entity, Square).cell : -1

function canHold(world: World, cell: number): boolean {
  const { phase, board } = world.local(Round)
  return phase === 'ready' && isMovable(board, cell)
}

export const boardGestures: Gestures = {
  // A quick swipe and a slow drag are both a pan. Either swaps as soon as it shows a direction.
  pan(world, { phase, entity, deltaX, deltaY }) {
    const drag = world.local(Drag)
    if (phase === 'start') Object.assign(drag, { cell: cellOf(world, entity), x: 0, y: 0 })
    const [x, y] = [(drag.x += deltaX), (drag.y += deltaY)]
    const far = Math.max(Math.abs(x), Math.abs(y)) > CELL / 3
    if (drag.cell < 0 || phase === 'cancel' || (!far && phase !== 'end')) return
    const to =
      Math.abs(x) > Math.abs(y) ? beside(drag.cell, Math.sign(x), 0) : beside(drag.cell, 0, Math.sign(y))
    if (to !== drag.cell) takeTurn(world, [drag.cell, to])
    drag.cell = -1
    Object.assign(world.local(Cursor), { held: false, byKeys: false })
  },
  tap(world, { entity }) {
    const cursor = world.local(Cursor)
    const cell = cellOf(world, entity)
    if (cursor.held && neighbours(cursor.cell).includes(cell)) takeTurn(world, [cursor.cell, cell])
    cursor.held = canHold(world, cell) && !(cursor.held && cursor.cell === cell)
    cursor.byKeys = false
    if (cell >= 0) cursor.cell = cell
  },
}

export const steerCursor = system('steer-cursor', (world) => {
  const cursor = world.local(Cursor)
  for (const [action, right, down] of WAYS) {
    if (!keys.pressed(world, action)) continue
    const to = beside(cursor.cell, right, down)
    if (to < 0) continue
    if (cursor.held) takeTurn(world, [cursor.cell, to])
    else {
      const piece = world.local(Round).board.pieces[to]
      world.announce(
        [piece?.color, piece?.kind ?? ('hole' as const)]
          .flatMap((word) => (word ? say(world, word) : []))
          .join(' '),
      )
    }
    Object.assign(cursor, { cell: to, held: false, byKeys: true })
  }
  if (keys.pressed(world, 'hold'))
    Object.assign(cursor, { held: !cursor.held && canHold(world, cursor.cell), byKeys: true })
})

export function spawnCursor(world: World): void {
  world.spawn(Transform({ z: Z.light }), Sprite({ sheet: pieces, frame: PIECE.cursor, alpha: 0 }), CursorMark)
}

export const showCursor = system('show-cursor', (world) => {
  const { cell, held, byKeys } = world.local(Cursor)
  world.each([Transform, Sprite, CursorMark], (transform, sprite, _, entity) => {
    const scale = held ? 1.08 + sin(world.tick / 3) * 0.06 : 1
    Object.assign(transform, placeOf(cell), { scaleX: scale, scaleY: scale })
    if (!sprite.alpha) world.teleport(entity)
    Object.assign(sprite, { alpha: held || byKeys ? 1 : 0, tint: held ? 0xffffff : 0xb9c8ff })
  })
})
