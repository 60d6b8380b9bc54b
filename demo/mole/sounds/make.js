// Synthesises Mole Patrol's sounds into this folder: `node demo/mole/sounds/make.js`. It needs `lame` on PATH.
import {
  bass,
  bell,
  dying,
  hertz,
  marimba,
  mix,
  noise,
  pluck,
  RATE,
  saveBeside,
  slide,
  wood,
} from '../../synth.js'

const save = saveBeside(import.meta.url)

save(
  'whack.wav',
  mix(0.24, 0.6, [
    [0, 0.2, 1, dying(slide(520, 170, 0.025), 0.055)],
    [0, 0.1, 0.6, wood(79)],
    [0, 0.04, 0.6, dying(noise(600, 3500), 0.008)],
    // The mole's squeak.
    [0.05, 0.18, 0.22, dying(slide(700, 1250, 0.05), 0.07)],
  ]),
)
save(
  'miss.wav',
  mix(0.16, 0.35, [
    [0, 0.16, 0.7, dying(slide(260, 110, 0.03), 0.035)],
    [0, 0.14, 1.3, dying(noise(200, 900), 0.035)],
  ]),
)
save('click.wav', mix(0.07, 0.3, [[0, 0.07, 1, dying(slide(620, 1050, 0.015), 0.016)]]))
save(
  'golden.mp3',
  mix(
    0.9,
    0.3,
    [79, 84, 88, 91, 96].map((note, index) => [index * 0.055, 0.65, 1 - index * 0.1, bell(note)]),
  ),
)
save(
  'lost-life.mp3',
  mix(0.8, 0.45, [
    [0, 0.2, 0.8, pluck(67)],
    [0.13, 0.2, 0.8, pluck(63)],
    [0.26, 0.5, 1, dying(slide(hertz(60), hertz(55), 0.2), 0.2)],
    [0.26, 0.5, 0.35, dying(slide(hertz(72), hertz(67), 0.2), 0.15)],
  ]),
)

// Eight bars in C, at 120 beats a minute with a light swing. A 0 is a rest.
const TUNE = [
  [72, 0, 76, 79, 0, 76, 79, 0],
  [81, 0, 79, 76, 0, 0, 72, 0],
  [77, 0, 81, 77, 0, 76, 74, 72],
  [74, 0, 0, 67, 69, 71, 74, 0],
  [72, 0, 76, 79, 0, 76, 84, 0],
  [81, 0, 84, 81, 0, 79, 76, 0],
  [77, 81, 0, 77, 74, 79, 0, 71],
  [72, 0, 67, 0, 72, 0, 0, 0],
]
/** Two notes of the bass, and then the chord. */
const [C, Am, F, G] = [
  [48, 43, 60, 64, 67],
  [45, 52, 60, 64, 69],
  [41, 48, 60, 65, 69],
  [43, 50, 59, 62, 67],
]
const HALF_BARS = [C, C, Am, Am, F, F, G, G, C, C, Am, Am, F, G, C, C]

const timeOf = (eighth) => eighth * 0.25 + (eighth % 2) * 0.04
const shaker = noise(3000, 7000)
const loop = mix(16, 0.4, [
  ...TUNE.flat().flatMap((note, eighth) =>
    note
      ? [
          [timeOf(eighth), 0.9, eighth % 2 ? 0.75 : 0.9, marimba(note)],
          [timeOf(eighth) + 0.125, 0.6, 0.1, marimba(note)],
        ]
      : [],
  ),
  ...HALF_BARS.flatMap(([root, fifth, ...chord], half) => [
    [half, 0.48, 0.65, bass(half % 2 && HALF_BARS[half - 1][0] === root ? fifth : root)],
    ...chord.map((note, string) => [half + 0.5 + string * 0.012, 0.4, 0.24, pluck(note)]),
  ]),
  ...TUNE.flat().map((_, eighth) => [timeOf(eighth), 0.08, eighth % 2 ? 0.2 : 0.35, dying(shaker, 0.018)]),
])
// An MP3 has silence at both ends. With a second more of the tune, the game can loop from 0.5 to 16.5 seconds.
save('music.mp3', [...loop, ...loop.subarray(0, RATE)])
