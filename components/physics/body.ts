import { component, NO_ENTITY, Transform, type Handler } from '../../core.js'

/** A scene's gravity, in pixels a second squared: `world.local(Gravity).y = 1800`. */
export const Gravity = /* @__PURE__ */ component('Gravity', { x: 0, y: 0 }, { prefix: '@' })

/** The system's note of where in the world it left a kinematic body, and facing which way, to see how far others have moved it. */
export const LastPlace = /* @__PURE__ */ component('LastPlace', {
  x: NaN,
  y: NaN,
  cos: NaN,
  sin: NaN,
  scaleY: NaN,
})

/** Moves an entity, and stops it at other colliders if it has a `Collider` too. */
export const Body = /* @__PURE__ */ component(
  'Body',
  {
    /** In pixels a second, relative to the platform that it stands on. */
    velocityX: 0,
    velocityY: 0,
    gravityScale: 1,
    /** Speed lost in a second. */
    dragX: 0,
    dragY: 0,
    maxSpeedX: Infinity,
    maxSpeedY: Infinity,
    /** The share of its speed that it keeps in a hit. */
    bounce: 0,
    mass: 1,
    /** The steepest ground, in radians. It slides down anything steeper. */
    maxSlope: 0.9,
    /** The highest ledge that it walks up. */
    stepHeight: 2,
    /** Passes through one-way colliders for one tick, and is then cleared. */
    dropThrough: false,
    /** Nothing stops it, and it carries and pushes other bodies, whether its velocity or its `Transform` moves it. */
    kinematic: false,
    /** Runs when `crushed` becomes true. */
    onCrush: null as Handler | null,

    grounded: false,
    /** What it stands on. */
    ground: NO_ENTITY,
    /** Ticks since it last stood. */
    airTicks: 0,
    /** -1 or 1 if it ran into something on its left or its right in this tick. */
    wall: 0,
    ceiling: false,
    /** Whether it is inside something solid, and could not be moved outside. */
    crushed: false,
  },
  { requires: [Transform, LastPlace], feature: 'physics' },
)
