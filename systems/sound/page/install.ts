// Fetched by games that load a sound.
import type { SoundFiles, SoundRequest } from '../../../components/sound/types.js'
import { fail, type HeldFile, type Page, type ServiceHost } from '../../../src/extend/index.js'
import { causeOf, formatOf, NOT_A_SOUND } from '../format.js'
import { Mixer } from './mixer.js'
import { decodedClip, type Clip } from './source.js'
import { durationOf, streamedClip } from './stream.js'

/** Decoded, this much stereo takes 17 MB. */
const LONG_SECONDS = 45

/** A smaller file is not long, even at 16 kbit/s. */
const LONG_BYTES = LONG_SECONDS * 2000

interface Opened {
  readonly clip: Clip
  /** Of a file that is kept for streaming. */
  readonly address?: string
}

/** It comes before the first download, so that a touch on the loading screen unlocks the sound. */
export function install(host: Page): ServiceHost<SoundRequest> {
  const mixer = new Mixer(host)
  return {
    open: (url, files: SoundFiles, bytes) => open(host, mixer, url, files, bytes),
    answer: (request) => mixer.play(request),
    afterTick: () => mixer.follow(),
    onInput: mixer.onInput,
    onStop: () => mixer.close(),
  }
}

async function open(
  host: Page,
  mixer: Mixer,
  url: string,
  { urls, stream }: SoundFiles,
  bytes: (url: string) => Promise<Uint8Array>,
): Promise<HeldFile> {
  const causes: string[] = []
  for (const each of urls) {
    try {
      const content = (await bytes(each)) as Uint8Array<ArrayBuffer>
      const format = formatOf(content)
      const { clip, address = '' } =
        (format && (await streamed(host, content, format, stream))) || (await decoded(host, content, format))
      const release = mixer.hold(url, clip)
      return { value: clip, free: () => (release(), URL.revokeObjectURL(address)) }
    } catch (error) {
      causes.push(causeOf(error, each, urls))
    }
  }
  return fail(causes.join('; '))
}

/** Nothing, for a sound that is short, or that the browser or the page's policy will not stream. */
async function streamed(
  host: Page,
  content: Uint8Array<ArrayBuffer>,
  format: string,
  always: boolean | undefined,
): Promise<Opened | undefined> {
  if (!(always ?? content.length > LONG_BYTES)) return undefined
  const type = `audio/${{ MP3: 'mpeg', CAF: 'x-caf' }[format] ?? format.toLowerCase()}`
  const address = URL.createObjectURL(new Blob([content], { type }))
  const seconds = await durationOf(address, type)
  // With no length to go by, it is taken to be at 128 kbit/s.
  const likely = seconds === Infinity ? content.length / (format === 'WAV' ? 176_400 : 16_000) : seconds
  if (likely > (always ? 0 : LONG_SECONDS)) return { clip: streamedClip(host, address), address }
  URL.revokeObjectURL(address)
  return undefined
}

async function decoded(host: Page, content: Uint8Array<ArrayBuffer>, format?: string): Promise<Opened> {
  const { context } = host.audio
  const buffer = await context
    .decodeAudioData(content.buffer)
    .catch(() =>
      fail(format ? `it is damaged, or this browser cannot play its kind of ${format}` : NOT_A_SOUND),
    )
  return { clip: decodedClip(context, buffer) }
}
