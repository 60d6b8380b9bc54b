// prettier-ignore
import {
  burst, button, Circle, cos, Emitter, game, HitArea, OnClick, particles,
  particleStyle, scene, sin, system, Transform,
} from 'kata2d'

const UP = -Math.PI / 2

const sparks = particleStyle({
  speed: [90, 510],
  lifeTicks: [18, 40],
  gravity: 225,
  dragPerTick: 0.09,
  size: [3, 6],
  stretch: 3,
  faceMotion: true,
  sizeOverLife: [1.4, 1, 0.3],
  blend: 'add',
})
const fire = particleStyle({
  speed: [9, 60],
  lifeTicks: [14, 30],
  gravity: -108,
  size: [10, 26],
  sizeOverLife: [1, 0.7, 0],
  colorOverLife: [0xffa038, 0xff5018, 0xb01860],
  alphaOverLife: [0.25, 0.3, 0],
  blend: 'add',
})
const confetti = particleStyle({
  shape: 'square',
  angle: [UP - 0.45, UP + 0.45],
  speed: [480, 1560],
  lifeTicks: [50, 80],
  gravity: 495,
  dragPerTick: 0.09,
  size: [6, 9],
  stretch: 1.8,
  spin: [-12, 12],
  colors: [0xff5c7a, 0xffd23f, 0x3ddc97, 0x4cc3ff],
})
const snow = particleStyle({
  angle: [1.3, 1.6],
  speed: [45, 90],
  lifeTicks: 300,
  size: [2, 5],
  alphaOverLife: [0, 0.6, 0.5, 0.4, 0],
})

const orbit = system('orbit', (world) => {
  world.each([Transform, Circle], (transform) => {
    transform.x = 240 + cos(world.tick / 14) * 160
    transform.y = 440 + sin(world.tick / 7) * 80
  })
})

const sky = scene('sky', {
  systems: [orbit],
  setup(world) {
    const firework = (x: number, y: number) => {
      const tint = [0xffc860, 0x70c8ff, 0xff80c0][world.tick % 3]
      world.spawn(burst({ style: sparks, x, y, count: 160, tint }))
    }
    world.spawn(
      Transform({ x: 240, y: 400 }),
      HitArea({ width: 2000, height: 2000 }),
      OnClick({ run: (_, __, { x, y }) => firework(x, y) }),
    )
    world.spawn(
      Transform({ x: 200, y: -140, z: -1 }),
      Emitter({ style: snow, perTick: 2, width: 1600, warmUpTicks: 300 }),
    )
    world.spawn(
      Transform({ x: 400, y: 440 }),
      Circle({ radius: 9, color: 0xfff4d0 }),
      Emitter({ style: fire, perTick: 12 }),
    )
    const party = burst({ style: confetti, x: 240, y: 690, count: 140 })
    world.spawn(
      button({
        text: 'Confetti',
        x: 240,
        y: 710,
        onClick: () => world.spawn(party),
      }),
    )
    firework(240, 200)
  },
})

export default game({
  start: sky,
  width: 480,
  height: 800,
  scaling: 'expand',
  background: 0x10142a,
  use: [particles],
})
