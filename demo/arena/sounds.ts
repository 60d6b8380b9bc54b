// make/sounds.js makes these files.
import { sound } from 'kata2d'

export const click = sound(new URL('sounds/click.wav', import.meta.url).href, { voices: 3 })
export const count = sound(new URL('sounds/count.wav', import.meta.url).href, { voices: 3 })
export const go = sound(new URL('sounds/go.mp3', import.meta.url).href, { voices: 3 })
export const dash = sound(new URL('sounds/dash.wav', import.meta.url).href, { voices: 3 })
export const bump = sound(new URL('sounds/bump.wav', import.meta.url).href, { voices: 3 })
export const puff = sound(new URL('sounds/puff.wav', import.meta.url).href, { voices: 3 })
export const crack = sound(new URL('sounds/crack.wav', import.meta.url).href, { voices: 3 })
export const splash = sound(new URL('sounds/splash.mp3', import.meta.url).href, { voices: 3 })
export const gulp = sound(new URL('sounds/gulp.mp3', import.meta.url).href, { voices: 3 })
export const point = sound(new URL('sounds/point.mp3', import.meta.url).href, { voices: 3 })
export const fanfare = sound(new URL('sounds/fanfare.mp3', import.meta.url).href, { voices: 3 })
export const music = sound(new URL('sounds/music.mp3', import.meta.url).href, {
  volume: 0.4,
  loopStartMs: 500,
  loopEndMs: 24_500,
})

export const allSounds = [count, go, dash, bump, puff, crack, splash, gulp, point, fanfare, music]
