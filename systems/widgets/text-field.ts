import { Accessible } from '../../components/accessible.js'
import { Box } from '../../components/box.js'
import { ClipArea } from '../../components/clip-area.js'
import { HitArea } from '../../components/hit-area.js'
import { Text } from '../../components/text.js'
import { Theme } from '../../components/theme.js'
import { TextField } from '../../components/widgets/text-field.js'
import type { Entity } from '../../src/ecs/entity.js'
import { mixColors } from '../../src/maths/color.js'
import type { Operation } from '../../src/world/input.js'
import { system } from '../../src/world/system.js'
import type { World } from '../../src/world/types.js'
import { set, themeOf } from './common.js'

const PADDING = 16

export function onInput(world: World, entity: Entity, operation: Operation): void {
  const own = world.get(entity, TextField)
  if (operation.type === 'activate') own.onSubmit?.(world, entity, own.value)
  if (operation.type !== 'set') return
  // A cut must not leave half of an emoji.
  const value = String(operation.value)
    .replace(/[\r\n]/g, '')
    .slice(0, own.maxLength)
    .replace(/\p{Surrogate}$/u, '')
  if (value === own.value) return
  own.value = value
  own.onChange?.(world, entity, value)
}

export const textFields = /* @__PURE__ */ system('text-fields', (world) => {
  const { surface, track: plainTrack } = world.shared(Theme)
  const background = mixColors(surface, plainTrack, 0.25)
  world.each([TextField, HitArea, Accessible], (own, { width, height }, accessible, entity) => {
    const { value, placeholder, maxLength, inputMode } = own
    const { font, fontSize: size, text: color, track, accent, radius } = themeOf(world, entity)
    const field = {
      placeholder,
      maxLength,
      inputMode,
      // The page's own input can use only a font that CSS can name.
      font: typeof font === 'string' ? font : 'sans-serif',
      size,
      color,
      background,
      radius,
      padding: PADDING,
    }
    Object.assign(accessible, { value, onInput, field })

    const [frame, text] = world.children(entity)
    const outlineColor = world.input.focused === entity ? accent : track
    set(world, frame, Box, { width, height, radius, color: background, outlineColor })
    set(world, text, ClipArea, { width: width - PADDING, height })
    set(world, text, Text, {
      text: value || placeholder,
      font,
      size,
      color,
      alpha: value ? 1 : 0.6,
      offsetX: PADDING - width / 2,
    })
  })
})
