import { importEvent } from '../import-event.js'
import { Keeper } from '../keeper.js'
import type { PageHost } from '../../../src/browser/host.js'
import { chooseSave, downloadSave } from './files.js'

export function install(host: PageHost): void {
  const { storage } = host.options
  const name = host.game.use.find((used) => used.saveName)!.saveName!
  const keeper = new Keeper(name, () => storage ?? localStorage)
  host.opening.push(keeper.open())
  let asked = !!storage
  host.keepers.save = (output) => {
    keeper.write(output, host.queue)
    if (!asked) askToPersist()
    asked = true
  }
  const look = () => host.simulation() && keeper.look(host.queue)
  host.on(window, 'storage', look)
  // A page that was frozen, as one in the back-forward cache is, has missed those events.
  host.watchers.push(({ type }) => type === 'activate' && look())
  host.importSave = (text) => {
    look()
    host.send(importEvent(host.game, text))
  }
  host.requests.exportSave = () => downloadSave(host, name)
  host.requests.importSave = () => chooseSave(host)
}

/** Chromium and Safari decide in silence. Firefox would put the question to the player. */
function askToPersist(): void {
  // A page that is not served securely has no `storage`.
  if (!navigator.userAgent.includes('Firefox/')) navigator.storage?.persist?.().catch(() => {})
}
