import { KINDS } from './game.js'
import { byId, make } from './page/dom.js'
import { dropped, MAX_FILES, picked, samples, type Batch } from './page/gather.js'
import { Shelf, type Item } from './page/shelf.js'
import { present } from './page/stage.js'
import { counted } from './subject.js'

const picker = document.querySelector('select')!
const [stock, own] = [new Shelf(), new Shelf()]
const buttons = new Map<string, HTMLButtonElement>()
let current: Item | undefined

/** The samples make way for the user's files. */
const shelf = () => (own.items.length ? own : stock)

const nameOf = (path: string) => path.split('/').at(-1)!

function show(item: Item, view?: string): void {
  current = item
  picker.value = item.path
  for (const [path, button] of buttons) button.ariaCurrent = path === item.path ? 'true' : null
  void present(item, shelf().files, view)
}

function list(): void {
  const { items } = shelf()
  buttons.clear()
  picker.replaceChildren()
  byId('list').replaceChildren()
  for (const [kind, { title }] of Object.entries(KINDS)) {
    const group = items.filter((item) => item.kind === kind)
    if (!group.length) continue
    picker.append(
      make('optgroup', { label: title }, ...group.map(({ path }) => new Option(nameOf(path), path))),
    )
    const rows = group.map((item) => {
      const { path } = item
      const button = make('button', { title: path, onclick: () => show(item) }, nameOf(path))
      buttons.set(path, button)
      return make('li', {}, button)
    })
    byId('list').append(make('h2', {}, title), make('ul', {}, ...rows))
  }
}

async function take(batch: Batch): Promise<void> {
  if (!batch.size) return
  const stuck = shelf() === own && byId('error').textContent ? current : undefined
  await own.add(batch)
  const fresh = own.items.filter(({ path }) => batch.has(path))
  const cut = batch.size === MAX_FILES ? '. No more are read at once' : ''
  byId('note').textContent = `${fresh.length} of ${counted(batch.size, 'file')} can be opened${cut}.`
  list()
  // Images and tilesets that come after a failure are probably what it lacked.
  const next = fresh.find(({ kind }) => !stuck || kind !== 'sheet') ?? current
  if (next) show(next)
}

picker.addEventListener('change', () => show(shelf().items.find(({ path }) => path === picker.value)!))
byId('smooth').addEventListener(
  'change',
  () => current && show(current, document.querySelector('#views [aria-pressed=true]')?.textContent),
)

for (const id of ['files', 'folder']) {
  const input = byId<HTMLInputElement>(id)
  byId(`open-${id}`).addEventListener('click', () => input.click())
  input.addEventListener('change', () => {
    void take(picked(input.files!))
    // Otherwise choosing the same files after another export would do nothing.
    input.value = ''
  })
}

const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files')
addEventListener('dragover', (event) => {
  if (!hasFiles(event)) return
  event.preventDefault()
  document.body.classList.add('dropping')
})
addEventListener('dragleave', (event) => event.relatedTarget || document.body.classList.remove('dropping'))
addEventListener('drop', (event) => {
  if (!hasFiles(event)) return
  event.preventDefault()
  document.body.classList.remove('dropping')
  void dropped(event.dataTransfer!).then(take)
})

await stock.add(await samples())
if (!current) {
  list()
  show(stock.items[0])
}
