// Fits a level to any screen. It runs before each render, so it also holds for a level that is paused or rewound.
import { clamp, component, feature, lerp, system, Transform } from 'kata2d'
import type { World } from 'kata2d'

/** Local. What the camera must show, in the world, and how far it has closed in on `focusX`, from 0 to 1. */
export const Frame = component('Frame', { width: 0, top: 0, ground: 0, focusX: 0, closeness: 0 })

/** Fixed to the screen, at a place that is in shares of the sky. With `fills`, it is stretched over all of it. */
export const InSky = component('InSky', { across: 0, up: 0, fills: false })

/** Scaled to reach this share of the way up the sky, from its own height. */
export const Skyline = component('Skyline', { share: 0, height: 1 })

/** The time bar needs this much of the ground. */
const LEAST_GROUND = 86
const CLOSE_ZOOM = 0.9
const LARGEST_SKYLINE = 1.25

/** How high the sky is, on the screen. An upright screen gives the ground a third. */
export function skyHeight({ screen }: World): number {
  const spare = (screen.height - screen.width * 0.62) * 0.44
  return screen.height - Math.max(LEAST_GROUND + screen.insetBottom, spare)
}

const frameLevel = system('frame-level', (world) => {
  const { width, top, ground, focusX, closeness } = world.local(Frame)
  if (!width) return
  const { screen, camera } = world
  const sky = skyHeight(world)
  const across = screen.width - Math.max(screen.insetLeft, screen.insetRight) * 2
  const tallest = (sky - screen.insetTop - 12) / (ground - top)
  const whole = Math.min(across / width, tallest)
  camera.zoom = lerp(whole, clamp(CLOSE_ZOOM, whole, tallest), closeness)
  const half = Math.min(across / camera.zoom, width) / 2
  camera.x = clamp(focusX, half, width - half)
  camera.y = ground - (sky - screen.height / 2) / camera.zoom

  world.each([InSky, Transform], (place, transform) => {
    transform.x = screen.x + place.across * screen.width
    transform.y = screen.y + (1 - place.up) * sky
    if (place.fills) Object.assign(transform, { scaleX: screen.width, scaleY: sky })
  })
  world.each([Skyline, Transform], ({ share, height }, transform) => {
    transform.scaleX = transform.scaleY = Math.min((share * sky) / whole / height, LARGEST_SKYLINE)
  })
})

export const framing = feature('framing', { before: ['camera'], beforeRender: [frameLevel] })
