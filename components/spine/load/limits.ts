/** Bytes in a skeleton's file. */
export const MAX_SKELETON_BYTES = 32 << 20

/** Bones, slots, skins, animations and constraints in a skeleton, each. */
export const MAX_PARTS = 4096

/** Numbers in all of a skeleton's keys and vertices, once they are unpacked. */
export const MAX_NUMBERS = 1 << 25

/** Corners of a clipping attachment. Cutting one into convex parts takes the cube of this. */
export const MAX_CLIP_CORNERS = 256

/** Digits in the names of a sequence's frames. */
export const MAX_DIGITS = 16
