import type { Entity, Rect } from '../../core.js'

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
