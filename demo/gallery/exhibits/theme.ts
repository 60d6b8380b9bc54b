// prettier-ignore
import {
  button, column, game, panel, progressBar, radioGroup, scene, slider,
  textField, Theme, toggle, widgets, type Fields,
} from 'kata2d'

const THEMES: Record<string, Partial<Fields<typeof Theme>>> = {
  Midnight: {},
  Paper: {
    accent: 0xb8431f,
    surface: 0xf7efdf,
    track: 0xb3a58c,
    text: 0x33291c,
    font: 'serif',
    radius: 4,
  },
  Terminal: {
    accent: 0x3ce68a,
    onAccent: 0x04170c,
    surface: 0x04170c,
    track: 0x2a6b47,
    text: 0x9dffc8,
    font: 'monospace',
    radius: 0,
  },
}

const start = scene('theme', {
  setup(world) {
    // Everything is restyled from this one shared component.
    const wear = (name: string) =>
      Object.assign(world.shared(Theme), Theme.defaults, THEMES[name])

    world.spawn(
      panel(),
      column(
        { anchor: 'center', padding: 32, gap: 20 },
        radioGroup({
          label: 'Theme',
          options: Object.keys(THEMES),
          onChange: (_world, _entity, name) => wear(name),
        }),
        toggle({ label: 'Hints', value: true }),
        slider({ label: 'Speed', value: 0.4 }),
        progressBar({ label: 'Progress', value: 0.7 }),
        textField({ label: 'Name', placeholder: 'Your name' }),
        button({ text: 'A button', width: 320 }),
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
