import { Box, children, clamp, Text, Transform, type Part, type Rect, type World } from 'kata2d'

const GAP = 10
const CAPTION = 38

/** Every caption is a texture, so a sheet with more cards than this is cut short. */
export const MAX_CARDS = 2000

/** Captions would be ungainly any larger. */
export const CARD_ZOOM = 1.5

export interface Card {
  /** Entities around the centre of the card's picture. */
  readonly picture: readonly Part[]
  readonly title: string
  readonly detail: string
}

/**
 * Chooses columns that show a whole grid at a readable size, or else fill the screen's width. It returns them
 * with the area to start on.
 */
export function arrange({ screen }: World, count: number, width: number, height: number) {
  const zoomWith = (columns: number) =>
    Math.min(
      screen.width / (columns * width),
      screen.height / (Math.ceil(count / columns) * height),
      CARD_ZOOM,
    )
  const most = clamp(Math.floor(screen.width / (width * 0.8)), 1, count)
  let columns = most
  for (let fewer = most; fewer > 0; fewer--)
    if (zoomWith(fewer) > Math.max(zoomWith(columns), 0.8)) columns = fewer
  const [across, down] = [columns * width, Math.ceil(count / columns) * height]
  const visible = zoomWith(columns) < 0.8 ? (across * screen.height) / screen.width : down
  return { columns, area: { x: 0, y: 0, width: across, height: visible } }
}

/** A grid of captioned squares, whose pictures have `side` pixels to fill. */
export function spawnCards(world: World, cards: readonly Card[], side: number): Rect {
  const [width, height] = [side + 2 * GAP, side + 2 * GAP + CAPTION]
  const { columns, area } = arrange(world, cards.length, width + GAP, height + GAP)
  const room = Math.floor(side / 6.5)
  const caption = (text: string, y: number, size: number, color: number) => [
    Transform({ y: side / 2 + y, z: 2 }),
    Text({ text, size, color, width: width - GAP, overflow: 'ellipsis' }),
  ]
  cards.forEach(({ picture, title, detail }, index) => {
    const x = ((index % columns) + 0.5) * (width + GAP)
    const y = (Math.floor(index / columns) + 0.5) * (height + GAP) - CAPTION / 2
    world.spawn(
      Transform({ x, y }),
      children(
        [Transform({ y: CAPTION / 2 }), Box({ width, height, radius: 10, color: 0x2d3345 })],
        ...picture,
        // Names differ most at their ends.
        caption(title.length > room ? `…${title.slice(1 - room)}` : title, 17, 12, 0xeef1f8),
        caption(detail, 33, 11, 0xaab2c5),
      ),
    )
  })
  return area
}
