import { checkOptions, fail } from '../errors.js'
import { clipOf, frameOf, type Clip, type Sheet, type SheetData } from './frames.js'

/** By name: a list of frames, a whole clip, or, with no `frames`, changes to the file's clip of that name. */
export type ClipOptions = Readonly<Record<string, Partial<Clip> | Clip['frames']>>

/** Adds a definition's clips to those of its file, and checks that every clip's frames exist. */
export function withClips<Data extends SheetData>(
  sheet: Pick<Sheet, 'url'>,
  data: Data,
  options: ClipOptions = {},
): Data {
  const clips = new Map(data.clips)
  for (const [name, given] of Object.entries(options)) {
    const clip = (Array.isArray(given) ? { frames: given } : given) as Partial<Clip>
    checkOptions(`The clip '${name}'`, clip, 'frames ticksPerFrame durationsTicks durationsMs mode repeat')
    const { mode = 'loop', repeat = 0 } = clip
    if (!/^(loop|once|pingpong)$/.test(mode) || !Number.isInteger(repeat) || repeat < 0)
      fail(
        `The clip '${name}' takes a mode of 'loop', 'once' or 'pingpong', and a whole number as its repeat.`,
      )
    const base = clip.frames ? undefined : clipOf(sheet, data, name)
    // Milliseconds would win over the ticks that are meant to replace them.
    const retimed = (clip.ticksPerFrame ?? clip.durationsTicks) !== undefined && { durationsMs: undefined }
    clips.set(name, { ...base, ...(base && retimed), ...clip } as Clip)
  }
  for (const { frames } of clips.values()) for (const key of frames) frameOf(sheet, data, key)
  return { ...data, clips }
}
