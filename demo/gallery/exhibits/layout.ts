// prettier-ignore
import {
  Box, button, Circle, column, component, game, grid, mixColors, panel, Parent,
  row, scene, Text, widgets, type Part,
} from 'kata2d'

const Tile = component('Tile')

const tile = (index: number): Part => [
  Tile,
  Box({
    width: 80,
    height: 80,
    radius: 14,
    color: mixColors(0x2f62e0, 0xc73e8a, index / 15),
  }),
  Text({ text: `${index + 1}`, font: 'bold 30px sans-serif' }),
]

const start = scene('layout', {
  setup(world) {
    // An anchored layout grows inward from its point of the safe area, on any screen.
    const life = Circle({ radius: 14, color: 0xff6b7d })
    world.spawn(
      row({ anchor: 'top-left', padding: 24, gap: 8 }, life, life, life),
    )
    const line = (text: string, size: number) =>
      Text({ text, size, width: 160, align: 'right' })
    world.spawn(
      column(
        { anchor: 'top-right', padding: 24, gap: 0 },
        line('12,450', 30),
        line('Level 3', 20),
      ),
    )

    // A layout places its children again as they come and go, and the panel follows.
    const board = world.spawn(
      panel(),
      grid(
        { anchor: 'center', columns: 4, gap: 12, padding: 20 },
        ...[0, 1, 2, 3, 4, 5].map(tile),
      ),
    )
    function add() {
      const { length } = world.find([Tile])
      if (length < 16) world.spawn(Parent({ entity: board }), tile(length))
    }
    function remove() {
      const tiles = world.find([Tile])
      if (tiles.length > 1) world.despawn(tiles.at(-1)!)
    }

    world.spawn(
      row(
        { anchor: 'bottom', padding: 28 },
        button({
          text: 'Remove',
          width: 180,
          color: 0x3a4259,
          onClick: remove,
        }),
        button({ text: 'Add', width: 180, onClick: add }),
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
