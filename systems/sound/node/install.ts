import type { SoundFiles } from '../../../components/sound/types.js'
import { fail, type ServiceHost } from '../../../src/extend/index.js'
import { causeOf, formatOf, NOT_A_SOUND } from '../format.js'

/** Checks every alternative, since some browser will need each. Nothing is decoded. */
export function install(): ServiceHost {
  return {
    async open(_url, { urls }: SoundFiles, bytes) {
      for (const each of urls) {
        try {
          if (!formatOf(await bytes(each))) fail(NOT_A_SOUND)
        } catch (error) {
          fail(causeOf(error, each, urls))
        }
      }
      return { value: null }
    },
  }
}
