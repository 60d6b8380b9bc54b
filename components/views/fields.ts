import { component, type Entity, type Rect } from '../../core.js'
import { Viewing, type RawWorld } from '../../src/extend/index.js'

/** The fields of `View`. */
export interface ViewFields {
  width: number
  height: number
  /** The point of the world that is at its centre, or with `follow`, how far that is from the entity. */
  x: number
  y: number
  follow: Entity
  /** A part of the world that it keeps within. */
  bounds: Rect | null
  zoom: number
  rotation: number
  /** The orders of the layers that it shows. With `null`, it shows all. */
  layers: readonly number[] | null
  /** With `null`, it is the scene's colour. */
  background: number | null
  backgroundAlpha: number
  /** Whether lights and shadows show in it. */
  lit: boolean
}

/** Local: what the world's own camera shows, in a world that has views. */
export const MainView = /* @__PURE__ */ component(
  'MainView',
  {
    /** The orders of the layers that it shows. With `null`, it shows all, and with `[]`, only what is fixed to the screen. */
    layers: null as readonly number[] | null,
  },
  { prefix: '@' },
)

/** The layers that the world's own camera shows. While there is no view, that is all of them. */
export function mainLayers(world: RawWorld): readonly number[] | null {
  const { table } = world
  return table.rows(table.matching([Viewing])).length ? world.local(MainView).layers : null
}
