/** As `atan2`, to a tenth of a degree, which is enough for a picture and many times faster. */
export function heading(y: number, x: number): number {
  const across = Math.abs(x)
  const down = Math.abs(y)
  const ratio = (across < down ? across / down : down / across) || 0
  const arc = ratio * (Math.PI / 4 + (1 - ratio) * (0.2447 + 0.0663 * ratio))
  const first = across < down ? Math.PI / 2 - arc : arc
  return (x < 0 ? Math.PI - first : first) * (y < 0 ? -1 : 1)
}
