import { component, NO_ENTITY, Transform, type Handler } from '../../core.js'

/** Walks its entity along the cheapest route to where `walkTo` sends it, and plans again when cells change. */
export const NavAgent = /* @__PURE__ */ component(
  'NavAgent',
  {
    grid: NO_ENTITY,
    /** Pixels a second. */
    speed: 100,
    /** Whether it cuts across open ground, or goes from each cell's centre to the next. */
    smooth: true,
    /** Whether it is on its way. Set it to false to stop. */
    walking: false,
    /** Where it is going, in the world. */
    toX: 0,
    toY: 0,
    onArrive: null as Handler | null,
    /** Runs when there is no route, or none any longer. The agent has then stopped. */
    onFail: null as Handler | null,
    /** @internal Its route in lattice coordinates, two numbers to a corner, and the place of the next corner. */
    route: [] as readonly number[],
    /** @internal */
    next: 0,
    /** @internal What the route was planned for: the grid, the digest of its cells, and the destination. */
    plan: [] as readonly number[],
  },
  { requires: [Transform], feature: 'navigation' },
)
