// prettier-ignore
import {
  Ambient, button, children, Circle, component, cos, game, Light, lighting,
  Occluder, parallax, row, scene, ScreenFixed, sheet, sin, Sprite,
  SpriteRepeat, system, toWorld, Transform, Unlit, widgets, withNormalMap,
  type World,
} from 'kata2d'

const stones = withNormalMap(
  sheet(new URL('../art/stones.png', import.meta.url).href, {
    resolution: 1.5,
  }),
  new URL('../art/stones-normals.png', import.meta.url).href,
)
const pillar = withNormalMap(
  sheet(new URL('../art/pillar.png', import.meta.url).href, { resolution: 2 }),
  new URL('../art/pillar-normals.png', import.meta.url).href,
)

const Torch = component('Torch', { x: 240, y: 350 })
const Orbit = component('Orbit', { reach: 0, angle: 0, speed: 0 })

const wander = system('wander', (world) => {
  world.each([Transform, Orbit], (transform, orbit) => {
    orbit.angle += orbit.speed
    transform.x = 240 + cos(orbit.angle) * orbit.reach
    transform.y = 350 + sin(orbit.angle) * orbit.reach * 1.4
    transform.rotation = orbit.angle + Math.PI
  })
  world.each([Transform, Torch, Light], (transform, torch, light) => {
    const finger = world.input.fingers.at(0)
    if (finger && finger.y < 690) Object.assign(torch, toWorld(world, finger))
    transform.x += (torch.x - transform.x) * 0.25
    transform.y += (torch.y - transform.y) * 0.25
    light.intensity =
      1.05 + sin(world.tick * 0.5) * sin(world.tick * 0.19) * 0.08
  })
})

/** What shows where a light is. It keeps its colours in the dark. */
const bulb = (radius: number, color: number) => [
  Unlit,
  Circle({ radius: radius * 1.7, color, alpha: 0.45 }),
  children([Transform, Circle({ radius, color: 0xfffbf0 })]),
]

function toggleShadows(world: World) {
  world.each([Light], (light) => (light.shadows = !light.shadows))
}

function toggleFireflies(world: World) {
  const flies = world.find([Orbit]).slice(2)
  for (const fly of flies) world.despawn(fly)
  for (let left = flies.length ? 0 : 200; left > 0; left--) {
    const color = [0xb8ff50, 0xffe060, 0x50ffc0][left % 3]
    const [reach, angle] = [140 + world.random() * 150, world.random() * 7]
    world.spawn(
      Orbit({ reach, angle, speed: (world.random() - 0.5) * 0.04 }),
      Light({ radius: 34, color, intensity: 0.3, height: 16, shadows: false }),
      Circle({ radius: 1.5, color: 0xf4ffd0 }),
      Unlit,
    )
  }
}

const crypt = scene('crypt', {
  assets: [stones, pillar],
  systems: [wander],
  setup(world) {
    world.local(Ambient).color = 0x1c2040
    world.spawn(Transform, Sprite({ sheet: stones }), SpriteRepeat)
    for (let angle = 0; angle < 6.2; angle += Math.PI / 3) {
      world.spawn(
        Transform({ x: 240 + cos(angle) * 125, y: 350 + sin(angle) * 150 }),
        Sprite({ sheet: pillar }),
        // The shadow is a circle's, and not that of the picture's square.
        children([Transform({ z: -1 }), Circle({ radius: 27 }), Occluder]),
      )
    }
    world.spawn(
      Torch,
      Transform({ x: 240, y: 350 }),
      Light({ radius: 400, color: 0xff9c48, height: 110, softness: 10 }),
      bulb(7, 0xffb050),
    )
    world.spawn(
      Orbit({ reach: 215, angle: 4.45, speed: 0.008 }),
      Light({
        radius: 520,
        color: 0x2888ff,
        intensity: 0.95,
        spread: 1,
        height: 150,
      }),
      bulb(4, 0x40a0ff),
    )
    world.spawn(
      Orbit({ reach: 195, angle: 1.2, speed: -0.013 }),
      Light({ radius: 190, color: 0xc030ff, intensity: 0.85 }),
      bulb(4, 0xc030ff),
    )
    const size = { width: 190, height: 64 }
    world.spawn(
      row(
        { x: 240, y: 740 },
        button({ text: 'Shadows', ...size, onClick: toggleShadows }),
        button({ text: '200 fireflies', ...size, onClick: toggleFireflies }),
      ),
      ScreenFixed,
    )
  },
})

export default game({
  start: crypt,
  width: 480,
  height: 800,
  scaling: 'expand',
  use: [lighting, parallax, widgets],
})
