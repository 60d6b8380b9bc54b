import type { Page, ServiceHost } from '../../../src/extend/index.js'
import { Keeper } from '../keeper.js'
import type { SavesRequest } from '../protocol.js'
import { chooseSave, downloadSave } from './files.js'

export function install(page: Page): ServiceHost<SavesRequest> {
  const keeper = new Keeper(page)
  let asked = false
  page.on(window, 'storage', () => page.worlds.length && keeper.look())
  page.requests.exportSave = () => downloadSave(page)
  page.requests.importSave = () => chooseSave(page, (text) => keeper.answer({ type: 'import', text }))
  return {
    stores: true,
    onInput: (event) => keeper.onInput(event),
    answer(request) {
      keeper.answer(request)
      if (!asked) askToPersist(page)
      asked = true
    },
  }
}

/** Chromium and Safari decide in silence. Firefox would put the question to the player. */
function askToPersist(page: Page): void {
  try {
    // A page that is not served securely has no `navigator.storage`.
    if (page.storage() === localStorage && !navigator.userAgent.includes('Firefox/'))
      navigator.storage?.persist?.().catch(() => {})
  } catch {
    // Storage is blocked.
  }
}
