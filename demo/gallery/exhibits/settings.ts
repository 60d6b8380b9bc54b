// prettier-ignore
import {
  column, component, game, panel, ProgressBar, progressBar, radioGroup, scene,
  slider, system, Text, toggle, widgets,
} from 'kata2d'

const Settings = component('Settings', {
  music: true,
  volume: 60,
  level: 'Normal',
})
const Summary = component('Summary')

const show = system('show', (world) => {
  const { music, volume, level } = world.shared(Settings)
  world.each([ProgressBar], (bar) => (bar.value = music ? volume / 100 : 0))
  const sound = music ? `music at ${volume}%` : 'no music'
  world.each([Text, Summary], (label) => (label.text = `${level}, ${sound}`))
})

const caption = (text: string) =>
  Text({ text, size: 20, color: 0xaab2c5, width: 320, align: 'left' })

const start = scene('settings', {
  systems: [show],
  menu: true,
  setup(world) {
    const settings = world.shared(Settings)
    world.spawn(
      panel(),
      column(
        { anchor: 'center', padding: 32, gap: 12 },
        Text({
          text: 'Settings',
          font: 'bold 34px sans-serif',
          width: 320,
          align: 'left',
        }),
        toggle({
          label: 'Music',
          value: settings.music,
          onChange: (_world, _entity, on) => (settings.music = on),
        }),
        toggle({ label: 'Vibration', disabled: true }),
        caption('Volume'),
        slider({
          label: 'Volume',
          max: 100,
          step: 5,
          value: settings.volume,
          onChange: (_world, _entity, value) => (settings.volume = value),
        }),
        caption('Difficulty'),
        radioGroup({
          label: 'Difficulty',
          options: ['Easy', 'Normal', 'Hard'],
          value: settings.level,
          onChange: (_world, _entity, value) => (settings.level = value),
        }),
        [caption(''), Summary],
        progressBar({ label: 'Loudness' }),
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
