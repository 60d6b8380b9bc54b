// What the outlines of arcade physics and of rigid bodies share.
import { component, feature, Layer, system, type Feature, type Point, type World } from '../../core.js'
import { rawWorld, type Brush, type RawWorld } from '../../src/extend/index.js'

export const OUTLINE_COLORS = {
  solid: 0x00e5ff,
  oneWay: 0xffd400,
  trigger: 0xff00ff,
  body: 0x3cff3c,
  kinematic: 0xff8a00,
}

/** It is the same on the screen at any zoom. */
export const thicknessIn = ({ camera }: World) => 1.5 / camera.zoom

export const closed = (points: readonly Point[]) => [...points, points[0]]

export function stroke(brush: Brush, points: readonly Point[], thickness: number): void {
  points.slice(1).forEach(({ x, y }, at) => brush.line(points[at].x, points[at].y, x, y, thickness))
}

interface OverlayOptions {
  readonly uses?: readonly Feature[]
  /** The names of its system, and of the component on the one entity that draws it. */
  readonly systemName: string
  readonly componentName: string
  readonly paint: (brush: Brush, world: RawWorld) => void
}

/** A feature that paints above the tiles and sprites of every scene, in each tick. */
export function overlay(
  name: string,
  { uses = [], systemName, componentName, paint }: OverlayOptions,
): Feature {
  const Overlay = component(componentName)
  const show = system(systemName, (world) => {
    const { table } = rawWorld(world)
    const entity = world.find([Overlay])[0] ?? world.spawn(Overlay, Layer({ order: 1_000_000 }))
    table.store(Overlay).touch(table.rowOf(entity), 1)
  })
  return feature(name, {
    uses,
    definitions: [Overlay],
    prefix: '@',
    order: Infinity,
    beforeRender: [show],
    draws: [{ components: [Overlay], paintRows: (brush, world) => () => paint(brush, world) }],
  })
}
