// Synthesises Mole Patrol's sounds into this folder: `node demo/mole/sounds/make.js`. It needs `lame` on PATH.
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

const RATE = 22_050
const TURN = Math.PI * 2

const hertz = (note) => 440 * 2 ** ((note - 69) / 12)
const decay = (time, life) => Math.exp(-time / life)
const sine = (frequency, time) => Math.sin(TURN * frequency * time)

/** A sine whose frequency slides from one value to another. */
const slide = (from, to, life) => (time) =>
  Math.sin(TURN * (to * time + (from - to) * life * (1 - decay(time, life))))

/** Seeded noise, between two one-pole filters. */
function noise(low, high) {
  const [slow, fast] = [low, high].map((frequency) => 1 - Math.exp((-TURN * frequency) / RATE))
  let [seed, under, over] = [1, 0, 0]
  return () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) | 0
    over += (seed / 2 ** 31 - over) * fast
    under += (over - under) * slow
    return over - under
  }
}

/** An instrument from its partials, each `[multiple of the note, level, life in seconds]`. */
const struck =
  (...partials) =>
  (note) =>
  (time) =>
    partials.reduce((sum, [ratio, level, life]) => {
      const frequency = hertz(note) * ratio
      return frequency < RATE / 2 ? sum + sine(frequency, time) * level * decay(time, life) : sum
    }, 0)

const marimba = struck([1, 1, 0.22], [4, 0.22, 0.05], [9.2, 0.05, 0.015])
const bell = struck([1, 1, 0.2], [2, 0.25, 0.12], [3.01, 0.1, 0.06])
const bass = struck([1, 1, 0.25], [2, 0.6, 0.18], [3, 0.3, 0.1], [4, 0.12, 0.06])
const pluck = struck([1, 1, 0.12], [2, 0.4, 0.08], [3, 0.15, 0.05])
const wood = struck([1, 1, 0.022], [2.4, 0.4, 0.012])

/** Mixes `[start, seconds, level, wave]`s. What runs past the end comes round to the start, as a loop needs. */
function mix(seconds, peak, parts) {
  const samples = new Float64Array(Math.round(seconds * RATE))
  for (const [start, length, level, wave] of parts) {
    for (let index = 0; index < Math.floor(length * RATE); index++) {
      const time = index / RATE
      // Soft edges, or each note would click.
      const edge = Math.min(1, time / 0.002, (length - time) / (length / 4))
      samples[(Math.round(start * RATE) + index) % samples.length] += wave(time) * level * edge
    }
  }
  const loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)
  return samples.map((sample) => (sample * peak) / loudest)
}

function wav(samples) {
  const file = Buffer.alloc(44 + samples.length * 2)
  file.write('RIFF....WAVEfmt ....................data')
  // 16-bit mono PCM.
  const fields = { 4: file.length - 8, 16: 16, 20: 0x1_0001, 24: RATE, 28: RATE * 2, 32: 0x10_0002 }
  for (const [at, value] of Object.entries({ ...fields, 40: file.length - 44 }))
    file.writeUInt32LE(value, +at)
  samples.forEach((sample, index) => file.writeInt16LE(Math.round(sample * 32_767), 44 + index * 2))
  return file
}

function save(name, samples) {
  const path = fileURLToPath(new URL(name, import.meta.url))
  if (name.endsWith('.wav')) writeFileSync(path, wav(samples))
  else execFileSync('lame', ['--quiet', '-b', '40', '-', path], { input: wav(samples) })
}

const dying = (wave, life) => (time) => wave(time) * decay(time, life)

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
