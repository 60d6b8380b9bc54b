// The objects that `each` hands out. One per component serves a whole loop, so a loop allocates nothing
// per entity.
import { fail } from '../errors.js'
import { withAccessors, type Accessed } from './accessors.js'
import { checkedWrite, type Field } from './component.js'
import { bitOf, type Store } from './store.js'

/** Where a cursor points. Between loops it has no store, and using the cursor throws. */
export interface Place {
  row: number
  store: Store | undefined
}

export type Cursor = Accessed<Place>

export const createCursor = /* @__PURE__ */ withAccessors<Place>(accessorOf)

function expired({ path }: Field): never {
  return fail(`${path} was used after its each() loop ended. Keep the entity, and use world.get().`)
}

function accessorOf(field: Field): PropertyDescriptor & ThisType<Cursor> {
  const { index } = field
  const bit = bitOf(field)
  if (field.type === 'number' && !field.choices && !field.isColor && !field.readOnly) {
    return {
      get() {
        const { store, row } = this['#place']
        return ((store ?? expired(field)).data[index] as Float64Array)[row]
      },
      set(value: number) {
        const { store = expired(field), row } = this['#place']
        if (typeof value !== 'number' || value !== value) checkedWrite(field, value)
        ;(store.data[index] as Float64Array)[row] = value
        store.touch(row, bit)
      },
    }
  }
  return {
    get() {
      const { store = expired(field), row } = this['#place']
      return store.read(field, row)
    },
    set(value: unknown) {
      const { store = expired(field), row } = this['#place']
      if (store.read(field, row) === value) return
      store.write(field, row, checkedWrite(field, value))
      store.touch(row, bit)
    },
  }
}
