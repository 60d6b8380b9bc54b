// Five More Minutes: a slingshot against alarm clocks, in which time can be dragged backward. scenes.ts lists the systems of
// a level, and time-bar.ts rewinds it.
import {
  actions,
  camera,
  game,
  parallax,
  particles,
  resuming,
  rewinding,
  saves,
  screenEffects,
  Theme,
  transitions,
  tweens,
  Volume,
  widgets,
} from 'kata2d'
import { rigidBodies } from 'kata2d/rigid'
import * as art from './art.js'
import * as cards from './cards.js'
import * as effects from './effects.js'
import * as framing from './framing.js'
import * as hud from './hud.js'
import * as joints from './joints.js'
import * as land from './land.js'
import { LEVELS } from './levels.js'
import * as pieces from './pieces.js'
import * as scenes from './scenes.js'
import * as sling from './sling.js'
import * as sounds from './sounds.js'
import * as state from './state.js'
import * as timeBar from './time-bar.js'
import * as ui from './ui.js'

export default game({
  start: scenes.title,
  // A square, so that the shorter side of the screen is 480 whichever way it is held.
  width: 480,
  height: 480,
  scaling: 'expand',
  background: art.NIGHT,
  use: [
    actions,
    rigidBodies,
    rewinding,
    framing.framing,
    joints.ropes,
    hud.tracing,
    camera,
    parallax,
    particles,
    screenEffects,
    transitions,
    tweens,
    widgets,
    saves('five-more-minutes', { components: [state.Progress, Volume] }),
    resuming('five-more-minutes'),
  ],
  shared: [
    Theme({
      accent: art.GOLD,
      onAccent: art.CREAM,
      surface: art.NIGHT,
      track: art.SLATE,
      text: art.CREAM,
      font: ui.FONT,
      radius: 22,
      clickSound: sounds.click,
    }),
  ],
  definitions: [
    art,
    cards,
    effects,
    framing,
    hud,
    joints,
    land,
    { LEVELS },
    pieces,
    scenes,
    sling,
    sounds,
    state,
    timeBar,
    ui,
  ],
})
