// Makes a sheet of a libGDX or Spine atlas. A game with only JSON or XML atlases never fetches this.
import type { Texture } from './asset.js'
import { backward, type SheetData } from './frames.js'
import { parseGdxAtlas, type GdxPage, type GdxRegion } from './gdx-parser.js'
import { frameFrom, indicesOf, seriesIn, texturesOf, type AtlasOptions, type Region } from './packed.js'
import type { Source } from './source.js'

/** Parses the text of a libGDX or Spine atlas, and loads each page's image from beside `file`. */
export async function loadGdxAtlas(
  file: Source,
  text: string,
  options: Pick<AtlasOptions, 'image' | 'smooth'> = {},
): Promise<(GdxPage & { readonly texture: Texture })[]> {
  const pages = parseGdxAtlas(text)
  const textures = await texturesOf(
    pages.map((page) => ({ ...page, file })),
    options,
  )
  return pages.map((page, at) => ({
    ...page,
    texture: page.premultiplied
      ? { ...textures[at], premultiplied: true, develop: divideByAlpha }
      : textures[at],
  }))
}

function divideByAlpha(pixels: Uint8ClampedArray): void {
  for (let at = 0; at < pixels.length; at += 4) {
    const alpha = pixels[at + 3]
    if (alpha && alpha < 255)
      for (let channel = at; channel < at + 3; channel++) pixels[channel] *= 255 / alpha
  }
}

/** @internal */
export async function gdxSheet(
  file: Source,
  text: string,
  options: AtlasOptions,
  resolution: number,
): Promise<SheetData> {
  const pages = await loadGdxAtlas(file, text, options)
  const frames = pages.flatMap(({ regions, texture }) => {
    const halfTurned = regions.filter(isHalfTurned).map((region) => regionOf(region).source)
    const marked = { ...texture, halfTurned }
    return regions.map((region) => {
      const frame = frameFrom(regionOf(region), marked, resolution)
      return isHalfTurned(region) ? { ...frame, inner: backward(frame.inner) } : frame
    })
  })
  const names = indicesOf(frames)
  const clips = seriesIn(names.keys())
  for (const [name, members] of animationsIn(pages.flatMap(({ regions }) => regions))) {
    clips.set(name, { frames: members })
    if (!names.has(name)) names.set(name, members[0])
  }
  return { frames, names, clips }
}

/** A frame is upright or a quarter turn clockwise. These are half a turn from one of those. */
const isHalfTurned = ({ degrees, width, height }: GdxRegion) =>
  (degrees === 90 || degrees === 180) && width > 0 && height > 0

function regionOf(region: GdxRegion): Region {
  const { name, index, x, y, width, height, split } = region
  const rotated = region.degrees % 180 > 0
  const edge = (side: number) => Math.max(split![side], 0)
  return {
    // The packer took the index from the end of the file's name.
    name: index < 0 ? name : `${name}_${index}`,
    source: { x, y, width: rotated ? height : width, height: rotated ? width : height },
    rotated,
    width: region.originalWidth,
    height: region.originalHeight,
    offset: { x: region.offsetX, y: region.originalHeight - height - region.offsetY },
    borders: split && [edge(2), edge(1), edge(3), edge(0)],
  }
}

/** For each name that has indices, its regions' places in the list, in the order of those indices. */
function animationsIn(regions: readonly GdxRegion[]): Map<string, number[]> {
  const animations = new Map<string, number[]>()
  for (const at of [...regions.keys()].toSorted((a, b) => regions[a].index - regions[b].index)) {
    if (regions[at].index < 0) continue
    const name = regions[at].name.normalize()
    if (!animations.has(name)) animations.set(name, [])
    animations.get(name)!.push(at)
  }
  return animations
}
