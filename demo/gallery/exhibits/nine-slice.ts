// prettier-ignore
import {
  column, game, Panel, panel, scene, sheet, slider, Sprite, Text, Transform,
  widgets,
} from 'kata2d'

const frame = sheet(new URL('../art/frame.svg', import.meta.url).href, {
  resolution: 3,
})

const caption = (text: string) =>
  Text({ text, size: 20, color: 0xaab2c5, width: 320, align: 'left' })

const start = scene('nine-slice', {
  assets: [frame],
  setup(world) {
    world.spawn(Transform({ x: 128, y: 84 }), Sprite({ sheet: frame }))
    world.spawn(
      Transform({ x: 200, y: 84 }),
      caption('The whole image,\nand the panel cut from it'),
    )

    // The corners keep their size, and the rest stretches.
    const card = world.spawn(
      panel({
        x: 240,
        y: 360,
        width: 340,
        height: 240,
        sheet: frame,
        borders: 36,
      }),
    )

    const size = (label: string, side: 'width' | 'height', max: number) =>
      slider({
        label,
        min: 80,
        max,
        value: world.get(card, Panel)[side],
        onChange: (_world, _entity, value) =>
          (world.get(card, Panel)[side] = value),
      })
    world.spawn(
      column(
        { x: 240, y: 670, gap: 0 },
        caption('Width'),
        size('Width', 'width', 440),
        caption('Height'),
        size('Height', 'height', 380),
      ),
    )
  },
})

export default game({
  start,
  width: 480,
  height: 800,
  scaling: 'expand',
  background: 0x151926,
  use: [widgets],
})
