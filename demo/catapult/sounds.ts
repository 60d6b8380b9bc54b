// make/sounds.js makes these files.
import { sound } from 'kata2d'

export const click = sound(new URL('sounds/click.wav', import.meta.url).href, { voices: 3 })
export const stretch = sound(new URL('sounds/stretch.wav', import.meta.url).href, { voices: 3 })
export const twang = sound(new URL('sounds/twang.wav', import.meta.url).href, { voices: 3 })
export const knock = sound(new URL('sounds/knock.wav', import.meta.url).href, { voices: 3 })
export const thud = sound(new URL('sounds/thud.wav', import.meta.url).href, { voices: 3 })
export const crack = sound(new URL('sounds/crack.wav', import.meta.url).href, { voices: 3 })
export const shatter = sound(new URL('sounds/shatter.mp3', import.meta.url).href, { voices: 3 })
export const toll = sound(new URL('sounds/toll.mp3', import.meta.url).href, { voices: 3 })
export const boom = sound(new URL('sounds/boom.mp3', import.meta.url).href, { voices: 3 })
export const sproing = sound(new URL('sounds/sproing.mp3', import.meta.url).href, { voices: 3 })
export const rewind = sound(new URL('sounds/rewind.wav', import.meta.url).href, { voices: 3 })
export const star = sound(new URL('sounds/star.mp3', import.meta.url).href, { voices: 3 })
export const win = sound(new URL('sounds/win.mp3', import.meta.url).href, { voices: 3 })
export const stuck = sound(new URL('sounds/stuck.mp3', import.meta.url).href, { voices: 3 })
export const music = sound(new URL('sounds/music.mp3', import.meta.url).href, {
  volume: 0.5,
  loopStartMs: 500,
  loopEndMs: 32_500,
})

export const allSounds = [
  stretch,
  twang,
  knock,
  thud,
  crack,
  shatter,
  toll,
  boom,
  sproing,
  rewind,
  star,
  win,
  stuck,
  music,
]
