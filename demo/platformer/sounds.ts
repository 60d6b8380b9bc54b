// make/all.js synthesises these files.
import { sound } from 'kata2d'

export const click = sound(new URL('sounds/click.wav', import.meta.url).href)

export const sounds = {
  jump: sound(new URL('sounds/jump.wav', import.meta.url).href),
  acorn: sound(new URL('sounds/acorn.wav', import.meta.url).href, { voices: 3 }),
  stomp: sound(new URL('sounds/stomp.wav', import.meta.url).href),
  spring: sound(new URL('sounds/spring.mp3', import.meta.url).href),
  hurt: sound(new URL('sounds/hurt.mp3', import.meta.url).href),
  splash: sound(new URL('sounds/splash.mp3', import.meta.url).href),
  gem: sound(new URL('sounds/gem.mp3', import.meta.url).href),
  lantern: sound(new URL('sounds/lantern.mp3', import.meta.url).href),
  fanfare: sound(new URL('sounds/fanfare.mp3', import.meta.url).href),
  lost: sound(new URL('sounds/lost.mp3', import.meta.url).href),
}

const looping = { volume: 0.6, loopStartMs: 500, loopEndMs: 16_500 }

export const tunes = {
  meadow: sound(new URL('sounds/meadow.mp3', import.meta.url).href, looping),
  cave: sound(new URL('sounds/cave.mp3', import.meta.url).href, looping),
  peak: sound(new URL('sounds/peak.mp3', import.meta.url).href, looping),
}
