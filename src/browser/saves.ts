import { Keeper } from '../saves/keeper.js'
import type { Host } from './host.js'

export function install(host: Host): void {
  const { storage } = host.options
  const name = host.game.use.find((used) => used.saveName)!.saveName!
  const keeper = new Keeper(name, () => storage ?? localStorage)
  host.opening.push(keeper.read())
  host.keepers.save = (effect) => {
    const news = keeper.write(effect)
    if (news) host.queue.push(news)
  }
  // Another tab has saved. Taking up its data keeps this one from writing older progress over it.
  host.on(window, 'storage', ({ key }) => {
    if (storage || key !== keeper.key) return
    const stale = host.queue.findIndex((event) => event.type === 'storage' && event.text)
    if (stale >= 0) host.queue.splice(stale, 1)
    host.queue.push(keeper.read())
  })
}
