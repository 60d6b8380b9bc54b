// prettier-ignore
import {
  column, game, panel, scene, Text, textField, Transform, widgets,
} from 'kata2d'

const start = scene('text-field', {
  setup(world) {
    const greeting = world.spawn(
      Transform({ x: 240, y: 130 }),
      Text({ text: 'Who goes there?', size: 34, width: 420 }),
    )
    function say(text: string) {
      world.get(greeting, Text).text = text
      world.announce(text)
    }

    // High on the screen, where a phone's keyboard leaves it in view.
    world.spawn(
      panel(),
      column(
        { x: 240, y: 330, padding: 32 },
        textField({
          label: 'Name',
          placeholder: 'Your name',
          maxLength: 16,
          onChange: (_world, _entity, name) =>
            (world.get(greeting, Text).text = `Hello, ${name || 'you'}`),
          onSubmit: (_world, _entity, name) =>
            say(`Welcome, ${name || 'stranger'}!`),
        }),
        textField({
          label: 'Room code',
          placeholder: 'Room code',
          inputMode: 'numeric',
          maxLength: 6,
          onSubmit: (_world, _entity, code) => say(`Joining room ${code}`),
        }),
        textField({ label: 'Server', value: 'Europe', disabled: true }),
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
