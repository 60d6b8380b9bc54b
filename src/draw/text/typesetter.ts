import type { Asset } from '../../assets/asset.js'
import { shortUrl } from '../../assets/load-error.js'
import { Block } from './block.js'
import type { Flow } from '../../text/fit.js'
import { nameOf, type FontData } from '../../text/glyphs.js'
import { LineWriter } from './line-writer.js'

/** What it needs of a world. */
interface FontSource {
  data(font: Asset<FontData>): FontData
  readonly game: { warn(message: string): void }
}

/** Lays out one world's bitmap text. It is reached through a font, so a game with none does not carry it. */
export class Typesetter {
  readonly #world: FontSource
  /** By row. A block checks what it was set from, so it does not matter that rows move. */
  readonly #blocks: (Block | undefined)[] = []
  /** Shared by all plain lines, which are quicker to lay out again than to fetch from a block of their own. */
  readonly #line = new Block()
  readonly #writers = new Map<FontData, LineWriter>()
  #font!: Asset

  constructor(world: FontSource) {
    this.#world = world
  }

  /** Row 0 is no entity's, and serves for measuring. The next call may overwrite the result. */
  set(font: Asset<FontData>, flow: Flow, row = 0): Block {
    const blocks = this.#blocks
    const data = this.#world.data(font)
    const kept = row < blocks.length && blocks[row]
    if (!kept && this.#line.setPlain(data, flow)) return this.#line
    while (blocks.length <= row) blocks.push(undefined)
    this.#font = font
    return (blocks[row] ??= new Block()).set(data, flow, this.#onMissing)
  }

  writerOf(font: Asset<FontData>): LineWriter {
    const data = this.#world.data(font)
    if (!this.#writers.has(data)) this.#writers.set(data, new LineWriter(data))
    return this.#writers.get(data)!
  }

  readonly #onMissing = (character: string): void =>
    this.#world.game.warn(
      `The font '${shortUrl(this.#font.url)}' has no glyph for ${nameOf(character)}, so a fallback is drawn. Add it to the font.`,
    )
}
