import type { Rect } from '../../../core.js'
import type { Neighbour } from './types.js'

type Area = Rect & { readonly name: string }

/** Those of `all` that touch or overlap an area. */
export function neighboursOf(area: Area, all: readonly Area[]): Neighbour[] {
  const [right, bottom] = [area.x + area.width, area.y + area.height]
  return all
    .filter((other) => other !== area && other.x <= right && other.y <= bottom)
    .filter(({ x, y, width, height }) => x + width >= area.x && y + height >= area.y)
    .map(({ name, x, y, width, height }) => {
      const down = y === bottom ? 's' : y + height === area.y ? 'n' : ''
      const across = x === right ? 'e' : x + width === area.x ? 'w' : ''
      return { name, side: (down + across || 'overlap') as Neighbour['side'] }
    })
}
