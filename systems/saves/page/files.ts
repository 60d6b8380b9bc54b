// A save as a file that the player keeps. Browsers allow both of these only inside a real click.
import { textOf } from '../../../src/assets/source.js'
import { MAX_SAVE_LENGTH } from '../../../src/limits.js'
import { inner } from '../../../src/kernel/scene-world.js'
import { downloadJson } from '../../../src/browser/download.js'
import type { PageHost } from '../../../src/browser/host.js'

/** A character takes at most three. The rest of a larger file is not read, and the game refuses what is. */
const MAX_BYTES = MAX_SAVE_LENGTH * 4

export function downloadSave(host: PageHost, name: string): void {
  const { runtime } = inner(host.simulation()!.worlds[0])
  downloadJson(runtime.require('saves', 'An export').exportSave!(runtime), `${name}-save.json`)
}

export function chooseSave(host: PageHost): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true })
  input.accept = '.json,.txt,application/json,text/plain'
  // Safari tells an input nothing unless it is in the page.
  host.surface.root.querySelector('[type=file]')?.remove()
  host.surface.root.append(input)
  host.on(input, 'change', async () => {
    const [file] = input.files!
    input.remove()
    if (!file) return
    const bytes = await file
      .slice(0, MAX_BYTES)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0))
    host.importSave!(textOf(new Uint8Array(bytes)))
  })
  input.click()
}
