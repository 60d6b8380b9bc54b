import { shortUrl } from '../../src/assets/load-error.js'
import type { Brush } from '../../src/draw/brush.js'
import type { Label } from '../../src/draw/quads.js'
import { Block } from '../../src/draw/text/block.js'
import { LineWriter } from '../../src/draw/text/line-writer.js'
import { StandIn } from '../../src/draw/text/stand-in.js'
import type { Flow } from '../../src/text/fit.js'
import type { BitmapFont } from '../../src/text/font.js'
import { nameOf, type FontData } from '../../src/text/glyphs.js'
import { canShape } from '../../src/text/shape.js'
import type { RawWorld } from '../../src/world/raw-world.js'
import { followsEngine1 } from '../../src/world/rules.js'
import { Effects } from './effects.js'

/** Lays out one world's bitmap text. It is reached through a font, so a game with none does not carry it. */
export class Typesetter {
  readonly #world: RawWorld
  /** By row. A block checks what it was set from, so it does not matter that rows move. */
  readonly #blocks: (Block | undefined)[] = []
  /** Shared by all plain lines, which are quicker to lay out again than to fetch from a block of their own. */
  readonly #line = new Block()
  readonly #writers = new Map<FontData, LineWriter>()
  readonly #effects = new Effects()
  #font!: BitmapFont

  constructor(world: RawWorld) {
    this.#world = world
  }

  /** Row 0 is no entity's, and serves for measuring. The next call may overwrite the result. */
  set(font: BitmapFont, flow: Flow, row = 0): Block | StandIn {
    const data = this.#world.data(font)
    // Engine 1 measured every script in the font's own glyphs.
    return canShape(data, flow.text) || followsEngine1(this.#world)
      ? this.#blockOf(font, flow, row)
      : new StandIn(data, flow)
  }

  /** Draws the brush's row, with the label's anchor at (x, y). */
  draw(brush: Brush, font: BitmapFont, label: Label, x: number, y: number, alpha: number): void {
    const data = this.#world.data(font)
    if (!canShape(data, label.text)) {
      brush.color(0xffffff, alpha)
      return brush.label({ ...label, font: data.face, size: label.size || data.size }, x, y)
    }
    const block = this.#blockOf(font, label, brush.row)
    this.#effects.draw(brush, block.letteringOf(label, x, y), label, alpha)
  }

  writerOf(font: BitmapFont): LineWriter {
    const data = this.#world.data(font)
    if (!this.#writers.has(data)) this.#writers.set(data, new LineWriter(data))
    return this.#writers.get(data)!
  }

  #blockOf(font: BitmapFont, flow: Flow, row: number): Block {
    const blocks = this.#blocks
    const data = this.#world.data(font)
    const kept = row < blocks.length && blocks[row]
    if (!kept && this.#line.setPlain(data, flow)) return this.#line
    while (blocks.length <= row) blocks.push(undefined)
    this.#font = font
    return (blocks[row] ??= new Block()).set(data, flow, this.#onMissing)
  }

  readonly #onMissing = (character: string): void => warnOfMissing(this.#world, this.#font, character)
}

export function warnOfMissing(world: RawWorld, font: BitmapFont, character: string): void {
  world.game.warn(
    `The font '${shortUrl(font.url)}' has no glyph for ${nameOf(character)}, so a fallback is drawn. Add it to the font.`,
  )
}
