// Makes the gallery's source editable. It is fetched only when someone asks to edit.
import type { Exhibit } from '../catalogue.js'
import { byId, play, showError } from '../screen.js'
import { compile } from './compile.js'
import { editor } from './editor.js'

let exhibit: Exhibit
let view: ReturnType<typeof editor> | undefined

const draftKey = () => `kata2d playground ${exhibit.name}`

/** A draft outlasts a reload, and waits for Run, so that an endless loop in it cannot hang the page again. */
export function edit(shown: Exhibit): void {
  exhibit = shown
  const draft = sessionStorage.getItem(draftKey())
  byId('file').textContent = `exhibits/${exhibit.name}.ts${draft === null ? '' : ' (your draft)'}`
  view?.destroy()
  view = editor(byId('editor'), draft ?? exhibit.source, (text) => sessionStorage.setItem(draftKey(), text))
}

async function run(): Promise<void> {
  const started = exhibit
  try {
    const game = await compile(view!.state.doc.toString())
    if (exhibit !== started) return
    play(game, exhibit.title)
    scrollTo(0, 0)
  } catch (error) {
    showError(error instanceof Error ? error.message : String(error))
    byId('error').scrollIntoView({ block: 'nearest' })
  }
}

byId('run').addEventListener('click', run)
// As a change, so that it can be undone.
byId('reset').addEventListener('click', () => {
  view!.dispatch({ changes: { from: 0, to: view!.state.doc.length, insert: exhibit.source } })
  sessionStorage.removeItem(draftKey())
  byId('file').textContent = `exhibits/${exhibit.name}.ts`
  void run()
})
byId('editor').addEventListener(
  'keydown',
  (event) => {
    if (!(event.ctrlKey || event.metaKey) || !['Enter', 's'].includes(event.key)) return
    event.preventDefault()
    event.stopPropagation()
    void run()
  },
  { capture: true },
)
