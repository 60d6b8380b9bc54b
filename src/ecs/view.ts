import { fail } from '../errors.js'
import { assigned, fieldOf, type AnyComponent, type Field } from './component.js'

const INSPECT = /* @__PURE__ */ Symbol.for('nodejs.util.inspect.custom')

/** On the view of a singleton: its component, and whose it is. */
export const HOME: unique symbol = /* @__PURE__ */ Symbol('home')

export type Scope = 'shared' | 'local'

/** An object whose fields are read and written somewhere else. It spreads and compares like plain data. */
export function createView<T>(
  component: AnyComponent,
  read: (field: Field) => unknown,
  write: (field: Field, value: unknown) => void,
  scope?: Scope,
): T {
  const { fields } = component
  const view: T = new Proxy(
    // Node prints a proxy's target, and this tells it what to print instead.
    { [INSPECT]: () => ({ ...view }), [HOME]: scope && [component, scope] },
    {
      get: (target, name) => {
        const field = fields.get(name as string)
        return field ? read(field) : Reflect.get(target, name)
      },
      set: (_, name, value) => {
        const field = fieldOf(component, name as string)
        write(field, assigned(field, value))
        return true
      },
      has: (_, name) => fields.has(name as string),
      preventExtensions: () =>
        fail(`A live view of ${component.name} cannot be stored. Copy it: { ...view }.`),
      ownKeys: () => [...fields.keys()],
      getOwnPropertyDescriptor: (_, name) => {
        const field = fields.get(name as string)
        return field && { value: read(field), enumerable: true, configurable: true, writable: true }
      },
    },
  ) as T
  return view
}
