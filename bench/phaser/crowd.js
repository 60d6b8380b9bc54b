import { enter, options } from '../page.js'
import { Physics } from 'phaser'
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

/** A step is one of its frames, and one step of its physics. */
const RATE = 60
const enemies = []
const shots = []
let steps = 0
let hits = 0

function add(group, { x, y }, frame, radius) {
  const image = group.create(x, y, 'dots', frame)
  image.body.setCircle(radius, SIZE / 2 - radius, SIZE / 2 - radius)
  return image
}

function fire(shot, { x, y } = shot.turret) {
  shot.body.reset(x, y)
  shot.body.setVelocity(shot.turret.aimX * SHOT.speed * RATE, shot.turret.aimY * SHOT.speed * RATE)
}

function onOverlap(shot) {
  hits++
  fire(shot)
}

function create({ physics, cameras }) {
  cameras.main.setZoom(ZOOM).centerOn(0, 0)
  const [horde, volley] = [0, 1].map(() => physics.add.group({ classType: Physics.Arcade.Image }))
  for (let i = 0; i < SHOTS; i++) {
    const first = firstShot(i)
    shots.push(Object.assign(add(volley, first, 1, SHOT.radius), { turret: first.turret }))
    fire(shots[i], first)
  }
  for (let i = 0; i < options.count; i++) enemies.push(add(horde, nextEnemy(), 0, ENEMY.radius))
  physics.add.collider(horde, horde)
  physics.add.overlap(volley, horde, onOverlap)
}

const { scene, canvas, step } = await start(
  { preload: (load) => load.spritesheet('dots', sheetUrl(), { frameWidth: SIZE }), create },
  {},
  { default: 'arcade', arcade: { fixedStep: false } },
)

function play() {
  const hero = heroAt(steps)
  // The dead are reused, as from a pool.
  for (let i = 0; i < DEATHS; i++) {
    const { x, y } = nextEnemy()
    enemies[(steps * DEATHS + i) % enemies.length].body.reset(x, y)
  }
  for (const { x, y, body } of enemies) {
    const [dx, dy] = [hero.x - x, hero.y - y]
    const scale = (ENEMY.speed * RATE) / (Math.sqrt(dx * dx + dy * dy) || 1)
    body.setVelocity(dx * scale, dy * scale)
  }
  for (const turret of turrets) aim(turret, scene.physics.closest(turret, enemies))
  for (const shot of shots) if (hasLeft(shot.x, shot.y)) fire(shot)
  steps++
  step()
}

enter({ canvas, step: play, census: () => censusOf(enemies, shots.length, hits) })
