// prettier-ignore
import {
  Accessible, arcPath, children, circlePath, component, FollowPath, game,
  linearGradient, OnClick, Path, pathFollowing, radialGradient, repeat, scene,
  sin, starPath, system, timeline, Transform, tween, tweens, wedgePath,
} from 'kata2d'

const UP = -Math.PI / 2
const ROUTE =
  'M70 300C40 150 200 90 290 130S450 270 360 290' +
  'S250 170 190 220S100 440 70 300Z'
const PINE = 'M0-96L18-56H9L28-22H15L36 14H-36L-15-22H-28L-9-56H-18Z'
const BOLT = 'M6-26L-15 4H-2L-6 26L15-5H2Z'

const Cooldown = component('Cooldown', { left: 0.7 })
const Route = component('Route')
const Twinkle = component('Twinkle')

const downward = (top: number, bottom: number, stops: number[]) =>
  linearGradient({ from: { x: 0, y: top }, to: { x: 0, y: bottom }, stops })

/** Closes a skyline, far enough out for any screen. */
const land = (skyline: string) => `M-900 1800V560${skyline}L1400 560V1800Z`

const animate = system('animate', (world) => {
  world.each([Path, Route], (path) => (path.dashOffset -= 0.5))
  world.each([Transform, Twinkle], (transform, _, star) => {
    transform.scaleX = transform.scaleY = 1 + sin(world.tick / 9 + star) / 3
  })
  world.each([Path, Cooldown], (path, cooldown) => {
    cooldown.left = Math.max(cooldown.left - 0.006, 0)
    const from = UP - cooldown.left * 2 * Math.PI
    path.d = wedgePath({ radius: 44, from, to: UP })
  })
})

const dusk = scene('dusk', {
  systems: [animate],
  setup(world) {
    const sky = [0x141448, 0x4a2a7a, 0xc8508a, 0xff9a6a, 0xffd9a0]
    world.spawn(
      Path({ d: 'M-900-900H1400V700H-900Z', fill: downward(0, 560, sky) }),
    )
    for (let i = 1; i < 28; i++) {
      const radius = 3 + (i % 4) * 1.5
      world.spawn(
        Transform({ x: (i * i * 67) % 480, y: ((i * 113) % 330) - 50 }),
        Path({ d: starPath({ points: 4, radius, innerRadius: radius / 4 }) }),
        Twinkle,
      )
    }
    const glow = [
      { color: 0xfff6d8, at: 0.26 },
      { color: 0xffe0a0, at: 0.265, alpha: 0.6 },
      { color: 0xffb080, at: 0.55, alpha: 0.18 },
      { color: 0xff9a6a, alpha: 0 },
    ]
    world.spawn(
      Transform({ x: 262, y: 462 }),
      Path({
        d: circlePath({ radius: 220 }),
        fill: radialGradient({ radius: 220, stops: glow }),
      }),
    )
    const ridges = [
      ['L-20 500l90-85 45 45 30-22 95 92 110-50 55-62 95 80', 0xa8508e],
      ['L0 560q80-70 170-15t170-5 160 10', 0x642f78],
      ['L0 590q120 60 250 20t250 10', 0x321c58],
    ] as const
    for (const [index, [skyline, color]] of ridges.entries()) {
      const top = 430 + index * 90
      const mist = [0xf08c88, 0x9a4484, 0x140f30][index]
      const fill = downward(top, top + 170, [color, mist])
      world.spawn(Path({ d: land(skyline), fill }))
    }
    for (const [i, x] of [18, 62, 104, 384, 428, 468].entries()) {
      const scale = 0.7 + Math.abs(x - 240) / 220 - (i % 2) * 0.3
      world.spawn(
        Transform({ x, y: 690, scaleX: scale, scaleY: scale }),
        Path({ d: PINE, fill: downward(-96, 14, [0x221650, 0x171136]) }),
      )
    }

    world.spawn(
      Path({
        d: ROUTE,
        stroke: 0xffffff,
        strokeAlpha: 0.55,
        strokeWidth: 3,
        cap: 'round',
        dashes: [8, 12],
      }),
      Route,
    )
    const plane = world.spawn(
      FollowPath({ d: ROUTE, turn: true, loop: true, progress: 0.25 }),
      Path({ d: 'M-14 0L-20 12L30 0Z', fill: 0xb8a8e0 }),
      children(Path({ d: 'M30 0L-26-20L-14 0ZM30 0L-12 6L-24 22Z' })),
    )
    const lap = { durationTicks: 240, relative: true }
    timeline(
      world,
      repeat(Infinity, tween(plane, FollowPath({ progress: 1 }), lap)),
    )

    world.spawn(
      Transform({ x: 240, y: 712 }),
      Path({
        d: circlePath({ radius: 46 }),
        fill: downward(-46, 46, [0xffc860, 0xf0507a]),
        stroke: 0xfff0d8,
        strokeWidth: 4,
      }),
      Accessible({ label: 'Dial' }),
      OnClick({ run: () => world.each([Cooldown], (each) => (each.left = 1)) }),
      children(
        Path({ d: BOLT, fill: 0xffffff, stroke: 0xffffff, join: 'round' }),
        [Path({ fill: 0x140f30, fillAlpha: 0.6 }), Cooldown],
        Path({
          d: arcPath({ radius: 58, from: UP - 2.4, to: UP + 2.4 }),
          stroke: downward(-58, 58, [0xffc860, 0xf0507a]),
          strokeWidth: 4,
          cap: 'round',
        }),
      ),
    )
  },
})

export default game({
  start: dusk,
  width: 480,
  height: 800,
  scaling: 'expand',
  background: 0x141448,
  use: [pathFollowing, tweens],
})
