import type { Geometry } from '../draw/draw-list.js'
import type { Component } from '../ecs/component.js'
import type { Entity } from '../ecs/entity.js'
import type { Drawing } from './drawable.js'
import type { RawWorld } from './raw-world.js'

/** Whose geometry is being made, and the opacity that it has from its `Visibility` and its parents'. */
export interface GeometryOwner {
  readonly world: RawWorld
  readonly entity: Entity
  readonly row: number
  readonly alpha: number
}

interface Entry {
  readonly entity: Entity
  readonly alpha: number
  readonly values: readonly unknown[]
  readonly geometry: Geometry | undefined
}

/**
 * A `paintRows` that makes an entity's geometry from a copy of its fields, and keeps it until they change. An entity
 * is painted again whenever a neighbour changes, and a back end has nothing to upload for a geometry that it has seen.
 */
/* @__NO_SIDE_EFFECTS__ */
export function keptGeometry<T extends object>(
  component: Component<T>,
  make: (fields: Readonly<T>, owner: GeometryOwner) => Geometry | undefined,
): NonNullable<Drawing<T>['paintRows']> {
  const names = [...component.fields.keys()]
  const isBoolean = [...component.fields.values()].map(({ type }) => type === 'boolean')
  class Entries {
    readonly byRow: (Entry | undefined)[] = []
  }
  return (brush, byName, world) => {
    const { ids, size } = world.table
    const { byRow } = world.cached(Entries)
    const columns = names.map((name) => (byName as Record<string, ArrayLike<unknown>>)[name])
    const holds = ({ entity, alpha, values }: Entry, row: number) => {
      for (let i = 0; i < columns.length; i++) if (values[i] !== columns[i][row]) return false
      return entity === ids[row] && alpha === brush.alpha
    }
    byRow.length = size
    return (row) => {
      let entry = byRow[row]
      if (!entry || !holds(entry, row)) {
        const entity = ids[row] as Entity
        const { alpha } = brush
        const values = columns.map((column) => column[row])
        const fields: Record<string, unknown> = { ...(component.defaults as object) }
        for (let i = 0; i < names.length; i++) fields[names[i]] = isBoolean[i] ? !!values[i] : values[i]
        entry = byRow[row] = { entity, alpha, values, geometry: make(fields as T, { world, entity, row, alpha }) }
      }
      if (entry.geometry) brush.geometry(entry.geometry)
    }
  }
}
