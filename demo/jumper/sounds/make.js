// Synthesises Wick's sounds into this folder: `node demo/jumper/sounds/make.js`. It needs `lame` on PATH.
import {
  bass,
  bell,
  dying,
  hertz,
  mix,
  noise,
  RATE,
  saveBeside,
  sine,
  slide,
  struck,
  wood,
} from '../../synth.js'

const save = saveBeside(import.meta.url)

const harp = struck([1, 1, 0.4], [2, 0.5, 0.2], [3, 0.3, 0.1], [4, 0.14, 0.06], [6, 0.06, 0.03])
const glass = struck([1, 1, 0.06], [2.32, 0.5, 0.03])
const drum = () => dying(slide(190, 72, 0.03), 0.12)
const swell = (wave, seconds) => (time) => wave(time) * Math.sin((Math.PI * time) / seconds) ** 2
const flute = (note) => (time) => {
  const wavering = time + (sine(5, time) * Math.min(time, 0.5)) / 3000
  return (sine(hertz(note), wavering) + sine(hertz(note) * 2, wavering) * 0.18) * Math.min(1, time / 0.06)
}
const run = (instrument, notes, gap, seconds) =>
  notes.map((note, index) => [index * gap, seconds, 1, instrument(note)])

// Everything with a pitch is in the pentatonic scale of D, so the effects play along with the music.
save('click.wav', mix(0.08, 0.3, [[0, 0.08, 1, wood(81)]]))
save(
  'hop.wav',
  mix(0.16, 0.3, [
    [0, 0.16, 1, dying(slide(210, 520, 0.06), 0.05)],
    [0, 0.06, 0.4, wood(62)],
  ]),
)
save('lantern.wav', mix(0.5, 0.22, [[0, 0.5, 1, bell(74)]]))
save('star.wav', mix(0.4, 0.22, run(bell, [93, 98], 0.06, 0.33)))
save(
  'ice.wav',
  mix(0.36, 0.35, [
    [0, 0.3, 2, dying(noise(2500, 9000), 0.05)],
    ...run(glass, [100, 95, 102, 98, 93], 0.04, 0.18),
  ]),
)
save(
  'drum.wav',
  mix(0.9, 0.65, [
    [0, 0.5, 1, drum()],
    [0, 0.05, 0.8, dying(noise(300, 2500), 0.012)],
    [0.03, 0.85, 0.7, swell(noise(500, 2200), 0.85)],
    [0.03, 0.8, 0.16, swell(slide(300, 1500, 0.5), 0.8)],
  ]),
)
save(
  'poof.wav',
  mix(0.3, 0.5, [
    [0, 0.2, 1, dying(slide(700, 160, 0.04), 0.06)],
    [0, 0.3, 1.4, dying(noise(400, 2500), 0.07)],
  ]),
)
save(
  'out.mp3',
  mix(1.4, 0.4, [[0, 0.7, 2.5, dying(noise(2500, 8000), 0.18)], ...run(harp, [74, 71, 66, 59], 0.16, 0.9)]),
)
save(
  'fanfare.mp3',
  mix(1.6, 0.35, [
    ...run(harp, [62, 66, 69, 74, 78, 81], 0.08, 1),
    [0.52, 1, 1.2, bell(86)],
    [0.52, 0.5, 1, drum()],
  ]),
)

// Sixteen bars at 120 beats a minute: the harp has the tune, and then the flute. A 0 is a rest, or holds the flute's note.
const HARP = [
  [74, 0, 0, 78, 0, 0, 81, 0],
  [83, 0, 81, 78, 0, 0, 74, 0],
  [71, 0, 0, 74, 0, 0, 78, 76],
  [76, 0, 0, 0, 69, 71, 74, 76],
  [78, 0, 0, 81, 0, 0, 86, 0],
  [83, 0, 81, 78, 0, 81, 83, 0],
  [86, 0, 83, 0, 81, 0, 78, 76],
  [76, 0, 0, 0, 0, 0, 0, 0],
].flat()
const FLUTE = [
  [81, 0, 0, 0, 0, 0, 78, 81],
  [83, 0, 0, 0, 86, 0, 83, 81],
  [83, 0, 0, 78, 0, 0, 74, 0],
  [76, 0, 0, 0, 0, 0, 74, 76],
  [78, 0, 0, 81, 0, 0, 74, 0],
  [71, 0, 0, 74, 0, 0, 78, 0],
  [74, 0, 0, 71, 0, 0, 69, 71],
  [76, 0, 0, 0, 69, 0, 0, 0],
].flat()
/** D, B minor, G and A: the bass, and then the notes of the broken chord. */
const CHORDS = [
  [50, 62, 66, 69],
  [47, 59, 62, 66],
  [43, 59, 62, 67],
  [45, 57, 64, 69],
]

const EIGHTH = 0.25
const shaker = noise(3500, 8000)
const loop = mix(32, 0.42, [
  ...HARP.flatMap((note, at) =>
    note
      ? [
          [at * EIGHTH, 1.4, 0.8, harp(note)],
          [(at + 1.5) * EIGHTH, 1, 0.16, harp(note)],
        ]
      : [],
  ),
  ...FLUTE.flatMap((note, at) => {
    const held = [...FLUTE.slice(at + 1), 1].findIndex(Boolean) + 1
    return note ? [[16 + at * EIGHTH, held * EIGHTH + 0.04, 0.36, flute(note)]] : []
  }),
  ...Array.from({ length: 16 }, (_, bar) => {
    const [root, ...chord] = CHORDS[bar % 4]
    const at = (eighth) => (bar * 8 + eighth) * EIGHTH
    return [
      ...[0, 3, 6].map((eighth) => [at(eighth), 0.6, 0.55, bass(eighth === 6 ? root + 7 : root)]),
      ...[0, 1, 2, 0, 1, 2, 1, 2].map((string, eighth) => [at(eighth), 0.7, 0.2, harp(chord[string])]),
      ...[0, 3].map((eighth) => [at(eighth), 0.3, 0.35, drum()]),
      ...[2, 6].map((eighth) => [at(eighth), 0.1, 0.2, wood(86)]),
      ...[1, 3, 5, 7].map((eighth) => [at(eighth), 0.08, 0.25, dying(shaker, 0.02)]),
    ]
  }).flat(),
])
// An MP3 has silence at both ends. With a second more of the tune, the game can loop from 0.5 to 32.5 seconds.
save('music.mp3', [...loop, ...loop.subarray(0, RATE)])
