/** A 16-bit WAV file of a sine at half of full scale. With whole cycles, it loops cleanly. */
export function sineWav(hertz = 440, seconds = 0.01, channels = 1) {
  const rate = 8000
  const count = Math.round(seconds * rate) * channels
  const file = Buffer.alloc(44 + count * 2)
  file.write('RIFF....WAVEfmt ....................data')
  const fields = {
    4: file.length - 8,
    16: 16,
    20: (channels << 16) + 1,
    24: rate,
    28: rate * 2 * channels,
    32: 0x10_0000 + 2 * channels,
    40: count * 2,
  }
  for (const [at, value] of Object.entries(fields)) file.writeUInt32LE(value, +at)
  for (let index = 0; index < count; index++)
    file.writeInt16LE(
      Math.round(Math.sin((2 * Math.PI * hertz * Math.floor(index / channels)) / rate) * 16_384),
      44 + index * 2,
    )
  return file
}

export function sineUrl(hertz, seconds, channels) {
  return `data:audio/wav;base64,${sineWav(hertz, seconds, channels).toString('base64')}`
}
