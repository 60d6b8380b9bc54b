// The objects that `each` hands out. One per component serves a whole loop, so a loop allocates nothing
// per entity. Their accessors are shared by every world, which keeps the user's loop monomorphic.
import { fail } from '../errors.js'
import { assigned, type AnyComponent, type Field } from './component.js'
import { bitOf, type Store } from './store.js'

/** Where a cursor points. Between loops it has no store, and using the cursor throws. */
export interface Place {
  row: number
  store: Store | undefined
}

export interface Cursor {
  /** A hidden property. It is not a symbol, because a computed key is slow once many components share this code. */
  readonly '#place': Place
}

/** Derived from a definition alone, so sharing it between games is not shared state. */
const shapes = /* @__PURE__ */ new WeakMap<AnyComponent, [object, PropertyDescriptorMap]>()

export function createCursor(component: AnyComponent, place: Place): Cursor {
  let shape = shapes.get(component)
  if (!shape) {
    const accessors = [...component.fields.values()].map((field) => [field.name, accessorOf(field)])
    // A prototype of its own gives each component a hidden class of its own.
    shapes.set(component, (shape = [{}, Object.fromEntries(accessors)]))
  }
  return Object.preventExtensions(Object.create(shape[0], { '#place': { value: place }, ...shape[1] }))
}

function expired({ path }: Field): never {
  return fail(`${path} was used after its each() loop ended. Keep the entity, and use world.get().`)
}

function accessorOf(field: Field): PropertyDescriptor & ThisType<Cursor> {
  const { index } = field
  const bit = bitOf(field)
  if (field.type === 'number' && !field.choices && !field.isColor && !field.readOnly) {
    return {
      enumerable: true,
      get() {
        const { store, row } = this['#place']
        return ((store ?? expired(field)).data[index] as Float64Array)[row]
      },
      set(value: number) {
        const { store = expired(field), row } = this['#place']
        if (typeof value !== 'number' || value !== value) assigned(field, value)
        ;(store.data[index] as Float64Array)[row] = value
        store.touch(row, bit)
      },
    }
  }
  return {
    enumerable: true,
    get() {
      const { store = expired(field), row } = this['#place']
      return store.read(field, row)
    },
    set(value: unknown) {
      const { store = expired(field), row } = this['#place']
      if (store.read(field, row) === value) return
      store.write(field, row, assigned(field, value))
      store.touch(row, bit)
    },
  }
}
