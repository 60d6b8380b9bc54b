// prettier-ignore
import {
  button, ButtonState, column, game, scene, Text, Transform, widgets,
} from 'kata2d'

const start = scene('buttons', {
  setup(world) {
    const status = world.spawn(
      Transform({ x: 240, y: 170 }),
      Text({ text: 'Press a button', size: 32 }),
    )
    const say = (text: string) => (world.get(status, Text).text = text)

    function unlock() {
      world.each([ButtonState], (own) => {
        if (own.state === 'disabled') own.state = 'normal'
      })
      say('The bonus is open')
    }

    const width = 320
    world.spawn(
      column(
        { x: 240, y: 440, gap: 20 },
        button({ text: 'Play', width, onClick: () => say('Playing') }),
        button({
          text: 'Unlock the bonus',
          width,
          color: 0x12805c,
          onClick: unlock,
        }),
        button({
          text: 'Bonus',
          width,
          disabled: true,
          onClick: () => say('Bonus!'),
        }),
        // A request is made inside the DOM event, as browsers insist.
        button({
          text: 'Full screen',
          width,
          color: 0x5b637a,
          request: 'fullscreen',
        }),
        button({ text: 'Skip', color: null, onClick: () => say('Skipped') }),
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
