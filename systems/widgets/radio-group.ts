import { Accessible } from '../../components/accessible.js'
import { Circle } from '../../components/circle.js'
import { HitArea } from '../../components/hit-area.js'
import { OnClick } from '../../components/on-click.js'
import { Transform } from '../../components/transform.js'
import { RadioGroup } from '../../components/widgets/radio-group.js'
import type { Entity } from '../../src/ecs/entity.js'
import { Parent } from '../../src/ecs/family.js'
import { system } from '../../src/world/system.js'
import type { World } from '../../src/world/types.js'
import { set, showLabel, themeOf } from './common.js'

export function choose(world: World, radio: Entity): void {
  const { entity } = world.get(radio, Parent)
  const group = world.get(entity, RadioGroup)
  const { label } = world.get(radio, Accessible)
  if (group.value === label) return
  group.value = label
  group.onChange?.(world, entity, label)
}

export const radioGroups = /* @__PURE__ */ system('radio-groups', (world) => {
  world.each([RadioGroup], ({ value }, group) => {
    for (const radio of world.children(group)) {
      if (!world.has(radio, OnClick)) world.add(radio, OnClick({ run: choose }))
      const accessible = world.get(radio, Accessible)
      const chosen = (accessible.value = accessible.label === value)
      const { accent, track } = themeOf(world, radio)
      const [ring, dot, label] = world.children(radio)
      for (const part of [ring, dot])
        set(world, part, Transform, { x: 15 - world.get(radio, HitArea).width / 2 })
      set(world, ring, Circle, { outlineColor: chosen ? accent : track })
      set(world, dot, Circle, { color: accent, alpha: +chosen })
      showLabel(world, radio, label, 44, 0)
    }
  })
})
