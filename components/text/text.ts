import { component, type Component } from '../../src/ecs/component.js'
import { MAX_TEXT_LENGTH } from '../../src/limits.js'
import type { Footprint } from '../../src/world/drawable.js'
import { ButtonState } from '../button-state.js'
import { drawable } from '../drawable.js'
import { paintTexts, shapeOfText } from './drawing.js'
import { TEXT_FIELDS } from './fields.js'
import { Spoken } from './spoken.js'

/** Words, in a system font, a web font or a bitmap font. */
export const Text: Component<typeof TEXT_FIELDS> = /* @__PURE__ */ drawable(
  /* @__PURE__ */ component('Text', TEXT_FIELDS, {
    colors: ['color', 'outlineColor', 'shadowColor'],
    mixed: ['font'],
    maxLengths: { text: MAX_TEXT_LENGTH },
    choices: { align: ['left', 'center', 'right'], overflow: ['shrink', 'ellipsis'] },
    traits: [/* @__PURE__ */ Spoken((world, entity): string => world.get(entity, Text).text)],
  }),
  {
    order: 20,
    reads: [ButtonState],
    paintRows: paintTexts,
    shape: (_, world, entity): Footprint => shapeOfText(world.table.store(Text).columns, world, entity),
  },
)
