// Lights as they are in one display frame.
import { clamp, lerp, type Point, type Rect } from '../../../core.js'
import { poseOf, unapply, type Matrix, type Quads } from '../../../src/extend/index.js'
import type { LightState, LitStage } from '../stage.js'
import type { ShadowMap } from './shadow-map.js'

/** Of those that reach the screen. Later ones are left out. */
export const MAX_LAMPS = 1024

/** The most that a slope which faces a light is brighter than flat ground. */
export const MAX_RELIEF = 3

/** A light between two ticks, in the world's space. */
export interface Lamp extends Point {
  readonly entity: number
  readonly radius: number
  readonly height: number
  readonly softness: number
  readonly red: number
  readonly green: number
  readonly blue: number
  /** The way that a cone points, and the cosines of the angles at which it begins and at which it is full. */
  readonly wayX: number
  readonly wayY: number
  readonly outer: number
  readonly inner: number
  readonly shadows: boolean
  /** Nothing, if no occluder is in range. */
  shadowMap: ShadowMap | undefined
}

/** One channel of a colour between two ticks, from 0 to 1. */
export function channelOf(from: number, to: number, shift: number, blend: number): number {
  return lerp((from >> shift) & 255, (to >> shift) & 255, blend) / 255
}

/** The lights that reach an area. The two matrices lead to its pixels, from the world and from the screen. */
export function lampsOf(
  { lights }: LitStage,
  quads: Quads,
  blend: number,
  view: Matrix,
  screen: Matrix,
  area: Rect,
): Lamp[] {
  const lamps: Lamp[] = []
  const zoom = Math.hypot(view.a, view.b)
  for (let index = 0; index < lights.length && lamps.length < MAX_LAMPS; index++) {
    const [from, to] = lights[index]
    let lamp = lampOf(from, to, poseOf(quads, to.row, blend), blend)
    if (to.fixed) lamp = movedToWorld(lamp, screen, view)
    const x = view.a * lamp.x + view.c * lamp.y + view.x
    const y = view.b * lamp.x + view.d * lamp.y + view.y
    const [gapX, gapY] = [
      x - clamp(x, area.x, area.x + area.width),
      y - clamp(y, area.y, area.y + area.height),
    ]
    const reaches = Math.sqrt(gapX * gapX + gapY * gapY) < lamp.radius * zoom
    const brightness = lamp.red + lamp.green + lamp.blue
    if (reaches && brightness > 0 && Number.isFinite(brightness + lamp.radius)) lamps.push(lamp)
  }
  return lamps
}

function lampOf(from: LightState, to: LightState, { a, b, c, d, x, y }: Matrix, blend: number): Lamp {
  const offsetX = lerp(from.offsetX, to.offsetX, blend)
  const offsetY = lerp(from.offsetY, to.offsetY, blend)
  const intensity = lerp(from.intensity, to.intensity, blend)
  const half = Math.max(lerp(from.spread, to.spread, blend) / 2, 0)
  const isCone = half < Math.PI - 1e-6
  // The soft edge narrows as the cone closes into a circle, so that it gets there without a jump.
  const fade = clamp(lerp(from.feather, to.feather, blend), 0, 1) * Math.min(half, Math.PI - half)
  const length = Math.sqrt(a * a + b * b)
  return {
    entity: to.entity,
    x: x + a * offsetX + c * offsetY,
    y: y + b * offsetX + d * offsetY,
    radius: lerp(from.radius, to.radius, blend),
    height: clamp(lerp(from.height, to.height, blend), 0.01, 1e9),
    softness: clamp(lerp(from.softness, to.softness, blend), 0, 1e9),
    red: channelOf(from.color, to.color, 16, blend) * intensity,
    green: channelOf(from.color, to.color, 8, blend) * intensity,
    blue: channelOf(from.color, to.color, 0, blend) * intensity,
    wayX: length ? a / length : 1,
    wayY: length ? b / length : 0,
    outer: isCone ? Math.cos(half) : -3,
    inner: isCone ? Math.cos(half - fade) + 1e-4 : -2,
    shadows: to.shadows,
    shadowMap: undefined,
  }
}

/** For a light that is fixed to the screen. */
function movedToWorld(lamp: Lamp, screen: Matrix, view: Matrix): Lamp {
  const inWorld = (x: number, y: number) =>
    unapply(view, { x: screen.a * x + screen.c * y + screen.x, y: screen.b * x + screen.d * y + screen.y })
  const { x, y } = inWorld(lamp.x, lamp.y)
  const ahead = inWorld(lamp.x + lamp.wayX, lamp.y + lamp.wayY)
  const scale = Math.hypot(ahead.x - x, ahead.y - y)
  return {
    ...lamp,
    x,
    y,
    radius: lamp.radius * scale,
    height: lamp.height * scale,
    softness: lamp.softness * scale,
    wayX: (ahead.x - x) / scale,
    wayY: (ahead.y - y) / scale,
  }
}
