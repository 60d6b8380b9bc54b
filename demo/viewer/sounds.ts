import { button, playSound, slider, SoundLoop, toggle, Slider, column, Text } from 'kata2d'
import type { Sound, World } from 'kata2d'
import type { Subject } from './subject.js'

export function soundSubject(sound: Sound): Subject {
  function show(world: World) {
    const speaker = world.spawn()
    const tone = () => {
      const [pitch, pan] = world.find([Slider]).map((entity) => world.get(entity, Slider).value)
      return { pitch, pan }
    }
    const onChange = () => {
      if (world.has(speaker, SoundLoop)) Object.assign(world.get(speaker, SoundLoop), tone())
    }
    world.spawn(
      column(
        { anchor: 'center', gap: 8 },
        button({ text: 'Play', width: 260, onClick: () => playSound(world, sound, tone()) }),
        toggle({
          label: 'Loop',
          width: 260,
          onChange: (_world, _entity, on) =>
            on ? world.add(speaker, SoundLoop({ sound, ...tone() })) : world.remove(speaker, SoundLoop),
        }),
        Text({ text: 'Pitch', size: 16 }),
        slider({ label: 'Pitch', width: 260, min: 0.5, max: 2, step: 0.05, value: 1, onChange }),
        Text({ text: 'Pan', size: 16 }),
        slider({ label: 'Pan', width: 260, min: -1, max: 1, step: 0.1, value: 0, onChange }),
      ),
    )
    return { x: 0, y: 0, width: 1, height: 1 }
  }
  return { asset: sound, facts: () => [], views: () => [{ title: 'Sound', show }] }
}
