// Fetched by games that load a sound.
import type { Resource } from '../../assets/loader.js'
import { fail } from '../../errors.js'
import { causeOf, formatOf, NOT_A_SOUND } from '../../sound/format.js'
import type { Host } from '../host.js'
import { Mixer } from './mixer.js'

export async function open(
  url: string,
  urls: readonly string[],
  host: Host,
  bytes: (url: string) => Promise<Uint8Array>,
): Promise<Resource> {
  // Nothing would close a context that was made now.
  host.signal.throwIfAborted()
  // It comes before the download, so that a touch on the loading screen unlocks the sound.
  const mixer = (host.mixer ??= new Mixer(host))
  const causes: string[] = []
  for (const each of urls) {
    try {
      const buffer = await decode(host.audioContext, await bytes(each))
      return { value: buffer, free: mixer.hold(url, buffer) }
    } catch (error) {
      causes.push(causeOf(error, each, urls))
    }
  }
  return fail(causes.join('; '))
}

function decode(context: AudioContext, content: Uint8Array): Promise<AudioBuffer> {
  const format = formatOf(content)
  return context
    .decodeAudioData(content.buffer as ArrayBuffer)
    .catch(() =>
      fail(format ? `it is damaged, or this browser cannot play its kind of ${format}` : NOT_A_SOUND),
    )
}
