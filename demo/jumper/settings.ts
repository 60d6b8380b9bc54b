import { component, scene, slider, Text, toggle, Volume, type Part, type World } from 'kata2d'
import { CREAM, GOLD } from './art.js'
import { card, FONT, goldButton, line, overlay } from './ui.js'

export const Settings = component('Settings', { tilt: false })

function volumeSlider(world: World, label: string, channel: 'music' | 'effects'): Part[] {
  const volume = world.shared(Volume)
  return [
    Text({ text: label, font: FONT, color: CREAM, align: 'left', width: 320, height: 30 }),
    slider({ label, value: volume[channel], onChange: (_, __, value) => (volume[channel] = value) }),
  ]
}

export const settings = scene('settings', {
  ...overlay,
  setup(world) {
    const own = world.shared(Settings)
    world.spawn(
      card(
        line('Settings', 40, GOLD),
        ...volumeSlider(world, 'Music', 'music'),
        ...volumeSlider(world, 'Sounds', 'effects'),
        toggle({
          label: 'Tilt to steer',
          value: own.tilt,
          request: 'tilt',
          onChange: (_, __, on) => (own.tilt = on),
        }),
        goldButton({ text: 'Done', onClick: () => world.pop() }),
      ),
    )
  },
})
