// prettier-ignore
import {
  button, column, Layout, game, ProgressBar, progressBar, row, scene, sheet,
  Sprite, system, Text, Transform, Visibility, widgets, type Scene,
} from 'kata2d'

const garden = sheet(new URL('../../mole/art/garden.svg', import.meta.url).href)
const frame = sheet(new URL('../art/frame.svg', import.meta.url).href, {
  resolution: 3,
})
// There is no such file, so this load really fails, and so does each retry.
const missing = sheet('no-such-file.png')

const report = system('report', (world) => {
  const { progress, failed } = world.loading
  world.each([ProgressBar], (bar) => (bar.value = progress))
  world.each([Visibility, Layout], (choices) => (choices.visible = failed))
  world.get(world.find([Text])[0], Text).text = failed
    ? 'A file did not arrive'
    : 'Packing the bags…'
})

const loading = scene('packing', {
  systems: [report],
  menu: true,
  background: 0x151926,
  setup(world) {
    world.spawn(Transform({ x: 240, y: 300 }), Text({ size: 32 }))
    world.spawn(progressBar({ label: 'Loading', x: 240, y: 370 }))
    world.spawn(
      Visibility({ visible: false }),
      row(
        { x: 240, y: 460 },
        button({
          text: 'Back',
          width: 152,
          color: 0x3a4259,
          onClick: () => world.go(start),
        }),
        button({ text: 'Retry', width: 152, onClick: () => world.retry() }),
      ),
    )
  },
})

// Its images are freed on leaving, so every visit loads them again.
const picnic = scene('picnic', {
  assets: [garden, frame],
  keepAssets: false,
  background: garden,
  setup(world) {
    world.spawn(
      Transform({ x: 240, y: 400, scaleX: 2, scaleY: 2 }),
      Sprite({ sheet: frame }),
    )
    world.spawn(
      button({
        text: 'Leave and release',
        x: 240,
        y: 710,
        onClick: () => world.go(start),
      }),
    )
  },
})

const broken = scene('broken', { assets: [frame, missing] })

const start: Scene = scene('home', {
  setup(world) {
    const open = (text: string, next: Scene) =>
      button({ text, width: 360, onClick: () => world.go(next) })
    world.spawn(
      column(
        { anchor: 'center', gap: 20 },
        open('Load a scene', picnic),
        open('Load a missing file', broken),
      ),
    )
  },
})

export default game({
  start,
  loading,
  width: 480,
  height: 800,
  scaling: 'expand',
  background: 0x151926,
  use: [widgets],
})
