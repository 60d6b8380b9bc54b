// A loaded skeleton. What a game may read of it is copied from the file, so it is the same in every engine.
import * as spine from '@esotericsoftware/spine-core'
import type { Asset, Rect, World } from '../../core.js'
import { didYouMean, fail, listOf, shortUrl } from '../../src/extend/index.js'

/** An event that is keyed in an animation. */
export interface EventKey {
  readonly name: string
  readonly timeMs: number
  readonly int: number
  readonly float: number
  readonly string: string
  /** The path of its sound in the editor, or empty. */
  readonly audio: string
  readonly volume: number
  readonly balance: number
}

/** One of a skeleton's animations. */
export interface SkeletonAnimation {
  readonly durationMs: number
  readonly events: readonly EventKey[]
}

/** What `world.data` gives for a skeleton. */
export interface SkeletonData {
  /** Of the editor that exported it. */
  readonly version: string
  /** Around the setup pose, in the entity's space. */
  readonly bounds: Rect
  readonly animations: ReadonlyMap<string, SkeletonAnimation>
  readonly skins: readonly string[]
  readonly bones: readonly string[]
  readonly slots: readonly string[]
}

/** What `skeleton` defines. */
export type SkeletonAsset = Asset<SkeletonData>

const eventsIn = ({ timelines }: spine.Animation): EventKey[] =>
  timelines
    .flatMap((timeline) => (timeline instanceof spine.EventTimeline ? timeline.events : []))
    .map(({ data, time, intValue, floatValue, stringValue, volume, balance }) => ({
      name: data.name,
      timeMs: Math.fround(time) * 1000,
      int: intValue,
      float: floatValue,
      string: stringValue ?? '',
      audio: data.audioPath ?? '',
      volume: data.audioPath ? volume : 1,
      balance,
    }))

const namesOf = (things: readonly { name: string }[]) => things.map(({ name }) => name)

/** A skeleton's data, with the runtime's own form of it. @internal */
export class Rig implements SkeletonData {
  readonly version: string
  readonly bounds: Rect
  readonly animations: ReadonlyMap<string, SkeletonAnimation>
  readonly skins: readonly string[]
  readonly bones: readonly string[]
  readonly slots: readonly string[]
  readonly runtime: spine.SkeletonData
  readonly #file: string

  constructor(runtime: spine.SkeletonData, file: string) {
    const { x = 0, y = 0, width = 0, height = 0, animations } = (this.runtime = runtime)
    this.#file = shortUrl(file)
    this.version = runtime.version!
    this.bounds = { x, y: 0 - y - height, width, height }
    this.animations = new Map(
      animations.map((each) => [each.name, { durationMs: each.duration * 1000, events: eventsIn(each) }]),
    )
    this.skins = namesOf(runtime.skins)
    this.bones = namesOf(runtime.bones)
    this.slots = namesOf(runtime.slots)
  }

  animation(name: string): SkeletonAnimation {
    return this.animations.get(name) ?? this.#lacks('animation', name, [...this.animations.keys()])
  }

  indexOf(kind: 'skin' | 'bone' | 'slot', name: string): number {
    const names = this[`${kind}s`]
    const index = names.indexOf(name)
    return index < 0 ? this.#lacks(kind, name, names) : index
  }

  /** Throws unless some skin has that attachment for the slot. With null, it checks only the slot. */
  checkAttachment(slot: string, name: string | null): void {
    const index = this.indexOf('slot', slot)
    const { skins } = this.runtime
    if (name === null || skins.some(({ attachments }) => Object.hasOwn(attachments[index] ?? {}, name)))
      return
    const names = new Set(skins.flatMap(({ attachments }) => Object.keys(attachments[index] ?? {})))
    this.#lacks(`attachment for slot '${slot}' named`, name, [...names])
  }

  #lacks(kind: string, name: string, names: readonly string[]): never {
    const hint = didYouMean(name, names) || ` It has ${listOf(names)}.`
    return fail(`Skeleton '${this.#file}' has no ${kind} '${name}'.${hint}`)
  }
}

/** @internal */
export function rigOf(world: World, asset: SkeletonAsset | null): Rig {
  const data = asset && world.data(asset)
  return data instanceof Rig
    ? data
    : fail(`Skeleton.data must be what skeleton() returns, as in Skeleton({ data: skeleton('hero.skel') }).`)
}
