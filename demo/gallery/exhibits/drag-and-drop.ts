// prettier-ignore
import {
  Accessible, Box, button, Circle, Draggable, dragging, DropTarget, game,
  scene, system, Text, Transform, type Scene,
} from 'kata2d'

const COLORS = { red: 0xff6b7d, gold: 0xffc857, green: 0x3ddc97 }

const glow = system('glow', (world) => {
  world.each(
    [Box, DropTarget],
    (box, { over }) => (box.alpha = over ? 0.5 : 0.12),
  )
})

const start: Scene = scene('drag-and-drop', {
  systems: [glow],
  menu: true,
  setup(world) {
    const kinds = Object.entries(COLORS)
    for (const [index, [kind, color]] of kinds.entries()) {
      world.spawn(
        Transform({ x: 96 + index * 144, y: 190 }),
        Box({
          width: 128,
          height: 150,
          radius: 20,
          color,
          outline: 4,
          outlineColor: color,
        }),
        Text({ text: '0', font: 'bold 48px sans-serif', color }),
        Accessible({ label: `The ${kind} bin` }),
        DropTarget({
          accepts: [kind],
          onDrop(_world, bin, { dropped }) {
            world.despawn(dropped)
            const count = world.get(bin, Text)
            count.text = `${Number(count.text) + 1}`
          },
        }),
      )
    }

    for (const [index, choice] of [1, 2, 0, 2, 0, 1].entries()) {
      const [kind, color] = kinds[choice]
      world.spawn(
        Transform({ x: 120 + (index % 3) * 120, y: index < 3 ? 420 : 540 }),
        Circle({ radius: 42, color, outline: 5, outlineColor: 0xffffff }),
        Accessible({ label: `A ${kind} counter` }),
        Draggable({ kind, returns: true }),
      )
    }

    world.spawn(
      button({
        text: 'Start again',
        x: 240,
        y: 710,
        color: 0x3a4259,
        onClick: () => world.go(start),
      }),
    )
  },
})

export default game({
  start,
  width: 480,
  height: 800,
  scaling: 'expand',
  background: 0x151926,
  use: [dragging],
})
