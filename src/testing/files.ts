import { existsSync } from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { checkFile } from '../assets/check-file.js'
import { fail } from '../errors.js'

/** The bytes behind an asset's URL. `folder` stands for the site's root. Rejects with the cause. */
export async function readUrl(url: string, folder: string): Promise<Buffer> {
  if (url.startsWith('data:')) return Buffer.from(await (await fetch(url)).arrayBuffer())
  if (/^(https?:)?\/\//.test(url)) fail('tests read files, not the network. Use a path in the assets folder')
  const path = pathOf(url, folder)
  const refuse = (error: NodeJS.ErrnoException) =>
    fail(error.code === 'ENOENT' ? `there is no file at ${path}` : error.message)
  checkFile((await stat(path).catch(refuse)).size)
  const content = await readFile(path).catch(refuse)
  checkFile(content.length, content)
  return content
}

/**
 * Vite serves the project's own files beside the public ones, and an imported file's URL is one of those:
 * `/src/hero.png`, or `/@fs/` and a whole path for one outside the project.
 */
function pathOf(url: string, folder: string): string {
  if (url.startsWith('/@fs/')) return fileURLToPath(`file://${url.slice(4)}`)
  const [served, imported] = [folder, '.'].map((root) =>
    fileURLToPath(new URL(url.replace(/^\//, ''), pathToFileURL(join(resolve(root), '/')))),
  )
  return url.startsWith('/') && !existsSync(served) && existsSync(imported) ? imported : served
}
