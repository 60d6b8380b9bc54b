// What met in a tick. It is gathered after each step, and handlers run only once the components are up to date.
import { Body } from '../../components/physics/body.js'
import { Collider, type Contact } from '../../components/physics/collider.js'
import { RigidBody } from '../../components/rigid/rigid-body.js'
import { type Entity, type Point } from '../../core.js'
import { Gridded, Placement, unapply, type RawWorld } from '../../src/extend/index.js'
import { bodyOf } from './groups.js'
import { SPIN, VELOCITY_X, VELOCITY_Y, type PieceRecord, type RigidState, type Touch } from './state.js'
import { pairKey, pressOf, type Press } from './touches.js'

/** Two bodies that touch already hit again only on a side that is further round than the angle with this cosine. */
const SAME_SIDE = 0.8

/** Pieces of two bodies, and how they met. The normal is from `a` toward `b`. */
interface Meeting extends Press {
  readonly a: PieceRecord
  readonly b: PieceRecord
  readonly speed: number
}

type Hook = 'onHit' | 'onEnter' | 'onExit'

export class Contacts {
  readonly #world: RawWorld
  readonly #colliders
  /** By the pair of bodies: the touches that have ended in this tick. */
  readonly #ended = new Map<string, Touch[]>()
  #hits: Meeting[][] = []
  #entries: Meeting[] = []

  constructor(world: RawWorld) {
    this.#world = world
    this.#colliders = world.table.store(Collider)
  }

  /** Before the steps. Rapier says nothing of the contacts of a collider that has been removed. */
  begin(state: RigidState): void {
    this.#ended.clear()
    this.#hits = []
    this.#entries = []
    if (!state.stirred) return
    const isGone = ({ a, b }: Touch) => !state.pieces.has(a) || !state.pieces.has(b)
    for (const [key, touches] of state.touches) if (touches.some(isGone)) this.#drop(state, key, isGone)
  }

  /** After a step, while the ledger still has the velocities from before it. */
  collect(state: RigidState): void {
    const { pieces, touches, space } = state
    const events: [number, number, boolean][] = []
    space.events.drainCollisionEvents((one: number, other: number, started: boolean) =>
      events.push([one, other, started]),
    )
    for (const [one, other, started] of events) {
      let [a, b] = [pieces.get(one), pieces.get(other)]
      if (!a || !b || a.body === b.body) continue
      if (a.body > b.body) [a, b] = [b, a]
      const key = pairKey(a, b)
      const touch = { a: a.handle, b: b.handle, pressed: false, normalX: 0, normalY: 0 }
      this.#drop(state, key, (old) => old.a === touch.a && old.b === touch.b)
      if (!started) continue
      touches.set(key, [...(touches.get(key) ?? []), touch])
      if (a.piece.trigger || b.piece.trigger) this.#entries.push(this.#entry(state, a, b))
    }
    for (const [key, near] of touches) if (!near.every(isPressed)) this.#press(state, key, near)
  }

  /** Runs the handlers: exits, hits from the hardest down, and then entries. */
  deliver(state: RigidState): void {
    const world = this.#world
    const calls = [...this.#exits(state), ...this.#hitCalls(), ...this.#entryCalls()]
    for (const call of calls) call(world)
  }

  #drop(state: RigidState, key: string, ends: (touch: Touch) => boolean): void {
    const touches = state.touches.get(key)
    if (!touches?.some(ends)) return
    const left = touches.filter((touch) => !ends(touch))
    this.#ended.set(key, [...(this.#ended.get(key) ?? []), ...touches.filter(ends)])
    if (left.length) state.touches.set(key, left)
    else state.touches.delete(key)
  }

  #press(state: RigidState, key: string, near: readonly Touch[]): void {
    const meetings: Meeting[] = []
    const now = near.map((touch) => {
      const [a, b] = [state.pieces.get(touch.a)!, state.pieces.get(touch.b)!]
      if (touch.pressed || a.piece.trigger || b.piece.trigger) return touch
      const press = pressOf(state.space, touch.a, touch.b)
      if (!press) return touch
      const { normalX, normalY } = press
      const isSameSide = (old: Touch) =>
        old.pressed && old.normalX * normalX + old.normalY * normalY > SAME_SIDE
      if (!near.some(isSameSide) && !this.#ended.get(key)?.some(isSameSide)) {
        const meeting = this.#hit(state, a, b, press)
        if (!meeting) return touch
        meetings.push(meeting)
      }
      return { ...touch, pressed: true, normalX, normalY }
    })
    if (!now.every((touch, at) => touch === near[at])) state.touches.set(key, now)
    if (meetings.length) this.#hits.push(meetings)
  }

  #hit(state: RigidState, a: PieceRecord, b: PieceRecord, press: Press): Meeting | undefined {
    const [speed, left] = [true, false].map((before) => closingSpeed(state, a, b, press, before))
    // A step can end just as the gap closes, and leave some of the blow to the next, or nearly all.
    if (speed > 5 && left > speed * 0.9) return undefined
    const share = left > 0 && left < speed * 0.9 ? 1 - left / speed : 1
    return { ...press, a, b, speed: Math.max(speed, 0), impulse: press.impulse / share }
  }

  #entry(state: RigidState, a: PieceRecord, b: PieceRecord): Meeting {
    const { colliders, out } = state.space
    const contact = colliders.coContactCollider(a.handle, b.handle, 1e6)
    out.fill(0)
    contact?.getComponents(out)
    contact?.free()
    const press = { impulse: 0, point: { x: out[1], y: out[2] }, normalX: out[5], normalY: out[6] }
    // A body that has passed right through is leaving by the far side.
    const speed = closingSpeed(state, a, b, press, true)
    const sign = speed < 0 ? -1 : 1
    return {
      ...press,
      a,
      b,
      speed: speed * sign,
      normalX: press.normalX * sign,
      normalY: press.normalY * sign,
    }
  }

  /** The entity whose collider hears for a piece: its own, or else its body's. */
  #hearer({ piece, body }: PieceRecord, hooks: readonly Hook[]): Entity | undefined {
    const { table } = this.#world
    const { has, columns } = this.#colliders
    const hears = (entity: Entity) => {
      const row = table.rowOf(entity)
      return has[table.kinds[row]] && hooks.some((hook) => columns[hook][row])
    }
    return [piece.entity, body].find(hears) ?? (piece.trigger ? piece.entity : undefined)
  }

  /** What the first of the two is told, or with `reversed`, the second. */
  #contactOf(meeting: Meeting, reversed: boolean, impulse: number): Contact {
    const { piece, body } = reversed ? meeting.a : meeting.b
    const { point, speed } = meeting
    const sign = reversed ? 1 : -1
    // Adding 0 turns -0 into 0.
    const [normalX, normalY] = [meeting.normalX * sign + 0, meeting.normalY * sign + 0]
    const cell = cellAt(this.#world, piece.entity, point, normalX, normalY)
    return { other: body, part: piece.entity, normalX, normalY, speed: speed + 0, cell, point, impulse }
  }

  #hitCalls(): ((world: RawWorld) => void)[] {
    const calls: { hearer: Entity; contact: Contact }[] = []
    for (const meetings of this.#hits) {
      const hardestFirst = meetings.toSorted((one, other) => other.impulse - one.impulse)
      for (const reversed of [false, true]) {
        const hearers = hardestFirst.map((meeting) =>
          this.#hearer(reversed ? meeting.b : meeting.a, ['onHit']),
        )
        for (const hearer of new Set(hearers)) {
          const own = hardestFirst.filter((_, at) => hearers[at] === hearer)
          const impulse = own.reduce((sum, meeting) => sum + meeting.impulse, 0)
          if (hearer) calls.push({ hearer, contact: this.#contactOf(own[0], reversed, impulse) })
        }
      }
    }
    return calls
      .toSorted((one, other) => other.contact.impulse! - one.contact.impulse!)
      .map(({ hearer, contact }) => (world) => {
        if (areThere(world, hearer, contact)) world.get(hearer, Collider).onHit?.(world, hearer, contact)
      })
  }

  #entryCalls(): ((world: RawWorld) => void)[] {
    return this.#entries.flatMap((meeting) =>
      [false, true].flatMap((reversed) => {
        const hearer = this.#hearer(reversed ? meeting.b : meeting.a, ['onEnter', 'onExit'])
        if (!hearer || !this.#isOurs(meeting.a.body, meeting.b.body)) return []
        const contact = this.#contactOf(meeting, reversed, 0)
        return (world: RawWorld) => {
          if (!areThere(world, hearer, contact)) return
          const collider = world.get(hearer, Collider)
          if (collider.touching.includes(contact.other)) return
          collider.touching = [...collider.touching, contact.other]
          collider.onEnter?.(world, hearer, contact)
        }
      }),
    )
  }

  /** `touching` says what has entered, so an exit needs no word from Rapier. */
  #exits(state: RigidState): ((world: RawWorld) => void)[] {
    const world = this.#world
    const calls: ((world: RawWorld) => void)[] = []
    const { touching } = this.#colliders.columns
    const rows = world.table.rows(this.#colliders.has)
    for (let i = 0; i < rows.length; i++) {
      if (!touching[rows[i]].length) continue
      const hearer = world.table.ids[rows[i]] as Entity
      const body = bodyOf(world, hearer)
      for (const other of touching[rows[i]]) {
        if (this.#overlaps(state, hearer, body, other)) continue
        if (world.has(other, Collider) && (this.#isArcade(body) || this.#isArcade(other))) continue
        calls.push(() => {
          if (!world.has(hearer, Collider)) return
          const collider = world.get(hearer, Collider)
          collider.touching = collider.touching.filter((each) => each !== other)
          collider.onExit?.(world, hearer, { other })
        })
      }
    }
    return calls
  }

  #overlaps(state: RigidState, hearer: Entity, body: Entity, other: Entity): boolean {
    const touches = state.touches.get(body < other ? `${body} ${other}` : `${other} ${body}`) ?? []
    return touches.some((touch) => {
      const [a, b] = [state.pieces.get(touch.a)!, state.pieces.get(touch.b)!]
      return (
        (a.piece.trigger || b.piece.trigger) &&
        this.#hearer(a.body === body ? a : b, ['onEnter', 'onExit']) === hearer
      )
    })
  }

  /** Arcade physics reports the triggers that its own bodies meet. */
  #isOurs(a: Entity, b: Entity): boolean {
    const world = this.#world
    return (world.has(a, RigidBody) || world.has(b, RigidBody)) && !this.#isArcade(a) && !this.#isArcade(b)
  }

  #isArcade(entity: Entity): boolean {
    const world = this.#world
    const placement = world.cached(Placement)
    for (let row = world.table.rowOf(entity); row; row = placement.parentRow(row)) {
      const above = world.table.ids[row] as Entity
      if (world.has(above, RigidBody)) return false
      if (world.has(above, Body)) return true
    }
    return false
  }
}

const isPressed = ({ pressed }: Touch) => pressed

function areThere(world: RawWorld, hearer: Entity, { other, part }: Contact): boolean {
  return world.has(hearer, Collider) && world.has(part!, Collider) && world.alive(other)
}

/** Along the normal, at the point: `before` the step from the ledger, or else after it. */
function closingSpeed(
  state: RigidState,
  a: PieceRecord,
  b: PieceRecord,
  { point, normalX, normalY }: Press,
  before: boolean,
): number {
  const { motion, space } = state
  const [first, second] = [a, b].map(({ body, slot }) => {
    const { handle, type } = state.bodies.get(body)!
    const { bodies, out } = space
    if (type === 'fixed') return 0
    if (!before) {
      bodies.rbVelocityAtPoint(handle, space.vector(point.x, point.y), out)
      return out[0] * normalX + out[1] * normalY
    }
    if (type === 'dynamic') bodies.rbWorldCom(handle, out)
    else bodies.rbTranslation(handle, out)
    const spin = motion[slot + SPIN]
    return (
      (motion[slot + VELOCITY_X] - spin * (point.y - out[1])) * normalX +
      (motion[slot + VELOCITY_Y] + spin * (point.x - out[0])) * normalY
    )
  })
  return first - second
}

/** If the entity is a tile layer: the tile just behind a point of its surface, or at a corner, the nearest one. */
function cellAt(
  world: RawWorld,
  entity: Entity,
  point: Point,
  normalX: number,
  normalY: number,
): Point | undefined {
  const row = world.table.rowOf(entity)
  const grid = world.table.traitOf(row, Gridded)?.(world, row)
  if (!grid) return undefined
  const { offsetX, offsetY } = world.get(entity, Collider)
  const cells = [1, 3].flatMap((depth) =>
    [0, -1, 1].map((aside) => {
      const inside = {
        x: point.x - normalX * depth + normalY * aside,
        y: point.y - normalY * depth - normalX * aside,
      }
      const { x, y } = unapply(world.cached(Placement).of(row), inside)
      return { x: Math.floor((x - offsetX) / grid.width) + 0, y: Math.floor((y - offsetY) / grid.height) + 0 }
    }),
  )
  return cells.find(({ x, y }) => grid.read(x, y)) ?? cells[0]
}
