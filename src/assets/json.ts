import { fail } from '../errors.js'
import type { Asset } from './asset.js'
import { parseJson } from './datum.js'
import { asset, decodeText } from './source.js'

/** Defines a JSON file. `world.data(asset)` returns its content, frozen. The type is yours to vouch for. */
/* @__NO_SIDE_EFFECTS__ */
export function json<Data = unknown>(url: string): Asset<Data> {
  return asset(url, async (source) => {
    const bytes = await source.bytes()
    const { value } = parseJson(decodeText(bytes))
    try {
      decodeText(bytes, true)
    } catch {
      fail('some of its characters are not UTF-8. Save it with that encoding')
    }
    return value as Data
  })
}
