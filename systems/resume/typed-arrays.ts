// A resource's typed array in a state: the name of its type, and its bytes in base64.
import { fail } from '../../src/errors.js'

const typesOf = () => [
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
]

export function writeTypedArray(array: ArrayBufferView): [type: string, base64: string] {
  const type =
    typesOf().find((each) => array instanceof each) ?? fail(`a ${array.constructor.name}. Use a Uint8Array.`)
  const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength)
  return [type.name, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))]
}

export function readTypedArray(name: unknown, base64: string): ArrayBufferView {
  const Type =
    typesOf().find((each) => each.name === name) ?? fail(`it has an array of the unknown type '${name}'`)
  return new Type(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)).buffer)
}
