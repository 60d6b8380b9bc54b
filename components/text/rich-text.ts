import { component, type Component } from '../../src/ecs/component.js'
import type { Entity } from '../../src/ecs/entity.js'
import { drawablesOf } from '../../src/world/drawable.js'
import { rawWorld, type RawWorld } from '../../src/world/raw-world.js'
import { ButtonState } from '../button-state.js'
import { drawable } from '../drawable.js'
import { shade } from '../shading.js'
import { Effects } from './effects.js'
import { TEXT_FIELDS } from './fields.js'
import { RichBlock } from './rich-block.js'
import { checkSpans, wordsIn, type Span } from './spans.js'
import { Spoken } from './spoken.js'
import { stylesOf, type Setting } from './styles.js'

type RichFields = Omit<typeof TEXT_FIELDS, 'text'> & {
  /** Strings, words with a style of their own, and icons, in reading order. */
  spans: readonly Span[]
}

function richFields(): RichFields {
  const { text: _, ...shared } = TEXT_FIELDS
  return { spans: [], ...shared }
}

/** Words in several colours, weights and sizes, with icons among them. Its other fields are those of `Text`. */
export const RichText: Component<RichFields> = /* @__PURE__ */ drawable(
  /* @__PURE__ */ component('RichText', /* @__PURE__ */ richFields(), {
    colors: ['color', 'outlineColor', 'shadowColor'],
    prefix: '@',
    mixed: ['font'],
    choices: { align: ['left', 'center', 'right'], overflow: ['shrink', 'ellipsis'] },
    traits: [
      /* @__PURE__ */ Spoken((world, entity): string => {
        const { spans } = world.get(entity, RichText)
        checkSpans(spans, ownerOf(entity))
        return wordsIn(spans)
      }),
    ],
  }),
  {
    order: 20,
    reads: [ButtonState],
    paint(brush, fields, scene, entity) {
      const world = rawWorld(scene)
      const setting = settingOf(fields)
      const blocks = world.cached(RichBlocks)
      const state = world.has(entity, ButtonState) ? world.get(entity, ButtonState).state : 'disabled'
      // Text with nothing behind it is the whole button, so it takes the shade itself.
      const alone =
        state !== 'disabled' &&
        drawablesOf(world.table, brush.row).filter(({ drawing }) => drawing.shape).length === 1
      const shaded = (color: number) => (alone ? shade(color, state) : color)
      blocks
        .of(entity, fields, setting)
        .draw(brush, blocks.effects, setting, fields.offsetX, fields.offsetY, fields.alpha, shaded)
    },
    shape(fields, world, entity) {
      const setting = settingOf(fields)
      const rect = world.cached(RichBlocks).of(entity, fields, setting).rect(setting)
      return { ...rect, x: rect.x + fields.offsetX, y: rect.y + fields.offsetY }
    },
  },
)

/** One world's rich texts, laid out. */
class RichBlocks {
  readonly effects = new Effects()
  readonly #world: RawWorld
  /** By row. Each has what it was made from, so it does not matter that rows move. */
  readonly #kept = new Map<number, { readonly source: readonly unknown[]; readonly block: RichBlock }>()

  constructor(world: RawWorld) {
    this.#world = world
  }

  of(entity: Entity, { spans, font, size }: Readonly<RichFields>, setting: Setting): RichBlock {
    const world = this.#world
    const row = world.table.rowOf(entity)
    const { width, height, maxLines, overflow, lineSpacing } = setting
    const source = [spans, font, size, width, height, maxLines, overflow, lineSpacing]
    const kept = this.#kept.get(row)
    if (kept?.source.every((value, index) => value === source[index])) return kept.block
    const block = new RichBlock(world, stylesOf(world, spans, font, size, ownerOf(entity)), setting)
    this.#kept.set(row, { source, block })
    return block
  }
}

function ownerOf(entity: Entity): string {
  return `Entity ${entity}'s RichText.spans`
}

function settingOf(fields: Readonly<RichFields>): Setting {
  const { color, outline, outlineColor, shadowX, shadowY, shadowColor, shadowAlpha } = fields
  const { width, height, maxLines, overflow, lineSpacing, reveal, anchorY } = fields
  const align = fields.align === 'left' ? 0 : fields.align === 'center' ? 0.5 : 1
  const anchorX = Number.isNaN(fields.anchorX) ? align : fields.anchorX
  const effects = { outline, outlineColor, shadowX, shadowY, shadowColor, shadowAlpha }
  return {
    ...effects,
    color,
    width,
    height,
    maxLines,
    overflow,
    lineSpacing,
    reveal,
    align,
    anchorX,
    anchorY,
  }
}
