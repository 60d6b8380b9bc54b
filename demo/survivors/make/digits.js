// A bitmap font of 0 to 9 and a colon. It is white, to take any colour, and has its outline drawn in.
import { INK, oval, saveSheet } from './paint.js'

const STROKES = [
  oval(0, 0, 4.2, 7),
  'M-3 -4L1 -7V7',
  'M-4 -4C-3 -9 6 -8 3.6 -2L-4 7H4',
  'M-4 -6C5 -10 6 -1 -1 -0.5C7 -1 5 10 -4 6',
  'M2.5 7V-7L-4.5 3H4.5',
  'M4 -7H-3L-3.6 -1C7 -4 6 11 -4 6',
  `M2.5 -7Q-4 -5 -4 3${oval(0, 3, 4)}`,
  'M-4 -7H4L-1 7',
  oval(0, -3.8, 3.3) + oval(0, 3.2, 4, 3.8),
  `M-2.5 7Q4 5 4 -3${oval(0, -3, 4)}`,
  'M0 -3.5v0.1M0 4v0.1',
]

const glyph =
  (path) =>
  ({ line }) => {
    line(path, INK, 6)
    line(path, '#fff', 3)
  }

saveSheet(
  'art/digits.png',
  { width: 16, height: 22, columns: STROKES.length, resolution: 4 },
  STROKES.map(glyph),
)
