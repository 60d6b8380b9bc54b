import { enter, options } from '../page.js'
import {
  Body,
  Collider,
  component,
  CrowdMember,
  crowds,
  nearest,
  sheet,
  Sprite,
  system,
  Transform,
} from 'kata2d'
import {
  aim,
  censusOf,
  DEATHS,
  ENEMY,
  firstShot,
  hasLeft,
  heroAt,
  nextEnemy,
  SHOT,
  SHOTS,
  turrets,
  ZOOM,
} from '../work/crowd.js'
import { sheetUrl, SIZE } from '../work/sprites.js'
import { start } from './start.js'

const TICK_RATE = 30
const [ENEMIES, SHOOTING] = [1, 2]
const Shot = component('Shot', { turret: 0 })
const dots = sheet(sheetUrl(), { frameWidth: SIZE })
const enemies = []
let hero
let steps = 0
let hits = 0

const spawnEnemy = (world) =>
  world.spawn(
    Transform(nextEnemy()),
    Sprite({ sheet: dots }),
    Collider({ radius: ENEMY.radius, layer: ENEMIES }),
    CrowdMember({ target: hero, speed: ENEMY.speed * TICK_RATE }),
  )

const velocityOf = ({ aimX, aimY }) => ({
  velocityX: aimX * SHOT.speed * TICK_RATE,
  velocityY: aimY * SHOT.speed * TICK_RATE,
})

function fire(world, shot) {
  const turret = turrets[world.get(shot, Shot).turret]
  Object.assign(world.get(shot, Transform), { x: turret.x, y: turret.y })
  Object.assign(world.get(shot, Body), velocityOf(turret))
}

function onEnter(world, shot) {
  // It may have met two enemies in this tick, and have gone back already.
  if (world.get(shot, Collider).touching.length > 1) return
  hits++
  fire(world, shot)
}

function setup(world) {
  Object.assign(world.camera, { x: 0, y: 0, zoom: ZOOM })
  hero = world.spawn(Transform(heroAt(0)))
  for (let i = 0; i < SHOTS; i++) {
    const { turret, x, y } = firstShot(i)
    world.spawn(
      Transform({ x, y }),
      Sprite({ sheet: dots, frame: 1 }),
      Shot({ turret: turrets.indexOf(turret) }),
      Body(velocityOf(turret)),
      Collider({ radius: SHOT.radius, trigger: true, layer: SHOOTING, mask: ENEMIES, onEnter }),
    )
  }
  for (let i = 0; i < options.count; i++) enemies.push(spawnEnemy(world))
}

const play = system('play', (world) => {
  Object.assign(world.get(hero, Transform), heroAt(steps))
  for (let i = 0; i < DEATHS; i++) {
    const oldest = (steps * DEATHS + i) % enemies.length
    world.despawn(enemies[oldest])
    enemies[oldest] = spawnEnemy(world)
  }
  for (const turret of turrets) aim(turret, nearest(world, turret, { mask: ENEMIES }))
  world.each([Transform, Shot], ({ x, y }, _, shot) => hasLeft(x, y) && fire(world, shot))
  steps++
})

const { app, canvas, step } = await start({ assets: [dots], systems: [play], setup }, [crowds])
enter({
  canvas,
  step,
  census() {
    const { world } = app
    const places = world.find([CrowdMember]).map((enemy) => ({ ...world.get(enemy, Transform) }))
    return censusOf(places, world.find([Shot]).length, hits)
  },
})
