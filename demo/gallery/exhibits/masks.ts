// prettier-ignore
import {
  Blur, Box, children, Circle, component, game, HitArea, Mask, OnPointer, scene, sheet, sin,
  Sprite, system, Text, Transform, type Part,
} from 'kata2d'

const moth = sheet(new URL('../art/moth.svg', import.meta.url).href, {
  resolution: 2,
})
const Sway = component('Sway', { x: 0, reach: 0 })
const COLORS = [0xff5c7a, 0xff9f43, 0xffd23f, 0x3ddc97, 0x4cc3ff, 0x8f6bff]

const sway = system('sway', (world) => {
  world.each(
    [Transform, Sway],
    (transform, { x, reach }) =>
      (transform.x = x + sin(world.tick / 24) * reach),
  )
})

const caption = (text: string, y: number): Part => [
  Transform({ x: 240, y }),
  Text({ text, size: 19, color: 0xaab3dd, align: 'center' }),
]

const stripes = Array.from({ length: 18 }, (_, index): Part => [
  Transform({ x: (index - 8.5) * 44, rotation: 0.4 }),
  Box({ width: 42, height: 220, color: COLORS[index % COLORS.length] }),
])

const room = scene('room', {
  assets: [moth],
  systems: [sway],
  setup(world) {
    const letters = world.spawn(
      Transform({ x: 240, y: 110 }),
      Text({ text: 'MASKS', font: 'bold 112px sans-serif', align: 'center' }),
    )
    world.spawn(
      Transform({ x: 240, y: 110 }),
      Sway({ x: 240, reach: 110 }),
      children(...stripes),
      Mask({ entity: letters }),
    )
    world.spawn(caption('Stripes, masked by text', 186))

    const frame = [
      Transform({ x: 240, y: 470 }),
      Box({ width: 432, height: 480, radius: 28, color: 0x31508a }),
    ]
    const moths = Array.from({ length: 20 }, (_, index): Part => [
      Transform({
        x: (index % 4) * 124 - 186,
        y: Math.floor(index / 4) * 108 - 216,
        rotation: world.random() - 0.5,
      }),
      Sprite({ sheet: moth }),
    ])
    world.spawn(frame, children(...moths), Mask({ entity: world.spawn(frame) }))
    const beam = world.spawn(
      Transform({ x: 200, y: 440 }),
      Circle({ radius: 110 }),
      Blur({ radius: 44 }),
    )
    world.spawn(
      frame,
      Box({ color: 0x05060f, alpha: 0.9 }),
      Mask({ entity: beam, invert: true }),
    )
    world.spawn(
      Transform({ x: 240, y: 470 }),
      HitArea({ width: 432, height: 480 }),
      OnPointer({
        run: (_, __, { x, y }) =>
          void Object.assign(world.get(beam, Transform), { x, y }),
      }),
    )
    world.spawn(caption('A soft, inverted mask. Drag the light.', 742))
  },
})

export default game({
  start: room,
  width: 480,
  height: 800,
  background: 0x14162b,
})
