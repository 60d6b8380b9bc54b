// Whole numbers as text that JSON need not escape. A character holds five bits, lowest first, and its sixth bit
// says that more follow.

export const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'

export const BASE = 32

/** Adds the characters of a number that is 0 or more. */
export function writeDigits(characters: string[], number: number): void {
  for (; number >= BASE; number = Math.floor(number / BASE)) characters.push(DIGITS[BASE + (number % BASE)])
  characters.push(DIGITS[number])
}

/** Counts 0, -1, 1, -2, 2…, so that a number near 0 is short whatever its sign. */
export function fold(signed: number): number {
  return signed < 0 ? -2 * signed - 1 : 2 * signed
}

export function unfold(folded: number): number {
  return folded % 2 ? -(folded + 1) / 2 : folded / 2
}
