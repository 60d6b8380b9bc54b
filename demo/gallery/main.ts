import { mount } from 'kata2d/browser'
import { exhibits } from './catalogue.js'
import { highlight } from './highlight.js'

const byId = (id: string) => document.getElementById(id)!
const picker = document.querySelector('select')!

const links = exhibits.map(({ name, title }) => {
  picker.add(new Option(title, name))
  const link = Object.assign(document.createElement('a'), { href: `#${name}`, textContent: title })
  byId('list').appendChild(document.createElement('li')).append(link)
  return link
})

let app: ReturnType<typeof mount> | undefined

function show(): void {
  const { name, title, hint, game, source } =
    exhibits.find((each) => `#${each.name}` === location.hash) ?? exhibits[0]
  document.title = `${title} · kata2d gallery`
  picker.value = name
  for (const link of links) link.ariaCurrent = link.hash === `#${name}` ? 'page' : null
  byId('title').textContent = title
  byId('hint').textContent = hint
  byId('file').textContent = `exhibits/${name}.ts`
  byId('error').textContent = ''
  byId('code').replaceChildren(
    ...highlight(source).map(({ text, kind }) =>
      kind ? Object.assign(document.createElement('span'), { className: kind, textContent: text }) : text,
    ),
  )
  byId('code').parentElement!.scrollTo(0, 0)

  app?.destroy()
  app = mount(game, byId('screen'), { label: title })
  app.on('error', ({ message, recording }) => {
    byId('error').textContent = message
    // An error with a recording has stopped the game. Any other is a failed load, which the game can get past.
    if (!recording) clearOnceLoaded()
  })
  // The arrow keys may still be walking through the picker.
  if (document.activeElement !== picker) app.focus()
  scrollTo(0, 0)

  // For the console, and for the browser tests.
  Object.assign(window, { app })
}

picker.addEventListener('change', () => (location.hash = picker.value))
// The game takes every touch, so a phone needs another way down the page.
byId('to-source').addEventListener('click', () => byId('source').scrollIntoView())
addEventListener('hashchange', show)
show()

function clearOnceLoaded(): void {
  const failing = app
  requestAnimationFrame(() => {
    if (app !== failing) return
    if (app?.world?.loading.failed ?? true) clearOnceLoaded()
    else byId('error').textContent = ''
  })
}
