import { exhibits } from './catalogue.js'
import { highlight } from './highlight.js'
import { byId, play } from './screen.js'

const picker = document.querySelector('select')!

const links = exhibits.map(({ name, title }) => {
  picker.add(new Option(title, name))
  const link = Object.assign(document.createElement('a'), { href: `#${name}`, textContent: title })
  byId('list').appendChild(document.createElement('li')).append(link)
  return link
})

const shown = () => exhibits.find((each) => `#${each.name}` === location.hash) ?? exhibits[0]

let playground: typeof import('./playground/playground.js') | undefined

function show(): void {
  const { name, title, hint, game, source } = shown()
  document.title = `${title} · kata2d gallery`
  picker.value = name
  for (const link of links) link.ariaCurrent = link.hash === `#${name}` ? 'page' : null
  byId('title').textContent = title
  byId('hint').textContent = hint
  byId('file').textContent = `exhibits/${name}.ts`
  byId('code').replaceChildren(
    ...highlight(source).map(({ text, kind }) =>
      kind ? Object.assign(document.createElement('span'), { className: kind, textContent: text }) : text,
    ),
  )
  byId('code').parentElement!.scrollTo(0, 0)
  playground?.edit(shown())

  const app = play(game, title)
  // The arrow keys may still be walking through the picker.
  if (document.activeElement !== picker) app.focus()
  scrollTo(0, 0)
}

async function startEditing(): Promise<void> {
  playground = await import('./playground/playground.js')
  history.replaceState(null, '', `?edit${location.hash}`)
  document.querySelector('h1')!.textContent = 'Playground'
  document.body.classList.add('editing')
  playground.edit(shown())
}

picker.addEventListener('change', () => (location.hash = picker.value))
// The game takes every touch, so a phone needs another way down the page.
byId('to-source').addEventListener('click', () => byId('source').scrollIntoView())
byId('edit').addEventListener('click', startEditing)
addEventListener('hashchange', show)
show()
if (new URLSearchParams(location.search).has('edit')) void startEditing()
