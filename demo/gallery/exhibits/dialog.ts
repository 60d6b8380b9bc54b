import { button, dialog, game, scene, Text, Transform, widgets } from 'kata2d'

const start = scene('saves', {
  setup(world) {
    const status = world.spawn(
      Transform({ x: 240, y: 170 }),
      Text({ text: 'Saved at level 12', size: 32 }),
    )

    const ask = () =>
      world.push(dialog, {
        title: 'Delete your save?',
        message: 'You will start again from the first level.',
        buttons: [
          { text: 'Keep', cancel: true },
          {
            text: 'Delete',
            onClick: () => (world.get(status, Text).text = 'No saved game'),
          },
        ],
      })
    const tell = () =>
      world.push(dialog, {
        title: 'Modal',
        message: 'Nothing behind this takes input.',
      })

    world.spawn(
      button({
        text: 'Delete save',
        x: 240,
        y: 370,
        width: 320,
        color: 0xc73e4e,
        onClick: ask,
      }),
    )
    world.spawn(
      button({ text: 'About', x: 240, y: 450, width: 320, onClick: tell }),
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
