// Loading
export { skeleton, type SkeletonOptions } from '../../components/spine/load/skeleton-asset.js'
export type { EventKey, SkeletonAnimation, SkeletonAsset, SkeletonData } from '../../components/spine/rig.js'

// Components
export { skeletons } from './skeletons.js'
export {
  OnBone,
  Skeleton,
  type AnimationEnd,
  type BoneControl,
  type SkeletonEvent,
} from '../../components/spine/skeleton.js'

// Tracks
export {
  adjustAnimation,
  animationOn,
  playAnimation,
  queueAnimation,
  stopAnimation,
  type AdjustOptions,
  type PlayingAnimation,
  type PlayOptions,
  type QueueOptions,
} from './animations.js'
export type { QueuedEntry, SkeletonTrack, TrackEntry } from '../../components/spine/tracks.js'
