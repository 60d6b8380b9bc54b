import { component, Transform } from '../../core.js'

/** Has the camera follow an entity. Of several, it follows the last that was spawned. */
export const CameraTarget = /* @__PURE__ */ component(
  'CameraTarget',
  {
    /** The point that is followed, from the entity's position. */
    offsetX: 0,
    offsetY: 0,
    /** A box in the world, round the camera's position, in which that point moves without moving the camera. */
    deadZoneWidth: 0,
    deadZoneHeight: 0,
    /** How many ticks the camera trails behind a target of constant speed. */
    smoothingTicks: 0,
    /** The ways in which following may move the camera. */
    moves: 'both' as 'both' | 'x' | 'y' | 'up' | 'down' | 'left' | 'right',
    /** Cuts straight to the target, either way along an axis that it moves on, and is then cleared. */
    snap: true,
  },
  {
    requires: [Transform],
    feature: 'camera',
    choices: { moves: ['both', 'x', 'y', 'up', 'down', 'left', 'right'] },
  },
)
