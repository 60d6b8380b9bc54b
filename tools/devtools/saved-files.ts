// Brings the files that are saved under `vite dev` into a run.
import { baseName } from '../../src/assets/source.js'
import type { Game } from '../../src/kernel/simulation.js'
import { FILE_USED, FILES_SAVED, type FileNews } from './file-events.js'
import type { Hot } from './hot.js'
import { LiveLoader } from './live-loader.js'
import type { Session } from './session.js'

const KEPT = 'The game keeps the old file'

/** Returns the maker of the app's loader. */
export function followSavedFiles(hot: Hot, session: Session, signal: AbortSignal): Game['loaderOf'] {
  return (fetchers, smooth) => {
    const loader = new LiveLoader(fetchers, smooth, (path) => hot.send(FILE_USED, path))
    async function update(packing: string | undefined): Promise<void> {
      const revision = await loader.revise()
      if (session.notice?.title === KEPT) session.notice = undefined
      if (revision?.paths.length) {
        const replayFor = revision.changesData ? revision.paths.map(baseName).join(', ') : undefined
        await session.replaceFiles(revision.commit, replayFor)
      }
      const problem = packing ?? revision?.problem?.message
      if (problem) session.tell('warning', KEPT, problem)
    }
    let updates = Promise.resolve()
    const listener = ({ paths, problem }: FileNews) => {
      loader.noteSaved(paths)
      updates = updates.then(() => update(problem)).catch(reportError)
    }
    hot.on(FILES_SAVED, listener)
    signal.addEventListener('abort', () => hot.off(FILES_SAVED, listener))
    return loader
  }
}
