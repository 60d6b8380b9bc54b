// A run that comes from elsewhere: from before an edit, or from a file.
import { ResumeStatus } from '../../components/resume/resume-status.js'
import type { Rewinder } from '../../src/kernel/replay/rewinder.js'
import type { TapeMoment } from '../../src/kernel/replay/pages.js'
import { ENGINE, type Recording } from '../../src/kernel/replay/recorder.js'
import { readTape, type Tape } from '../../src/kernel/replay/tape.js'

/** A run, and where the developer was in it. It is plain data. */
export interface Place {
  readonly recording: Recording
  readonly tick: number
  readonly paused: boolean
  /** False for somebody else's run, whose saves must not replace the developer's. */
  readonly storing: boolean
  /** The names of the saved files that it is replayed for, if the code is the same. */
  readonly files?: string
}

export type Source = 'edit' | 'file'

export interface Notice {
  readonly level: 'info' | 'warning' | 'error'
  readonly title: string
  readonly detail: string
}

const NOT_SET_UP =
  'It began from a saved state, so an edit to the setup of a scene in that shows only once the scene is entered again.'
const STATE_REFUSED = 'The run began from a saved state, which this code cannot open. The console says why.'

/** An edit may have mended the failed loads that a run is stuck on, so they are left to be tried once it goes on. */
export function tapeOf({ recording }: Place, source: Source): Tape {
  const tape = readTape(recording)
  if (source === 'file') return tape
  const mended = new Map<number, TapeMoment>()
  const at = (tick: number) => mended.get(tick) ?? tape.at(tick)
  for (let tick = tape.ticks; tick === tape.ticks || at(tick)?.waited; tick--) {
    const moment = at(tick)
    if (moment?.arrivals.some(({ ok }) => !ok))
      mended.set(tick, { ...moment, arrivals: moment.arrivals.filter(({ ok }) => ok) })
  }
  if (mended.size) mended.set(tape.ticks, { inputs: [], arrivals: [], ...at(tape.ticks), waited: true })
  return { ...tape, at }
}

/** What to say once a rewinder has played such a run to its end. */
export function noticeOf(
  { tape, worlds }: Rewinder,
  source: Source,
  differsAt: number | undefined,
  files?: string,
): Notice {
  const count = `${tape!.ticks.toLocaleString('en')} ticks`
  const differs = differsAt !== undefined && `The run first differs at the check of tick ${differsAt}.`
  const { resumed, problem } = worlds[0].shared(ResumeStatus)
  const info = (title: string, detail: string): Notice => ({ level: 'info', title, detail })
  const warning = (title: string, detail: string): Notice => ({ level: 'warning', title, detail })
  if (problem) return warning(`Replayed ${count} from the first scene`, STATE_REFUSED)
  if (source === 'edit')
    return info(
      `Replayed ${count} into the new ${files ?? 'code'}`,
      [differs, resumed && NOT_SET_UP].filter(Boolean).join(' '),
    )
  if (!differs) return info(`Opened a recording of ${count}`, 'It will not change your saved data.')
  return tape!.engine === ENGINE
    ? warning('This recording is of other code or files', differs)
    : warning('Played, but not checked', 'This recording is from another release of kata2d.')
}
