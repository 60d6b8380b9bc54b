// The sky and the landscape of an hour.
import {
  Box,
  children,
  Circle,
  component,
  Emitter,
  Layer,
  Mesh,
  mixColors,
  Parallax,
  ScreenFixed,
  sin,
  Sprite,
  SpriteRepeat,
  system,
  Transform,
} from 'kata2d'
import type { Part, Sheet, World } from 'kata2d'
import * as art from './art.js'
import { motes } from './effects.js'
import { Frame, InSky, Skyline } from './framing.js'
import type { Hour } from './levels.js'
import { Z } from './state.js'

export const Cloud = component('Cloud', { start: 0, speed: 0 })
export const Twinkle = component('Twinkle', { alpha: 1 })

/** Further than any screen shows. */
const FAR = 6000
const CLOUD_SPAN = 2400

/** The same scatter every time, from 0 up to 1. */
const scatter = (index: number, step: number) => (index * step + 0.17) % 1

/** Bands of colour, each `[y, color, alpha]`. */
function gradient(halfWidth: number, ...stops: [number, number, number?][]): Part {
  return Mesh({
    vertices: stops.flatMap(([y, color, alpha = 1]) =>
      [-halfWidth, halfWidth].map((x) => ({ x, y, color, alpha })),
    ),
    triangles: stops.slice(1).flatMap((_, band) => [0, 1, 2, 1, 3, 2].map((corner) => band * 2 + corner)),
  })
}

function paintSky(world: World, { sky, sun, dark }: Hour): void {
  const inSky = (...parts: Part[]) => world.spawn(ScreenFixed, Layer({ order: -1 }), ...parts)
  inSky(
    InSky({ across: 0.5, fills: true }),
    gradient(0.6, [-1.1, sky[0]], [-1, sky[0]], [-0.58, sky[1]], [-0.22, sky[2]], [0.2, sky[2]]),
  )
  for (let index = 0; index < dark * 46; index++) {
    const [up, size] = [1 - scatter(index, 0.5698) * dark * 0.6, 0.25 + scatter(index, 0.37) * 0.4]
    inSky(
      InSky({ across: scatter(index * index, 0.7549), up }),
      Transform({ scaleX: size, scaleY: size }),
      Sprite({ sheet: art.things, frame: 'twinkle' }),
      Twinkle({ alpha: 0.4 + dark * 0.5 }),
    )
  }
  const { across, up, radius, color } = sun
  const craters =
    dark < 1
      ? []
      : [
          [-9, -8, 7],
          [10, 4, 5],
          [-3, 14, 4],
        ]
  inSky(
    InSky({ across, up }),
    children(
      [
        Transform({ scaleX: radius / 5, scaleY: radius / 5 }),
        Sprite({ sheet: art.things, frame: 'glow', tint: color, alpha: 0.75 - dark * 0.3 }),
      ],
      Circle({ radius: radius * 1.35, color, alpha: 0.2 }),
      Circle({ radius, color }),
      ...craters.map(([x, y, size]) => [Transform({ x, y }), Circle({ radius: size, color: 0xc9d2f2 })]),
    ),
  )
}

/** Call it once the world has its `Frame`. */
export function paintLand(world: World, hour: Hour): void {
  const { width, ground } = world.local(Frame)
  const x = width / 2
  const strip = (sheet: Sheet, tint: number, y: number, z: number, rateX: number, ...parts: Part[]) =>
    world.spawn(
      Transform({ x, y: ground + y, z }),
      Sprite({ sheet, tint, anchorY: 1 }),
      SpriteRepeat({ repeatY: false }),
      Parallax({ rateX, originX: x }),
      ...parts,
    )
  const haze = (height: number, alpha: number, z: number) =>
    world.spawn(
      Transform({ x, y: ground, z }),
      gradient(FAR, [-height, hour.sky[2], 0], [20, hour.sky[2], alpha]),
    )
  const block = (color: number, top: number, z: number) =>
    world.spawn(Transform({ x, y: ground + top + FAR / 2, z }), Box({ width: FAR * 2, height: FAR, color }))

  paintSky(world, hour)
  for (let index = 0; index < 16; index++) {
    const size = 0.5 + scatter(index, 0.43) * 0.4 + index * 0.035
    world.spawn(
      Transform({ y: ground - 300 - index * 68, z: index % 3 ? -91 : -89, scaleX: size, scaleY: size }),
      Sprite({ sheet: art.clouds, frame: index % 3, tint: hour.clouds, alpha: 0.8 }),
      Cloud({ start: scatter(index, 0.382) * CLOUD_SPAN, speed: 0.1 + size * 0.15 }),
    )
  }
  strip(art.mountains, hour.mountains, 10, -90, 0.25, Skyline({ share: 0.64, height: 640 }))
  haze(330, 0.85, -85)
  const town = [Skyline({ share: 0.52, height: 360 }), Transform({ x: x + 240 })]
  strip(art.village, hour.village, 10, -80, 0.45, town)
  strip(art.windows, 0xffe08a, 10, -79, 0.45, town, Sprite({ alpha: hour.dark }))
  haze(150, 0.45, -75)
  strip(art.woods, hour.woods, 14, -70, 0.7)
  strip(art.soil, hour.soil, 304, Z.ground, 1)
  block(mixColors(hour.soil, 0, 1 / 3), 300, Z.ground)
  strip(art.turf, hour.turf, 41, Z.ground, 1)
  // Only an upright screen reaches down to these.
  for (const [row, tint] of [mixColors(hour.ferns, hour.turf, 0.22), hour.ferns].entries()) {
    const [bottom, z, size] = [500 + row * 170, Z.ground + 1 + row, 1.1 + row * 0.4]
    strip(art.ferns, tint, bottom, z, 1.15 + row * 0.2, Transform({ scaleX: size, scaleY: size }))
    block(mixColors(tint, 0, 43 / 255), bottom - 8, z)
  }
  world.spawn(
    Transform({ x, y: ground - 100, z: Z.effects }),
    Emitter({
      style: motes,
      width: 1400,
      height: 800,
      perTick: 0.25,
      warmUpTicks: 150,
      tint: hour.dark > 0.5 ? 0xffe680 : 0xffffff,
    }),
  )
}

export const moveSky = system('move-sky', (world) => {
  const tick = world.screen.reducedMotion ? 0 : world.tick
  const left = (world.local(Frame).width - CLOUD_SPAN) / 2
  world.each([Cloud, Transform], ({ start, speed }, transform, cloud) => {
    const x = left + ((start + tick * speed) % CLOUD_SPAN)
    if (Math.abs(x - transform.x) > 10) world.teleport(cloud)
    transform.x = x
  })
  world.each([Twinkle, Sprite], ({ alpha }, sprite, star) => {
    sprite.alpha = alpha * (0.7 + 0.3 * sin(tick / 9 + star * 2.4))
  })
})
