// What a game calls to change a skeleton's tracks.
import { rigOf } from '../../components/spine/rig.js'
import { Skeleton } from '../../components/spine/skeleton.js'
import { placeOf, timeOf, type SkeletonTrack, type TrackEntry } from '../../components/spine/tracks.js'
import type { Entity, World } from '../../core.js'
import { checkOptions, fail } from '../../src/extend/index.js'
import { durationOf, IDLE, interrupted, NOTHING } from './playing.js'

const MAX_TRACKS = 32
const MAX_QUEUED = 256
/** @internal */
export const MAX_SPEED = 100

/** For `adjustAnimation`. */
export interface AdjustOptions {
  /** From 0, which is the default, to 31. A higher track is applied over the lower ones. */
  readonly track?: number
  /** From 0 to 100. It multiplies the skeleton's. */
  readonly speed?: number
  /** How much of it shows, from 0 to 1. */
  readonly alpha?: number
  /** The place in the animation to go on from. */
  readonly timeTicks?: number
}

/** For `playAnimation`. */
export interface PlayOptions extends AdjustOptions {
  /** Without it, the animation holds its last pose. */
  readonly loop?: boolean
  /** The default is the skeleton's. The first animation of track 0 has none, unless it is given here. */
  readonly mixTicks?: number
  /** Whether it adds to the tracks beneath, in place of replacing what they key. */
  readonly additive?: boolean
}

/** For `queueAnimation`. */
export interface QueueOptions extends PlayOptions {
  /** A wait after the end of the animation before. */
  readonly delayTicks?: number
}

/** What `animationOn` gives. */
export interface PlayingAnimation {
  readonly animation: string
  readonly loop: boolean
  /** Its place, which wraps if it loops. */
  readonly timeTicks: number
  readonly durationTicks: number
  /** Whether it has reached its end, and does not loop. */
  readonly finished: boolean
  /** The names of those that wait behind it. */
  readonly queued: readonly (string | null)[]
}

const ADJUSTS = 'track speed alpha timeTicks'
const PLAYS = `${ADJUSTS} loop mixTicks additive`
const MOST: Readonly<Record<string, number>> = { track: MAX_TRACKS - 1, speed: MAX_SPEED, alpha: 1 }

/** @internal */
export function checkRange(what: string, value: unknown, most = 1e9): void {
  if (!(typeof value === 'number' && value >= 0 && value <= most))
    fail(`${what} is a number from 0 to ${most}, not ${value}.`)
}

function check(caller: string, options: object, known: string): void {
  checkOptions(caller, options, known)
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue
    if (name !== 'loop' && name !== 'additive') checkRange(`${caller}: ${name}`, value, MOST[name])
    else if (typeof value !== 'boolean') fail(`${caller}: ${name} is true or false, not ${value}.`)
    if (name === 'track' && value % 1) fail(`${caller}: track is a whole number, not ${value}.`)
  }
}

/** @internal */
export const nameOn = (track?: SkeletonTrack) => track?.playing.at(-1)?.animation ?? ''

function write(world: World, entity: Entity, index: number, track: SkeletonTrack): void {
  const fields = world.get(entity, Skeleton)
  const { tracks } = fields
  const length = Math.max(tracks.length, index + 1)
  fields.tracks = Array.from({ length }, (_, at) => (at === index ? track : (tracks[at] ?? IDLE)))
  if (!index) fields.animation = nameOn(track)
}

function entryOf(world: World, entity: Entity, animation: string | null, options: PlayOptions): TrackEntry {
  const fields = world.get(entity, Skeleton)
  if (animation !== null) rigOf(world, fields.data).animation(animation)
  checkRange('Skeleton.mixTicks', fields.mixTicks)
  const {
    loop = false,
    speed = 1,
    alpha = 1,
    additive = false,
    timeTicks = 0,
    mixTicks = fields.mixTicks,
  } = options
  return {
    ...NOTHING,
    animation,
    loop,
    speed,
    alpha,
    additive,
    mixTicks,
    startTicks: fields.clockTicks,
    fromTicks: timeTicks,
  }
}

function begin(world: World, entity: Entity, animation: string | null, options: PlayOptions): void {
  const { track = 0 } = options
  const entry = entryOf(world, entity, animation, options)
  const old = world.get(entity, Skeleton).tracks[track] ?? IDLE
  const isFirst =
    !track && !old.playing.some((each) => each.animation !== null && each.startTicks < entry.startTicks)
  write(
    world,
    entity,
    track,
    interrupted(old, isFirst ? { ...entry, mixTicks: options.mixTicks ?? 0 } : entry),
  )
}

/** The entity's tracks, after taking up any change to its `animation`. @internal */
export function tracksOf(world: World, entity: Entity): readonly SkeletonTrack[] {
  const fields = world.get(entity, Skeleton)
  if (fields.animation !== nameOn(fields.tracks[0]))
    begin(world, entity, fields.animation || null, { loop: true })
  return fields.tracks
}

/** Mixes to an animation now, from its beginning, and drops what was queued on its track. */
export function playAnimation(
  world: World,
  entity: Entity,
  animation: string,
  options: PlayOptions = {},
): void {
  check('playAnimation()', options, PLAYS)
  begin(world, entity, animation, options)
}

/** Mixes a track out, to the tracks beneath it or to the setup pose. */
export function stopAnimation(
  world: World,
  entity: Entity,
  options: Pick<PlayOptions, 'track' | 'mixTicks'> = {},
): void {
  check('stopAnimation()', options, 'track mixTicks')
  const { playing, queued } = tracksOf(world, entity)[options.track ?? 0] ?? IDLE
  if (playing.at(-1)?.animation || queued.length) begin(world, entity, null, options)
}

/**
 * Plays an animation after the last on its track, so that the mix is over as that ends or next comes round. On an
 * empty track it starts at once. With null, the track mixes out.
 */
export function queueAnimation(
  world: World,
  entity: Entity,
  animation: string | null,
  options: QueueOptions = {},
): void {
  check('queueAnimation()', options, `${PLAYS} delayTicks`)
  const { track = 0, delayTicks = 0 } = options
  const old = tracksOf(world, entity)[track] ?? IDLE
  if (!old.playing.length && !delayTicks) return begin(world, entity, animation, options)
  if (old.queued.length === MAX_QUEUED)
    fail(
      `Track ${track} already has ${MAX_QUEUED} animations queued, which is the limit. Is one queued in every tick?`,
    )
  const { data, clockTicks } = world.get(entity, Skeleton)
  const entry = entryOf(world, entity, animation, options)
  const playing = old.playing.length ? old.playing : [{ ...NOTHING, startTicks: clockTicks }]
  const last = old.queued.at(-1)?.entry ?? playing.at(-1)!
  const time = old.queued.length ? last.fromTicks : timeOf(last, clockTicks)
  const duration = durationOf(last, rigOf(world, data), world.tickRate)
  // With no animation to overlap, the mix begins when the wait is over.
  const overlap = last.animation === null ? Math.max(last.mixTicks, time) + entry.mixTicks : time
  const end =
    last.loop && duration ? (Math.floor(time / duration) + 1) * duration : Math.max(duration, overlap)
  const afterTicks = Math.round((end + delayTicks * last.speed) * 1e6) / 1e6
  write(world, entity, track, { playing, queued: [...old.queued, { entry, afterTicks }] })
}

/** Changes the animation that a track is playing, without starting it again. A jump in time passes no events. */
export function adjustAnimation(world: World, entity: Entity, options: AdjustOptions): void {
  check('adjustAnimation()', options, ADJUSTS)
  const { track = 0 } = options
  const { playing, queued } = tracksOf(world, entity)[track] ?? IDLE
  const current = playing.at(-1)
  if (!current?.animation) return
  const { clockTicks } = world.get(entity, Skeleton)
  const { speed = current.speed, alpha = current.alpha, timeTicks = timeOf(current, clockTicks) } = options
  const fromTicks = timeTicks - (clockTicks - current.startTicks) * speed
  write(world, entity, track, {
    playing: [...playing.slice(0, -1), { ...current, speed, alpha, fromTicks }],
    queued,
  })
}

/** What a track is playing, if anything. */
export function animationOn(world: World, entity: Entity, track = 0): PlayingAnimation | undefined {
  const { data, animation: wanted, tracks, clockTicks } = world.get(entity, Skeleton)
  // It only reads, so that a scene above a match can ask. A change of `animation` may have yet to be taken up.
  const isNew = !track && wanted !== nameOn(tracks[0])
  const fresh = { ...NOTHING, animation: wanted || null, loop: true, startTicks: clockTicks }
  const { playing, queued } = isNew ? { playing: [fresh], queued: [] } : (tracks[track] ?? IDLE)
  const current = playing.at(-1)
  if (!current?.animation) return undefined
  const { animation, loop } = current
  const durationTicks = durationOf(current, rigOf(world, data), world.tickRate)
  const timeTicks = placeOf(current, timeOf(current, clockTicks), durationTicks)
  const finished = !loop && timeTicks === durationTicks
  return {
    animation,
    loop,
    timeTicks,
    durationTicks,
    finished,
    queued: queued.map(({ entry }) => entry.animation),
  }
}
