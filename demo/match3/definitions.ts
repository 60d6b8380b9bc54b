// What a saved state may name, apart from the scenes and handlers in game.ts.
import * as art from './art.js'
import * as controls from './controls.js'
import * as effects from './effects.js'
import * as hint from './hint.js'
import * as hud from './hud.js'
import * as motion from './motion.js'
import * as progress from './progress.js'
import * as round from './round.js'
import * as settings from './settings.js'
import * as sounds from './sounds.js'
import * as turn from './turn.js'
import * as view from './view.js'
import * as words from './words.js'

export const modules = [
  art,
  controls,
  effects,
  hint,
  hud,
  motion,
  progress,
  round,
  settings,
  sounds,
  turn,
  view,
  words,
]
