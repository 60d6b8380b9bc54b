// Everything with a pitch is in G major.
import { bass, bell, dying, marimba, mix, noise, pluck, RATE, saveBeside, slide, wood } from '../../synth.js'

const save = saveBeside(new URL('../sounds/', import.meta.url))
const run = (instrument, notes, gap, seconds) =>
  notes.map((note, index) => [index * gap, seconds, 1, instrument(note)])
const chord = (seconds, peak, ...waves) =>
  mix(
    seconds,
    peak,
    waves.map((wave) => [0, seconds, 1, wave]),
  )

save('click.wav', chord(0.08, 0.3, wood(79)))
save('count.wav', chord(0.25, 0.4, marimba(74)))
save('go.mp3', chord(0.6, 0.5, marimba(79), marimba(86), bell(91)))
save('dash.wav', chord(0.22, 0.35, dying(noise(900, 5000), 0.08), dying(slide(240, 620, 0.08), 0.04)))
save('bump.wav', chord(0.22, 0.65, dying(slide(420, 110, 0.03), 0.07), dying(noise(300, 2500), 0.015)))
save('puff.wav', chord(0.14, 0.4, dying(noise(400, 2600), 0.035)))
save(
  'crack.wav',
  mix(
    0.16,
    0.16,
    [0, 0.03, 0.08].map((start, index) => [start, 0.05, 1, wood(96 - index * 5)]),
  ),
)
save(
  'splash.mp3',
  mix(0.8, 0.6, [
    [0, 0.7, 1.4, dying(noise(500, 4200), 0.18)],
    [0, 0.2, 0.8, dying(slide(500, 90, 0.05), 0.08)],
    ...[0.2, 0.3, 0.37, 0.5].map((start, index) => [
      start,
      0.1,
      0.25,
      dying(slide(300, 900 + index * 200, 0.04), 0.03),
    ]),
  ]),
)
save('gulp.mp3', mix(0.6, 0.5, run(pluck, [55, 59, 62, 67, 71, 74], 0.05, 0.3)))
save('point.mp3', mix(1, 0.5, run(bell, [79, 83, 86, 91], 0.09, 0.7)))
save(
  'fanfare.mp3',
  mix(2, 0.55, [
    ...run(marimba, [67, 71, 74, 79, 74, 79], 0.12, 0.6),
    ...[55, 71, 83, 86, 91].map((note) => [0.78, 1.2, 0.8, bell(note)]),
  ]),
)

// A polka. Each bar has its root, its third, and a tune in quavers.
const BARS = [
  [43, 4, [79, 0, 74, 79, 83, 0, 79, 0]],
  [48, 4, [84, 83, 81, 79, 76, 0, 0, 0]],
  [50, 4, [78, 0, 74, 78, 81, 0, 78, 0]],
  [43, 4, [83, 81, 79, 76, 74, 0, 0, 0]],
  [43, 4, [79, 0, 74, 79, 83, 0, 86, 0]],
  [48, 4, [88, 86, 84, 83, 81, 0, 84, 0]],
  [50, 4, [83, 0, 79, 0, 81, 0, 78, 0]],
  [43, 4, [79, 0, 74, 0, 79, 0, 0, 0]],
  [52, 3, [76, 76, 0, 79, 0, 83, 0, 0]],
  [48, 4, [76, 76, 0, 79, 0, 84, 0, 0]],
  [43, 4, [74, 74, 0, 79, 0, 83, 81, 79]],
  [50, 4, [81, 0, 0, 78, 74, 0, 0, 0]],
  [52, 3, [76, 76, 0, 79, 0, 83, 0, 88]],
  [48, 4, [88, 0, 84, 0, 79, 0, 76, 0]],
  [45, 3, [81, 83, 84, 0, 76, 0, 81, 0]],
  [50, 4, [86, 0, 84, 0, 81, 0, 78, 0]],
]
const QUAVER = 0.1875
const parts = BARS.flatMap(([root, third, tune], bar) =>
  tune.flatMap((note, step) => {
    const start = (bar * 8 + step) * QUAVER
    return [
      [start, 0.06, step % 2 ? 0.12 : 0.25, dying(noise(5000, 9000), 0.02)],
      ...(note ? [[start, 0.6, 0.42, marimba(note)]] : []),
      ...(step % 4 === 0 ? [[start, 0.35, 0.55, bass(step ? root - 5 : root)]] : []),
      ...(step % 4 === 2 ? [0, third, 7].map((up) => [start, 0.2, 0.16, pluck(root + 12 + up)]) : []),
    ]
  }),
)
// A second more than the loop, so that its loop points avoid an MP3's silent ends.
const loop = mix(24, 0.5, parts)
save(
  'music.mp3',
  Float64Array.from({ length: 25 * RATE }, (_, index) => loop[index % loop.length]),
)
