// Objects with a getter and a setter for each field of a component. They are slow to make and fast to use.
import { fieldOf, type AnyComponent, type Field } from './component.js'
import { PRINTABLE } from './view.js'

/** Its accessors find their data through `#place`, which is no symbol because a computed key is slow. */
export interface Accessed<Place> {
  readonly '#place': Place
}

/** Returns a maker of such objects. All those of one component share a hidden class, in every world. */
export function withAccessors<Place>(
  accessorOf: (field: Field) => PropertyDescriptor & ThisType<Accessed<Place>>,
): (component: AnyComponent, place: Place) => Accessed<Place> {
  // Derived from a definition alone, so sharing it between games is not shared state.
  const shapes = new WeakMap<AnyComponent, [object, PropertyDescriptorMap]>()
  return (component, place) => {
    let shape = shapes.get(component)
    if (!shape) {
      const accessors = [...component.fields.values()].map((field) => [
        field.name,
        { enumerable: true, ...accessorOf(field) },
      ])
      // Only a write to a field that the component lacks gets as far as the prototype.
      const prototype = new Proxy(PRINTABLE, { set: (_, name: string) => !fieldOf(component, name) })
      shapes.set(component, (shape = [prototype, Object.fromEntries(accessors)]))
    }
    return Object.create(shape[0], { '#place': { value: place }, ...shape[1] })
  }
}
