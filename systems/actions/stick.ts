import { FloatingStick, Stick } from '../../components/actions/stick.js'
import {
  Circle,
  HitArea,
  hypot,
  system,
  Theme,
  toLocal,
  Transform,
  type Entity,
  type Point,
  type PointerReport,
  type World,
} from '../../core.js'
import { checkPositive, claimListener } from '../../src/extend/index.js'
import { hold } from './holding.js'

/** As a share of the radius. A thumb that only rests on the stick moves nothing. */
const DEAD_ZONE = 0.18

/** The sine of 22.5°. A direction is held within 67.5° of it, which makes eight equal sectors. */
const SECTOR = 0.3827

/** Moves a floating stick for its finger, and gives where that finger then is from its centre. */
function float(world: World, entity: Entity, { type, x, y }: PointerReport): Point {
  const place = world.get(entity, Transform)
  const floating = world.get(entity, FloatingStick)
  if (type === 'move') {
    const [dx, dy] = [x - place.x, y - place.y]
    const share = Math.min(world.get(entity, Stick).radius / (hypot(dx, dy) || 1), 1)
    Object.assign(place, { x: x - dx * share, y: y - dy * share })
    return { x: dx * share, y: dy * share }
  }
  if (type === 'down') Object.assign(floating, { restX: place.x, restY: place.y })
  Object.assign(place, type === 'down' ? { x, y } : { x: floating.restX, y: floating.restY })
  world.teleport(entity)
  return { x: 0, y: 0 }
}

function coverScreen(world: World, entity: Entity): void {
  const { x, y, width, height } = world.screen
  const centre = toLocal(world, entity, { x: x + width / 2, y: y + height / 2 })
  // A stick that is scaled to nothing has no such point.
  if (Number.isNaN(centre.x + centre.y)) return
  Object.assign(world.get(entity, HitArea), {
    radius: 0,
    width,
    height,
    offsetX: centre.x,
    offsetY: centre.y,
  })
}

export function onPointer(world: World, entity: Entity, report: PointerReport): void {
  const { type, pointer } = report
  if (!world.has(entity, Stick)) return
  const own = world.get(entity, Stick)
  if (type === 'down' && own.pointer < 0) own.pointer = pointer
  if (type === 'wheel' || pointer !== own.pointer) return
  if (type === 'up' || type === 'cancel') own.pointer = -1
  const local = world.has(entity, FloatingStick) ? float(world, entity, report) : report.local
  const distance = hypot(local.x, local.y)
  const push = own.pointer < 0 ? 0 : Math.min(distance / own.radius, 1)
  const strength = Math.max(push - DEAD_ZONE, 0) / (1 - DEAD_ZONE)
  const [x, y] = [local.x, local.y].map((part) => {
    const share = distance ? part / distance : 0
    return Math.abs(share) < SECTOR ? 0 : own.digital ? Math.sign(share * strength) : share * strength
  })
  const reach = own.digital ? 1 / (hypot(x, y) || 1) : push / (distance || 1)
  own.x = (own.digital ? x : local.x) * reach + 0
  own.y = (own.digital ? y : local.y) * reach + 0
  hold(world, entity, { [own.left]: -x, [own.right]: x, [own.up]: -y, [own.down]: y })
}

export const sticks = /* @__PURE__ */ system('sticks', (world) => {
  const theme = world.shared(Theme)
  world.each([Stick], ({ x, y, radius, digital, pointer, themed }, entity) => {
    claimListener(world, entity, Stick, onPointer)
    if (world.has(entity, FloatingStick)) coverScreen(world, entity)
    if (themed && world.has(entity, Circle)) {
      Object.assign(world.get(entity, Circle), {
        color: theme.surface,
        alpha: 0.55,
        outlineColor: theme.onAccent,
      })
    }
    checkPositive('Stick.radius', radius)
    const [knob] = world.children(entity)
    if (!knob) return
    const reach = radius * (digital ? 0.55 : 1)
    Object.assign(world.get(knob, Transform), { x: x * reach, y: y * reach })
    if (themed && world.has(knob, Circle)) {
      Object.assign(world.get(knob, Circle), { color: theme.accent, alpha: pointer < 0 ? 0.7 : 1 })
    }
  })
})
