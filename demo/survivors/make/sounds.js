// Everything with a pitch is in A minor.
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
  slide,
  struck,
  wood,
} from '../../synth.js'

const save = saveBeside(new URL('../sounds/', import.meta.url))
const run = (instrument, notes, gap, seconds) =>
  notes.map((note, index) => [index * gap, seconds, 1, instrument(note)])
const single = (seconds, peak, ...waves) =>
  mix(
    seconds,
    peak,
    waves.map((wave) => [0, seconds, 1, wave]),
  )
const gong = struck([1, 1, 0.3], [2.4, 0.5, 0.2], [3.9, 0.2, 0.1])

save('click.wav', single(0.08, 0.3, wood(76)))
save('shoot.wav', single(0.1, 0.1, dying(slide(1500, 520, 0.03), 0.03)))
save('pop.wav', single(0.1, 0.22, dying(slide(460, 130, 0.02), 0.03), dying(noise(600, 3000), 0.015)))
save('gem.wav', single(0.16, 0.13, bell(88)))
save('toll.wav', single(0.6, 0.25, gong(57)))
save('hurt.wav', single(0.25, 0.55, dying(slide(300, 70, 0.05), 0.08), dying(noise(200, 1800), 0.06)))
save('level.mp3', mix(0.9, 0.35, run(bell, [69, 72, 76, 81, 88], 0.07, 0.6)))
save(
  'roar.mp3',
  single(
    1.5,
    0.7,
    dying(slide(150, 48, 0.4), 0.6),
    dying(slide(161, 55, 0.4), 0.6),
    dying(noise(80, 900), 0.5),
  ),
)
save('lose.mp3', mix(1.8, 0.4, run(gong, [69, 65, 64, 57], 0.24, 1)))
save('win.mp3', mix(2, 0.4, run(marimba, [69, 73, 76, 81, 76, 81, 85, 88], 0.13, 1)))

// Sixteen bars of two seconds. The tune comes in over the second half.
const CHORDS = [
  [45, 3],
  [41, 4],
  [38, 3],
  [40, 4],
]
const TUNE = [
  [76, 0, 81, 79, 76, 0, 72, 74],
  [77, 0, 76, 72, 69, 0, 72, 0],
  [74, 77, 81, 0, 77, 74, 0, 72],
  [71, 0, 76, 0, 80, 0, 83, 0],
]
const parts = []
for (let bar = 0; bar < 16; bar++) {
  const [root, third] = CHORDS[bar % 4]
  for (let step = 0; step < 8; step++) {
    const at = bar * 2 + step / 4
    const note = TUNE[bar % 4][step]
    parts.push([at, 0.24, 0.5, bass(root + (step % 4 === 3 ? 12 : 0))])
    parts.push([at, 0.3, 0.28, pluck(root + 24 + [0, 7, third, 7, 12, 7, third, 7][step])])
    parts.push([at, 0.14, 0.6, step % 2 ? dying(noise(4000, 9000), 0.02) : dying(slide(140, 50, 0.02), 0.06)])
    if (bar >= 8 && note) parts.push([at, 0.7, 0.6, marimba(note)])
  }
}
// A second more than the loop, so that its loop points avoid an MP3's silent ends.
const loop = mix(32, 0.5, parts)
save(
  'music.mp3',
  Float64Array.from({ length: 33 * RATE }, (_, index) => loop[index % loop.length]),
)
