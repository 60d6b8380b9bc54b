import { Music } from '../../components/sound/state.js'
import { inRange, type Tone } from '../../components/sound/tone.js'
import type { SoundFile } from '../../components/sound/types.js'
import type { Sound, World } from '../../core.js'
import { checkOptions, fail, rawWorld } from '../../src/extend/index.js'
import { checkSound } from './check.js'
import { speaker } from './speaker.js'

/** The volume, pitch and pan of one `playSound`, and whether it outlives its scene. */
export interface PlaySoundOptions extends Partial<Tone> {
  /** Lets it play to its end after its scene is left. */
  readonly outlast?: boolean
}

/** How `playMusic` plays a track, and fades to it. */
export interface PlayMusicOptions extends Partial<Tone> {
  /** How long it takes to come in, while the music before it goes. */
  readonly fadeMs?: number
  /** The default is true. */
  readonly loop?: boolean
  /** Starts this far into the file, even if the track is playing already. */
  readonly startMs?: number
}

/** Plays a sound once. */
export function playSound(world: World, sound: Sound, options: PlaySoundOptions = {}): void {
  checkOptions('playSound()', options, 'volume pitch pan outlast')
  const tone = toneOf('playSound()', world, sound, options)
  rawWorld(world).game.tell(speaker, {
    sound: sound as SoundFile,
    tone,
    world: options.outlast ? undefined : world,
  })
}

/** Replaces the music, which outlives scenes. A track that is looping already carries on, with the new options. */
export function playMusic(world: World, sound: Sound, options: PlayMusicOptions = {}): void {
  checkOptions('playMusic()', options, 'volume pitch pan fadeMs loop startMs')
  const { fadeMs = 0, loop = true, startMs } = options
  const tone = toneOf('playMusic()', world, sound, options)
  checkTime('fadeMs', fadeMs)
  checkTime('startMs', startMs ?? 0)
  const music = world.shared(Music)
  const carriesOn = music.sound === sound && music.loop && loop && startMs === undefined
  if (!carriesOn) Object.assign(music, { starts: music.starts + 1, startMs: startMs ?? 0 })
  Object.assign(music, tone, { sound, fadeMs, loop })
}

/** Ends the music, at once or over `fadeMs`. With none playing, it does nothing. */
export function stopMusic(world: World, options: { readonly fadeMs?: number } = {}): void {
  checkOptions('stopMusic()', options, 'fadeMs')
  const { fadeMs = 0 } = options
  checkTime('fadeMs', fadeMs)
  Object.assign(world.shared(Music), { sound: null, fadeMs })
}

function toneOf(user: string, world: World, sound: Sound, { volume = 1, pitch = 1, pan = 0 }): Tone {
  if (!world?.data) fail(`${user} takes the world first, and then the sound.`)
  checkSound(user, world, sound)
  const tone = { volume, pitch, pan }
  for (const [name, value] of Object.entries(tone))
    if (!Number.isFinite(value)) fail(`The ${name} of '${sound.url}' must be a number, not ${value}.`)
  return inRange(tone)
}

function checkTime(name: string, ms: number): void {
  if (!(Number.isFinite(ms) && ms >= 0)) fail(`${name} must be a number from 0 up, not ${ms}.`)
}
