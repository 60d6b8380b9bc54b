// Everything with a pitch is in F major.
import {
  bass,
  bell,
  dying,
  marimba,
  mix,
  noise,
  pluck,
  RATE,
  saveBeside,
  sine,
  slide,
  struck,
  wood,
} from '../../synth.js'

const save = saveBeside(new URL('../sounds/', import.meta.url))
const run = (instrument, notes, gap, seconds) =>
  notes.map((note, index) => [index * gap, seconds, 1, instrument(note)])
const together = (seconds, ...waves) => waves.map((wave) => [0, seconds, 1, wave])
const musicBox = struck([1, 1, 0.5], [2, 0.12, 0.3], [5.4, 0.12, 0.06])
const bronze = struck(
  [0.5, 0.5, 0.9],
  [1, 1, 0.7],
  [1.19, 0.6, 0.5],
  [1.5, 0.3, 0.4],
  [2, 0.5, 0.3],
  [2.7, 0.2, 0.1],
)

save('click.wav', mix(0.08, 0.3, together(0.08, wood(77))))
save(
  'stretch.wav',
  mix(
    0.26,
    0.2,
    [0, 1, 2, 3, 4, 5, 6, 7].map((step) => [step * 0.028, 0.04, 0.5 + step / 14, wood(50 + step * 1.5)]),
  ),
)
save(
  'twang.wav',
  mix(0.35, 0.5, together(0.35, dying(slide(330, 110, 0.03), 0.09), dying(noise(700, 3200), 0.1))),
)
save('knock.wav', mix(0.14, 0.5, together(0.14, wood(55), wood(62), dying(noise(200, 1500), 0.015))))
save(
  'thud.wav',
  mix(0.2, 0.55, together(0.2, dying(slide(170, 70, 0.02), 0.05), dying(noise(100, 900), 0.03))),
)
save(
  'crack.wav',
  mix(
    0.3,
    0.55,
    [0, 0.03, 0.08, 0.13].flatMap((at, index) => [
      [at, 0.12, 1 - index / 5, dying(noise(500, 4000), 0.025)],
      [at, 0.1, 0.5, wood(60 - index * 4)],
    ]),
  ),
)
save(
  'shatter.mp3',
  mix(0.6, 0.35, [
    ...run(bell, [101, 96, 105, 98, 103, 108], 0.035, 0.3),
    [0, 0.3, 2.5, dying(noise(3000, 9000), 0.06)],
  ]),
)
save('toll.mp3', mix(1.8, 0.45, together(1.8, bronze(65))))
save(
  'boom.mp3',
  mix(
    1.2,
    0.8,
    together(
      1.2,
      dying(slide(140, 38, 0.08), 0.3),
      dying(noise(40, 700), 0.3),
      dying(noise(600, 4000), 0.05),
    ),
  ),
)
// An alarm that is cut short, and a spring that gets loose.
save(
  'sproing.mp3',
  mix(0.8, 0.45, [
    ...run(bell, [93, 96, 93, 96, 93], 0.035, 0.1),
    [
      0.16,
      0.6,
      1.3,
      dying((time) => Math.sin(2 * Math.PI * (260 * time + 240 * time * time) + 5 * sine(17, time)), 0.17),
    ],
  ]),
)
// Ticks that swell and stop, as ticks played backward do.
const backward = (wave, seconds) => (time) => wave(seconds - time)
save(
  'rewind.wav',
  mix(
    0.8,
    0.25,
    [77, 72, 81, 72, 77, 72, 84, 72].map((note, index) => [
      index * 0.1,
      0.16,
      1,
      backward(pluck(note), 0.16),
    ]),
  ),
)
save('star.mp3', mix(0.7, 0.35, run(bell, [84, 89], 0.05, 0.6)))
save('win.mp3', mix(1.9, 0.4, run(marimba, [65, 69, 72, 77, 72, 77, 81, 89], 0.11, 1)))
save('stuck.mp3', mix(1.4, 0.3, run(musicBox, [72, 70, 67], 0.2, 0.9)))

// A lullaby for a music box: sixteen bars of three beats, each bar two seconds long. A bar is a root, a third and a tune.
const BARS = [
  [41, 4, [81, 0, 84, 0, 81, 79]],
  [45, 3, [76, 0, 0, 0, 72, 0]],
  [46, 4, [74, 0, 77, 0, 82, 81]],
  [48, 4, [79, 0, 0, 0, 0, 0]],
  [41, 4, [81, 0, 84, 0, 89, 88]],
  [50, 3, [86, 0, 81, 0, 77, 0]],
  [43, 3, [79, 81, 82, 0, 74, 0]],
  [48, 4, [76, 0, 79, 0, 0, 0]],
  [46, 4, [86, 0, 0, 84, 82, 0]],
  [41, 4, [84, 0, 81, 0, 77, 0]],
  [43, 3, [82, 0, 0, 81, 79, 0]],
  [50, 3, [81, 0, 77, 0, 74, 0]],
  [46, 4, [74, 77, 82, 0, 86, 0]],
  [41, 4, [84, 0, 81, 0, 77, 0]],
  [48, 4, [79, 0, 76, 0, 72, 76]],
  [41, 4, [77, 0, 0, 0, 0, 0]],
]
const parts = BARS.flatMap(([root, third, tune], bar) => [
  [bar * 2, 1, 0.5, bass(root)],
  ...[1, 2].flatMap((beat) =>
    [third, 7].map((step) => [bar * 2 + (beat * 2) / 3, 0.6, 0.2, marimba(root + 12 + step)]),
  ),
  ...[0, 1, 2].map((beat) => [bar * 2 + (beat * 2) / 3, 0.08, 0.1, wood(beat ? 84 : 79)]),
  ...tune.flatMap((note, step) => (note ? [[bar * 2 + step / 3, 1.6, 0.5, musicBox(note)]] : [])),
])
// A second more than the loop, so that its loop points avoid an MP3's silent ends.
const loop = mix(32, 0.5, parts)
save(
  'music.mp3',
  Float64Array.from({ length: 33 * RATE }, (_, index) => loop[index % loop.length]),
)
