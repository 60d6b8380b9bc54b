import type { Files } from '../../src/assets/asset.js'
import { DEFINITION } from '../../src/ecs/freeze.js'
import { checkOptions, checkPositive, fail } from '../../src/errors.js'
import type { World } from '../../src/world/types.js'
import { playSound } from './play.js'
import type { Sound, SoundOptions } from '../../components/sound/types.js'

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
  const self: Sound = Object.freeze({
    [DEFINITION]: 'sound',
    url: urls[0],
    load: async (files: Files) => (await files.open('sound', urls[0], { urls, stream }), {}),
    options: Object.freeze({ volume, voices, loopStartMs, loopEndMs }),
    // A click often leaves its scene.
    click: (world: World) => playSound(world, self, { outlast: true }),
  })
  return self
}
