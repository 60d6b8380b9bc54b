// prettier-ignore
import {
  Blur, Box, Dissolve, DropShadow, game, Glow, material, OnClick, Outline, PaletteSwap, repeat,
  scene, sheet, Sprite, Text, timeline, Transform, tween, tweens, type ComponentValue, type Part,
} from 'kata2d'

const moth = sheet(new URL('../art/moth.svg', import.meta.url).href, {
  resolution: 2,
})

const Wave = material('Wave', {
  uniforms: { height: 4 },
  padding: 6,
  fragment: `vec4 effect(vec2 point) {
    return pixel(point + vec2(sin(point.y / 7. + seconds * 5.) * height, 0));
  }`,
})

/** Each has a name, a look, and perhaps the values that it sways to. */
const CARDS: [string, Part, ComponentValue?][] = [
  ['Outline', Outline({ width: 2, color: 0xffffff }), Outline({ width: 5 })],
  [
    'DropShadow',
    DropShadow({ offsetX: 3, offsetY: 5, alpha: 0.8 }),
    DropShadow({ offsetY: 14, blur: 14 }),
  ],
  [
    'Glow',
    Glow({ radius: 18, color: 0x4cc3ff, strength: 0.6 }),
    Glow({ strength: 1.5 }),
  ],
  ['Blur', Blur({ radius: 3 }), Blur({ radius: 14 })],
  ['Dissolve', Dissolve({ amount: 0.3, size: 10 }), Dissolve({ amount: 0.8 })],
  [
    'PaletteSwap',
    PaletteSwap({
      from: [0xff7a59, 0x8f6bff],
      to: [0x3ddc97, 0x4cc3ff],
      tolerance: 0.2,
    }),
  ],
  ['multiply', Sprite({ blend: 'multiply' })],
  ['screen', Sprite({ blend: 'screen' })],
  ['material()', Wave],
]

const shelf = scene('shelf', {
  assets: [moth],
  setup(world) {
    world.spawn(
      Transform({ x: 240, y: 74 }),
      Text({ text: 'Tap a moth to flash it', size: 24, align: 'center' }),
    )
    CARDS.forEach(([name, look, swayed], index) => {
      const [x, y] = [88 + (index % 3) * 152, 222 + Math.floor(index / 3) * 208]
      const color =
        name === 'multiply'
          ? 0xb8c4e8
          : name === 'DropShadow'
            ? 0x4a5488
            : 0x242a4a
      world.spawn(
        Transform({ x, y }),
        Box({ width: 140, height: 196, radius: 18, color }),
      )
      const ink = name === 'multiply' ? 0x242a4a : 0xdfe5ff
      world.spawn(
        Transform({ x, y: y + 70 }),
        Text({ text: name, size: 18, color: ink, align: 'center' }),
      )
      const entity = world.spawn(
        Transform({ x, y: y - 18 }),
        Sprite({ sheet: moth }),
        look,
      )
      const flash = () => {
        world.get(entity, Sprite).fillAmount = 1
        timeline(
          world,
          tween(entity, Sprite({ fillAmount: 0 }), { durationTicks: 10 }),
        )
      }
      world.add(entity, OnClick({ run: flash }))
      if (swayed)
        timeline(
          world,
          repeat(
            Infinity,
            tween(entity, swayed, {
              durationTicks: 36,
              yoyo: true,
              ease: 'inOutSine',
            }),
          ),
        )
    })
  },
})

export default game({
  start: shelf,
  width: 480,
  height: 800,
  background: 0x14162b,
  use: [tweens],
})
