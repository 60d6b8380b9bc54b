// Shows one file: mounts a game for it, and makes the page's controls for that game.
import { Visibility, type World } from 'kata2d'
import { mount, type App } from 'kata2d/browser'
import { goHome, zoomBy } from '../camera.js'
import { display, KINDS, viewer } from '../game.js'
import type { Subject, View } from '../subject.js'
import { byId, make } from './dom.js'
import type { Item } from './shelf.js'

const words = byId<HTMLInputElement>('words')
let app: App | undefined
let redraw: () => void

words.addEventListener('input', () => redraw())
byId('zoom-in').addEventListener('click', () => app?.world && zoomBy(app.world, 1.5))
byId('zoom-out').addEventListener('click', () => app?.world && zoomBy(app.world, 1 / 1.5))
byId('fit').addEventListener('click', () => app?.world && goHome(app.world))

/** It starts on the view with this title, if it has one. */
export async function present(
  { path, kind }: Item,
  files: Record<string, string>,
  title = '',
): Promise<void> {
  app?.destroy()
  byId('title').textContent = path
  byId('facts').textContent = KINDS[kind].title
  for (const id of ['error', 'views', 'switches']) byId(id).replaceChildren()
  words.hidden = byId('camera').hidden = true
  const screen = byId('screen')
  screen.ariaBusy = 'true'

  const subject = KINDS[kind].open(files[path], { ...files })
  const size = { width: screen.clientWidth, height: screen.clientHeight }
  const smooth = byId<HTMLInputElement>('smooth').checked
  const mine = (app = mount(viewer(subject, { ...size, smooth }), screen, { label: path }))
  // An image or a sound is known to the library only by its URL.
  const report = ({ message }: Error) =>
    (byId('error').textContent = message.replaceAll(files[path], () => path))
  mine.on('error', report)
  // For the console, and for the browser tests.
  Object.assign(window, { app })
  try {
    await mine.ready
    if (app !== mine) return
    furnish(mine.world!, subject, title)
    byId('facts').textContent = [KINDS[kind].title, ...subject.facts(mine.world!)].join(' · ')
    byId('camera').hidden = kind === 'sound'
  } catch (error) {
    if (app !== mine) return
    report(error as Error)
  }
  screen.ariaBusy = 'false'
}

function furnish(world: World, subject: Subject, title: string): void {
  const views = subject.views(world)
  const buttons = views.map((view) => make('button', { onclick: () => choose(view) }, view.title))
  words.value = views.find(({ text }) => text)?.text ?? ''
  if (views.length > 1) byId('views').append(...buttons)
  choose(views.find((view) => view.title === title) ?? views[0])

  function choose(view: View): void {
    buttons.forEach((button, index) => (button.ariaPressed = `${views[index] === view}`))
    words.hidden = view.text === undefined
    redraw = () => display(world, view, words.value)
    redraw()
    const switches = (subject.switches?.(world) ?? []).map(({ label, entity }) => {
      const box = make('input', { type: 'checkbox', checked: world.get(entity, Visibility).visible })
      box.addEventListener('change', () => (world.get(entity, Visibility).visible = box.checked))
      return make('label', {}, box, label)
    })
    byId('switches').replaceChildren(...switches)
  }
}
