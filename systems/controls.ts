import { Accessible } from '../components/accessible.js'
import { OnClick } from '../components/on-click.js'
import { Spoken } from '../components/text/spoken.js'
import { Theme } from '../components/theme.js'
import { NO_ENTITY, type Entity } from '../src/ecs/entity.js'
import { anyOf } from '../src/ecs/filter.js'
import type { SceneWorld } from '../src/kernel/runtime.js'
import { apply, boundsOf, centerOf, intersection, type Rect } from '../src/maths/geometry.js'
import { GROUP_ROLE, type Control } from '../src/world/control.js'
import { isDisabled } from './pressing.js'
import { Placement } from './space/placement.js'
import { Shape } from './space/shape.js'

/** A world's visible controls, top to bottom and left to right. A clip area's contents stay together. */
export function controlsOf(world: SceneWorld, limit = Infinity): Control[] {
  const { table } = world
  const placement = world.cached(Placement)
  const rows = table.rows(table.matching([anyOf(OnClick, Accessible)]))
  const found: { control: Control; keys: number[] }[] = []
  for (let i = rows.length; i-- && found.length < limit;) {
    const row = rows[i]
    if (!placement.of(row).visible) continue
    const entity = table.ids[row] as Entity
    const { label, role, onInput, ...state } = world.has(entity, Accessible)
      ? world.get(entity, Accessible)
      : Accessible.defaults
    const click = world.has(entity, OnClick) ? world.get(entity, OnClick) : undefined
    const matrix = placement.toScreen(row)
    const outline = world.cached(Shape).of(row, false, true).outline()
    const shape = outline.map((point) => apply(matrix, point))
    const box = boundsOf(shape)
    const clips = placement.clipsOf(row)
    const shown = [...clips, world.screen].reduce<Rect | undefined>(
      (part, clip) => part && intersection(part, clip),
      box,
    )
    // What a list has scrolled away can be scrolled back, and a group needs no size.
    if (limit < Infinity && !shown && !clips.length && !GROUP_ROLE.test(role)) continue
    const operable = !!(click ?? onInput)
    const control = {
      entity,
      scene: world.scene.name,
      role: role || (operable ? 'button' : 'img'),
      label: label || textOf(world, entity) || click?.command || '',
      operable,
      disabled: isDisabled(world, entity),
      focused: world.input.focused === entity,
      request: click?.request ?? '',
      radius: world.runtime.shared.raw(Theme).radius,
      group: groupOf(world, entity),
      shape,
      box,
      shown,
      clip: clips[0],
      // Last, because V8 is slow to add fields to an object that a spread began.
      ...state,
    } as const
    const keys = [...clips.toReversed(), box].map(centerOf).flatMap(({ x, y }) => [y, x])
    found.unshift({ control, keys })
  }
  const compare = (a: number[], b: number[]) => a.map((key, index) => key - b[index]).find(Boolean) ?? 0
  return found.toSorted((a, b) => compare(a.keys, b.keys)).map(({ control }) => control)
}

function textOf(world: SceneWorld, entity: Entity): string {
  for (const other of [entity, ...world.children(entity)]) {
    const wordsOf = world.table.traitOf(world.table.rowOf(other), Spoken)
    if (wordsOf) return wordsOf(world, other)
  }
  return ''
}

function groupOf(world: SceneWorld, entity: Entity): Entity {
  const parent = world.entities.family.parentOf(entity)
  if (!parent) return NO_ENTITY
  return world.has(parent, Accessible) && GROUP_ROLE.test(world.get(parent, Accessible).role)
    ? parent
    : groupOf(world, parent)
}
