// prettier-ignore
import {
  button, game, mixColors, row, scene, scrollList, scrollTo, Text, Transform,
  widgets,
} from 'kata2d'

const WORLDS = [
  'Meadow',
  'Forest',
  'Desert',
  'Reef',
  'Glacier',
  'Volcano',
  'Moon',
]

const start = scene('lists', {
  setup(world) {
    const status = world.spawn(
      Transform({ x: 240, y: 48 }),
      Text({ text: 'Pick a level', size: 32 }),
    )
    const choice = (text: string, width: number, color: number) =>
      button({
        text,
        width,
        color,
        onClick: () => (world.get(status, Text).text = text),
      })

    // A short list takes its items as a row or a column does.
    world.spawn(
      scrollList(
        {
          label: 'Worlds',
          horizontal: true,
          x: 240,
          y: 136,
          width: 432,
          height: 84,
        },
        ...WORLDS.map((name, index) =>
          choice(name, 150, mixColors(0x12805c, 0x8a3ec7, index / 6)),
        ),
      ),
    )

    // A long one makes only the rows that are near the view.
    const levels = world.spawn(
      scrollList({
        label: 'Levels',
        x: 240,
        y: 442,
        width: 432,
        height: 496,
        count: 5000,
        rowSize: 68,
        row: (_world, index) => choice(`Level ${index + 1}`, 408, 0x2c3347),
      }),
    )

    const jump = (text: string, index: number) =>
      button({
        text,
        width: 136,
        onClick: () => scrollTo(world, levels, { index }),
      })
    world.spawn(
      row(
        { x: 240, y: 742, gap: 12 },
        jump('First', 0),
        jump('Middle', 2499),
        jump('Last', 4999),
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
