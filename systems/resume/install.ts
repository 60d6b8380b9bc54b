import type { Asset } from '../../src/assets/asset.js'
import { restoreLibrary } from '../../src/assets/library.js'
import type { ComponentValue } from '../../src/ecs/component.js'
import type { Entity } from '../../src/ecs/entity.js'
import { Parent } from '../../src/ecs/family.js'
import type { Singletons } from '../../src/ecs/singletons.js'
import { fail } from '../../src/errors.js'
import type { Runtime, SceneWorld } from '../../src/kernel/runtime.js'
import { LiveWorld } from '../../src/kernel/scene-world.js'
import type { SavedState, SavedWorld } from './read.js'

/** What must have arrived before a state can be installed. Its scenes may list more than they did. */
export function assetsNeeded({ worlds, library: { assets, states } }: SavedState): Asset[] {
  return [
    ...new Set([
      ...assets.filter((_, id) => states[id] === 'ready'),
      ...worlds.flatMap(({ scene }) => scene.assets),
    ]),
  ]
}

/** Replaces a game's state, and runs none of its code. If it throws, the caller must restore a snapshot. */
export function installState(runtime: Runtime, state: SavedState): void {
  const { shared, changeover, loadingScreen, library } = state
  for (const world of runtime.worlds()) world.clear()
  runtime.shared.restore(new Map())
  fill(runtime.shared, [...runtime.settings.shared, ...shared])

  const worlds = state.worlds.map((saved) => fillWorld(new LiveWorld(runtime, saved.scene), saved))
  runtime.stack = worlds.slice(0, state.stack)
  runtime.loadingScreen = worlds[loadingScreen!]
  if (changeover) runtime.require('transitions', 'A transition')
  runtime.changeover = changeover && {
    ...changeover,
    before: changeover.before.map((index) => worlds[index]),
  }
  runtime.changes = state.changes.map((change) => ({
    ...change,
    // A pop can outlast the world that it was for.
    target:
      worlds[change.target!] ?? (change.type === 'pop' ? new LiveWorld(runtime, change.scene) : undefined),
  }))

  const needed = assetsNeeded(state)
  const assets = [...new Set([...library.assets, ...needed])]
  restoreLibrary(runtime.library, {
    assets,
    states: assets.map((asset, id) => (needed.includes(asset) ? 'ready' : library.states[id])),
  })
}

export function fill(singletons: Singletons, parts: readonly ComponentValue[]): void {
  for (const { component, values } of parts) Object.assign(singletons.raw(component as never), values)
}

/** Gives an empty world what was saved of one. */
export function fillWorld(world: SceneWorld, { locals, entities, resources }: SavedWorld): SceneWorld {
  const { table, runtime } = world
  fill(world.locals, locals)
  for (const [each, saved] of resources) world.resources.set(each, each.create(saved))
  for (const { entity } of entities) {
    if (entity <= table.ids[table.size - 1] || !(entity <= runtime.counters.entities))
      fail(`entity ${entity} is out of order`)
    table.append(entity)
  }
  // A parent may have been spawned after its child.
  entities.forEach(({ entity, parts }, index) => {
    for (const { component, values } of parts) {
      if (component.feature) runtime.require(component.feature, component.name)
      if (component === Parent) world.entities.family.link(entity, values.entity as Entity)
      const store = table.store(component)
      table.toggle(index + 1, store)
      for (const name in values) store.write(component.fields.get(name)!, index + 1, values[name])
    }
  })
  return world
}
