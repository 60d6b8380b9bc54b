import { handler, playSound, sound } from 'kata2d'

// sounds/make.js makes these files.
export const click = sound(new URL('sounds/click.wav', import.meta.url).href)
export const music = sound(new URL('sounds/music.mp3', import.meta.url).href, {
  volume: 0.6,
  loopStartMs: 500,
  loopEndMs: 24_500,
})

export const sounds = {
  swap: sound(new URL('sounds/swap.wav', import.meta.url).href),
  refuse: sound(new URL('sounds/refuse.wav', import.meta.url).href),
  match: sound(new URL('sounds/match.wav', import.meta.url).href, { voices: 3 }),
  special: sound(new URL('sounds/special.mp3', import.meta.url).href, { voices: 1 }),
  beam: sound(new URL('sounds/beam.mp3', import.meta.url).href, { voices: 2 }),
  bomb: sound(new URL('sounds/bomb.mp3', import.meta.url).href, { voices: 1 }),
  pearl: sound(new URL('sounds/pearl.mp3', import.meta.url).href, { voices: 1 }),
  win: sound(new URL('sounds/win.mp3', import.meta.url).href),
  lose: sound(new URL('sounds/lose.mp3', import.meta.url).href),
}

/** The music's five notes, so that a cascade climbs in tune with it. */
const SCALE = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2, 9 / 4, 5 / 2]

/** A step of a timeline. */
export const playNote = handler('play-note', (name: keyof typeof sounds, note: number = 0) => (world) => {
  playSound(world, sounds[name], { pitch: SCALE[Math.min(note, SCALE.length - 1)] })
})
