// The file that the vite plugin writes for a folder, and the sheet that it makes. The plugin takes its names from here too.
import { asepriteSheet, type AsepriteTimeline } from './aseprite-sheet.js'
import type { Texture } from './asset.js'
import type { Clip, Frame, SheetData, SheetSlice } from './frames.js'
import { frameFrom, indicesOf, seriesIn, type Region } from './packed.js'

/** An image or an `.aseprite` file. */
export interface FolderEntry {
  /** Its path in the folder, with no extension and no `@2x`. */
  readonly name: string
  readonly resolution?: number
  readonly regions: readonly (Omit<Region, 'name' | 'rotated'> & { readonly page: number })[]
  readonly timeline?: AsepriteTimeline
}

export interface FolderManifest {
  readonly pages: readonly string[]
  readonly entries: readonly FolderEntry[]
}

/** The names of an entry's frames. An `.aseprite` file numbers them, if it has several. */
export function frameNamesOf(name: string, count: number): string[] {
  return count > 1 ? Array.from({ length: count }, (_, index) => `${name}/${index}`) : [name]
}

export function folderSheet(
  { entries }: FolderManifest,
  textures: readonly Texture[],
  fallback: number,
): SheetData {
  const frames: Frame[] = []
  const clips = seriesIn(entries.filter(({ regions }) => regions.length === 1).map(({ name }) => name))
  const slices = new Map<string, SheetSlice>()
  const firsts = new Map<string, number>()
  for (const { name, resolution = fallback, regions, timeline } of entries) {
    const start = frames.length
    const names = frameNamesOf(name, regions.length)
    const plain = regions.map((region, at) =>
      frameFrom({ ...region, name: names[at], rotated: false }, textures[region.page], resolution),
    )
    const sprite = timeline && asepriteSheet(plain, timeline, resolution)
    for (const frame of sprite?.frames ?? plain) frames.push(frame)
    firsts.set(name, start)
    if (!sprite) continue
    const moved = (clip: Clip) => ({ ...clip, frames: clip.frames.map((index) => start + (index as number)) })
    if (plain.length > 1)
      clips.set(name, moved({ frames: [...plain.keys()], durationsMs: timeline.durationsMs }))
    for (const [tag, clip] of sprite.clips) clips.set(`${name}/${tag}`, moved(clip))
    for (const [own, slice] of sprite.slices) {
      const keys = slice.keys.map((key) => ({ ...key, frame: start + key.frame }))
      slices.set(`${name}/${own}`, {
        ...slice,
        keys,
        frame: slice.frame && { ...slice.frame, name: `${name}/${own}` },
      })
    }
  }
  return { frames, names: new Map([...firsts, ...indicesOf(frames)]), clips, slices }
}
