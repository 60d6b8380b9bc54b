import { FlowField, playMusic, scene, system } from 'kata2d'
import type { World } from 'kata2d'
import { allArt } from './art.js'
import { recordBest } from './best.js'
import { bossAttacks, summonBoss } from './boss.js'
import { expire } from './effects.js'
import { endRun, showResult } from './ending.js'
import { poseEnemies } from './enemies.js'
import { gardenSize, plantGarden } from './garden.js'
import { biteHero, hero, steerHero } from './hero.js'
import { gatherHorde, growHorde } from './horde.js'
import { showHud, updateHud } from './hud.js'
import { offerUpgrades, takeUpgrade } from './level-up.js'
import { showMenu } from './menu.js'
import { pauseKeys, pauseRun } from './pause.js'
import { revive } from './revive.js'
import { Run, SECOND } from './rules.js'
import { allSounds, music } from './sounds.js'
import { UPGRADES, type Upgrade } from './upgrades.js'
import { weapons } from './weapons.js'

export interface PlayOptions {
  /** The time on the clock at the start. */
  readonly seconds?: number
  /** Keeps the horde at this size. By default it grows with the clock. */
  readonly enemies?: number
}

const runClock = system('run-clock', (world) => {
  const run = world.local(Run)
  if (!run.ended) run.ticks++
})

function startRun(world: World): void {
  world.go(play, {})
}

export const menu = scene('menu', {
  assets: [...allArt, music],
  menu: true,
  setup(world) {
    playMusic(world, music, { volume: 0.6, fadeMs: 400 })
    showMenu(world, startRun)
  },
})

export const play = scene('play', {
  assets: [...allArt, ...allSounds],
  systems: [
    runClock,
    steerHero,
    biteHero,
    poseEnemies,
    ...weapons,
    bossAttacks,
    expire,
    growHorde,
    summonBoss,
    endRun,
    offerUpgrades,
    updateHud,
    pauseKeys,
  ],
  setup(world, { seconds = 0, enemies }: PlayOptions) {
    const run = world.local(Run)
    const middle = gardenSize(world) / 2
    run.ticks = seconds * SECOND
    run.fixedEnemies = enemies ?? null
    run.grid = plantGarden(world)
    run.hero = world.spawn(hero(middle, middle))
    run.field = world.spawn(FlowField({ grid: run.grid, target: run.hero }))
    gatherHorde(world)
    showHud(world)
    playMusic(world, music, { fadeMs: 400 })
  },
  onDeactivate: pauseRun,
  onLeave: recordBest,
  onCommand(world, command) {
    if (command === 'play') startRun(world)
    else if (command === 'menu') world.go(menu)
    else if (command === 'revive') revive(world)
    else if (command === 'give-up') showResult(world)
    else if (command in UPGRADES) takeUpgrade(world, command as Upgrade)
  },
})
