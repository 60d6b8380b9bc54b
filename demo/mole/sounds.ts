import { Accessible, AnimationFrames, button, playSound, sheet, sound, Volume } from 'kata2d'
import type { Part, World } from 'kata2d'

// sounds/make.js makes these files.
const whack = sound(new URL('sounds/whack.wav', import.meta.url).href, { voices: 3 })
const miss = sound(new URL('sounds/miss.wav', import.meta.url).href, { voices: 3 })
const golden = sound(new URL('sounds/golden.mp3', import.meta.url).href)
export const lostLife = sound(new URL('sounds/lost-life.mp3', import.meta.url).href)
export const click = sound(new URL('sounds/click.wav', import.meta.url).href)
export const music = sound(new URL('sounds/music.mp3', import.meta.url).href, {
  volume: 0.6,
  loopStartMs: 500,
  loopEndMs: 16_500,
})

export const roundSounds = [whack, miss, golden, lostLife, music]

export const speaker = sheet(new URL('art/speaker.svg', import.meta.url).href, {
  resolution: 3,
  frameWidth: 60,
})

/** It comes from its hole's side of the garden. The pitch wanders, so that a run of hits does not drone. */
export function playWhack(world: World, x: number, points: number): void {
  const pan = (x - 240) / 400
  playSound(world, points ? whack : miss, { pan, pitch: 0.92 + (world.tick % 5) * 0.04 })
  if (points > 1) playSound(world, golden, { pan })
}

function look(muted: boolean): Part {
  return [
    Accessible({ label: muted ? 'Unmute' : 'Mute' }),
    AnimationFrames({ frames: muted ? [2, 3] : [0, 1] }),
  ]
}

export function muteButton(world: World, x: number): Part {
  const volume = world.shared(Volume)
  return [
    button({
      sheet: speaker,
      x,
      y: 44,
      width: 64,
      height: 80,
      onClick: (_, entity) => world.add(entity, look((volume.muted = !volume.muted))),
    }),
    look(volume.muted),
  ]
}
