import {
  children,
  Transform,
  Visibility,
  type AnyComponent,
  type Asset,
  type Entity,
  type Part,
} from '../../core.js'
import { Arranged, Drawn, fail, Hiding, traitOf, type RawWorld } from '../../src/extend/index.js'
import { isRenderTexture } from './render-texture.js'
import type { Look } from './stamps.js'

/** How an entity and its children look now. Its own place, and whether it is visible, are left out. */
export function lookOf(world: RawWorld, entity: Entity, isRoot = true): Look {
  const { table } = world
  const row = world.rowOf(entity)
  // Masks and views name other entities, which a stamp outlives.
  const isKept = (each: AnyComponent) =>
    each === Visibility ||
    (each === Transform
      ? !isRoot
      : (traitOf(each, Drawn) || traitOf(each, Arranged)) && !traitOf(each, Hiding))
  const parts = table
    .componentsOf(row)
    .filter(isKept)
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .map((each) => {
      const store = table.store(each)
      const values = store.fields.flatMap((field) => {
        const value = store.read(field, row)
        if (isRenderTexture(value))
          fail(`Entity ${entity} shows a render texture, and so cannot be drawn on one.`)
        const dropped =
          Object.is(value, field.initial) || (isRoot && each === Visibility && field.name === 'visible')
        return dropped ? [] : [[field.name, value]]
      })
      return [each, Object.fromEntries(values)] as const
    })
  return { parts, children: world.children(entity).map((child) => lookOf(world, child, false)) }
}

/** What has a file that is no longer loaded is left out. */
export function partsOf(world: RawWorld, look: Look): Part {
  const isGone = (value: unknown) => !!(value as Asset | null)?.load && !world.game.isLoaded(value as Asset)
  return [
    look.parts.map(([each, values]) => !Object.values(values).some(isGone) && { component: each, values }),
    children(...look.children.map((child) => partsOf(world, child))),
  ]
}
