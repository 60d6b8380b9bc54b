import { game, particles, saves, Theme } from 'kata2d'
import { HEIGHT, Progress, WIDTH } from './rules.js'
import { menu } from './scenes.js'

export default game({
  start: menu,
  width: WIDTH,
  height: HEIGHT,
  scaling: 'expand', // a screen of another shape shows more sky, and no bars
  background: 0x141238,
  use: [particles, saves('my-game', { components: [Progress] })],
  shared: [Theme({ accent: 0xffd166, onAccent: 0x2b1b4d, radius: 28 })],
})
