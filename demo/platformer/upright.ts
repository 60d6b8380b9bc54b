// An upright phone shows the game at half its usual size, with room to spare above and below, so there it comes closer.
import { component, system, Transform } from 'kata2d'
import type { Part, Point, World } from 'kata2d'
import { ZOOM } from './art.js'

const CLOSER = 1.5
const STILL = { x: 0, y: 0 }

const Enlarged = component('Enlarged', STILL)

export const isUpright = ({ screen }: World) => screen.height > screen.width * 1.2

export const zoomOf = (world: World) => (isUpright(world) ? ZOOM * CLOSER : ZOOM)

const poseOf = (world: World, { x, y }: Point) =>
  isUpright(world) ? { x, y, scaleX: CLOSER, scaleY: CLOSER } : { ...STILL, scaleX: 1, scaleY: 1 }

/** A part of the interface that grows from its anchor on an upright screen, and there moves by `shift` to make room. */
export const enlarged =
  (shift: Point = STILL): Part =>
  (world) => [Enlarged(shift), Transform(poseOf(world, shift))]

/** Follows the phone as it is turned. */
export const fitScreen = system('fit-screen', (world) => {
  world.camera.zoom = zoomOf(world)
  world.each([Transform, Enlarged], (transform, shift) => Object.assign(transform, poseOf(world, shift)))
})
