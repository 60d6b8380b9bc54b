import type { Geometry } from '../draw/draw-list.js'
import { grown } from '../ecs/arrays.js'
import type { Component, Field } from '../ecs/component.js'
import type { Entity } from '../ecs/entity.js'
import { bitOf } from '../ecs/store.js'
import type { Drawing, PaintRow } from './drawable.js'
import type { RawWorld } from './raw-world.js'

/** Whose geometry is being made, and the opacity that it has from its `Visibility` and its parents'. */
export interface GeometryOwner {
  readonly world: RawWorld
  readonly entity: Entity
  readonly row: number
  readonly alpha: number
}

const indicesWith = (fields: readonly Field[], bits: number) =>
  [...fields.keys()].filter((i) => bitOf(fields[i]) & bits)

/**
 * A `paintRows` that makes an entity's geometry from a copy of its fields, and keeps it until they change. An entity
 * is painted again whenever a neighbour changes, and a back end has nothing to upload for a geometry that it has seen.
 * `make` is also given the entity's last geometry, which it may return if that still serves.
 */
/* @__NO_SIDE_EFFECTS__ */
export function keptGeometry<T extends object, G extends Geometry = Geometry>(
  component: Component<T>,
  make: (fields: Readonly<T>, owner: GeometryOwner, last: G | undefined) => G,
): NonNullable<Drawing<T>['paintRows']> {
  const fields = [...component.fields.values()]
  const numeric = fields.filter(({ type }) => type === 'number')
  const others = fields.filter(({ type }) => type !== 'number')
  /** By row, what each geometry was made from. The numbers are followed by the entity and its alpha. */
  class Kept {
    readonly geometries: (G | undefined)[] = []
    readonly values: unknown[] = []
    numbers = new Float64Array(0)
  }
  return (brush, columns, world) => {
    const { ids, size } = world.table
    const byName = columns as Record<string, unknown>
    const kept = world.cached(Kept)
    const { geometries, values } = kept
    const stride = numeric.length + 2
    const numbers = (kept.numbers = grown(kept.numbers, size * stride))
    const numberColumns = numeric.map(({ name }) => byName[name] as Float64Array)
    const otherColumns = others.map(({ name }) => byName[name] as unknown[])
    /** The fields of the last row that changed. Neighbours are often alike, so few need writing. */
    const latest: Record<string, unknown> = { ...(component.defaults as object) }
    const latestNumbers = Float64Array.from(numeric, ({ initial }) => initial as number)
    const latestValues = others.map(({ initial }) => initial)
    geometries.length = size
    values.length = size * others.length

    /** The columns of the fields that were last asked about. */
    let askedBits = 0
    let askedNumbers: number[] = []
    let askedOthers: number[] = []

    function isAsPainted(row: number, bits: number): boolean {
      if (bits !== askedBits) {
        askedBits = bits
        askedNumbers = indicesWith(numeric, bits)
        askedOthers = indicesWith(others, bits)
      }
      // `Object.is` compares two references without fetching what they point to, which `===` does.
      for (let n = 0; n < askedOthers.length; n++) {
        const i = askedOthers[n]
        if (!Object.is(values[row * others.length + i], otherColumns[i][row])) return false
      }
      for (let n = 0; n < askedNumbers.length; n++) {
        const i = askedNumbers[n]
        if (numbers[row * stride + i] !== numberColumns[i][row]) return false
      }
      return geometries[row] !== undefined
    }

    function isKept(row: number): boolean {
      const end = (row + 1) * stride
      if (numbers[end - 2] !== ids[row] || numbers[end - 1] !== brush.alpha) return false
      for (let i = 0; i < otherColumns.length; i++)
        if (values[row * others.length + i] !== otherColumns[i][row]) return false
      for (let i = 0; i < numberColumns.length; i++)
        if (numbers[row * stride + i] !== numberColumns[i][row]) return false
      return geometries[row] !== undefined
    }

    function remake(row: number): void {
      const at = row * stride
      const last = numbers[at + stride - 2] === ids[row] ? geometries[row] : undefined
      for (let i = 0; i < numberColumns.length; i++) {
        const value = (numbers[at + i] = numberColumns[i][row])
        if (value !== latestNumbers[i]) latest[numeric[i].name] = latestNumbers[i] = value
      }
      for (let i = 0; i < otherColumns.length; i++) {
        const value = (values[row * otherColumns.length + i] = otherColumns[i][row])
        if (value !== latestValues[i]) latest[others[i].name] = others[i].type === 'boolean' ? !!value : value
        latestValues[i] = value
      }
      const entity = (numbers[at + stride - 2] = ids[row]) as Entity
      const alpha = (numbers[at + stride - 1] = brush.alpha)
      // If `make` throws, the old geometry must not pass for the new one.
      geometries[row] = undefined
      geometries[row] = make({ ...latest } as T, { world, entity, row, alpha }, last)
    }

    const paint: PaintRow = (row) => {
      if (!isKept(row)) remake(row)
      brush.geometry(geometries[row]!)
    }
    paint.isAsPainted = isAsPainted
    return paint
  }
}
