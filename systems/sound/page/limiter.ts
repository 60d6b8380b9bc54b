/** In decibels of full scale. A mix that stays below it passes as it is. */
const THRESHOLD = -1.9

/** The most that Web Audio allows. */
const RATIO = 20

const RELEASE_SECONDS = 0.15

/** Turns a mix down for as long as it would clip. Returns the node to play into, and a function that removes it. */
export function limiter(context: AudioContext): { input: AudioNode; disconnect(): void } {
  const input = new DynamicsCompressorNode(context, {
    threshold: THRESHOLD,
    ratio: RATIO,
    knee: 0,
    attack: 0,
    release: 0,
  })
  // The node starts fully closed, and would open at the pace of its release.
  input.release.setValueAtTime(RELEASE_SECONDS, context.currentTime + 0.03)
  // The node raises everything by 0.6 of what it would take off a signal at full scale. This undoes that.
  const trim = new GainNode(context, { gain: 10 ** ((0.6 * THRESHOLD * (1 - 1 / RATIO)) / 20) })
  input.connect(trim).connect(context.destination)
  return { input, disconnect: () => trim.disconnect() }
}
