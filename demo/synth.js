// The synthesiser behind each game's sounds/make.js. A wave is a function from seconds to a level. MP3 needs `lame`.
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

export const RATE = 22_050
const TURN = Math.PI * 2

export const hertz = (note) => 440 * 2 ** ((note - 69) / 12)
export const decay = (time, life) => Math.exp(-time / life)
export const sine = (frequency, time) => Math.sin(TURN * frequency * time)

/** A sine whose frequency slides from one value to another. */
export const slide = (from, to, life) => (time) =>
  Math.sin(TURN * (to * time + (from - to) * life * (1 - decay(time, life))))

export const dying = (wave, life) => (time) => wave(time) * decay(time, life)

/** Seeded noise, between two one-pole filters. */
export function noise(low, high) {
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
export const struck =
  (...partials) =>
  (note) =>
  (time) =>
    partials.reduce((sum, [ratio, level, life]) => {
      const frequency = hertz(note) * ratio
      return frequency < RATE / 2 ? sum + sine(frequency, time) * level * decay(time, life) : sum
    }, 0)

export const marimba = struck([1, 1, 0.22], [4, 0.22, 0.05], [9.2, 0.05, 0.015])
export const bell = struck([1, 1, 0.2], [2, 0.25, 0.12], [3.01, 0.1, 0.06])
export const bass = struck([1, 1, 0.25], [2, 0.6, 0.18], [3, 0.3, 0.1], [4, 0.12, 0.06])
export const pluck = struck([1, 1, 0.12], [2, 0.4, 0.08], [3, 0.15, 0.05])
export const wood = struck([1, 1, 0.022], [2.4, 0.4, 0.012])

/** Mixes `[start, seconds, level, wave]`s. What runs past the end comes round to the start, as a loop needs. */
export function mix(seconds, peak, parts) {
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

/** Makes `save(name, samples)`, which writes a .wav or an .mp3 next to the module at `url`. */
export const saveBeside = (url) => (name, samples) => {
  const path = fileURLToPath(new URL(name, url))
  if (name.endsWith('.wav')) writeFileSync(path, wav(samples))
  else execFileSync('lame', ['--quiet', '-b', '40', '-', path], { input: wav(samples) })
}
