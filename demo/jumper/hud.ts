import {
  Box,
  burst,
  children,
  component,
  despawn,
  playSound,
  ScreenFixed,
  Sprite,
  system,
  Text,
  timeline,
  Transform,
  tween,
  Visibility,
  wait,
} from 'kata2d'
import type { World } from 'kata2d'
import { arrow, GOLD, INK, LILAC } from './art.js'
import { fireworks } from './effects.js'
import { GROUND, METRE, Run, WIDTH } from './rules.js'
import { Progress, scoreOf } from './scores.js'
import { Settings } from './settings.js'
import { fanfare } from './sounds.js'
import { Passing } from './things.js'
import { sign, words } from './ui.js'

const Readout = component('Readout', { shows: 'score' as 'score' | 'metres' })
/** The line across the sky at the player's highest climb. */
const BestLine = component('BestLine', { metres: 0 })

/** The HUD hangs from the top centre, so that on a wide screen it stays between the pillars. */
export const atTop = ScreenFixed({ anchor: 'top' })

export function showHud(world: World): void {
  const left = (y: number) => [atTop, Transform({ x: -220, y }), Text({ align: 'left' })]
  world.spawn(left(42), sign('0', 42), Readout({ shows: 'score' }))
  world.spawn(left(80), sign('0 m', 20, LILAC), Readout({ shows: 'metres' }))
  showHint(world)

  const metres = world.shared(Progress).bestMetres
  if (metres < 30) return
  const dashes = Array.from({ length: 20 }, (_, index) => [
    Transform({ x: 12 + index * 24 }),
    Box({ width: 14, height: 3, color: GOLD, alpha: 0.7 }),
  ])
  world.spawn(
    Transform({ y: GROUND - metres * METRE, z: -3 }),
    BestLine({ metres }),
    Passing,
    children(...dashes, [
      Transform({ x: WIDTH - 12, y: -16 }),
      sign(`Best ${metres} m`, 18, GOLD),
      Text({ align: 'right' }),
    ]),
  )
}

function showHint(world: World): void {
  const text = world.shared(Settings).tilt ? 'Tilt to steer' : 'Hold a side, or\nuse the arrow keys'
  const hint = world.spawn(
    ScreenFixed,
    Transform({ x: WIDTH / 2, y: 752 }),
    Visibility,
    Box({ width: 450, height: 80, radius: 40, color: INK, alpha: 0.92 }),
    words(text, 20),
    children(
      ...[-1, 1].map((side) => [
        Transform({ x: side * 185, scaleX: side * 0.7, scaleY: 0.7 }),
        Sprite({ sheet: arrow }),
      ]),
    ),
  )
  timeline(world, [wait(100), tween(hint, Visibility({ alpha: 0 })), despawn(hint)])
}

export const updateHud = system('update-hud', (world) => {
  const run = world.local(Run)
  world.each([Text, Readout], (label, { shows }) => {
    label.text = shows === 'score' ? `${scoreOf(run)}` : `${run.metres} m`
  })
  world.each([Transform, BestLine], ({ y }, { metres }, entity) => {
    if (run.metres <= metres) return
    world.remove(entity, BestLine)
    for (const x of [100, 380]) world.spawn(burst({ style: fireworks, x, y: y - 120, z: 3, count: 40 }))
    playSound(world, fanfare)
  })
})
