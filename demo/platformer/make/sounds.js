// Effects and three tunes, in the manner of an old console.
import {
  bass,
  bell,
  decay,
  dying,
  hertz,
  mix,
  noise,
  pluck,
  RATE,
  saveBeside,
  sine,
  slide,
  struck,
} from '../../synth.js'

const save = saveBeside(new URL('../sounds/', import.meta.url))

/** The first odd partials of a square wave. */
const reed = struck([1, 1, 0.35], [3, 0.3, 0.25], [5, 0.15, 0.18], [7, 0.07, 0.1])
const buzzing = (wave) => (time) => Math.tanh(wave(time) * 2.5)
const notes = (instrument, gap, length, list) =>
  list.map((note, at) => [at * gap, length, 1, instrument(note)])

save('jump.wav', mix(0.15, 0.25, [[0, 0.15, 1, dying(buzzing(slide(260, 720, 0.07)), 0.08)]]))
save('acorn.wav', mix(0.22, 0.25, notes(bell, 0.05, 0.17, [83, 88])))
save('click.wav', mix(0.06, 0.25, [[0, 0.06, 1, dying(reed(79), 0.02)]]))
save(
  'stomp.wav',
  mix(0.16, 0.45, [
    [0, 0.16, 1, dying(buzzing(slide(480, 110, 0.03)), 0.05)],
    [0, 0.05, 0.8, dying(noise(400, 3000), 0.015)],
  ]),
)
save(
  'spring.mp3',
  mix(0.4, 0.35, [[0, 0.4, 1, dying((time) => slide(160, 620, 0.12)(time + sine(22, time) * 0.0012), 0.16)]]),
)
save(
  'hurt.mp3',
  mix(0.35, 0.4, [
    [0, 0.35, 1, dying(buzzing(slide(620, 90, 0.1)), 0.12)],
    [0, 0.1, 0.7, dying(noise(300, 2500), 0.04)],
  ]),
)
save(
  'splash.mp3',
  mix(0.55, 0.4, [
    [0, 0.55, 2, dying(noise(500, 3500), 0.14)],
    [0, 0.2, 0.6, dying(slide(180, 520, 0.08), 0.07)],
  ]),
)
save('gem.mp3', mix(0.8, 0.3, notes(bell, 0.06, 0.5, [76, 81, 85, 88, 93])))
save('lantern.mp3', mix(0.7, 0.3, notes(reed, 0.09, 0.4, [67, 72, 76])))
save(
  'fanfare.mp3',
  mix(1.9, 0.4, [
    ...notes(reed, 0.13, 0.22, [67, 72, 76, 79, 76, 79]),
    ...[60, 76, 79, 84].map((note) => [0.8, 1.1, 0.7, reed(note)]),
  ]),
)
save('lost.mp3', mix(1.5, 0.35, notes(reed, 0.24, 0.7, [69, 65, 62, 57])))

/** Eight bars of eighths in 16 seconds, where a dot is a rest, over a root and a third for each bar. */
function tune(name, { lead, melody, chords, drums }) {
  const hiss = noise(3500, 8000)
  const snare = noise(700, 4000)
  const eighths = melody.trim().split(/\s+/)
  const loop = mix(16, 0.4, [
    ...eighths.flatMap((note, at) =>
      note === '.'
        ? []
        : [
            [at / 4, eighths[at + 1] === '.' ? 0.55 : 0.27, 0.7, lead(+note)],
            [at / 4 + 0.375, 0.3, 0.14, lead(+note)],
          ],
    ),
    ...chords.flatMap(([root, third], bar) => [
      ...[0, 3, 4, 6].map((at) => [bar * 2 + at / 4, 0.3, 0.55, bass(root + (at === 6 ? 7 : 0))]),
      ...Array.from({ length: 16 }, (_, at) => [
        bar * 2 + at / 8,
        0.2,
        0.14,
        pluck(root + 12 + [0, 7, 12, 12 + third][at % 4]),
      ]),
    ]),
    ...eighths.map((_, at) => {
      const wave = [
        dying(slide(150, 48, 0.02), 0.06),
        dying(hiss, 0.012),
        (time) => snare(time) * decay(time, 0.04),
        dying(hiss, 0.012),
      ][at % 4]
      return [at / 4, 0.15, drums, wave]
    }),
  ])
  // An MP3 has silence at both ends. With a second more of the tune, the game can loop from 0.5 to 16.5 seconds.
  save(`${name}.mp3`, [...loop, ...loop.subarray(0, RATE)])
}

tune('meadow', {
  lead: reed,
  drums: 0.6,
  chords: [
    [43, 4],
    [48, 4],
    [40, 3],
    [50, 4],
    [43, 4],
    [48, 4],
    [50, 4],
    [43, 4],
  ],
  melody: `67 . 71 74 . 71 74 79   76 . . 74 72 . 76 .   71 . 67 71 76 . 74 71   69 . . 66 69 71 72 69
           67 . 71 74 . 71 74 79   81 . 79 76 . 72 76 79   78 . 74 . 81 79 78 74   79 . 74 . 67 . . .`,
})
tune('cave', {
  lead: (note) => (time) => bell(note)(time) + sine(hertz(note - 12), time) * decay(time, 0.4) * 0.4,
  drums: 0.22,
  chords: [
    [45, 3],
    [45, 3],
    [41, 4],
    [40, 3],
    [45, 3],
    [38, 3],
    [41, 4],
    [40, 4],
  ],
  melody: `76 . . 81 . . 79 .   76 . 72 . 74 76 . .   77 . . 72 . . 69 .   71 . 74 . 71 . . .
           76 . . 81 . . 84 .   86 . 84 81 . 77 . .   81 . . 77 . 76 72 .   71 . . 68 . . . .`,
})
tune('peak', {
  lead: reed,
  drums: 0.75,
  chords: [
    [38, 3],
    [46, 4],
    [41, 4],
    [48, 4],
    [38, 3],
    [46, 4],
    [48, 4],
    [45, 4],
  ],
  melody: `74 . 69 74 77 . 76 74   77 . . 74 70 . 74 77   81 . 77 . 72 77 81 84   79 . . 76 72 . 76 .
           74 . 69 74 77 . 81 .   82 . 81 77 . 74 77 82   84 . 79 . 76 79 84 79   81 . 76 . 73 . 69 .`,
})
