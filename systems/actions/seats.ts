// Who holds what, where several people play on one device. Each pad has a seat, and so does each half of a keyboard.
import { component, system, type World } from '../../core.js'
import { AXES, axisEvents, rawWorld, type GameInput, type RawGame } from '../../src/extend/index.js'
import type { Change } from './holding.js'

/** One seat's pad. */
interface Pad {
  readonly held: readonly string[]
  readonly axes: Readonly<Record<string, number>>
  /** What went down or up in the game's tick `tick`. */
  readonly changes: readonly Change[]
  readonly tick: number
}

const IDLE: Pad = { held: [], axes: {}, changes: [], tick: 0 }

/** Shared. By seat. */
export const Seats = /* @__PURE__ */ component('Seats', { pads: {} as Readonly<Record<number, Pad>> })

/** Local. The pads as the scene last had them while it took input: by this tick, and by the one before. */
export const SeenSeats = /* @__PURE__ */ component('SeenSeats', {
  now: {} as Readonly<Record<number, Pad>>,
  before: {} as Readonly<Record<number, Pad>>,
})

export const seeSeats = /* @__PURE__ */ system('see-seats', (world) => {
  const { pads } = rawWorld(world).game.rawShared(Seats)
  const seen = rawWorld(world).rawLocal(SeenSeats)
  seen.before = seen.now
  if (world.input.active) seen.now = pads
})

/** Whether a seat held a button when the scene last took input, before this tick. */
export function wasHeld(world: World, seat: number, code: string): boolean {
  return !!rawWorld(world).rawLocal(SeenSeats).before[seat]?.held.includes(code)
}

/** The events that would bring idle pads to where the game has them, for a host that takes over a run. */
export function padEvents(game: RawGame): Extract<GameInput, { type: 'pad' }>[] {
  return Object.entries(game.rawShared(Seats).pads).flatMap(([seat, { held, axes }]) => {
    const directions = Object.keys(axes).flatMap((axis) => AXES[axis])
    const buttons = held.filter((code) => !directions.includes(code)).map((code) => [code, 1] as const)
    return [...buttons, ...Object.entries(axes)].map(
      ([name, value]) => ({ type: 'pad', seat: +seat, name, value }) as const,
    )
  })
}

/** The keys that a left hand covers, with the space bar. The rest are the second seat's. */
const LEFT_HALF =
  /^(Key[QWERTASDFGZXCVB]|Digit[1-5]|F[1-6]|Backquote|Tab|CapsLock|Escape|Space|IntlBackslash|(Shift|Control|Alt|Meta)Left|Tilt\w+)$/

export function seatOfKey(code: string): number {
  return LEFT_HALF.test(code) ? 0 : 1
}

export function padOf(game: RawGame, seat: number): Pad {
  const pad = game.rawShared(Seats).pads[seat] ?? IDLE
  return pad.tick === game.ticks || !pad.changes.length ? pad : { ...pad, changes: [] }
}

export function notePad(game: RawGame, event: GameInput): void {
  if (event.type === 'blur' || event.type === 'deactivate') {
    for (const seat of Object.keys(game.rawShared(Seats).pads).map(Number))
      change(
        game,
        seat,
        {},
        padOf(game, seat).held.map((source) => ({ source, down: false })),
      )
  } else if (event.type === 'pad') {
    const { seat, name, value } = event
    const { axes } = padOf(game, seat)
    if (!Object.hasOwn(AXES, name)) return change(game, seat, axes, [{ source: name, down: value > 0 }])
    const directions = axisEvents(name, value).flatMap((each) =>
      'code' in each ? { source: each.code, down: each.type === 'keydown' } : [],
    )
    change(game, seat, { ...axes, [name]: value }, directions)
  }
}

function change(game: RawGame, seat: number, axes: Pad['axes'], given: readonly Change[]): void {
  const seats = game.rawShared(Seats)
  const pad = padOf(game, seat)
  const fresh = given.filter(({ source, down }) => pad.held.includes(source) !== down)
  const kept = pad.held.filter((code) => !fresh.some(({ source }) => source === code))
  const held = [...kept, ...fresh.flatMap(({ source, down }) => (down ? source : []))]
  seats.pads = {
    ...seats.pads,
    [seat]: { held, axes, changes: [...pad.changes, ...fresh], tick: game.ticks },
  }
}
