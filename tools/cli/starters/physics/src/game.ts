import { actions, game, particles, Theme } from 'kata2d'
import { rigidBodies } from 'kata2d/rigid'
import { HEIGHT, WIDTH } from './rules.js'
import { play } from './scenes.js'

export default game({
  start: play,
  width: WIDTH,
  height: HEIGHT,
  scaling: 'expand', // a screen of another shape shows more of the world, and no bars
  background: 0x141238,
  use: [actions, particles, rigidBodies],
  shared: [Theme({ accent: 0xffd166, onAccent: 0x2b1b4d, radius: 28 })],
})
