// prettier-ignore
import {
  Box, button, children, Circle, clamp, component, game, HitArea, OnClick, Path,
  scene, sin, system, Transform, Visibility, widgets, type Entity, type World,
} from 'kata2d'
// prettier-ignore
import {
  OnBone, playAnimation, queueAnimation, Skeleton, skeleton, skeletons, type SkeletonEvent,
} from 'kata2d/spine'

const data = skeleton(new URL('../art/fox.json', import.meta.url).href, {
  atlas: new URL('../art/fox.atlas', import.meta.url).href,
  image: new URL('../art/fox.png', import.meta.url).href,
})

const GROUND = 600
const SKINS = ['red', 'arctic', 'dusk']
const Walker = component('Walker', { goal: 270 })
const Dust = component('Dust', { drift: 0 })

/** Plays once over the lower tracks, and then mixes out. */
function gesture(world: World, fox: Entity, name: string, track: number) {
  const mixTicks = name === 'blink' ? 0 : 6
  playAnimation(world, fox, name, { track, mixTicks })
  queueAnimation(world, fox, null, { track, mixTicks })
}

function jump(world: World, fox: Entity) {
  playAnimation(world, fox, 'jump', { mixTicks: 3 })
  queueAnimation(world, fox, 'idle', { loop: true, mixTicks: 3 })
}

/** The animations key when each foot comes down. */
function kickDust(world: World, fox: Entity, { name, int }: SkeletonEvent) {
  const { x, scaleX } = world.get(fox, Transform)
  for (const drift of name === 'land' ? [-4, -2, 2, 4] : [-scaleX])
    world.spawn(
      Transform({ x: x + (int + 20) * scaleX, y: GROUND - 4 }),
      [Circle({ radius: 9, color: 0xe8d0c0 }), Visibility({ alpha: 0.6 })],
      Dust({ drift }),
    )
}

const walk = system('walk', (world) => {
  world.each([Transform, Skeleton, Walker], (at, body, { goal }, fox) => {
    const step = clamp(goal - at.x, -6.6, 6.6)
    at.x += step
    if (step) at.scaleX = Math.sign(step)
    if (body.animation !== 'jump') body.animation = step ? 'walk' : 'idle'
    if (world.tick % 100 === 40) gesture(world, fox, 'blink', 2)
  })
  world.each([Transform, Visibility, Dust], (at, look, { drift }, dust) => {
    at.x += drift
    at.y -= 1
    at.scaleX = at.scaleY += 0.06
    if ((look.alpha -= 0.04) <= 0) world.despawn(dust)
  })
})

function landscape(world: World) {
  for (let i = 0; i < 90; i++)
    world.spawn(
      Transform({ x: ((i * 397) % 1500) - 510, y: ((i * i * 31) % 560) - 160 }),
      Circle({ radius: 1 + (i % 3) / 2, color: 0xb8b4e8 }),
    )
  world.spawn(
    Transform({ x: 370, y: 150 }),
    Circle({ radius: 44, color: 0xfff0cc }),
  )
  for (const [depth, fill] of [0x3c3670, 0x4c4080, 0x33486a].entries()) {
    let d = 'M-900 700'
    for (let x = -900; x < 1400; x += 20)
      d += `L${x} ${390 + depth * 70 + sin(x / (130 - depth * 20) + depth * 2) * (50 - depth * 14)}`
    world.spawn(Path({ d: `${d}V700Z`, fill }))
  }
  world.spawn(
    Transform({ x: 240, y: GROUND + 290 }),
    Box({ width: 2400, height: 620, color: 0x24304c }),
  )
}

const lantern = [
  OnBone({ bone: 'grip' }),
  // The bone points down, and its x runs along it.
  Transform({ rotation: -Math.PI / 2, z: -0.5 }),
  children(
    ...[70, 50, 32].map((radius) => [
      [Transform({ y: 38 }), Circle({ radius, color: 0xffc060 })],
      Visibility({ alpha: 0.13 }),
    ]),
    Path({
      d: 'M-11 22h22l3 32h-28Z',
      fill: 0xffe490,
      stroke: 0x2b1b2e,
      strokeWidth: 3,
    }),
    Path({ d: 'M-1 0h2v12l14 10h-30l14-10ZM-16 53h32v6h-32Z', fill: 0x2b1b2e }),
    Path({ d: 'M0 30q12 18 0 20q-12-2 0-20Z', fill: 0xff8030 }),
  ),
]

const meadow = scene('meadow', {
  assets: [data],
  systems: [walk],
  setup(world) {
    landscape(world)
    const fox = world.spawn(
      [Transform({ x: 270, y: GROUND, z: 2 }), Walker],
      Skeleton({ data, skin: 'red', animation: 'idle', onEvent: kickDust }),
      OnClick({ run: jump }),
      children(lantern),
    )
    world.spawn(
      [Transform({ x: 240, y: 400 }), HitArea({ width: 2400, height: 2400 })],
      OnClick({ run: (_, __, { x }) => (world.get(fox, Walker).goal = x) }),
    )
    const dress = () => {
      const body = world.get(fox, Skeleton)
      body.skin = SKINS[(SKINS.indexOf(`${body.skin}`) + 1) % SKINS.length]
    }
    const actions = {
      Skin: dress,
      Wave: () => gesture(world, fox, 'wave', 1),
      Jump: () => jump(world, fox),
    }
    for (const [i, [text, onClick]] of Object.entries(actions).entries())
      world.spawn(
        button({ text, x: 90 + i * 150, y: 710, width: 130, onClick }),
      )
  },
})

export default game({
  start: meadow,
  width: 480,
  height: 800,
  scaling: 'expand',
  background: 0x262450,
  use: [skeletons, widgets],
})
