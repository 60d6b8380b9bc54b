import { DEFINITION, type Definition } from '../ecs/freeze.js'
import { checkOptions, checkSynchronous, fail } from '../errors.js'

/** How a `resource` is made, kept and let go. `Saved` is plain data, which may hold typed arrays. */
export interface ResourceOptions<Value, Saved, Copy> {
  /** Makes a world's value: a new one, or one from what `serialize` gave. */
  create(saved?: Saved): Value
  /** All that the value holds, as data that shares nothing with it. */
  serialize(value: Value): Saved
  /** A quicker copy, for rewinding. It comes with `restore`. The default is `serialize`. */
  snapshot?(value: Value): Copy
  /** Puts a copy back into the value, and leaves the copy as it is. By default a new value is made. */
  restore?(value: Value, copy: Copy): void
  /** Data that is equal for equal values, in any engine. The default is `serialize`. */
  hash?(value: Value): unknown
  /** Frees what the garbage collector would not. */
  dispose?(value: Value): void
}

/** State for each world that lives outside its columns. `world.resource` gives the value. */
export interface Resource<Value = unknown> extends Definition, ResourceOptions<Value, unknown, unknown> {}

/** Defines state that a world keeps outside its columns, and that is hashed, rewound and resumed with them. */
/* @__NO_SIDE_EFFECTS__ */
export function resource<Value, Saved, Copy>(options: ResourceOptions<Value, Saved, Copy>): Resource<Value> {
  checkOptions('resource()', options, 'create serialize snapshot restore hash dispose')
  if (!options.create || !options.serialize) fail('A resource needs create(saved) and serialize(value).')
  if (!options.snapshot !== !options.restore) fail('A resource has both snapshot and restore, or neither.')
  for (const [name, run] of Object.entries(options)) checkSynchronous(`A resource's ${name}`, run)
  return Object.freeze({ ...options, [DEFINITION]: 'resource' })
}
