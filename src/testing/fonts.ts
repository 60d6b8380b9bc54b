import type { HeldFile } from '../assets/loader.js'
import { bake } from '../draw/bake.js'
import { fail } from '../errors.js'
import type { Recipe } from '../text/recipe.js'

const SIGNATURES = ['\0\x01\0\0', 'true', 'ttcf', 'OTTO', 'wOFF', 'wOF2']

/** Only a screenshot needs the font itself, so a game's logic runs without the canvas package. */
export const openWebFont = async (
  _key: string,
  { url, family }: { url: string; family: string },
  bytes: (url: string) => Promise<Buffer>,
): Promise<HeldFile> => {
  const content = await bytes(url)
  const canvas = await import('@napi-rs/canvas').catch(() => undefined)
  // It stays registered, because other games in this process may be using it.
  if (
    !SIGNATURES.includes(content.toString('latin1', 0, 4)) ||
    canvas?.GlobalFonts.register(content, family) === null
  )
    fail('it is damaged, or not a font')
  return { value: family }
}

export const openBakedFont = async (_key: string, recipe: Recipe): Promise<HeldFile> => {
  const { createCanvas } = await import('@napi-rs/canvas').catch(() =>
    fail('baking a font needs @napi-rs/canvas. Run: npm install --save-dev @napi-rs/canvas'),
  )
  const canvas = createCanvas(1, 1)
  const facts = bake(canvas.getContext('2d') as unknown as CanvasRenderingContext2D, recipe)
  return { value: { width: facts.width, height: facts.height, bytes: await canvas.encode('png') }, facts }
}
