import { typesetterOf } from '../../components/text/drawing.js'
import { Text } from '../../components/text/text.js'
import { fail } from '../../src/errors.js'
import { inner } from '../../src/kernel/runtime.js'
import { isBitmap } from '../../src/text/font.js'
import { rawWorld } from '../../src/world/raw-world.js'
import type { Fields, World } from '../../src/world/types.js'

/** The size that bitmap text is drawn at: the advances and kerning of its widest line, and its lines' height. */
export function measureText(
  world: World,
  text: string,
  style: Partial<Fields<typeof Text>> & Pick<Fields<typeof Text>, 'font'>,
): { width: number; height: number } {
  if (!inner(world)?.entities) fail(`The first argument is the world, not ${world}.`)
  // The component checks the names and the values.
  const flow = { ...Text.defaults, ...Text({ ...style, text }).values }
  const { font } = flow
  if (!isBitmap(font)) {
    fail(
      'measureText() needs a bitmap font, because a system or web font differs between machines. ' +
        "Bake one with bakedFont('24px sans-serif'), and list it in the scene's assets.",
    )
  }
  const { width, height } = typesetterOf(rawWorld(world), font).set(font, flow)
  return { width, height }
}
