import { fail } from '../../errors.js'

/** Pixels in the canvas, times the frames that are drawn. */
export const MAX_SPRITE_PIXELS = 1 << 26

/** Bytes in all the cels and tilesets of a file, once they are inflated. */
export const MAX_INFLATED_BYTES = 256 << 20

/** Pixels that are blended to draw the frames. A linked cel counts each time, and so does a group's own picture. */
export const MAX_BLENDED_PIXELS = 1 << 28

export const MAX_LAYERS = 4096

/** Groups around a layer. Each may need a picture of its own while it is drawn. */
export const MAX_GROUP_DEPTH = 32

/** Chunks, slice keys and values of user data in a file, together. */
export const MAX_ITEMS = 1_000_000

export function checkLimit(count: number, limit: number, what: string): void {
  if (count > limit) fail(`it has ${count} ${what}, and the limit is ${limit}`)
}

/** Counts something as it is met, and throws once there is too much. */
export function allowance(limit: number, what: string): (count: number) => void {
  let used = 0
  return (count) =>
    void ((used += count) > limit && fail(`it has more than ${limit} ${what}, which is the limit`))
}
