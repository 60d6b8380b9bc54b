import { actions, game, particles, physics, Theme } from 'kata2d'
import * as assets from './assets.js'
import * as rules from './rules.js'
import * as scenes from './scenes.js'

export default game({
  start: scenes.menu,
  width: rules.WIDTH,
  height: rules.HEIGHT,
  scaling: 'expand', // a screen of another shape shows more sky, and no bars
  background: 0x141238,
  use: [actions, particles, physics, scenes.rush],
  shared: [Theme({ accent: 0xffd166, onAccent: 0x2b1b4d, radius: 28 })],
  definitions: [assets, rules, scenes], // so that the server can send a match to someone who comes late
})
