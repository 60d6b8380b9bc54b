import {
  Box,
  button,
  children,
  component,
  Layer,
  NO_ENTITY,
  Parent,
  ProgressBar,
  progressBar,
  ScreenFixed,
  Sprite,
  stick,
  system,
  Text,
  Transform,
  Visibility,
} from 'kata2d'
import type { Part, World } from 'kata2d'
import { CREAM, digits, enemies, INK, items, ITEMS, MINT, ROSE } from './art.js'
import { Boss, BOSS_HEALTH } from './boss.js'
import { Enemy } from './enemies.js'
import { Hero } from './hero.js'
import { pauseRun } from './pause.js'
import { clockText, dewForLevel, ORDER, Run, SECOND } from './rules.js'
import { SLATE, words } from './ui.js'

const Hud = component('Hud', {
  clock: NO_ENTITY,
  kills: NO_ENTITY,
  level: NO_ENTITY,
  dew: NO_ENTITY,
  health: NO_ENTITY,
  boss: NO_ENTITY,
})

export function showHud(world: World): void {
  const layer = Layer({ order: ORDER.hud })
  const atTop = (x: number, y: number, ...parts: Part[]) =>
    world.spawn(...parts, ScreenFixed({ anchor: 'top' }), layer, Transform({ x, y }))
  const number = (size: number, color: number) => Text({ font: digits, size, color, align: 'left' })
  world.spawn(
    stick({ floating: true, anchor: 'bottom', x: 0, y: -120, radius: 52 }),
    layer,
    Visibility({ alpha: 0.45 }),
  )
  atTop(0, 42, Box({ width: 464, height: 68, radius: 18, color: INK, alpha: 0.8 }))
  atTop(-206, 51, Sprite({ sheet: items, frame: ITEMS.dew }), Transform({ scaleX: 1.5, scaleY: 1.5 }))
  atTop(-134, 49, Sprite({ sheet: enemies }))
  atTop(
    200,
    51,
    Transform({ scaleX: 1.4, scaleY: 1.4 }),
    button({ label: 'Pause', width: 48, height: 48, sheet: items, frames: [ITEMS.pause], onClick: pauseRun }),
  )
  Object.assign(world.local(Hud), {
    dew: atTop(
      0,
      22,
      progressBar({ label: 'Next level', width: 436, height: 9, color: MINT, trackColor: SLATE }),
    ),
    level: atTop(-192, 51, number(24, MINT)),
    kills: atTop(-118, 51, number(24, CREAM)),
    clock: atTop(30, 51, number(36, CREAM)),
    boss: atTop(
      0,
      112,
      progressBar({ label: 'Bramble King', width: 340, height: 14, color: ROSE, trackColor: INK }),
      Visibility({ visible: false }),
      children([
        Transform({ y: -20 }),
        words('The Bramble King', 19),
        Text({ outline: 3, outlineColor: INK }),
      ]),
    ),
    health: world.spawn(
      progressBar({ label: 'Health', y: 24, width: 40, height: 6, color: ROSE, trackColor: INK }),
      Parent({ entity: world.local(Run).hero }),
      Layer({ order: ORDER.numbers }),
    ),
  })
}

export const updateHud = system('update-hud', (world) => {
  const hud = world.local(Hud)
  const { ticks, kills, level, dew, hero } = world.local(Run)
  const { health, fullHealth } = world.get(hero, Hero)
  const [boss] = world.find([Boss])
  world.get(hud.clock, Text).text = clockText(Math.floor(ticks / SECOND))
  world.get(hud.kills, Text).text = `${kills}`
  world.get(hud.level, Text).text = `${level}`
  world.get(hud.dew, ProgressBar).value = Math.min(dew / dewForLevel(level), 1)
  world.get(hud.health, ProgressBar).value = health / fullHealth
  world.get(hud.boss, Visibility).visible = !!boss
  if (boss) world.get(hud.boss, ProgressBar).value = world.get(boss, Enemy).health / BOSS_HEALTH
})
