// Rapier's bindings have no call for the damping of contacts, so it is written into the bytes of an empty space. The offset
// is that of RAPIER_VERSION, and the pyramid in tests/rigid/bodies.test.js does not stand still without it.

const OFFSET = 20

/** For a contact between two moving bodies. At Rapier's 10, a pyramid of 25 rows shivers, spreads and never sleeps. */
const DAMPING_RATIO = 4

/** Changes the bytes of a saved space, and gives them back. */
export function withContactDamping(bytes: Uint8Array): Uint8Array {
  new DataView(bytes.buffer, bytes.byteOffset).setFloat32(OFFSET, DAMPING_RATIO, true)
  return bytes
}
