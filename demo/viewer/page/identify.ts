import type { Kind } from '../game.js'

const BY_NAME: [RegExp, Kind][] = [
  [/\.(png|jpe?g|webp|svg|gif|avif)$/i, 'sheet'],
  [/\.(wav|mp3|ogg|oga|opus|m4a|aac|flac|weba|webm)$/i, 'sound'],
  [/\.(ttf|otf|woff2?)$/i, 'webFont'],
  [/\.fnt$/i, 'bitmapFont'],
  [/\.tm[xj]$/i, 'tiledMap'],
  [/\.ldtk$/i, 'ldtk'],
  [/\.world$/i, 'tiledWorld'],
  [/\.ase(prite)?$/i, 'aseprite'],
  [/\.skel(\.bytes)?$/i, 'skeleton'],
  [/\.(atlas|atlas\.txt|pack)$/i, 'atlas'],
]

/** Nothing is parsed, so that a damaged file is still listed and the library can say what is wrong with it. */
const BY_CONTENT: [RegExp, Kind][] = [
  [/"skeleton"\s*:\s*\{[^}]*"spine"\s*:/, 'skeleton'],
  [/"jsonVersion"\s*:/, 'ldtk'],
  [/<map\s|"(renderorder|nextobjectid|compressionlevel)"\s*:/, 'tiledMap'],
  [/<font[\s>]|^\s*info\s+face=|"xadvance"\s*:/, 'bitmapFont'],
  [/"frameTags"\s*:|"duration"\s*:\s*\d+[^]{0,200}"frame"\s*:\s*\{/, 'aseprite'],
  [/<TextureAtlas[\s>]|"frame"\s*:\s*\{/, 'atlas'],
]

const SNIFFED_BYTES = 1 << 16

/** What a file can be opened as. A tileset, a template or an LDtk level is only read through its map. */
export async function identify(path: string, blob: Blob): Promise<Kind | undefined> {
  const named = BY_NAME.find(([pattern]) => pattern.test(path))
  if (named || !/\.(json|xml|txt)$/i.test(path)) return named?.[1]
  const ends = new Blob([blob.slice(0, SNIFFED_BYTES), blob.slice(-SNIFFED_BYTES)])
  // Without its zeros, UTF-16 is known too.
  const text = (await ends.text().catch(() => '')).replaceAll('\0', '')
  return BY_CONTENT.find(([pattern]) => pattern.test(text))?.[1]
}
