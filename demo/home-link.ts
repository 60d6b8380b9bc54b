import type { App } from 'kata2d/browser'

const TITLE_SCENES = ['menu', 'title']

/** Adds a link to the front page. It shows only on a game's title screen, so that no thumb meets it in play. */
export function addHomeLink(app: App): void {
  const link = Object.assign(document.createElement('a'), {
    id: 'home',
    href: '../',
    textContent: '‹ kata2d',
  })
  document.body.appendChild(document.createElement('nav')).append(link)
  app.on('scenes', (scenes) => (link.hidden = scenes.some((name) => !TITLE_SCENES.includes(name))))
}
