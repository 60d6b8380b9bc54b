import { component, Layer, mixColors, Parallax, Sprite, SpriteRepeat, system, Transform } from 'kata2d'
import type { World } from 'kata2d'
import { haze, hills, mist, moon, pillar, stars, town } from './art.js'
import { GROUND, METRE, WIDTH } from './rules.js'

export const skyArt = [haze, stars, moon, mist, hills, town, pillar]

/** The sky overhead and at the horizon: dusk, night, an aurora and a violet dawn, and then round again. */
const SKIES = [
  [0x2b2470, 0xff9470],
  [0x141a52, 0x5a49b8],
  [0x0a1f45, 0x1a9c92],
  [0x200d45, 0xb43c96],
]
const SKY_METRES = 250

const Horizon = component('Horizon')

/** Everything repeats sideways, so that it fills a screen of any shape. */
export function raiseSky(world: World): void {
  const far = Layer({ order: -1 })
  const at = (x: number, y: number) => [far, Transform({ x, y })]
  world.spawn(at(0, 0), Sprite({ sheet: stars }), Parallax({ rateY: 0.04 }), SpriteRepeat)
  world.spawn(at(240, 400), Sprite({ sheet: haze }), Parallax({ rateY: 0 }), Horizon)
  world.spawn(at(385, 95), Sprite({ sheet: moon, tint: 0xb4a8ee }), Parallax({ rateY: 0.05 }))
  world.spawn(at(240, 200), Sprite({ sheet: mist }), Parallax({ rateY: 0.3 }), SpriteRepeat)
  world.spawn(
    at(300, GROUND + 10),
    Sprite({ sheet: hills }),
    Parallax({ rateY: 0.45 }),
    SpriteRepeat({ repeatY: false }),
  )
  world.spawn(at(300, GROUND + 60), Sprite({ sheet: town }), SpriteRepeat({ repeatY: false }))
  paintSky.run(world)
}

/** On a wide screen these mark the edges, and Wick goes behind one to come out from the other. */
export function raisePillars(world: World): void {
  for (const x of [-36, WIDTH + 36]) {
    world.spawn(Transform({ x, z: 10 }), Sprite({ sheet: pillar }), SpriteRepeat({ repeatX: false }))
  }
}

export const paintSky = system('paint-sky', (world) => {
  const stage = Math.max(0, 400 - world.camera.y) / METRE / SKY_METRES
  const [from, to] = [0, 1].map((ahead) => SKIES[(Math.floor(stage) + ahead) % SKIES.length])
  world.stage.background = mixColors(from[0], to[0], stage % 1)
  world.each([Transform, Sprite, Horizon], (transform, sprite) => {
    // A little larger than the screen, which shakes.
    transform.scaleX = (world.screen.width + 20) / 4
    transform.scaleY = (world.screen.height + 20) / 256
    sprite.tint = mixColors(from[1], to[1], stage % 1)
  })
})
