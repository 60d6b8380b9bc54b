import { crossFade, keepHistory, playMusic, scene } from 'kata2d'
import type { World } from 'kata2d'
import { allArt } from './art.js'
import { addOverview } from './framing.js'
import { hud } from './hud.js'
import { moveSky } from './land.js'
import { LEVELS } from './levels.js'
import { showLevels, showTitle } from './menus.js'
import { tendPieces } from './pieces.js'
import { buildLevel, followShot, followStone, judgeRound, setScene } from './round.js'
import { aimSling, offerShot, poseSling } from './sling.js'
import { allSounds, music } from './sounds.js'
import { Progress, Round } from './state.js'

const common = {
  assets: [...allArt, ...allSounds, ...LEVELS.map(({ map }) => map)],
  transition: crossFade({ durationMs: 300 }),
  onCommand(world: World, command: string): void {
    const { level } = world.local(Round)
    const [verb, index] = command.split(' ')
    if (verb === 'title') world.go(title)
    else if (verb === 'levels') world.go(levels)
    else world.go(play, { level: verb === 'play' ? Number(index) : verb === 'next' ? level + 1 : level })
  },
}

export const title = scene('title', {
  ...common,
  menu: true,
  systems: [moveSky, tendPieces, poseSling],
  setup(world) {
    buildLevel(world, 0)
    showTitle(world)
    playMusic(world, music, { fadeMs: 400 })
  },
})

export const levels = scene('levels', {
  ...common,
  menu: true,
  systems: [moveSky],
  setup(world) {
    // It is the hour that the player has come to.
    setScene(world, Math.min(world.shared(Progress).stars.filter(Boolean).length, LEVELS.length - 1))
    showLevels(world)
  },
})

export const play = scene('play', {
  ...common,
  systems: [aimSling, followShot, tendPieces, judgeRound, poseSling, followStone, moveSky],
  setup(world, { level }: { level: number }) {
    buildLevel(world, level)
    addOverview(world, LEVELS[level].hour.sky[1])
    offerShot(world)
    keepHistory(world, { seconds: 30 })
    world.push(hud)
  },
})
