// make/sounds.js makes these files.
import { sound } from 'kata2d'

export const click = sound(new URL('sounds/click.wav', import.meta.url).href, { voices: 3 })
export const shoot = sound(new URL('sounds/shoot.wav', import.meta.url).href, { voices: 3 })
export const pop = sound(new URL('sounds/pop.wav', import.meta.url).href, { voices: 3 })
export const gem = sound(new URL('sounds/gem.wav', import.meta.url).href, { voices: 3 })
export const toll = sound(new URL('sounds/toll.wav', import.meta.url).href, { voices: 3 })
export const hurt = sound(new URL('sounds/hurt.wav', import.meta.url).href, { voices: 3 })
export const level = sound(new URL('sounds/level.mp3', import.meta.url).href)
export const roar = sound(new URL('sounds/roar.mp3', import.meta.url).href)
export const lose = sound(new URL('sounds/lose.mp3', import.meta.url).href)
export const win = sound(new URL('sounds/win.mp3', import.meta.url).href)
export const music = sound(new URL('sounds/music.mp3', import.meta.url).href, {
  volume: 0.55,
  loopStartMs: 500,
  loopEndMs: 32_500,
})

export const allSounds = [shoot, pop, gem, toll, hurt, level, roar, lose, win, music]
