// Fits a level to any screen. It runs before each render, so it also holds for a level that is paused or rewound.
// A level is too wide for an upright phone, so there the camera stays close on the towers, and a view below shows it all.
import {
  Box,
  clamp,
  component,
  feature,
  lerp,
  NO_ENTITY,
  Parent,
  ScreenFixed,
  system,
  toScreen,
  Transform,
  View,
  Visibility,
} from 'kata2d'
import type { Point, World } from 'kata2d'
import { NIGHT } from './art.js'

/** Local. What the camera must show, in the world, and how far it has closed in on `focusX`, from 0 to 1. */
export const Frame = component('Frame', {
  width: 0,
  top: 0,
  ground: 0,
  focusX: 0,
  closeness: 0,
  /** Where the towers begin and end. */
  left: 0,
  right: 0,
  /** The view of the whole level, and the panel that it is on. */
  overview: NO_ENTITY,
  panel: NO_ENTITY,
})

/** Fixed to the screen, at a place that is in shares of the sky. With `fills`, it is stretched over all of it. */
export const InSky = component('InSky', { across: 0, up: 0, fills: false })

/** Scaled to reach this share of the way up the sky, from its own height. */
export const Skyline = component('Skyline', { share: 0, height: 1 })

/** The time bar needs this much of the ground. */
const LEAST_GROUND = 86
const CLOSE_ZOOM = 0.9
const CLOSEST_ZOOM = 1.25
const LARGEST_SKYLINE = 1.25
/** The overview's height, and the ground that shows above it and within it. */
const [OVERVIEW, GROUND_ABOVE, GROUND_WITHIN] = [250, 44, 20]
const [MARGIN, BORDER] = [12, 6]
/** On an upright screen, the towers keep below the top of the HUD. */
const HUD_HEIGHT = 76

export const OVERVIEW_PLACE = [
  ScreenFixed({ anchor: 'bottom' }),
  Transform({ y: -LEAST_GROUND - OVERVIEW / 2 }),
]

export function addOverview(world: World, background: number): void {
  const panel = world.spawn(
    OVERVIEW_PLACE,
    Box({ height: OVERVIEW + BORDER * 2, radius: 12, color: NIGHT }),
    Visibility,
  )
  const overview = world.spawn(Parent({ entity: panel }), Transform, View({ height: OVERVIEW, background }))
  Object.assign(world.local(Frame), { overview, panel })
}

export function hasOverview(world: World): boolean {
  return world.local(Frame).overview !== NO_ENTITY && world.screen.height >= world.screen.width * 1.6
}

/** Where on the screen a point of the level is, in the picture that shows the sling. */
export function toSlingPicture(world: World, point: Point): Point {
  if (!hasOverview(world)) return toScreen(world, point)
  const { screen } = world
  const { x, y, zoom } = world.get(world.local(Frame).overview, View)
  const middle = screen.height - screen.insetBottom - LEAST_GROUND - OVERVIEW / 2
  return {
    x: screen.x + screen.width / 2 + (point.x - x) * zoom,
    y: screen.y + middle + (point.y - y) * zoom,
  }
}

/** How high the sky is, on the screen. An upright screen gives the ground a third. */
function skyHeight(world: World): number {
  const { width, height, insetBottom } = world.screen
  const least = LEAST_GROUND + insetBottom
  if (hasOverview(world)) return height - least - OVERVIEW - GROUND_ABOVE
  return height - Math.max(least, (height - width * 0.62) * 0.44)
}

/** Each of these two aims the camera, and gives the zoom that it has at rest. */
function frameWhole(world: World, across: number, sky: number): number {
  const { width, top, ground, focusX, closeness } = world.local(Frame)
  const { screen, camera } = world
  const tallest = (sky - screen.insetTop - MARGIN) / (ground - top)
  const whole = Math.min(across / width, tallest)
  camera.zoom = lerp(whole, clamp(CLOSE_ZOOM, whole, tallest), closeness)
  const half = Math.min(across / camera.zoom, width) / 2
  camera.x = clamp(focusX, half, width - half)
  return whole
}

function frameTowers(world: World, across: number, sky: number): number {
  const { width, top, ground, left, right, overview, panel } = world.local(Frame)
  const { screen, camera } = world
  const tallest = (sky - screen.insetTop - HUD_HEIGHT) / (ground - top)
  camera.zoom = Math.min(across / (right - left), tallest, CLOSEST_ZOOM)
  camera.x = (left + right) / 2
  const inner = (world.get(panel, Box).width = across - MARGIN * 2) - BORDER * 2
  const zoom = inner / width
  const y = ground - (OVERVIEW / 2 - GROUND_WITHIN) / zoom
  Object.assign(world.get(overview, View), { width: inner, zoom, x: width / 2, y })
  return camera.zoom
}

const frameLevel = system('frame-level', (world) => {
  const { width, ground, panel } = world.local(Frame)
  if (!width) return
  const { screen, camera } = world
  const sky = skyHeight(world)
  const across = screen.width - Math.max(screen.insetLeft, screen.insetRight) * 2
  if (panel) world.get(panel, Visibility).visible = hasOverview(world)
  const restZoom = (hasOverview(world) ? frameTowers : frameWhole)(world, across, sky)
  camera.y = ground - (sky - screen.height / 2) / camera.zoom

  world.each([InSky, Transform], (place, transform) => {
    transform.x = screen.x + place.across * screen.width
    transform.y = screen.y + (1 - place.up) * sky
    if (place.fills) Object.assign(transform, { scaleX: screen.width, scaleY: sky })
  })
  world.each([Skyline, Transform], ({ share, height }, transform) => {
    transform.scaleX = transform.scaleY = Math.min((share * sky) / restZoom / height, LARGEST_SKYLINE)
  })
})

export const framing = feature('framing', { before: ['camera'], beforeRender: [frameLevel] })
