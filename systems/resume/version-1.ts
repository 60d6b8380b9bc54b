// Version 1 of the format, which kata2d 0.1 wrote.
import { isPlain } from './format.js'

type Parts = Record<string, Record<string, unknown> | undefined>

/** Edits the JSON of a state of version 1 to be one of today's. What is damaged is left for the reader to refuse. */
export function upgrade(state: Record<string, unknown>): void {
  rename(state, 'passage', 'transition')
  rename((state.shared as Parts)?.['@Devices'], 'owed', 'deferred')
  for (const world of Array.isArray(state.worlds) ? state.worlds : []) {
    rename(world?.locals?.['@Input'], 'owed', 'deferred')
    for (const parts of Object.values<Parts>(world?.entities ?? {})) {
      rename(parts, '@Piece', '@WidgetPart')
      rename(parts?.['@Particles'], 'owed', 'remainder')
      // A collider's size was in the world, whatever its entity's scale. So it is taken as fitted at that scale.
      const { '@Collider': collider, '@Transform': transform } = parts ?? {}
      if (isPlain(collider) && transform?.scaleX) collider.fittedScaleX = transform.scaleX
      if (isPlain(collider) && transform?.scaleY) collider.fittedScaleY = transform.scaleY
    }
  }
}

function rename(json: unknown, from: string, to: string): void {
  if (!isPlain(json) || !(from in json)) return
  json[to] = json[from]
  delete json[from]
}
