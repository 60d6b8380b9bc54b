// The scene above a level. It is never rewound, so it also keeps the trace of a shot that was taken back.
import {
  Accessible,
  bounds,
  Box,
  Circle,
  component,
  feature,
  handler,
  historyOf,
  NO_ENTITY,
  scene,
  ScreenFixed,
  sin,
  Sprite,
  system,
  Text,
  Transform,
  View,
  Visibility,
} from 'kata2d'
import type { Entity, Operation, Part, Point, Scene, World } from 'kata2d'
import { RigidBody } from 'kata2d/rigid'
import { CREAM, GOLD, NIGHT, SLATE, things } from './art.js'
import { pause, result } from './cards.js'
import { Frame, hasOverview, OVERVIEW_PLACE, toSlingPicture } from './framing.js'
import { LEVELS } from './levels.js'
import { Clock } from './pieces.js'
import { plural, starsOf } from './round.js'
import { DEGREES, PERCENT, setAim, Sling } from './sling.js'
import { Aim, controls, Progress, Round } from './state.js'
import { drawTimeBar, driveTime, showTimeBar, TimeBar, undo } from './time-bar.js'
import { icon, roundButton, words } from './ui.js'

export const Hud = component('Hud', {
  clocks: NO_ENTITY,
  degrees: NO_ENTITY,
  percent: NO_ENTITY,
  hint: NO_ENTITY,
  finger: NO_ENTITY,
  /** It shows the trace over the level's overview. */
  traceView: NO_ENTITY,
  /** How long the stone that is traced has flown. */
  tracedTicks: 0,
})

export const Trace = component('Trace')

const PANEL = 250

export function pauseLevel(world: World): void {
  if (world.onTop) world.push(pause)
}

export const turnDial = handler(
  'turnDial',
  (field: 'degrees' | 'percent') => (world, _dial, operation: Operation) => {
    if (operation.type === 'activate') return
    const { degrees, percent } = world.shared(Aim)
    const aim = { degrees, percent }
    aim[field] = operation.type === 'set' ? Number(operation.value) : aim[field] + operation.value
    setAim(world, aim.degrees, aim.percent)
  },
)

function showHud(world: World): void {
  const { world: level } = historyOf(world)
  const { time, name } = LEVELS[level.local(Round).level]
  const corner = (x: number, y: number, ...parts: Part[]) =>
    world.spawn(ScreenFixed({ anchor: 'top-left' }), ...parts, Transform({ x, y }))
  const figure = (x: number, ...parts: Part[]) =>
    corner(x, 54, words('', 17), Text({ width: 62, height: 24 }), ...parts)
  const dial = (x: number, label: string, field: 'degrees' | 'percent', range: object) =>
    figure(x, Accessible({ role: 'slider', label, step: 1, ...range, onInput: turnDial(field) }))
  corner(12 + PANEL / 2, 42, Box({ width: PANEL, height: 60, radius: 20, color: NIGHT, alpha: 0.88 }))
  corner(
    28,
    29,
    words(`${time}  ${name}`, 18, GOLD),
    Text({ align: 'left', width: PANEL - 32, height: 24 }),
    Accessible({ role: 'note' }),
  )
  corner(38, 55, icon('red', 0, 0, 0.38))
  world.spawn(
    ScreenFixed({ anchor: 'top-right' }),
    roundButton('pause', { label: 'Pause', x: -40, y: 40, onClick: pauseLevel }),
  )
  showTimeBar(world)
  Object.assign(world.local(Hud), {
    clocks: figure(84, Text({ anchorX: 0.5, align: 'left' }), Accessible({ role: 'note' })),
    degrees: dial(158, 'Angle, in degrees', 'degrees', DEGREES),
    percent: dial(220, 'Power, in percent', 'percent', PERCENT),
    hint: corner(
      12 + PANEL / 2,
      116,
      Box({ width: PANEL, height: 74, radius: 20, color: CREAM, alpha: 0.94 }),
      words('', 17, NIGHT),
      Text({ width: PANEL - 22, height: 64 }),
      Visibility({ alpha: 0 }),
    ),
    traceView: world.spawn(OVERVIEW_PLACE, View({ backgroundAlpha: 0 }), Visibility),
    finger: world.spawn(
      ScreenFixed,
      Transform({ z: 5 }),
      Sprite({ sheet: things, frame: 'finger', anchorX: 0.36, anchorY: 0.08 }),
      Visibility({ alpha: 0 }),
    ),
  })
}

function hintFor(world: World, level: World): string {
  const { level: index, phase, shots } = level.local(Round)
  const { driver, used } = world.local(TimeBar)
  if (driver !== 'none' || phase === 'flying' || phase === 'won') return ''
  if (phase === 'stuck') return 'Out of stones! Drag the watch back, and try again.'
  if (shots) return used ? '' : 'Not quite? Drag the watch back to retry that shot.'
  return used ? '' : LEVELS[index].hint
}

const updateHud = system('update-hud', (world) => {
  const [hud, aim] = [world.local(Hud), world.shared(Aim)]
  const { world: level } = historyOf(world)
  const clocks = level.find([Clock]).length
  const show = (entity: Entity, text: string, spoken: object) => {
    world.get(entity, Text).text = text
    Object.assign(world.get(entity, Accessible), spoken)
  }
  show(hud.clocks, `× ${clocks}`, { label: `${plural(clocks, 'clock')} left` })
  show(hud.degrees, `${aim.degrees}°`, { value: aim.degrees })
  show(hud.percent, `${aim.percent}%`, { value: aim.percent })

  const hint = hintFor(world, level)
  const [text, visibility] = [world.get(hud.hint, Text), world.get(hud.hint, Visibility)]
  if (hint && hint !== text.text) world.announce((text.text = hint))
  visibility.alpha =
    hint && !aim.drawn ? Math.min(visibility.alpha + 0.15, 1) : Math.max(visibility.alpha - 0.2, 0)
  pointTheWay(world, level, hint ? visibility.alpha : 0)
})

/** In the first level, a hand shows how to shoot, and then how to rewind. */
function pointTheWay(world: World, level: World, alpha: number): void {
  const { finger } = world.local(Hud)
  const { level: index, shots } = level.local(Round)
  const { knob, length } = world.local(TimeBar)
  const turn = world.screen.reducedMotion ? 0.5 : (world.tick % 50) / 50
  const { x, y } = level.local(Sling)
  const watch = bounds(world, knob)
  const from = shots
    ? { x: watch.x + watch.width / 2, y: watch.y + watch.height / 3 }
    : toSlingPicture(level, { x: x + 150, y: y - 70 })
  const [right, down] = shots
    ? [-Math.min(length / 2, world.get(knob, Transform).x + length / 2), 0]
    : [-80, 50]
  Object.assign(world.get(finger, Transform), { x: from.x + right * turn, y: from.y + down * turn })
  world.get(finger, Visibility).alpha = index ? 0 : alpha * Math.min(sin(turn * Math.PI) * 2, 1)
  if (!turn) world.teleport(finger)
}

const traceShot = system('trace-shot', (world) => {
  const { world: level, scrubbing } = historyOf(world)
  const { phase, stone, flightTicks, hitTick } = level.local(Round)
  const hud = world.local(Hud)
  if (world.shared(Aim).loosed) {
    for (const dot of world.find([Trace])) world.despawn(dot)
    hud.tracedTicks = 0
  }
  if (scrubbing || phase !== 'flying' || hitTick || flightTicks <= hud.tracedTicks) return
  hud.tracedTicks = flightTicks
  const { x, y } = level.get(stone, Transform)
  const { velocityX, velocityY } = level.get(stone, RigidBody)
  const behind = 1 / world.tickRate
  world.spawn(
    Trace,
    Transform({ x: x - velocityX * behind, y: y - velocityY * behind }),
    Circle({ radius: flightTicks % 2 ? 5 : 3.5, alpha: 0.7, outline: 1.2, outlineColor: SLATE }),
  )
})

const finishLevel = system('finish-level', (world) => {
  if (controls.pressed(world, 'pause')) pauseLevel(world)
  const { world: keeper, scrubbing } = historyOf(world)
  const { phase, level, shots, par } = keeper.local(Round)
  if (phase !== 'won' || scrubbing || world.local(TimeBar).driver !== 'none' || !world.onTop) return
  const stars = starsOf({ shots, par })
  const progress = world.shared(Progress)
  progress.stars = LEVELS.map((_, index) => Math.max(progress.stars[index] ?? 0, index === level ? stars : 0))
  world.push(result, { level, stars, shots, par })
})

/** The trace is in the level's space. This runs once the level has been rewound and framed. */
const borrowCamera = system('borrow-camera', (world) => {
  if (world.scene !== hud) return
  const { world: level, scrubbing } = historyOf(world)
  const aimOf = ({ x, y, zoom }: Point & { zoom: number }) => ({ x, y, zoom })
  Object.assign(world.camera, aimOf(level.camera))
  if (scrubbing) world.teleport(world.camera)
  const { traceView } = world.local(Hud)
  const overview = level.get(level.local(Frame).overview, View)
  Object.assign(world.get(traceView, View), aimOf(overview), {
    width: overview.width,
    height: overview.height,
  })
  world.get(traceView, Visibility).visible = hasOverview(level)
})

export const tracing = feature('tracing', { beforeRender: [borrowCamera] })

export const hud: Scene = scene('hud', {
  below: { tick: true, input: true },
  systems: [driveTime, drawTimeBar, traceShot, updateHud, finishLevel],
  setup(world) {
    showHud(world)
    for (const { run } of [drawTimeBar, updateHud]) run(world)
  },
  onDeactivate: pauseLevel,
  onCommand(world, command) {
    if (command !== 'undo') return historyOf(world).world.command(command)
    world.pop(result)
    undo(world)
  },
})
