import { MAX_REPEATS } from '../../components/camera/limits.js'
import { SpriteRepeat } from '../../components/camera/sprite-repeat.js'
import { Sprite, type Entity } from '../../core.js'
import {
  BLEND_FLAGS,
  Brush,
  posedPasses,
  PerViewpoint,
  Placement,
  POSE_ROW,
  Quads,
  sightOf,
  SpriteFrames,
  type BasePass,
  type Pass,
  type RawWorld,
} from '../../src/extend/index.js'

interface Copies {
  readonly quads: Quads
  /** All that the quads were painted from. */
  inputs: readonly unknown[]
}

/** Gives each repeating sprite a pass of the copies that can be seen round it. */
export class RepeatPasses {
  readonly #world: RawWorld
  readonly #kept: PerViewpoint<Copies>

  constructor(world: RawWorld) {
    this.#world = world
    this.#kept = new PerViewpoint(world)
  }

  of(row: number, base: BasePass): Pass[] {
    const world = this.#world
    const { visible, alpha: opacity } = world.cached(Placement).of(row)
    const frames = world.cached(SpriteFrames)
    const entity = world.table.ids[row] as Entity
    const frame = visible && opacity > 0 && world.has(entity, Sprite) && frames.of(row)
    const sight = frame && frame.width * frame.height > 0 && sightOf(base, row)
    if (!frame || !sight) return []
    const { x, y, signX, signY } = frames
    const { width, height } = frame
    const { area } = sight
    const { repeatX, repeatY } = world.table.store(SpriteRepeat).columns
    const [left, columns] = repeatX[row] ? span(area.x - x, area.width, width) : [0, 1]
    const [top, rows] = repeatY[row] ? span(area.y - y, area.height, height) : [0, 1]
    const { tint, alpha, blend, fill, fillAmount } = world.table.store(Sprite).columns
    const flags = BLEND_FLAGS[blend[row]]
    const inputs = [
      frame,
      x,
      y,
      signX,
      signY,
      left,
      columns,
      top,
      rows,
      tint[row],
      alpha[row],
      opacity,
      flags,
      fill[row],
      fillAmount[row],
    ]
    const copies = this.#kept.of(entity, base.viewpoint.entity, () => ({ quads: new Quads(), inputs: [] }))
    const { quads } = copies
    if (inputs.some((value, at) => value !== copies.inputs[at])) {
      copies.inputs = inputs
      const brush = new Brush(quads)
      brush.row = POSE_ROW
      brush.start()
      brush.color(tint[row], alpha[row] * opacity)
      for (let at = 0, count = Math.min(columns * rows, MAX_REPEATS); at < count; at++) {
        const [across, down] = [left + (at % columns), top + Math.floor(at / columns)]
        // The sprite itself has been drawn already.
        if (!across && !down) continue
        brush.image(frame, x + across * width, y + down * height, signX, signY, flags)
        if (fillAmount[row] > 0) brush.fill(fill[row], fillAmount[row])
      }
      brush.finish()
      quads.seamless = true
      quads.rects.touch(0, quads.count)
      quads.looks.touch(0, quads.count)
    }
    return posedPasses(base, row, quads, sight.glides)
  }
}

/** The first copy that covers a stretch, and how many do. One is spare, for a flipped sprite, which runs backward. */
function span(from: number, length: number, size: number): [first: number, count: number] {
  return [Math.floor(from / size), Math.ceil(length / size) + 2]
}
