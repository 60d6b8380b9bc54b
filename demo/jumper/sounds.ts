import { sound } from 'kata2d'

// sounds/make.js makes these files.
export const click = sound(new URL('sounds/click.wav', import.meta.url).href)
export const hop = sound(new URL('sounds/hop.wav', import.meta.url).href)
export const chime = sound(new URL('sounds/lantern.wav', import.meta.url).href)
export const twinkle = sound(new URL('sounds/star.wav', import.meta.url).href, { voices: 3 })
export const crack = sound(new URL('sounds/ice.wav', import.meta.url).href)
export const boom = sound(new URL('sounds/drum.wav', import.meta.url).href)
export const poof = sound(new URL('sounds/poof.wav', import.meta.url).href)
export const fizzle = sound(new URL('sounds/out.mp3', import.meta.url).href)
export const fanfare = sound(new URL('sounds/fanfare.mp3', import.meta.url).href)
export const music = sound(new URL('sounds/music.mp3', import.meta.url).href, {
  volume: 0.6,
  loopStartMs: 500,
  loopEndMs: 32_500,
})

export const runSounds = [hop, chime, twinkle, crack, boom, poof, fizzle, fanfare, music]
