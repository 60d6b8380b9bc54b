// Synthesises the sounds into this folder: `node demo/match3/sounds/make.js`. It needs `lame` on PATH.
import { bass, bell, dying, mix, noise, RATE, saveBeside, slide, struck, wood } from '../../synth.js'

const save = saveBeside(import.meta.url)

const glass = struck([1, 1, 0.11], [2.76, 0.3, 0.05], [5.4, 0.1, 0.02])
const zither = struck([1, 1, 0.55], [2, 0.5, 0.3], [3, 0.3, 0.16], [4, 0.14, 0.1], [5.02, 0.08, 0.05])
const gong = struck([1, 1, 0.6], [1.51, 0.4, 0.45], [2.02, 0.4, 0.35], [2.9, 0.2, 0.2])

const run = (instrument, notes, gap, length) =>
  notes.map((note, index) => [index * gap, length, 1, instrument(note)])

save('click.wav', mix(0.08, 0.3, [[0, 0.08, 1, wood(84)]]))
save(
  'swap.wav',
  mix(0.14, 0.2, [
    [0, 0.14, 0.5, dying(slide(380, 760, 0.05), 0.05)],
    [0, 0.14, 1, dying(noise(1200, 3500), 0.04)],
  ]),
)
save('refuse.wav', mix(0.22, 0.35, run(wood, [62, 57], 0.1, 0.1)))
save(
  'match.wav',
  mix(0.4, 0.35, [...run(glass, [74, 81], 0.035, 0.35), [0, 0.05, 0.7, dying(noise(3000, 8000), 0.012)]]),
)
save('special.mp3', mix(0.7, 0.3, run(bell, [74, 81, 86, 90], 0.045, 0.5)))
save(
  'beam.mp3',
  mix(0.45, 0.35, [
    [0, 0.45, 0.6, dying(slide(2200, 260, 0.09), 0.13)],
    [0, 0.45, 1.4, dying(noise(1500, 6000), 0.12)],
  ]),
)
save(
  'bomb.mp3',
  mix(0.6, 0.55, [
    [0, 0.6, 1, dying(slide(220, 55, 0.05), 0.16)],
    [0, 0.5, 2.2, dying(noise(120, 1400), 0.11)],
  ]),
)
save('pearl.mp3', mix(1, 0.35, run(glass, [74, 76, 78, 81, 83, 86, 88, 90, 93, 95, 98], 0.04, 0.5)))
save(
  'win.mp3',
  mix(2.2, 0.45, [...run(zither, [62, 66, 69, 74, 78, 81, 86], 0.09, 1.5), [0.54, 1.6, 0.9, gong(50)]]),
)
save('lose.mp3', mix(2, 0.4, [...run(zither, [71, 69, 66, 59], 0.22, 1.2), [0.66, 1.3, 0.6, gong(47)]]))

// Eight bars on the five notes of D, at 80 beats a minute. A 0 is a rest.
const TUNE = [
  [78, 0, 81, 83, 81, 0, 78, 76],
  [74, 0, 0, 76, 78, 0, 71, 0],
  [74, 0, 71, 74, 76, 0, 78, 81],
  [76, 0, 0, 0, 0, 0, 69, 71],
  [78, 0, 81, 83, 86, 0, 83, 81],
  [83, 0, 0, 81, 78, 0, 74, 0],
  [71, 74, 76, 0, 78, 76, 71, 69],
  [74, 0, 0, 0, 0, 0, 0, 0],
]
const [D, Bm, G, A] = [
  [50, 57, 62, 66],
  [47, 54, 59, 62],
  [43, 50, 59, 62],
  [45, 52, 57, 64],
]
const EIGHTH = 0.375
const loop = mix(24, 0.4, [
  ...TUNE.flat().flatMap((note, eighth) =>
    note
      ? [
          [eighth * EIGHTH, 2, 0.8, zither(note)],
          [(eighth + 1.5) * EIGHTH, 0.8, 0.08, bell(note + 12)],
        ]
      : [],
  ),
  ...[D, Bm, G, A, D, Bm, G, D].flatMap((chord, bar) => [
    [bar * 3, 1.4, 0.5, bass(chord[0])],
    ...[0, 1, 2, 3, 2, 1, 2, 1].map((string, eighth) => [
      bar * 3 + eighth * EIGHTH,
      1.6,
      0.28,
      zither(chord[string]),
    ]),
    ...[2, 6, 7].map((eighth) => [bar * 3 + eighth * EIGHTH, 0.1, 0.1, wood(81)]),
  ]),
])
// An MP3 has silence at both ends. With a second more of the tune, the game can loop from 0.5 to 24.5 seconds.
save('music.mp3', [...loop, ...loop.subarray(0, RATE)])
