/** Sound effects at once. One more ends the oldest. */
export const MAX_VOICES = 32

/** Entities' loops at once. The loudest are heard. */
export const MAX_LOOPS = 32

/** Bytes in one compressed sound, which takes 20 times that or more once it is decoded. */
export const MAX_COMPRESSED_SOUND_BYTES = 32 << 20
