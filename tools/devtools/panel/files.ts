// Recordings as files: saved, chosen, or dropped on the page.
import { downloadJson } from '../../../systems/saves/page/download.js'
import { MAX_FILE_LENGTH } from '../../../src/kernel/replay/tape.js'
import type { Session } from '../session.js'
import { element } from './dom.js'

export function download(session: Session): void {
  const name = document.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['game']
  const recording = session.recording()
  downloadJson(JSON.stringify(recording), `${name.join('-')}-${recording.ticks}.json`)
}

async function open(session: Session, file: File | undefined): Promise<void> {
  if (!file) return
  const refuse = (cause: string) => session.tell('error', 'That file was not opened', cause)
  if (file.size > MAX_FILE_LENGTH) refuse(`It is longer than the limit of ${MAX_FILE_LENGTH} bytes.`)
  else
    await file.arrayBuffer().then(
      (bytes) => session.load(new Uint8Array(bytes)),
      ({ message }) => refuse(message),
    )
}

export function fileInput(session: Session): HTMLInputElement {
  const input = Object.assign(element('input'), {
    type: 'file',
    accept: '.json,application/json',
    hidden: true,
  })
  input.addEventListener('change', () => {
    void open(session, input.files![0])
    input.value = ''
  })
  return input
}

/** Takes files that are dropped on any of the targets, and says while one is held over them. */
export function acceptDrops(
  session: Session,
  targets: readonly HTMLElement[],
  signal: AbortSignal,
  over: (held: boolean) => void,
): void {
  const listener = (event: DragEvent) => {
    if (!session.rewinder || !event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    over(event.type === 'dragover')
    if (event.type === 'drop') void open(session, event.dataTransfer.files[0])
  }
  for (const target of targets)
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      target.addEventListener(type, listener, { signal })
}
