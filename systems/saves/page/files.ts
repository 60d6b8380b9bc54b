// A save as a file that the player keeps. Browsers allow both of these only inside a real click.
import { MAX_SAVE_LENGTH } from '../../../components/saves/limits.js'
import { rawWorld, decodeText, type Page } from '../../../src/extend/index.js'
import { exportText } from '../export.js'
import type { SavesFeature } from '../protocol.js'
import { downloadJson } from './download.js'

/** A character takes at most three. The rest of a larger file is not read, and the game refuses what is. */
const MAX_BYTES = MAX_SAVE_LENGTH * 4

export function downloadSave(page: Page): void {
  const saves = page.feature('saves') as SavesFeature
  downloadJson(exportText(rawWorld(page.worlds[0]).game, saves), `${saves.gameName}-save.json`)
}

export function chooseSave(page: Page, onText: (text: string) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true })
  input.accept = '.json,.txt,application/json,text/plain'
  // Safari tells an input nothing unless it is in the page.
  page.root.querySelector('[type=file]')?.remove()
  page.root.append(input)
  page.on(input, 'change', async () => {
    const [file] = input.files!
    input.remove()
    if (!file) return
    const bytes = await file
      .slice(0, MAX_BYTES)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0))
    onText(decodeText(new Uint8Array(bytes)))
  })
  input.click()
}
