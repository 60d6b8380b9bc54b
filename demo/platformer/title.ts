// What goes on behind the menu: the fox runs along a trail that has no end.
import {
  AnimationFrames,
  Box,
  CameraTarget,
  children,
  component,
  Parallax,
  SpriteRepeat,
  ScreenFixed,
  Sprite,
  system,
  Transform,
  Visibility,
} from 'kata2d'
import type { World } from 'kata2d'
import { backdrop, fox, logo, ZOOM } from './art.js'
import { caption } from './interface.js'
import { isUpright } from './upright.js'

export const titleAssets = [...Object.values(backdrop), fox, logo]

const TurnHint = component('TurnHint', {}, { requires: [Visibility] })

export function spawnTitle(world: World): void {
  Object.assign(world.camera, { y: 200, zoom: ZOOM })
  const rates = { sky: 0, clouds: 0.1, far: 0.2, near: 0.45, trail: 1 }
  for (const [name, sheet] of Object.entries(backdrop)) {
    const rateX = rates[name as keyof typeof rates]
    world.spawn(
      Transform({ y: name === 'trail' ? 272 : 176 }),
      Sprite({ sheet }),
      Parallax({ rateX }),
      SpriteRepeat({ repeatY: false }),
    )
  }
  world.spawn(
    Transform({ y: 272 }),
    Sprite({ sheet: fox, anchorY: 23 / 24 }),
    AnimationFrames({ clip: 'run' }),
    CameraTarget({ offsetX: 130, moves: 'x' }),
    // Bare earth, for a screen that is tall enough to show it.
    children([Transform({ y: 1054 }), Box({ width: 4000, height: 2000, color: 0x4d2c36 })]),
  )
  world.spawn(ScreenFixed, Transform({ x: 400, y: 84 }), Sprite({ sheet: logo }))
  world.spawn(
    ScreenFixed,
    Transform({ x: 400, y: 426 }),
    caption('Arrows to run and Space to jump, or use a gamepad or your thumbs', 20),
  )
  world.spawn(ScreenFixed, Transform({ x: 400, y: 620 }), caption('Best played sideways', 50), TurnHint)
}

export const runTitle = system('run-title', (world) => {
  world.each([Transform, CameraTarget], (transform) => (transform.x += 3))
  world.each([Visibility, TurnHint], (hint) => (hint.visible = isUpright(world)))
})
