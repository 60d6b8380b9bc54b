import { Accessible } from '../../components/accessible.js'
import { Box } from '../../components/box.js'
import { Circle } from '../../components/circle.js'
import { HitArea } from '../../components/hit-area.js'
import { OnClick } from '../../components/on-click.js'
import { Transform } from '../../components/transform.js'
import { Toggle } from '../../components/widgets/toggle.js'
import type { Entity } from '../../src/ecs/entity.js'
import { mixColors } from '../../src/maths/color.js'
import { lerp } from '../../src/maths/geometry.js'
import { system } from '../../src/world/system.js'
import type { World } from '../../src/world/types.js'
import { approach } from './approach.js'
import { set, showLabel, themeOf } from './common.js'

export function flip(world: World, entity: Entity): void {
  const own = world.get(entity, Toggle)
  own.on = !own.on
  own.onChange?.(world, entity, own.on)
}

export const toggles = /* @__PURE__ */ system('toggles', (world) => {
  world.each([Toggle, HitArea, Accessible], (own, { width }, accessible, entity) => {
    if (!world.has(entity, OnClick)) world.add(entity, OnClick)
    world.get(entity, OnClick).run ??= flip
    const goal = +own.on
    own.slide =
      own.slide < 0 || Math.abs(goal - own.slide) < 0.02 ? goal : lerp(own.slide, goal, approach(world, 45))
    accessible.value = own.on

    const theme = themeOf(world, entity)
    const [track, knob, label] = world.children(entity)
    const x = width / 2 - 32
    set(world, track, Transform, { x })
    set(world, track, Box, { color: mixColors(theme.track, theme.accent, own.slide) })
    set(world, knob, Transform, { x: x + lerp(-14, 14, own.slide) })
    set(world, knob, Circle, { color: theme.onAccent })
    showLabel(world, entity, label, 0, 76)
  })
})
