// Night Garden: a witch holds out against thousands. scenes.ts lists the systems of a run.
import {
  actions,
  camera,
  crowds,
  game,
  navigation,
  particles,
  saves,
  Theme,
  tilemaps,
  tilePhysics,
  trails,
  tweens,
  Volume,
  widgets,
} from 'kata2d'
import { CREAM, LAWN, NIGHT } from './art.js'
import { Best } from './best.js'
import { SECOND } from './rules.js'
import { menu } from './scenes.js'
import { click } from './sounds.js'
import { FONT, SLATE } from './ui.js'

export default game({
  start: menu,
  width: 480,
  height: 800,
  tickRate: SECOND,
  scaling: 'expand',
  background: LAWN,
  use: [
    actions,
    crowds,
    navigation,
    tilemaps,
    tilePhysics,
    camera,
    tweens,
    particles,
    trails,
    widgets,
    saves('night-garden', { components: [Best, Volume] }),
  ],
  shared: [
    Theme({
      accent: 0x2fc79c,
      onAccent: CREAM,
      surface: NIGHT,
      track: SLATE,
      text: CREAM,
      font: FONT,
      radius: 18,
      clickSound: click,
    }),
  ],
})
