// What Aseprite's own files and its JSON exports have in common.
import type { SheetData, SliceKey } from './frames.js'

export const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse']

export interface AsepriteTag {
  readonly name: string
  /** Indices in the sheet, in rising order. */
  readonly frames: readonly number[]
  readonly direction: string
  readonly repeat: number
}

/** Its keys are in image pixels. */
export interface AsepriteSlice {
  readonly name: string
  readonly data?: string
  readonly keys: readonly SliceKey[]
}

/** What an artist or a script has attached to a part of an `.aseprite` file. */
export interface UserData {
  readonly text: string
  readonly color?: number
  /** Points, sizes and rectangles are objects. An extension's properties are under its name. */
  readonly properties: Readonly<Record<string, unknown>>
}

/** The user data of an `.aseprite` file. A part that has none is left out. */
export interface AsepriteUserData {
  readonly sprite?: UserData
  /** By path, as in `body/arm`. */
  readonly layers: ReadonlyMap<string, UserData>
  /** By the name of the clip. */
  readonly tags: ReadonlyMap<string, UserData>
  readonly slices: ReadonlyMap<string, UserData>
  /** For each frame, by the path of the layer. */
  readonly cels: readonly ReadonlyMap<string, UserData>[]
}

/** What `world.data` gives for a sheet from `aseprite`. */
export interface AsepriteData extends SheetData {
  readonly slices: NonNullable<SheetData['slices']>
  /** A JSON export has none. */
  readonly userData?: AsepriteUserData
}

export const isAsepriteFile = (bytes: Uint8Array) => bytes[4] === 0xe0 && bytes[5] === 0xa5

export const isAsepriteName = (path: string) => /\.ase(prite)?($|\?)/i.test(path)
