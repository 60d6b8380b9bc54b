import { component, Transform, type Handler, type Point } from '../../core.js'

/** Lets a finger pull a rigid body by the point that it landed on. */
export const Grabbable = /* @__PURE__ */ component(
  'Grabbable',
  {
    /** The greatest pull, as an acceleration of the body's own mass. */
    strength: 30_000,
    onGrab: null as Handler | null,
    onRelease: null as Handler | null,
    /** To read. */
    held: false,
  },
  { requires: [Transform], feature: 'rigidBodies' },
)

/** The system's notes on the finger that holds a body. */
export const Grasp = /* @__PURE__ */ component('Grasp', {
  pointer: -1,
  /** From the body's position, turning with it. */
  anchor: { x: 0, y: 0 } as Point,
  screen: { x: 0, y: 0 } as Point,
})
