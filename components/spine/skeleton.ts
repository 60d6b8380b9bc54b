import { component, Transform, type Entity, type World } from '../../core.js'
import { drawable } from '../../src/extend/index.js'
import { rigOf, type EventKey, type SkeletonAsset } from './rig.js'
import type { SkeletonTrack } from './tracks.js'

/** An animation that has reached its end. */
export interface AnimationEnd {
  readonly animation: string
  readonly track: number
}

/** A keyed event that has been passed. */
export interface SkeletonEvent extends EventKey, AnimationEnd {}

/** What is done to a bone after the animations, and before the constraints. */
export interface BoneControl {
  /** Where to put it, in the entity's space. */
  readonly x?: number
  readonly y?: number
  /** Radians clockwise, added to its own. */
  readonly rotation?: number
  /** These multiply its own. */
  readonly scaleX?: number
  readonly scaleY?: number
}

/** Draws and animates a Spine skeleton. Its shape, for taps and bounds, is the rectangle around its setup pose. */
export const Skeleton = drawable(
  component(
    'Skeleton',
    {
      data: null as SkeletonAsset | null,
      /** What track 0 is playing, or empty. Set it to mix to another animation, which loops. */
      animation: '',
      /** A name, or several to combine, of which the later ones win. The default skin is always beneath. */
      skin: '' as string | readonly string[],
      /** By slot, an attachment to show whatever the animations say, or null for none. */
      attachments: null as Readonly<Record<string, string | null>> | null,
      /** By name, bones that the game moves, such as the target of an aim. */
      bones: null as Readonly<Record<string, BoneControl>> | null,
      tint: 0xffffff,
      /** Of every track and mix, from 0 to 100. */
      speed: 1,
      /** How long one animation takes to replace another, unless a call says otherwise. */
      mixTicks: 6,
      onEvent: null as ((world: World, entity: Entity, event: SkeletonEvent) => void) | null,
      /** Runs when an animation ends, and each time that a loop comes round. */
      onFinish: null as ((world: World, entity: Entity, end: AnimationEnd) => void) | null,
      /** Written by `playAnimation` and its kin. */
      tracks: [] as readonly SkeletonTrack[],
      /** What the tracks are timed by. Each tick adds `speed`. */
      clockTicks: 0,
    },
    { feature: 'skeletons', mixed: ['skin'], colors: ['tint'], readOnly: ['data'] },
  ),
  { shape: ({ data }, world) => rigOf(world, data).bounds },
)

/**
 * Draws a child of a skeleton, and its own children, in a bone's space. Only the picture follows the bone: to taps,
 * colliders and `bounds`, it is an ordinary child. So no pose can change a game.
 */
export const OnBone = component('OnBone', { bone: '' }, { feature: 'skeletons', requires: [Transform] })

/** @internal */
export type SkeletonFields = typeof Skeleton.defaults

/** @internal */
export const skinsIn = (skin: SkeletonFields['skin']): readonly string[] =>
  Array.isArray(skin) ? skin : skin ? [skin as string] : []
