import { POSITION, Transform } from '../../components/transform.js'
import type { Quads } from '../../src/draw/quads.js'
import { gather, grown } from '../../src/ecs/arrays.js'
import { ChangeCursor } from '../../src/ecs/change-cursor.js'
import type { Entity } from '../../src/ecs/entity.js'
import { Parent } from '../../src/ecs/family.js'
import { anyOf } from '../../src/ecs/filter.js'
import { BLOCK_SHIFT } from '../../src/ecs/store.js'
import type { SceneWorld } from '../../src/kernel/runtime.js'
import { hypot, wrapAngle } from '../../src/maths/trigonometry.js'
import { MODIFIERS, Placement } from '../space/placement.js'

const POSED = [Transform, ...MODIFIERS]

/** Keeps a previous and a current pose, and the sort keys, for each row. It visits only blocks that changed. */
export class Poses {
  /** By row. An entity that is hidden, or has no transform, has an alpha of 0. */
  alphas = new Float32Array(0)
  bands = new Float32Array(0)
  depths = new Float32Array(0)
  groups = new Int32Array(0)
  /** Set when a sort key changes. The reader clears it. */
  reordered = false
  /** By block: whether an alpha changed in the last update. */
  faded = new Uint8Array(0)
  readonly #world: SceneWorld
  readonly #quads: Quads
  readonly #placement: Placement
  readonly #modified
  readonly #cursor: ChangeCursor
  /** By row: 0 if there is no pose to glide from, 1 for one in the world, 2 for one on the screen. */
  #spaces = new Uint8Array(0)
  /** By block: what changed in this tick, and in the one before, whose previous poses must catch up. */
  #changes = new Int32Array(0)
  #lastChanges = new Int32Array(0)
  /** By block: whether any row has more to its placement than its own transform. */
  #derived = new Uint8Array(0)
  /** By block: whether any pose is turned, and the least scale of any. */
  #turned = new Uint8Array(0)
  #leastScales = new Float32Array(0)
  #size = 1

  /** `onReset` runs when the rows have been replaced, as by a restore. */
  constructor(world: SceneWorld, quads: Quads, onReset: () => void) {
    this.#cursor = new ChangeCursor(world.table, POSED, {
      onMove: (sources) => (this.moved(sources), sources || onReset()),
    })
    this.#world = world
    this.#quads = quads
    this.#placement = world.cached(Placement)
    this.#modified = world.table.matching([anyOf(...MODIFIERS)])
  }

  /** Follows a compaction, so that nothing stops gliding. With no sources, nothing glides in the next tick. */
  moved(sources?: Int32Array): void {
    const { positions, bases } = this.#quads
    if (sources) {
      const known = sources.subarray(0, sources.findLastIndex((row) => row < this.#size) + 1)
      gather(positions.data, known, 4)
      gather(bases.data, known, 8)
      gather(this.#spaces, known)
      gather(this.alphas, known)
      bases.touch(0, known.length * 2)
      this.#size = known.length
    } else this.#size = 1
    this.#spaces.fill(0, this.#size)
  }

  /** On a new screen, what is fixed to it jumps to its new place. */
  update(newScreen: boolean): void {
    const { table, teleported } = this.#world
    const transforms = table.store(Transform)
    this.#reserve(table.size)
    const changes = this.#lastChanges
    const last = (this.#lastChanges = this.#changes)
    this.#changes = changes.fill(newScreen ? -1 : 0)
    if (newScreen) this.#spaces = this.#spaces.map((space) => space & 1)
    this.faded.fill(0)

    const blocks = ((table.size - 1) >> BLOCK_SHIFT) + 1
    this.#cursor.look()
    for (const {
      store: { component },
      blocks: dirty,
    } of this.#cursor.marks) {
      for (let block = Math.min(blocks, dirty.length); block--;) {
        if (dirty[block]) changes[block] |= component === Transform ? dirty[block] : -1
      }
    }
    for (const target of teleported.keys()) if (typeof target === 'number') this.#forget(target)
    this.#spreadToChildren(changes)

    for (let block = 0; block < blocks; block++) {
      const bits = changes[block] | last[block]
      if (!bits) continue
      const from = block << BLOCK_SHIFT || 1
      const to = Math.min((block + 1) << BLOCK_SHIFT, table.size, transforms.capacity)
      if (bits & ~POSITION || this.#derived[block]) this.#pose(block, from, to)
      else this.#move(from, to)
      this.#quads.positions.touch(from, to)
    }
    let turned = 0
    let least = 1
    for (let block = 0; block < blocks; block++) {
      turned |= this.#turned[block]
      least = Math.min(least, this.#leastScales[block])
    }
    this.#quads.turned = turned > 0
    this.#quads.leastScale = least
  }

  #reserve(size: number): void {
    this.#size = size
    if (size <= this.alphas.length) return
    const { length } = (this.alphas = grown(this.alphas, size))
    const blocks = (length >> BLOCK_SHIFT) + 1
    this.bands = grown(this.bands, size)
    this.depths = grown(this.depths, size)
    this.groups = grown(this.groups, size)
    this.#spaces = grown(this.#spaces, size)
    this.#quads.positions.resize(length)
    this.#quads.bases.resize(length * 2)
    this.faded = grown(this.faded, blocks)
    this.#changes = grown(this.#changes, blocks)
    this.#lastChanges = grown(this.#lastChanges, blocks)
    this.#derived = grown(this.#derived, blocks)
    this.#turned = grown(this.#turned, blocks)
    const known = this.#leastScales.length
    this.#leastScales = grown(this.#leastScales, blocks).fill(1, known)
  }

  #forget(entity: Entity): void {
    const row = this.#world.table.rowOf(entity)
    this.#spaces[row] = 0
    this.#changes[row >> BLOCK_SHIFT] = -1
    for (const child of this.#world.children(entity)) this.#forget(child)
  }

  #spreadToChildren(changes: Int32Array): void {
    if (!changes.some(Boolean)) return
    const { table } = this.#world
    const placement = this.#placement
    for (const row of table.rows(table.store(Parent).has)) {
      const block = row >> BLOCK_SHIFT
      for (let above = row; !changes[block] && (above = placement.parentRow(above));) {
        changes[block] = changes[above >> BLOCK_SHIFT]
      }
    }
  }

  #move(from: number, to: number): void {
    const { x, y } = this.#world.table.store(Transform).columns
    const positions = this.#quads.positions.data
    for (let row = from, at = from * 4; row < to; row++, at += 4) {
      positions[at] = positions[at + 2]
      positions[at + 1] = positions[at + 3]
      positions[at + 2] = x[row]
      positions[at + 3] = y[row]
    }
  }

  #pose(block: number, from: number, to: number): void {
    const { table } = this.#world
    const { has, columns } = table.store(Transform)
    const { x, y, z, rotation, scaleX, scaleY } = columns
    const { alphas, bands, depths, groups } = this
    const modified = this.#modified
    const placement = this.#placement
    const positions = this.#quads.positions.data
    const bases = this.#quads.bases.data
    let turned = false
    let least = 1
    this.#derived[block] = 0
    // Numbers go straight into the arrays, because a fraction that is passed to a call is often allocated.
    for (let row = from, p = from * 4, q = from * 8; row < to; row++, p += 4, q += 8) {
      const kind = table.kinds[row]
      if (!has[kind]) {
        this.#spaces[row] = 0
        continue
      }
      positions[p] = positions[p + 2]
      positions[p + 1] = positions[p + 3]
      bases[q] = bases[q + 4]
      bases[q + 1] = bases[q + 5]
      bases[q + 2] = bases[q + 6]
      bases[q + 3] = bases[q + 7]
      let space = 1
      let band = 0
      let depth = z[row]
      let alpha = 1
      let group = 0
      if (modified[kind]) {
        this.#derived[block] = 1
        this.#split(row, placement.of(row))
        if (placement.fixed) space = 2
        band = placement.band
        depth = placement.z
        alpha = placement.visible ? Math.fround(Math.max(placement.alpha, 0)) : 0
        group = placement.group
      } else {
        positions[p + 2] = x[row]
        positions[p + 3] = y[row]
        bases[q + 4] = wrapAngle(rotation[row])
        bases[q + 5] = scaleX[row]
        bases[q + 6] = scaleY[row]
        bases[q + 7] = 0
      }

      // What was hidden has no earlier place on screen to come from.
      const glides = this.#spaces[row] === space && alphas[row] > 0
      this.#spaces[row] = space
      if (!glides) this.#arrive(row)
      // A scale that changes sign is a sprite turning round, not one passing through nothing.
      if (!(glides && bases[q + 1] * bases[q + 5] >= 0 && bases[q + 2] * bases[q + 6] >= 0))
        bases.copyWithin(q, q + 4, q + 8)

      turned ||= bases[q] !== 0 || bases[q + 4] !== 0 || bases[q + 3] !== 0 || bases[q + 7] !== 0
      if (bases[q + 1] !== 1 || bases[q + 2] !== 1 || bases[q + 5] !== 1 || bases[q + 6] !== 1)
        least =
          Math.min(
            least,
            Math.abs(bases[q + 1]),
            Math.abs(bases[q + 2]),
            Math.abs(bases[q + 5]),
            Math.abs(bases[q + 6]),
          ) || 0

      // Adding 0 turns -0 into 0, which the radix sort would tell apart.
      depth = Math.fround(depth) + 0
      if (bands[row] !== band || depths[row] !== depth || groups[row] !== group) {
        groups[row] = group
        bands[row] = band + 0
        depths[row] = depth
        this.reordered = true
      }
      if (alphas[row] !== alpha) {
        alphas[row] = alpha
        this.faded[block] = 1
      }
    }
    this.#turned[block] = +turned
    this.#leastScales[block] = least
    this.#quads.bases.touch(from * 2, to * 2)
  }

  /** Splits a matrix into a rotation, two scales and a shear, which blend without shrinking on the way. */
  #split(row: number, { a, b, c, d, x, y, mirrored }: Placement): void {
    const positions = this.#quads.positions.data
    const bases = this.#quads.bases.data
    const scaleX = hypot(a, b) * (mirrored ? -1 : 1)
    const cosine = scaleX ? a / scaleX : 1
    const sine = scaleX ? b / scaleX : 0
    positions[row * 4 + 2] = x
    positions[row * 4 + 3] = y
    // A pose is only drawn, so its last bits may differ between engines. The built-in allocates nothing.
    // oxlint-disable-next-line kata2d/exact-maths
    bases[row * 8 + 4] = sine || cosine < 0 ? Math.atan2(sine, cosine) : 0
    bases[row * 8 + 5] = scaleX
    bases[row * 8 + 6] = cosine * d - sine * c
    bases[row * 8 + 7] = cosine * c + sine * d
  }

  /** With no past of its own, an entity moves with its parent, and from where a teleport says. */
  #arrive(row: number): void {
    const { table, teleported } = this.#world
    const positions = this.#quads.positions.data
    const placement = this.#placement
    const parent = placement.parentRow(row)
    const from = teleported.get(table.ids[row] as Entity)
    // A parent in a later row has not been posed yet.
    const above = (parent < row ? parent : 0) * 4
    const at = row * 4
    positions[at] = positions[at + 2] + (positions[above] - positions[above + 2] + (from?.x ?? 0))
    positions[at + 1] = positions[at + 3] + (positions[above + 1] - positions[above + 3] + (from?.y ?? 0))
  }
}
