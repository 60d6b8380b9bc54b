import { actions, camera, game, particles, physics, Theme } from 'kata2d'
import { play } from './scenes.js'

export default game({
  start: play,
  width: 560,
  height: 560,
  scaling: 'expand', // a screen of another shape shows more of the world, and no bars
  background: 0x141238,
  use: [actions, camera, particles, physics],
  shared: [Theme({ accent: 0xffd166, onAccent: 0x2b1b4d, radius: 28 })],
})
