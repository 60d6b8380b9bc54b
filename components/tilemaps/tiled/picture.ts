import { loadPicture, type Texture } from '../../../src/extend/index.js'
import { colorOf, type Entry } from './entry.js'
import type { Context } from './reference.js'

/** The image of a tileset, a tile or a layer, with its transparent colour cleared. */
export async function textureOf(owner: Entry, context: Context, only = false): Promise<Texture> {
  const { source, smooth, known } = context
  const { color } = colorOf(owner.tag ? owner.one('image')!.get('trans') : owner.get('transparentcolor'), -1)
  // Many tiles may name one .aseprite file, which is slow to draw.
  const load = `picture ${only} ${source.url} ${owner.image}`
  if (!known.has(load)) known.set(load, loadPicture(source, owner.image, { smooth, only }))
  const texture = await (known.get(load) as Promise<Texture>)
  // Tiles cut from one image must share a texture, or the GPU would hold a copy for each.
  const key = `image ${color} ${texture.url}`
  if (!known.has(key))
    known.set(
      key,
      color < 0 ? texture : { ...texture, develop: (pixels: Uint8ClampedArray) => clear(pixels, color) },
    )
  return known.get(key) as Texture
}

function clear(pixels: Uint8ClampedArray, color: number): void {
  for (let at = 0; at < pixels.length; at += 4)
    if (((pixels[at] << 16) | (pixels[at + 1] << 8) | pixels[at + 2]) === color) pixels.fill(0, at, at + 4)
}
