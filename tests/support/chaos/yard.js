// One set of rules that is played online, on one device and as a trusted run. It throws where two ways of knowing one thing disagree.
import assert from 'node:assert/strict'
import * as kata from 'kata2d'
import * as net from 'kata2d/net'
import * as rigid from 'kata2d/rigid'
import * as spine from 'kata2d/spine'
import { toy } from '../../spine/kit.js'
import { keys } from '../everything.js'
import { range, RED, strip } from '../games.js'
import { dataUrl } from '../sheets.js'
import { sineUrl } from '../sounds.js'
import { layer, TILES, tileset, tmx } from '../tiled.js'
import { forget, used } from './census.js'

const { Body, Box, Circle, Collider, Transform } = kata

export const SEATS = 4
const [GROUND, PILOT, MOB] = [1, 2, 4]
const SIDE = 12

const art = strip([RED])
const bang = kata.sound(sineUrl(660))
const sparks = kata.particleStyle({ sheet: art, lifeTicks: 5 })
const puppet = toy()
const floor = tmx({ width: 48, height: 1 }, tileset(), layer([Array(48).fill(1)]))
const map = kata.tiledMap(dataUrl(floor, 'text/xml'), { files: { 'tiles.png': dataUrl(TILES, 'image/png') } })

/** `held` is how many of its actions are, and `present` is what the match's messages have said. */
export const Pilot = kata.component('Pilot', { seat: 0, held: 0, present: false, choice: -1 })
/** `luck` tells one round from another, and `final` is the result that it gave. `choices` counts those that were heard, and `stale` those that were out of order. */
export const Score = kata.component('Score', {
  luck: 0,
  lastTick: 0,
  points: 0,
  final: -1,
  calls: 0,
  choices: 0,
  stale: 0,
  grid: 0,
  field: 0,
})
const Mob = kata.component('Mob')

const earn = kata.handler('earn', (points) => (world) => void (world.local(Score).points += points))
const pick = (world, limit) => Math.floor(world.random() * limit)
const cellOf = (world) => ({ x: pick(world, SIDE), y: pick(world, SIDE) })

/** Hears each tick of a match as it is played, and played again. It is no part of the game. */
export const probe = { hear: undefined }

const steer = kata.system('steer-pilots', (world) => {
  probe.hear?.(world)
  const score = world.local(Score)
  world.each([Transform, Pilot], (transform, pilot, entity) => {
    const pad = keys.of(pilot.seat)
    const body = world.get(entity, world.has(entity, Body) ? Body : rigid.RigidBody)
    const choice = net.choiceOf(world, pilot.seat)
    pilot.held = keys.actions.filter((action) => pad.held(world, action)).length
    body.velocityX = net.isPresent(world, pilot.seat) ? pad.axis(world, 'left', 'right') * 200 : 20
    if (transform.y > 900) Object.assign(transform, { x: 240, y: 300 })
    if (pilot.seat === 1 && pilot.held) used(world, 'a second seat')
    if (choice !== undefined) {
      if (choice <= pilot.choice) score.stale++
      pilot.choice = choice
      score.choices++
    }
    if (!pad.pressed(world, 'jump') && choice === undefined) return
    const puff = world.spawn(Transform({ x: transform.x, y: transform.y }), Box)
    const fade = kata.tween(puff, Box({ alpha: 0 }), { durationTicks: 4 + pick(world, 9) })
    body.velocityY = -300
    kata.timeline(world, [fade, earn(1), kata.despawn(puff)])
    kata.playSound(world, bang)
    world.command(`call ${score.luck} ${++score.calls}`)
  })
})

const survey = kata.system('survey', (world) => {
  const score = world.local(Score)
  const from = { x: pick(world, 480), y: 300 + pick(world, 180) }
  const distances = world.find([Mob]).map((mob) => {
    const { x, y } = world.get(mob, Transform)
    return kata.hypot(x - from.x, y - from.y)
  })
  const { distance } = kata.nearest(world, from, { with: [Mob] })
  assert.ok(Math.abs(distance - Math.min(...distances)) < 1e-6, 'nearest() has missed the nearest.')
  const to = { x: from.x, y: 600 }
  const ray = kata.raycast(world, from, to, { mask: GROUND })
  const swept = kata.shapeCast(world, { ...from, radius: 4 }, to, { mask: GROUND })
  score.points +=
    Math.round((ray?.distance ?? 0) - (swept?.distance ?? 0)) +
    kata.collidersIn(world, { ...from, radius: 60 }).length
  used(world, 'spatial queries', 'capsules and chains')

  if (world.tick % 5) return
  const { grid } = score
  const [wall, start, goal] = range(3).map(() => cellOf(world))
  const reached = kata.canReach(world, grid, start, goal)
  const cuts = kata.wouldCutRoute(world, grid, wall, start, goal)
  const blocks = !pick(world, 3)
  kata.setBlocked(world, grid, wall, blocks)
  const path = kata.findPath(world, grid, start, goal)
  assert.equal(!!path, kata.canReach(world, grid, start, goal), 'findPath() and canReach() disagree.')
  if (blocks) assert.equal(cuts, reached && !path, 'wouldCutRoute() was wrong.')
  if (path)
    score.points +=
      kata.smoothPath(world, grid, path.cells).length + kata.hasLineOfSight(world, grid, start, goal)
  score.points += +kata.readFlow(world, score.field).direction(from.x, from.y, { x: 0, y: 0 })
  world.each(
    [kata.NavAgent],
    ({ walking }, agent) => walking || kata.walkTo(world, agent, kata.navCellCenter(world, grid, goal)),
  )
  used(world, 'path searches')
})

const shove = kata.system('shove', (world) => {
  for (const entity of world.find([rigid.RigidBody, kata.not(Pilot)])) {
    if (!pick(world, 20)) rigid.applyImpulse(world, entity, { x: pick(world, 99) - 49, y: -99 })
    rigid.applyTorque(world, entity, 50)
    world.local(Score).points += rigid.contactsOf(world, entity).length
  }
  world.each([spine.Skeleton], (_, entity) => {
    if (world.tick % 25) return
    spine.playAnimation(world, entity, 'punch')
    spine.queueAnimation(world, entity, 'walk', { loop: true })
  })
  used(world, 'forces and contacts', 'capsules and chains')
})

function begin(world, leastTicks, bodyOf) {
  Object.assign(world.local(Score), {
    luck: pick(world, 1e9),
    lastTick: leastTicks + pick(world, leastTicks * 2),
  })
  world.local(kata.Gravity).y = 900
  const bowl = [
    [0, 300],
    [20, 470],
    [460, 470],
    [480, 300],
  ].map(([x, y]) => ({ x, y }))
  world.spawn(Transform, Collider({ points: bowl, chain: true }))
  return range(SEATS).map((seat) =>
    world.spawn(
      [Transform({ x: 90 + seat * 100, y: 400 }), Box({ width: 20, height: 30 })],
      [Pilot({ seat, present: net.isPresent(world, seat) }), bodyOf()],
    ),
  )
}

function setUpYard(world, leastTicks) {
  const [first] = begin(world, leastTicks, () => [
    Body,
    Collider({ layer: PILOT, mask: GROUND | PILOT, onHit: earn(1) }),
  ])
  const grid = world.spawn(kata.navGrid({ width: SIDE, height: SIDE, cellSize: 40 }))
  Object.assign(world.local(Score), { grid, field: world.spawn(kata.FlowField({ grid, target: first })) })
  world.add(
    first,
    kata.Emitter({ style: sparks, perTick: 0.5 }),
    kata.Light,
    kata.Trail({ lengthTicks: 4 }),
    kata.CameraTarget,
  )
  world.add(kata.findLayer(world, world.spawn(kata.tilemap({ map, y: 460 })), 'ground'), kata.TileCollider)
  world.spawn(Transform({ x: 20, y: 20 }), kata.NavAgent({ grid, speed: 300, onArrive: earn(5) }))
  const paddle = world.spawn(
    Transform({ x: 240, y: 440 }),
    Body({ kinematic: true }),
    Collider({ width: 60, height: 12, capsule: true }),
  )
  kata.timeline(
    world,
    kata.repeat(Infinity, [kata.tween(paddle, Transform({ rotation: 1 }), { yoyo: true })]),
  )
  for (const at of range(5))
    world.spawn(
      Mob,
      Transform({ x: 200 + at * 9, y: 300 }),
      Collider({ radius: 6, layer: MOB, mask: MOB }),
      kata.CrowdMember({ target: first }),
    )
}

function setUpPit(world, leastTicks) {
  begin(world, leastTicks, () => [
    rigid.RigidBody,
    Collider({ width: 20, height: 30, capsule: true, onHit: earn(1) }),
  ])
  const [a, b] = range(3).map((at) =>
    world.spawn(
      Transform({ x: 140 + at * 100, y: 380 }),
      Circle({ radius: 14 }),
      Collider,
      rigid.RigidBody,
      rigid.Surface({ bounce: 0.5 }),
    ),
  )
  world.spawn(rigid.SpringJoint({ a, b, breakForce: 5000, onBreak: earn(9) }))
  world.spawn(
    Transform({ x: 240, y: 200 }),
    spine.Skeleton({ data: puppet, animation: 'walk', onEvent: earn(2) }),
  )
}

/** It asks for a rematch until one begins. */
export const results = kata.scene('results', {
  systems: [kata.system('rematch', (world) => world.tick % 10 === 1 && net.setReady(world))],
  setup(world, { luck, points }) {
    world.command(`result ${luck} ${points}`)
    world.spawn(kata.button({ text: 'Again', x: 240, y: 400, onClick: again }))
  },
})
function again(world) {
  net.setReady(world)
}

const pause = kata.scene('pause', {
  below: { draw: true },
  systems: [kata.system('unpause', (world) => world.tick >= 8 && world.pop())],
  setup: (world) => void world.spawn(kata.button({ text: 'Wait', x: 240, y: 400, command: 'wait' })),
})
const openPause = kata.handler('open-pause', () => (world) => world.push(pause))

function spawnControls(world) {
  world.spawn(kata.stick())
  world.spawn(kata.actionButton({ action: 'jump' }))
  world.spawn(kata.ScreenFixed, kata.button({ text: 'Pause', x: 240, y: 40, onClick: openPause() }))
}

const hud = kata.scene('hud', {
  menu: false,
  systems: [
    kata.system('show-points', (world) => {
      const view = net.matchOf(world)
      view?.world.each([Pilot], ({ seat }, pilot) => {
        if (seat === view.seat) assert.ok(Number.isFinite(view.placeOf(pilot).x), 'A pilot is drawn nowhere.')
      })
    }),
  ],
  onMessage: (world, name, data) => name === 'choose' && net.choose(world, data),
  setup: spawnControls,
})

function matchOf(name, assets, system, setUp) {
  const end = kata.system('end-match', (world) => {
    const { luck, points, lastTick } = world.local(Score)
    world.each([Pilot], ({ seat, present }) =>
      assert.equal(present, net.isPresent(world, seat), 'A join or a leave was not heard.'),
    )
    if (world.tick < lastTick) return
    world.local(Score).final = points
    world.go(results, { luck, points })
  })
  const scene = kata.scene(name, {
    assets: [bang, ...assets],
    systems: [forget, steer, system, end],
    onMessage: (world, message, { seat }) =>
      world.each([Pilot], (pilot) => pilot.seat === seat && (pilot.present = message === 'join')),
    setup: (world) => setUp(world, 150),
  })
  return net.match(`${name}-match`, { scene, actions: keys, seats: SEATS, local: hud, checkTicks: 10 })
}

function boardOf(name, assets, system, setUp) {
  const end = kata.system('end-run', (world) => {
    const { points, lastTick } = world.local(Score)
    if (world.tick === lastTick) net.submitScore(world, (world.local(Score).final = points))
  })
  const scene = kata.scene(`${name}-run`, {
    assets: [bang, ...assets],
    systems: [forget, steer, system, end],
    menu: false,
    setup(world) {
      setUp(world, 15)
      spawnControls(world)
    },
  })
  return net.leaderboard(`${name}-board`, { scene, daily: name === 'yard' })
}

const GROUNDS = [
  ['yard', [art, map], survey, setUpYard],
  ['pit', [puppet], shove, setUpPit],
]
export const MATCHES = GROUNDS.map((ground) => matchOf(...ground))
export const BOARDS = GROUNDS.map((ground) => boardOf(...ground))
export const YARD_DEFINITIONS = [results, pause, Pilot, Score, Mob, earn, openPause, { again }]
