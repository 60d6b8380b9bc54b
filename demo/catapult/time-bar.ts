// The control that rewinds a level. It lives in the HUD, which goes on ticking while the level stands still.
import {
  Accessible,
  Box,
  clamp,
  component,
  historyOf,
  HitArea,
  lerp,
  mixColors,
  NO_ENTITY,
  OnPointer,
  Parent,
  playOn,
  ScreenEffect,
  screenEffect,
  ScreenFixed,
  scrubTo,
  SoundLoop,
  system,
  Transform,
  Visibility,
} from 'kata2d'
import type { Entity, Operation, Part, PointerReport, World, WorldHistory } from 'kata2d'
import { GOLD, NIGHT, SLATE } from './art.js'
import { rewind } from './sounds.js'
import { Aim, controls, Round, shotMark } from './state.js'
import { icon, roundButton } from './ui.js'

/** Local to the HUD. */
export const TimeBar = component('TimeBar', {
  /** What is moving time, and the moment that it has come to. */
  driver: 'none' as 'none' | 'finger' | 'key' | 'step' | 'undo',
  moment: 0,
  pointer: -1,
  /** An undo runs back to `goal` at `speed`. A step, as a screen reader makes, holds time still for `holdTicks` more. */
  goal: 0,
  speed: 0,
  holdTicks: 0,
  /** Whether the player has yet found out that they can. */
  used: false,
  /** From 0 to 1: how much the picture looks like the past. */
  sepia: 0,
  length: 0,
  back: NO_ENTITY,
  button: NO_ENTITY,
  bar: NO_ENTITY,
  groove: NO_ENTITY,
  fill: NO_ENTITY,
  knob: NO_ENTITY,
  hand: NO_ENTITY,
  look: NO_ENTITY,
  whirr: NO_ENTITY,
  pips: [] as readonly Entity[],
})

/** The bar stands for at least this many moments, so that it fills as the first stone flies. */
const LEAST_SPAN = 120
/** A finger that is this near a shot's mark is on it. */
const MAGNET = 14
const MOST_SHOTS = 5

function rangeOf({ first, last, marks }: WorldHistory) {
  const from = Math.min(first, marks[0]?.moment ?? first)
  return { from, span: Math.max(last - from, LEAST_SPAN) }
}

export function showTimeBar(world: World): void {
  const root = world.spawn(ScreenFixed({ anchor: 'bottom' }), Transform({ y: -40 }))
  const part = (parent: Entity, ...parts: Part[]) =>
    world.spawn(Transform, Parent({ entity: parent }), ...parts)
  const back = part(root, Box({ height: 60, radius: 30, color: NIGHT, alpha: 0.88 }))
  const button = part(root, roundButton('undo', { label: 'Take the shot back', command: 'undo' }))
  const bar = part(
    root,
    HitArea({ height: 76 }),
    OnPointer({ run: dragTime }),
    Accessible({ role: 'slider', label: 'Time, in seconds', step: 0.5, onInput: operateTime }),
  )
  const groove = part(bar, Box({ height: 12, radius: 6, color: 0x181233, outline: 1.5, outlineColor: SLATE }))
  const fill = part(bar, Box({ height: 8, radius: 4, color: GOLD }))
  const pips = Array.from({ length: MOST_SHOTS }, () => part(bar, icon('stone', 0, 0, 0.55), Visibility))
  const knob = part(bar, icon('knob', 0, 0, 1.15))
  const hand = part(knob, icon('hand', 0, 0))
  const look = world.spawn(screenEffect({}))
  const whirr = world.spawn()
  Object.assign(world.local(TimeBar), { back, button, bar, groove, fill, pips, knob, hand, look, whirr })
}

export function dragTime(world: World, _bar: Entity, { type, pointer, local }: PointerReport): void {
  const own = world.local(TimeBar)
  const history = historyOf(world)
  if (type === 'down' && own.driver !== 'finger' && history.marks.length)
    Object.assign(own, { driver: 'finger', pointer })
  if (own.driver !== 'finger' || pointer !== own.pointer) return
  if (type === 'up' || type === 'cancel') return letGo(world)
  const { from, span } = rangeOf(history)
  const moment = from + (local.x / own.length + 0.5) * span
  const mark = history.marks.findLast((each) => (Math.abs(each.moment - moment) / span) * own.length < MAGNET)
  own.moment = mark?.moment ?? clamp(moment, from, history.last)
}

export function operateTime(world: World, _bar: Entity, operation: Operation): void {
  const own = world.local(TimeBar)
  const history = historyOf(world)
  if (operation.type === 'activate' || !history.marks.length) return
  const { from } = rangeOf(history)
  const moment =
    operation.type === 'set'
      ? from + Number(operation.value) * world.tickRate
      : (own.driver === 'none' ? history.now : own.moment) + (operation.value * world.tickRate) / 2
  Object.assign(own, { driver: 'step', moment: clamp(moment, from, history.last), holdTicks: world.tickRate })
}

/** Runs time back to where the last stone was in the sling. */
export function undo(world: World): void {
  const { world: level, marks, now } = historyOf(world)
  const name = shotMark(level.local(Round).shots)
  const goal = marks.findLast((mark) => mark.name === name)?.moment
  if (goal === undefined) return
  const speed = world.screen.reducedMotion ? now - goal : Math.max((now - goal) / 22, 2)
  Object.assign(world.local(TimeBar), { driver: 'undo', moment: now, goal, speed })
}

/** A stone that has hit nothing yet would only do the same again, so it goes all the way back. */
function letGo(world: World): void {
  const own = world.local(TimeBar)
  const { world: level, now } = historyOf(world)
  const { phase, hitTick } = level.local(Round)
  // The level is still to show the moment that was last asked for.
  if (Math.abs(now - own.moment) > 0.5 && own.driver === 'finger')
    return void Object.assign(own, { driver: 'step', holdTicks: 2 })
  own.driver = 'none'
  if (phase === 'flying' && !hitTick) undo(world)
}

export const driveTime = system('drive-time', (world) => {
  const own = world.local(TimeBar)
  const history = historyOf(world)
  if (own.driver === 'none' && history.marks.length) {
    if (controls.pressed(world, 'undo')) undo(world)
    else if (controls.held(world, 'rewind')) Object.assign(own, { driver: 'key', moment: history.now })
  }
  if (own.driver === 'key' && controls.held(world, 'rewind'))
    own.moment = Math.max(own.moment - 2, rangeOf(history).from)
  else if (own.driver === 'key' || (own.driver === 'step' && --own.holdTicks <= 0)) letGo(world)
  else if (own.driver === 'undo' && own.moment === own.goal) own.driver = 'none'
  else if (own.driver === 'undo') own.moment = Math.max(own.moment - own.speed, own.goal)

  if (own.driver !== 'none') {
    scrubTo(world, own.moment)
    Object.assign(world.shared(Aim), { drawn: false, loosed: false, pointer: -1 })
    own.used = true
  } else if (history.scrubbing) {
    playOn(world)
    const { phase, shots } = history.world.local(Round)
    if (phase === 'aiming') world.announce(`Stone ${shots + 1} is back in the sling.`)
  }
})

export const drawTimeBar = system('draw-time-bar', (world) => {
  const own = world.local(TimeBar)
  const history = historyOf(world)
  const { now, last, marks, scrubbing } = history
  const { from, span } = rangeOf(history)
  const { screen } = world
  const width = Math.min(screen.width - screen.insetLeft - screen.insetRight - 24, 620)
  const length = (own.length = width - 126)
  const placeOf = (moment: number) => ((moment - from) / span - 0.5) * length
  const place = (entity: Entity, x: number) => (world.get(entity, Transform).x = x)

  world.get(own.back, Box).width = width
  place(own.button, 30 - width / 2)
  place(own.bar, 29)
  world.get(own.bar, HitArea).width = length + 60
  world.get(own.groove, Box).width = length + 12
  const x = placeOf(now)
  const moving = x !== world.get(own.knob, Transform).x
  // It is scaled, and not resized, so that it glides with the knob.
  world.get(own.fill, Box).width = length
  Object.assign(world.get(own.fill, Transform), { x: (x - length / 2) / 2, scaleX: x / length + 0.5 })
  const size = lerp(world.get(own.knob, Transform).scaleX, scrubbing ? 1.45 : 1.15, 0.4)
  Object.assign(world.get(own.knob, Transform), { x, scaleX: size, scaleY: size })
  world.get(own.hand, Transform).rotation = now * 0.21
  own.pips.forEach((pip, index) => {
    const mark = marks.findLast(({ name }) => name === shotMark(index + 1))
    world.get(pip, Visibility).visible = !!mark
    if (mark) place(pip, placeOf(mark.moment))
  })
  const seconds = (moment: number) => Math.round(((moment - from) / world.tickRate) * 2) / 2
  Object.assign(world.get(own.bar, Accessible), { value: seconds(now), max: seconds(last) })

  own.sepia = clamp(own.sepia + (scrubbing ? 0.25 : -0.2), 0, 1)
  Object.assign(world.get(own.look, ScreenEffect), {
    saturation: 1 - own.sepia * 0.5,
    brightness: 1 + own.sepia * 0.1,
    tint: mixColors(0xffffff, 0xffe9cc, own.sepia),
    vignette: own.sepia * 0.4,
  })
  if (!scrubbing) world.remove(own.whirr, SoundLoop)
  else if (!world.has(own.whirr, SoundLoop)) world.add(own.whirr, SoundLoop({ sound: rewind, fadeMs: 80 }))
  else world.get(own.whirr, SoundLoop).volume = lerp(world.get(own.whirr, SoundLoop).volume, +moving, 0.3)
})
