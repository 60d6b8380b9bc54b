// What the vite plugin and a page say to each other about files. A path is that of a URL, without escapes.

/** From a page, with a path that a game has asked for. */
export const FILE_USED = 'kata2d:file-used'

/** To the pages, with `FileNews`. */
export const FILES_SAVED = 'kata2d:files-saved'

export interface FileNews {
  readonly paths: readonly string[]
  /** Why a folder could not be packed again. */
  readonly problem?: string
}
