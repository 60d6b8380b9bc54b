// The game that is running, and its errors.
import type { Game } from 'kata2d'
import { mount } from 'kata2d/browser'

export const byId = (id: string) => document.getElementById(id)!

export const showError = (message: string) => void (byId('error').textContent = message)

let app: ReturnType<typeof mount> | undefined

export function play(game: Game, label: string): ReturnType<typeof mount> {
  showError('')
  app?.destroy()
  app = mount(game, byId('screen'), { label })
  app.on('error', ({ message, recording }) => {
    showError(message)
    // An error with a recording has stopped the game. Any other is a failed load, which the game can get past.
    if (!recording) clearOnceLoaded()
  })
  // For the console, and for the browser tests.
  Object.assign(window, { app })
  return app
}

function clearOnceLoaded(): void {
  const failing = app
  requestAnimationFrame(() => {
    if (app !== failing) return
    if (app?.world?.loading.failed ?? true) clearOnceLoaded()
    else showError('')
  })
}
