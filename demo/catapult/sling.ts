// Aiming and shooting.
import {
  Accessible,
  atan2,
  Circle,
  clamp,
  Collider,
  component,
  cos,
  hypot,
  lerp,
  Line,
  markMoment,
  NO_ENTITY,
  playSound,
  sin,
  Sprite,
  system,
  Transform,
  Visibility,
} from 'kata2d'
import type { Entity, Point, World } from 'kata2d'
import { RigidBody } from 'kata2d/rigid'
import { CREAM, INK, things } from './art.js'
import { stretch, thud, twang } from './sounds.js'
import { Aim, controls, GRAVITY, Round, shotMark, Z } from './state.js'

export const DEGREES = { min: -20, max: 85 }
export const PERCENT = { min: 20, max: 100 }

export const STONES: Readonly<Record<string, { radius: number; density: number }>> = {
  stone: { radius: 18, density: 6 },
  iron: { radius: 22, density: 11 },
}

/** At full power: the stone's speed, how far the pouch is drawn, and how far the finger has come. */
const [SPEED, DRAW, PULL] = [1050, 96, 120]
const HEIGHT = 124
const DOTS = 11

/** Local. `x` and `y` are where the pouch rests, and `pull` is where it is from there. */
export const Sling = component('Sling', {
  x: 0,
  y: 0,
  pullX: 0,
  pullY: 0,
  swingX: 0,
  swingY: 0,
  /** For how long a key has been turning the aim. */
  keyTicks: 0,
  pouch: NO_ENTITY,
  bands: [] as readonly Entity[],
  dots: [] as readonly Entity[],
  /** The stones that are not yet shot, next first. */
  waiting: [] as readonly Entity[],
})

export function raiseSling(world: World, { x, y }: Point, tint: number): void {
  const sprite = (frame: string, z: number, place = {}) =>
    world.spawn(Transform({ x, y: y - 68, z: Z.sling + z, ...place }), Sprite({ sheet: things, frame, tint }))
  const band = (right: number, down: number, z: number, color: number) =>
    world.spawn(
      Transform({ x: x + right, y: y - HEIGHT + down, z: Z.sling + z }),
      Line({ toX: 100, thickness: 8, color }),
    )
  sprite('sling-back', -3)
  sprite('sling-front', 3)
  Object.assign(world.local(Sling), {
    x,
    y: y - HEIGHT,
    pouch: sprite('pouch', 1),
    bands: [band(22, 2, -2, 0x8f2f3c), band(-24, 6, 2, 0xc9444a)],
    waiting: world
      .local(Round)
      .stones.map((frame, index) => sprite(frame, 0, { x: x - index * 40, y: y - STONES[frame].radius })),
    dots: Array.from({ length: DOTS }, (_, index) =>
      world.spawn(
        Transform({ z: Z.effects }),
        Circle({ radius: 7 - index * 0.3, color: CREAM, outline: 1.5, outlineColor: INK }),
        Visibility({ visible: false, alpha: Math.min((DOTS - index) / 4, 1) }),
      ),
    ),
  })
}

/** Lets a screen reader shoot. It is no target, so fingers pass through it. */
export function offerShot(world: World): void {
  const { x, y } = world.local(Sling)
  world.spawn(
    Transform({ x, y }),
    Circle({ radius: 50, alpha: 0 }),
    Accessible({ label: 'Shoot', onInput: pressShoot }),
  )
}

export function pressShoot(world: World, _entity: Entity, { type }: { type: string }): void {
  if (type === 'activate' && world.local(Round).phase === 'aiming') loose(world)
}

export function setAim(world: World, degrees: number, percent: number): void {
  const aim = world.shared(Aim)
  aim.degrees = clamp(Math.round(degrees), DEGREES.min, DEGREES.max)
  aim.percent = clamp(Math.round(percent), PERCENT.min, PERCENT.max)
  if (!aim.drawn) playSound(world, stretch)
  aim.drawn = true
}

function velocityOf({ degrees, percent }: { degrees: number; percent: number }): Point {
  const [angle, speed] = [(degrees * Math.PI) / 180, (SPEED * percent) / 100]
  return { x: cos(angle) * speed, y: -sin(angle) * speed }
}

/** The stone leaves in the next tick, so that the marked moment still has it in the sling. */
function loose(world: World): void {
  Object.assign(world.shared(Aim), { loosed: true, looseTick: world.tick, pointer: -1 })
  markMoment(world, shotMark(world.local(Round).shots + 1))
}

function shoot(world: World): void {
  const [round, sling, aim] = [world.local(Round), world.local(Sling), world.shared(Aim)]
  const [stone, ...waiting] = sling.waiting
  const { radius, density } = STONES[round.stones[round.shots]]
  const velocity = velocityOf(aim)
  Object.assign(world.get(stone, Transform), { x: sling.x, y: sling.y })
  world.add(
    stone,
    Collider({ radius, onHit: stoneHits }),
    RigidBody({
      velocityX: velocity.x,
      velocityY: velocity.y,
      angularVelocity: 6,
      density,
      bounce: 0.2,
      angularDamping: 2.5,
    }),
  )
  sling.waiting = waiting
  Object.assign(round, {
    phase: 'flying',
    shots: round.shots + 1,
    stone,
    flightTicks: 0,
    hitTick: 0,
    calmTicks: 0,
  })
  Object.assign(aim, { loosed: false, drawn: false })
  playSound(world, twang, { pitch: 0.8 + aim.percent / 250 })
}

export function stoneHits(world: World, _stone: Entity, { speed }: { speed: number }): void {
  const round = world.local(Round)
  round.hitTick ||= round.flightTicks
  if (speed > 150) playSound(world, thud, { volume: Math.min(speed / 900, 1) })
}

function aimByFinger(world: World): void {
  const aim = world.shared(Aim)
  for (const event of world.input.events) {
    if (event.type === 'down' && aim.pointer < 0)
      Object.assign(aim, { pointer: event.pointer, startX: event.x, startY: event.y })
    if (!('pointer' in event) || event.pointer !== aim.pointer || event.type === 'hover') continue
    const [right, up] = [aim.startX - event.x, event.y - aim.startY]
    // A finger that starts at the edge of the screen has less room to pull in.
    const full = clamp((aim.startX - world.screen.x) * 1.2, PULL / 2, PULL)
    const percent = (hypot(right, up) / full) * 100
    if (event.type === 'cancel' || percent < PERCENT.min || right < -Math.abs(up)) aim.drawn = false
    else setAim(world, (atan2(up, right) * 180) / Math.PI, percent)
    if (event.type === 'up' && aim.drawn) return loose(world)
    if (event.type === 'up' || event.type === 'cancel') aim.pointer = -1
  }
}

function aimByKeys(world: World): void {
  const [aim, sling] = [world.shared(Aim), world.local(Sling)]
  const way = (less: 'lower' | 'softer', more: 'higher' | 'harder') =>
    Math.sign(controls.axis(world, less, more)) ||
    +controls.pressed(world, more) - +controls.pressed(world, less)
  const [turn, pull] = [way('lower', 'higher'), way('softer', 'harder')]
  sling.keyTicks = turn || pull ? sling.keyTicks + 1 : 0
  // One step for a press, and then a run of them.
  if (sling.keyTicks === 1 || sling.keyTicks > 7) setAim(world, aim.degrees + turn, aim.percent + pull)
  if (controls.pressed(world, 'shoot')) loose(world)
}

export const aimSling = system('aim-sling', (world) => {
  const aim = world.shared(Aim)
  if (world.local(Round).phase !== 'aiming')
    return void Object.assign(aim, { drawn: false, loosed: false, pointer: -1 })
  if (aim.loosed) return aim.looseTick === world.tick ? undefined : shoot(world)
  aimByFinger(world)
  if (aim.pointer < 0 && !aim.loosed) aimByKeys(world)
})

export const poseSling = system('pose-sling', (world) => {
  const [sling, aim] = [world.local(Sling), world.shared(Aim)]
  const loaded = world.local(Round).phase === 'aiming'
  const drawn = loaded && aim.drawn
  const velocity = velocityOf(aim)
  if (drawn) {
    sling.pullX = lerp(sling.pullX, (-velocity.x / SPEED) * DRAW, 0.7)
    sling.pullY = lerp(sling.pullY, (-velocity.y / SPEED) * DRAW, 0.7)
    sling.swingX = sling.swingY = 0
  } else {
    sling.pullX += sling.swingX = (sling.swingX - sling.pullX * 1.3) * 0.66
    sling.pullY += sling.swingY = (sling.swingY - sling.pullY * 1.3) * 0.66
  }
  const seat = { x: sling.x + sling.pullX, y: sling.y + sling.pullY }
  const rotation = drawn ? (-aim.degrees * Math.PI) / 180 : 0
  const behind = loaded ? 15 : 0
  const pouch = { x: seat.x - cos(rotation) * behind, y: seat.y - sin(rotation) * behind, rotation }
  Object.assign(world.get(sling.pouch, Transform), pouch)
  for (const band of sling.bands) {
    // It is turned and stretched, because a transform glides between ticks.
    const transform = world.get(band, Transform)
    const [right, down] = [pouch.x - transform.x, pouch.y - transform.y]
    const length = hypot(right, down)
    Object.assign(transform, { rotation: atan2(down, right), scaleX: length / 100, scaleY: 1 - length / 300 })
  }

  sling.waiting.forEach((stone, place) => {
    const transform = world.get(stone, Transform)
    const { radius } = STONES[world.get(stone, Sprite).frame]
    const to =
      loaded && !place ? seat : { x: sling.x - (place + +!loaded) * 42, y: sling.y + HEIGHT - radius }
    const share = drawn && !place ? 1 : 0.4
    Object.assign(transform, { x: lerp(transform.x, to.x, share), y: lerp(transform.y, to.y, share) })
  })
  sling.dots.forEach((dot, index) => {
    const seconds = (index + 1) * 0.045
    world.get(dot, Visibility).visible = drawn
    Object.assign(world.get(dot, Transform), {
      x: sling.x + velocity.x * seconds,
      y: sling.y + (velocity.y + (GRAVITY * seconds) / 2) * seconds,
    })
  })
})
