// How a penguin slides, dashes, is bumped, falls in, and gets its own back.
import {
  clamp,
  component,
  cos,
  hypot,
  Layer,
  Parent,
  playSound,
  shake,
  sin,
  Sprite,
  system,
  Transform,
} from 'kata2d'
import type { Entity, Fields, Point, World } from 'kata2d'
import { things } from './art.js'
import { powder, ripple, scatter, spray, stars } from './effects.js'
import { holdsFor } from './floe.js'
import * as sounds from './sounds.js'
import { Bout, LAYER, MIDDLE, oneMore, Penguin, type Bird } from './state.js'

const RADIUS = 19
const GIANT_SCALE = 1.45
const [GRIP, GLIDE] = [0.56, 0.89]
const [DASH_SPEED, DASH_TICKS] = [12, 7]
export const REST_TICKS = { dry: 36, wet: 66 }
const SWIM_SPEED = 3.4
const SNOWBALL_SPEED = 6.5
/** A penguin stands while there is ice this near its feet. */
const TOEHOLD = 7
/** From the middle of a penguin's picture to its feet. */
const HEIGHT = 13

export const Snowball = component('Snowball', { seat: 0, speedX: 0, speedY: 0, ticksLeft: 70 })

export interface Player {
  readonly bird: Bird
  readonly place: Fields<typeof Transform>
  readonly entity: Entity
}

/** By seat. */
export const playersOf = (world: World): Player[] =>
  world
    .find([Penguin])
    .map((entity) => ({ entity, bird: world.get(entity, Penguin), place: world.get(entity, Transform) }))

export const distance = (a: Point, b: Point): number => hypot(a.x - b.x, a.y - b.y)
export const radiusOf = ({ giant }: Bird): number => RADIUS * (giant ? GIANT_SCALE : 1)
const massOf = ({ giant }: Bird) => (giant ? 2.2 : 1)
const panOf = ({ x }: Point) => (x - MIDDLE) / 400

/** The nearest other penguin that is on the ice. */
export function rivalOf({ bird, place }: Player, players: readonly Player[]): Player | undefined {
  let nearest: Player | undefined
  for (const other of players)
    if (
      other.bird.dry &&
      other.bird.seat !== bird.seat &&
      (!nearest || distance(place, other.place) < distance(place, nearest.place))
    )
      nearest = other
  return nearest
}

export function spawnPenguin(world: World, seat: number): void {
  // Each starts toward the corner that has its controls on a shared screen.
  const angle = [0.75, 1.75, 0.25, 1.25][seat] * Math.PI
  const [x, y] = [cos(angle), sin(angle)]
  const entity = world.spawn(
    Transform({ x: MIDDLE + x * 112, y: MIDDLE + y * 104 }),
    Layer({ order: LAYER.birds, sortByY: true }),
  )
  world.spawn(Parent({ entity }), Transform({ y: 6 }), Sprite({ sheet: things, frame: 'shadow' }))
  const body = world.spawn(
    Parent({ entity }),
    Transform({ y: -HEIGHT }),
    Sprite({ sheet: things, frame: `bird-${seat}` }),
  )
  const face = world.spawn(Parent({ entity: body }), Sprite({ sheet: things, frame: 'calm' }))
  world.add(entity, Penguin({ seat, facingX: -x, facingY: -y, body, face }))
}

function slide(world: World, { bird, place }: Player): void {
  const wish = hypot(bird.wishX, bird.wishY)
  if (wish > 0.2 && !bird.dashing) [bird.facingX, bird.facingY] = [bird.wishX / wish, bird.wishY / wish]
  if (bird.wishDash && !bird.resting && !bird.dazed) {
    Object.assign(bird, {
      dashing: DASH_TICKS,
      resting: REST_TICKS.dry,
      speedX: bird.facingX * DASH_SPEED,
      speedY: bird.facingY * DASH_SPEED,
    })
    playSound(world, sounds.dash, { pitch: 0.9 + bird.seat / 10, pan: panOf(place) })
  }
  if (bird.dashing) {
    if (bird.dashing % 2) scatter(world, powder, place, 4)
    if (!--bird.dashing) push(bird, -bird.speedX * 0.65, -bird.speedY * 0.65)
  } else {
    const grip = (GRIP * (bird.dazed ? 0.3 : 1)) / Math.max(wish, 1)
    bird.speedX = (bird.speedX + bird.wishX * grip) * GLIDE
    bird.speedY = (bird.speedY + bird.wishY * grip) * GLIDE
  }
  place.x += bird.speedX
  place.y += bird.speedY
}

function swim(world: World, player: Player, players: readonly Player[]): void {
  const { bird, place } = player
  const bout = world.local(Bout)
  const speed = SWIM_SPEED / Math.max(hypot(bird.wishX, bird.wishY), 1)
  bird.speedX += (bird.wishX * speed - bird.speedX) * 0.15
  bird.speedY += (bird.wishY * speed - bird.speedY) * 0.15
  const [x, y] = [clamp(place.x + bird.speedX, 22, 458), clamp(place.y + bird.speedY, 58, 456)]
  const isOpen = (atX: number, atY: number) =>
    holdsFor(bout, atX + Math.sign(bird.speedX) * 10, atY + Math.sign(bird.speedY) * 14) <= 0 &&
    holdsFor(bout, atX, atY) <= 0
  const [outX, outY] = [place.x - MIDDLE, place.y - MIDDLE]
  const out = hypot(outX, outY) || 1
  // One that has only just fallen drifts clear of the edge.
  if (bird.dazed && holdsFor(bout, place.x - (outX / out) * 22, place.y - (outY / out) * 22) > 0)
    push(bird, (outX / out) * 0.5, (outY / out) * 0.5)
  if (isOpen(x, place.y)) place.x = x
  if (isOpen(place.x, y)) place.y = y
  const rival = rivalOf(player, players)
  if (!rival) return
  const far = distance(place, rival.place) || 1
  ;[bird.facingX, bird.facingY] = [(rival.place.x - place.x) / far, (rival.place.y - place.y) / far]
  if (!bird.wishDash || bird.resting) return
  bird.resting = REST_TICKS.wet
  playSound(world, sounds.dash, { pitch: 1.7, volume: 0.6, pan: panOf(place) })
  world.spawn(
    Snowball({
      seat: bird.seat,
      speedX: bird.facingX * SNOWBALL_SPEED,
      speedY: bird.facingY * SNOWBALL_SPEED,
    }),
    Transform({ x: place.x, y: place.y }),
    Sprite({ sheet: things, frame: 'snowball', anchorY: 1 }),
    Layer({ order: LAYER.effects }),
  )
}

function push(bird: Bird, x: number, y: number): void {
  bird.speedX += x
  bird.speedY += y
}

function bump(world: World, one: Player, other: Player): void {
  const far = distance(one.place, other.place)
  const overlap = radiusOf(one.bird) + radiusOf(other.bird) - far
  if (overlap <= 0) return
  const [x, y] = far ? [(other.place.x - one.place.x) / far, (other.place.y - one.place.y) / far] : [1, 0]
  const closing = Math.max(
    (one.bird.speedX - other.bird.speedX) * x + (one.bird.speedY - other.bird.speedY) * y,
    0,
  )
  const hard = one.bird.dashing > 0 || other.bird.dashing > 0
  const dashed = [other.bird.dashing > 0, one.bird.dashing > 0]
  // Dashes hit harder as a round goes on.
  const temper = Math.min(1 + world.local(Bout).clock / 70, 8)
  const total = massOf(one.bird) + massOf(other.bird)
  ;[one, other].forEach(({ bird, place }, side) => {
    const share = ((side ? 1 : -1) * (total - massOf(bird))) / total
    const force = Math.min(closing, 11) * (dashed[side] ? 1.1 : 1.4) + (dashed[side] ? temper : 1.5)
    place.x += x * overlap * share
    place.y += y * overlap * share
    push(bird, x * force * share, y * force * share)
    Object.assign(bird, { dashing: 0, pushedBy: (side ? one : other).bird.seat })
    if (dashed[side]) bird.dazed = 12
  })
  if (!hard && closing < 2.5) return
  const at = { x: (one.place.x + other.place.x) / 2, y: (one.place.y + other.place.y) / 2 - HEIGHT }
  playSound(world, sounds.bump, { volume: hard ? 1 : 0.4, pitch: hard ? 1 : 1.4, pan: panOf(at) })
  scatter(world, hard ? stars : powder, at, 7)
  if (hard) shake(world, { strength: 5, durationTicks: 6 })
}

function fallIn(world: World, { bird, place }: Player): void {
  const bout = world.local(Bout)
  const holds = (x: number, y: number) => holdsFor(bout, place.x + x, place.y + y) > 0
  // A dash carries it over a gap.
  if (
    bird.dashing ||
    holds(0, 0) ||
    holds(TOEHOLD, 0) ||
    holds(-TOEHOLD, 0) ||
    holds(0, TOEHOLD) ||
    holds(0, -TOEHOLD)
  )
    return
  Object.assign(bird, { dry: false, giant: 0, dazed: 30, resting: REST_TICKS.wet })
  if (bird.pushedBy >= 0) bout.dunks = oneMore(bout.dunks, bird.pushedBy)
  scatter(world, spray, place, 26)
  scatter(world, ripple, place, 3)
  playSound(world, sounds.splash, { pan: panOf(place) })
  shake(world, { strength: 7, durationTicks: 9 })
}

export const movePenguins = system('move-penguins', (world) => {
  if (world.local(Bout).phase !== 'brawl') return
  const players = playersOf(world)
  for (const player of players) {
    const { bird } = player
    if (bird.resting) bird.resting--
    if (bird.dazed) bird.dazed--
    if (bird.giant) bird.giant--
    if (bird.dry) slide(world, player)
    else swim(world, player, players)
  }
  const dry = players.filter(({ bird }) => bird.dry)
  for (let a = 0; a < dry.length; a++) for (let b = a + 1; b < dry.length; b++) bump(world, dry[a], dry[b])
  for (const player of dry) fallIn(world, player)
})

export const flySnowballs = system('fly-snowballs', (world) => {
  world.each([Snowball, Transform], (ball, at, entity) => {
    at.x += ball.speedX
    at.y += ball.speedY
    const hit = playersOf(world).find(
      ({ bird, place }) => bird.dry && distance(place, at) < radiusOf(bird) + 6,
    )
    if (hit) {
      const share = 0.75 / massOf(hit.bird)
      push(hit.bird, ball.speedX * share, ball.speedY * share)
      Object.assign(hit.bird, { dazed: Math.max(hit.bird.dazed, 6), pushedBy: ball.seat })
      playSound(world, sounds.puff, { pan: panOf(at) })
      scatter(world, powder, at, 10)
    }
    if (hit || !--ball.ticksLeft) world.despawn(entity)
  })
})

export const posePenguins = system('pose-penguins', (world) => {
  const { phase, winner } = world.local(Bout)
  world.each([Penguin, Transform], (bird, place) => {
    const { seat, dry, dashing, dazed } = bird
    const [body, face] = [world.get(bird.body, Transform), world.get(bird.face, Transform)]
    const won = phase === 'cheer' && winner === seat
    const beat = sin(world.tick * 0.7 + seat)
    const pace = phase === 'brawl' ? Math.min(hypot(bird.speedX, bird.speedY) / 4, 1) : 0
    // A giant flickers as its time runs out.
    const size = bird.giant > 30 || bird.giant % 8 > 3 ? GIANT_SCALE : 1
    place.scaleX = place.scaleY += (size - place.scaleY) * 0.4
    body.y = dry
      ? -HEIGHT - (won ? Math.abs(sin(world.tick * 0.3)) * 16 : 0)
      : sin(world.tick * 0.14 + seat) * 2 - 6
    body.rotation = won ? 0 : dashing ? bird.facingX * 0.6 : beat * pace * (dazed ? 0.35 : dry ? 0.14 : 0.05)
    body.scaleY = dashing ? 0.86 : 1 + sin(world.tick * 0.2 + seat) * 0.02
    face.x = won ? 0 : bird.facingX * 2.5
    face.y = (won ? 0 : bird.facingY * 2) - (dry ? 0 : 3)
    const flaps = dashing || ((dazed || won) && beat > 0)
    world.get(bird.body, Sprite).frame = `${!dry ? 'swim' : flaps ? 'flap' : 'bird'}-${seat}`
    world.get(bird.face, Sprite).frame = won ? 'glad' : dazed ? 'dazed' : dashing || !dry ? 'fierce' : 'calm'
  })
})
