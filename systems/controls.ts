import { Accessible } from '../components/accessible.js'
import { OnClick } from '../components/on-click.js'
import { Text } from '../components/text.js'
import type { Entity } from '../src/ecs/entity.js'
import { apply } from '../src/maths/geometry.js'
import type { Control } from '../src/simulation.js'
import type { SceneWorld } from '../src/world/scene-world.js'
import type { World } from '../src/world/types.js'
import { isDisabled } from './hit-test.js'
import { viewMatrix } from './space/camera.js'
import { Placement } from './space/placement.js'
import { Shape } from './space/shape.js'
import { byDrawOrder, rank } from './space/targets.js'

/** A world's visible controls, in draw order. */
export function controlsOf(world: SceneWorld): Control[] {
  const { table } = world
  const placement = world.cached(Placement)
  const views = [viewMatrix(world, false), viewMatrix(world, true)]
  return [...table.rows(table.store(OnClick).has)]
    .flatMap((row) => (placement.of(row).visible ? rank(table.ids[row], placement) : []))
    .toSorted(byDrawOrder)
    .map(({ entity }) => {
      const row = table.rowOf(entity)
      const outline = world.cached(Shape).of(row).outline()
      const view = views[+placement.of(row).fixed]
      return {
        entity,
        scene: world.scene.name,
        role: 'button',
        label: nameOf(world, entity),
        disabled: isDisabled(world, entity),
        shape: outline.map((point) => apply(view, apply(placement, point))),
      }
    })
}

function nameOf(world: World, entity: Entity): string {
  if (world.has(entity, Accessible)) return world.get(entity, Accessible).label
  const written = [entity, ...world.children(entity)].find((other) => world.has(other, Text))
  return (written && world.get(written, Text).text) || world.get(entity, OnClick).command
}
