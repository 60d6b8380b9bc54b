import type { SoundFile, SoundOptions } from '../../components/sound/types.js'
import type { Sound, World } from '../../core.js'
import { checkOptions, checkPositive, DEFINITION, fail, type Files } from '../../src/extend/index.js'
import { playSound } from './play.js'
import { speaker } from './speaker.js'

/** Defines a sound. Given a list of URLs, a browser uses the first whose format it can decode. */
/* @__NO_SIDE_EFFECTS__ */
export function sound(url: string | readonly string[], options: SoundOptions = {}): Sound {
  checkOptions('sound()', options, 'volume voices loopStartMs loopEndMs stream')
  const { volume = 1, voices = 8, loopStartMs = 0, loopEndMs = Infinity, stream } = options
  const urls = [url].flat()
  if (!urls.length || !urls.every((each) => each && typeof each === 'string'))
    fail(`sound() takes the URL of a file, or a list of them, not '${url}'.`)
  if (!(volume >= 0 && volume <= 1)) fail(`A sound's volume goes from 0 to 1, not to ${volume}.`)
  checkPositive(`A sound's number of voices`, voices)
  if (!(loopStartMs >= 0 && loopEndMs > loopStartMs))
    fail(`A sound's loop must start at 0 or later and end after that, not ${loopStartMs} to ${loopEndMs}.`)
  const self: SoundFile = Object.freeze({
    [DEFINITION]: 'sound',
    url: urls[0],
    load: (files: Files) => files.open(speaker, urls[0], { urls, stream }).then(() => ({})),
    options: Object.freeze({ volume, voices, loopStartMs, loopEndMs }),
    // A click often leaves its scene.
    click: (world: World) => playSound(world, self, { outlast: true }),
  })
  return self
}
