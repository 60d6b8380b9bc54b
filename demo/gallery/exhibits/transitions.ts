// prettier-ignore
import {
  button, crossFade, cube, fade, flip, game, grid, scene, slide, Text,
  Transform, transition, transitions, widgets, type Scene, type World,
} from 'kata2d'

// Your own is a pure function from progress to faces.
const blinds = transition('blinds', {
  durationMs: 600,
  faces: (progress) => [
    { shows: 'from' },
    ...[0, 1, 2, 3, 4, 5, 6, 7].map((slat) => ({
      shows: 'to' as const,
      part: { x: 0, y: slat / 8, width: 1, height: progress / 8 },
    })),
  ],
})

const WAYS = {
  Fade: fade(),
  'Cross-fade': crossFade(),
  Slide: slide({ direction: 'left' }),
  Flip: flip(),
  Cube: cube(),
  Blinds: blinds,
}

function page(world: World, title: string, next: Scene, color: number) {
  world.spawn(
    Transform({ x: 240, y: 220 }),
    Text({ text: title, font: 'bold 84px sans-serif' }),
  )
  const buttons = Object.entries(WAYS).map(([text, way]) =>
    button({
      text,
      color,
      width: 196,
      height: 76,
      onClick: () => world.go(next, { transition: way }),
    }),
  )
  world.spawn(grid({ x: 240, y: 500, columns: 2 }, ...buttons))
}

const dusk: Scene = scene('dusk', {
  background: 0x3b3fb8,
  setup: (world) => page(world, 'Dusk', dawn, 0x22246e),
})
const dawn: Scene = scene('dawn', {
  background: 0xe0603a,
  setup: (world) => page(world, 'Dawn', dusk, 0x8c2f17),
})

export default game({
  start: dusk,
  width: 480,
  height: 800,
  scaling: 'expand',
  background: 0x151926,
  use: [transitions, widgets],
})
