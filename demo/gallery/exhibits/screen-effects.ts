// prettier-ignore
import {
  Box, button, Circle, flash, game, grid, scene, screenEffect, screenEffects,
  ScreenEffect, ScreenFixed, shader, system, Text, Transform, widgets,
  type Part,
} from 'kata2d'

const Waves = shader('Waves', {
  uniforms: { reach: 0, water: 0xffffff },
  colors: ['water'],
  fragment: `
    vec4 effect(vec2 point) {
      vec2 sway = sin(point.yx / 22. + seconds * 3.) * reach;
      return pixel(point + sway) * vec4(water, 1);
    }`,
})

const LOOKS: Record<string, Part> = {
  Glow: screenEffect({ glow: 1.4, glowRadius: 36 }),
  Sepia: screenEffect({ saturation: 0, tint: 0xffd9a0, brightness: 1.3 }),
  Embers: screenEffect({ hue: 2.4, contrast: 1.15, vignette: 0.9 }),
  Waves: screenEffect({ shader: Waves({ reach: 6, water: 0x90e0ff }) }),
  Plain: screenEffect(),
}

const turn = system('turn', (world) => {
  world.each([Transform, Box], (transform, box) => {
    if (box.outline === 5) transform.rotation += 1.6 / box.width
  })
})

const sign = scene('sign', {
  systems: [turn],
  setup(world) {
    const middle = { x: 240, y: 260 }
    world.spawn(Transform(middle), Circle({ radius: 205, color: 0x2a2460 }))
    for (const [ring, color] of [0xffd23f, 0xff5c9a, 0x4cc3ff].entries()) {
      const size = 150 + ring * 62
      world.spawn(
        Transform({ ...middle, rotation: ring / 2 }),
        Box({
          width: size,
          height: size,
          radius: 28,
          alpha: 0,
          outline: 5,
          outlineColor: color,
        }),
      )
    }
    world.spawn(
      Transform(middle),
      Text({ text: 'OPEN', font: 'bold 40px sans-serif' }),
    )

    world.spawn(LOOKS.Glow)
    const size = { width: 136, height: 72 }
    const buttons = Object.entries(LOOKS).map(([text, part]) =>
      button({
        text,
        ...size,
        onClick: () => {
          for (const old of world.find([ScreenEffect])) world.despawn(old)
          world.spawn(part)
        },
      }),
    )
    buttons.push(
      button({ text: 'Flash', ...size, onClick: () => world.spawn(flash()) }),
    )
    // What is fixed to the screen is drawn after the effect, and stays as it is.
    world.spawn(grid({ x: 240, y: 630, columns: 3 }, ...buttons), ScreenFixed)
  },
})

export default game({
  start: sign,
  width: 480,
  height: 800,
  scaling: 'expand',
  background: 0x151430,
  use: [screenEffects, widgets],
})
