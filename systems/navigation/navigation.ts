import { gridStates } from '../../components/navigation/grid-state.js'
import { NavAgent } from '../../components/navigation/nav-agent.js'
import { NavGrid } from '../../components/navigation/nav-grid.js'
import { feature, system, type AnyComponent, type Entity } from '../../core.js'
import { rawWorld } from '../../src/extend/index.js'
import { moveAgents } from './agents.js'
import { FlowField, Flows } from './flow-field.js'
import { Grids } from './grids.js'

const forgetDespawned = /* @__PURE__ */ system('navigation/forget', (world) => {
  const prune = (kept: Map<Entity, unknown>, component: AnyComponent) => {
    for (const entity of kept.keys()) if (!world.has(entity, component)) kept.delete(entity)
  }
  prune(world.resource(gridStates), NavGrid)
  prune(rawWorld(world).cached(Grids).byEntity, NavGrid)
  prune(rawWorld(world).cached(Flows).byEntity, FlowField)
})

/** Keeps grids and flow fields, and moves each `NavAgent` after the scene's systems. */
export const navigation = /* @__PURE__ */ feature('navigation', {
  afterSystems: [moveAgents, forgetDespawned],
  before: ['physics', 'camera'],
  definitions: [NavGrid, NavAgent, FlowField, { gridStates }],
  prefix: '@',
})
