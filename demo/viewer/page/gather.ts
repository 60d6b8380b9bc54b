/** Files by their paths. */
export type Batch = Map<string, Blob>

/** A drop of a whole project is cut off here. */
export const MAX_FILES = 5000

const isClutter = (name: string) => /^(\.|node_modules$|__MACOSX$)/.test(name)

export function picked(files: Iterable<File>): Batch {
  const all = Array.from(files, (file) => [file.webkitRelativePath || file.name, file] as const)
  return new Map(all.filter(([path]) => !path.split('/').some(isClutter)).slice(0, MAX_FILES))
}

/** Call it during the drop event, after which the items are gone. */
export async function dropped({ items, files }: DataTransfer): Promise<Batch> {
  const queue = Array.from(items, (item) => item.webkitGetAsEntry()).filter((entry) => entry !== null)
  if (!queue.length) return picked(files)
  const batch: Batch = new Map()
  for (const entry of queue) {
    if (batch.size === MAX_FILES) break
    if (isClutter(entry.name)) continue
    if (entry.isDirectory) {
      const reader = (entry as FileSystemDirectoryEntry).createReader()
      const more = () => new Promise<FileSystemEntry[]>((done) => reader.readEntries(done, () => done([])))
      // Chromium gives a hundred at a time.
      for (let some; (some = await more()).length;) queue.push(...some)
    } else {
      const file = await new Promise<File | void>((done) =>
        (entry as FileSystemFileEntry).file(done, () => done()),
      )
      if (file) batch.set(entry.fullPath.slice(1), file)
    }
  }
  return batch
}

export async function samples(): Promise<Batch> {
  const urls = import.meta.glob<string>(
    ['../samples/*.{json,fnt,tmx,png}', '../../gallery/art/fox.*', '../../mole/sounds/golden.mp3'],
    {
      query: '?url',
      import: 'default',
      eager: true,
    },
  )
  const load = async ([path, url]: [string, string]) =>
    [`samples/${path.split('/').at(-1)}`, await (await fetch(url)).blob()] as const
  return new Map(await Promise.all(Object.entries(urls).map(load)))
}
