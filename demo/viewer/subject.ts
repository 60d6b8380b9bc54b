import type { Asset, Entity, Rect, World } from 'kata2d'

/** One way to look at a file. */
export interface View {
  readonly title: string
  /** Spawns what there is to see, and returns the area that the camera should start on. */
  show(world: World, text: string): Rect
  /** The most that it is enlarged to begin with. */
  readonly maxZoom?: number
  /** If it shows the user's own words, these are the first. */
  readonly text?: string
}

/** A checkbox on the page that shows and hides an entity. */
export interface Switch {
  readonly label: string
  readonly entity: Entity
}

/** An opened file. The functions are called once its asset has loaded. */
export interface Subject {
  readonly asset: Asset
  facts(world: World): string[]
  views(world: World): View[]
  switches?(world: World): Switch[]
}

/** Both black and white art show on it. */
export const BACKDROP = 0x646d88

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`

/** Atlases that were scaled have sizes with long fractions. */
export const sized = ({ width, height }: { width: number; height: number }) =>
  `${+width.toFixed(1)}×${+height.toFixed(1)}`
