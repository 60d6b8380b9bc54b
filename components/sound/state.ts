// What goes on sounding is state, which the hosts follow. That is why a restore needs no help.
import { component, type Sound } from '../../core.js'
import { CheckedOnAttach } from '../../src/extend/index.js'

/** The player's settings, each from 0 to 1. It is shared: `world.shared(Volume).muted = true`. */
export const Volume = /* @__PURE__ */ component(
  'Volume',
  { music: 1, effects: 1, muted: false },
  { prefix: '@' },
)

/** Repeats a sound while its entity lives and its scene ticks. Changes to the fields are heard at once. */
export const SoundLoop = /* @__PURE__ */ component(
  'SoundLoop',
  {
    sound: null as Sound | null,
    volume: 1,
    pitch: 1,
    pan: 0,
    /** How long it takes to come in and to go. */
    fadeMs: 0,
    /** The field of `Volume` that governs it. */
    channel: 'effects' as 'effects' | 'music',
  },
  {
    prefix: '@',
    choices: { channel: ['effects', 'music'] },
    traits: [
      /* @__PURE__ */ CheckedOnAttach((world, { sound }) => void (sound && world.data(sound as Sound))),
    ],
  },
)

/** Shared. `playMusic` and `stopMusic` write it. */
export const Music = /* @__PURE__ */ component(
  'Music',
  {
    sound: null as Sound | null,
    volume: 1,
    pitch: 1,
    pan: 0,
    loop: true,
    /** Of the latest change. */
    fadeMs: 0,
    /** How far into the file the latest start was. */
    startMs: 0,
    /** Counts the starts, which tells a track that began again from one that carried on. */
    starts: 0,
  },
  { prefix: '@' },
)
