// Aseprite's blend modes. They are the W3C's formulas, but worked in bytes, and every rounding shows in an export.
// A pixel here is one number, with red in its lowest byte and alpha in its highest.

/** The colour that a mode makes of a backdrop and a source, whatever their alphas. */
type Mode = (backdrop: number, source: number) => number

type Rgb = number[]

/** a × b ÷ 255, rounded. */
export function times(a: number, b: number): number {
  const product = a * b + 128
  return (product + (product >> 8)) >> 8
}

/** a × 255 ÷ b, rounded, and at most 255. */
const ratio = (a: number, b: number) => (a === 0 ? 0 : a >= b ? 255 : Math.trunc((a * 255 + (b >> 1)) / b))

const screen = (back: number, front: number) => back + front - times(back, front)

const hardLight = (back: number, front: number) =>
  front < 128 ? times(back, front * 2) : screen(back, front * 2 - 255)

function softLight(backByte: number, frontByte: number): number {
  const [back, front] = [backByte / 255, frontByte / 255]
  const bright = back <= 0.25 ? ((16 * back - 12) * back + 4) * back : Math.sqrt(back)
  const level =
    front <= 0.5 ? back - (1 - 2 * front) * back * (1 - back) : back + (2 * front - 1) * (bright - back)
  return Math.trunc(level * 255 + 0.5)
}

function byChannel(mix: (back: number, front: number) => number): Mode {
  return (back, front) =>
    mix(back & 255, front & 255) |
    (mix((back >> 8) & 255, (front >> 8) & 255) << 8) |
    (mix((back >> 16) & 255, (front >> 16) & 255) << 16)
}

function byColor(mix: (back: Rgb, front: Rgb) => Rgb): Mode {
  const rgbOf = (pixel: number) => [
    (pixel & 255) / 255,
    ((pixel >> 8) & 255) / 255,
    ((pixel >> 16) & 255) / 255,
  ]
  return (back, front) => {
    const [red, green, blue] = mix(rgbOf(back), rgbOf(front))
    return ((255 * red) & 255) | (((255 * green) & 255) << 8) | (((255 * blue) & 255) << 16)
  }
}

const luminosityOf = ([red, green, blue]: Rgb) => 0.3 * red + 0.59 * green + 0.11 * blue

const saturationOf = (color: Rgb) => Math.max(...color) - Math.min(...color)

function withLuminosity(color: Rgb, wanted: number): Rgb {
  const shift = wanted - luminosityOf(color)
  let moved = color.map((level) => level + shift)
  const [grey, least, most] = [luminosityOf(moved), Math.min(...moved), Math.max(...moved)]
  if (least < 0) moved = moved.map((level) => grey + ((level - grey) * grey) / (grey - least))
  if (most > 1) moved = moved.map((level) => grey + ((level - grey) * (1 - grey)) / (most - grey))
  return moved
}

/** Where two channels are equal, Aseprite takes one of them for two ranks and leaves the other as it was. So does this. */
function withSaturation(color: Rgb, wanted: number): Rgb {
  const [red, green, blue] = color
  const low = color.lastIndexOf(Math.min(...color))
  const high = color.lastIndexOf(Math.max(...color))
  const middle =
    red > green ? (green > blue ? 1 : red > blue ? 2 : 0) : green > blue ? (blue > red ? 2 : 0) : 1
  const range = color[high] - color[low]
  const result = [...color]
  result[middle] = range && ((color[middle] - color[low]) * wanted) / range
  result[high] = range && wanted
  result[low] = 0
  return result
}

/** By their numbers in a file. The first is the normal mode. */
export const BLEND_MODES: readonly (Mode | undefined)[] = [
  undefined,
  byChannel(times),
  byChannel(screen),
  byChannel((back, front) => hardLight(front, back)), // overlay
  byChannel(Math.min), // darken
  byChannel(Math.max), // lighten
  byChannel((back, front) => ratio(back, 255 - front)), // colour dodge
  byChannel((back, front) => 255 - ratio(255 - back, front)), // colour burn
  byChannel(hardLight),
  byChannel(softLight),
  byChannel((back, front) => Math.abs(back - front)), // difference
  byChannel((back, front) => back + front - 2 * times(back, front)), // exclusion
  byColor((back, front) => withLuminosity(withSaturation(front, saturationOf(back)), luminosityOf(back))), // hue
  byColor((back, front) => withLuminosity(withSaturation(back, saturationOf(front)), luminosityOf(back))), // saturation
  byColor((back, front) => withLuminosity(front, luminosityOf(back))), // colour
  byColor((back, front) => withLuminosity(back, luminosityOf(front))), // luminosity
  byChannel((back, front) => Math.min(back + front, 255)), // addition
  byChannel((back, front) => Math.max(back - front, 0)), // subtract
  byChannel(ratio), // divide
]

/** Whether a mode needs colour. In a grey sprite, those are drawn as the normal one. */
export const needsColor = (mode: number) => mode >= 12 && mode <= 15

/** The backdrop and the source both have some alpha. */
function over(back: number, front: number, frontAlpha: number): number {
  const backAlpha = back >>> 24
  const alpha = frontAlpha + backAlpha - times(backAlpha, frontAlpha)
  let pixel = alpha << 24
  for (let shift = 0; shift < 24; shift += 8) {
    const level = (back >> shift) & 255
    pixel |= (level + Math.trunc(((((front >> shift) & 255) - level) * frontAlpha) / alpha)) << shift
  }
  return pixel
}

/** Goes a share of the way, out of 255, from one colour to another of the same alpha. */
function between(from: number, to: number, share: number): number {
  let pixel = from & 0xff00_0000
  for (let shift = 0; shift < 24; shift += 8) {
    const level = (from >> shift) & 255
    pixel |= (level + times(((to >> shift) & 255) - level, share)) << shift
  }
  return pixel
}

/** One pixel on top of another. A mode counts only as far as the backdrop is opaque. */
export function blend(back: number, front: number, opacity: number, mode: Mode | undefined): number {
  const [backAlpha, frontAlpha] = [back >>> 24, times(front >>> 24, opacity)]
  if (!frontAlpha) return back
  if (!backAlpha || (frontAlpha === 255 && !mode)) return (front & 0xffffff) | (frontAlpha << 24)
  const plain = over(back, front, frontAlpha)
  if (!mode) return plain
  const mixed = over(back, mode(back, front), frontAlpha)
  return between(between(plain, mixed, backAlpha), mixed, times(backAlpha, frontAlpha))
}
