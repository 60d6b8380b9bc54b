import { Transform } from '../../components/transform.js'
import type { Quads } from '../../src/draw/draw-list.js'
import { gather, grown } from '../../src/ecs/arrays.js'
import type { Entity } from '../../src/ecs/entity.js'
import { Parent } from '../../src/ecs/family.js'
import { BLOCK_SHIFT } from '../../src/ecs/store.js'
import { atan2, hypot, wrapAngle } from '../../src/maths/trigonometry.js'
import type { SceneWorld } from '../../src/world/scene-world.js'
import { MODIFIERS, Placement } from '../space/placement.js'

/** The dirty bits of `Transform.x` and `Transform.y`. A block with no others takes the short loop. */
const POSITION = 0b11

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
  /** By row: 0 if there is no pose to glide from, 1 for one in the world, 2 for one on the screen. */
  #spaces = new Uint8Array(0)
  /** By block: what changed in this tick, and in the one before, whose previous poses must catch up. */
  #changes = new Int32Array(0)
  #lastChanges = new Int32Array(0)
  /** By block: whether any row has more to its placement than its own transform. */
  #derived = new Uint8Array(0)
  #size = 1

  constructor(world: SceneWorld, quads: Quads) {
    this.#world = world
    this.#quads = quads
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
    for (const component of [Transform, ...MODIFIERS]) {
      const { dirty } = table.store(component)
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
    const placement = this.#world.cached(Placement)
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
    const modified = table.registry.matching(MODIFIERS, true)
    const placement = this.#world.cached(Placement)
    this.#derived[block] = 0
    for (let row = from; row < to; row++) {
      const kind = table.kinds[row]
      if (!has[kind]) this.#spaces[row] = 0
      else if (!modified[kind]) {
        this.#setPose(row, 1, x[row], y[row], wrapAngle(rotation[row]), scaleX[row], scaleY[row], 0)
        this.#setKeys(row, 0, z[row], 1, 0)
      } else {
        this.#derived[block] = 1
        this.#setPlacement(row, placement.of(row))
      }
    }
    this.#quads.bases.touch(from * 2, to * 2)
  }

  /** Splits a matrix into a rotation, two scales and a shear, which blend without shrinking on the way. */
  #setPlacement(row: number, placement: Placement): void {
    const { a, b, c, d, x, y } = placement
    const space = placement.fixed ? 2 : 1
    const scaleX = placement.mirrored ? -hypot(a, b) : hypot(a, b)
    const cosine = scaleX ? a / scaleX : 1
    const sine = scaleX ? b / scaleX : 0
    const angle = sine || cosine < 0 ? atan2(sine, cosine) : 0
    this.#setPose(row, space, x, y, angle, scaleX, cosine * d - sine * c, cosine * c + sine * d)
    this.#setKeys(
      row,
      placement.band,
      placement.z,
      placement.visible ? Math.max(placement.alpha, 0) : 0,
      placement.group,
    )
  }

  #setPose(
    row: number,
    space: number,
    x: number,
    y: number,
    angle: number,
    scaleX: number,
    scaleY: number,
    shear: number,
  ): void {
    const positions = this.#quads.positions.data
    const bases = this.#quads.bases.data
    const p = row * 4
    const b = row * 8
    // What was hidden has no earlier place on screen to come from.
    const glides = this.#spaces[row] === space && this.alphas[row] > 0
    // A scale that changes sign is a sprite turning round, not one passing through nothing.
    const turns = glides && bases[b + 5] * scaleX >= 0 && bases[b + 6] * scaleY >= 0
    this.#spaces[row] = space
    positions[p] = glides ? positions[p + 2] : x
    positions[p + 1] = glides ? positions[p + 3] : y
    positions[p + 2] = x
    positions[p + 3] = y
    if (!glides) this.#arrive(row)
    bases[b] = turns ? bases[b + 4] : angle
    bases[b + 1] = turns ? bases[b + 5] : scaleX
    bases[b + 2] = turns ? bases[b + 6] : scaleY
    bases[b + 3] = turns ? bases[b + 7] : shear
    bases[b + 4] = angle
    bases[b + 5] = scaleX
    bases[b + 6] = scaleY
    bases[b + 7] = shear
  }

  /** With no past of its own, an entity moves with its parent, and from where a teleport says. */
  #arrive(row: number): void {
    const { table, teleported } = this.#world
    const positions = this.#quads.positions.data
    const placement = this.#world.cached(Placement)
    const parent = placement.parentRow(row)
    const from = teleported.get(table.ids[row] as Entity)
    // A parent in a later row has not been posed yet.
    const above = (parent < row ? parent : 0) * 4
    positions[row * 4] += positions[above] - positions[above + 2] + (from?.x ?? 0)
    positions[row * 4 + 1] += positions[above + 1] - positions[above + 3] + (from?.y ?? 0)
  }

  #setKeys(row: number, band: number, z: number, alpha: number, group: number): void {
    // Adding 0 turns -0 into 0, which the radix sort would tell apart.
    const depth = Math.fround(z) + 0
    if (this.bands[row] !== band || this.depths[row] !== depth || this.groups[row] !== group) {
      this.groups[row] = group
      this.bands[row] = band + 0
      this.depths[row] = depth
      this.reordered = true
    }
    if (this.alphas[row] !== Math.fround(alpha)) {
      this.alphas[row] = alpha
      this.faded[row >> BLOCK_SHIFT] = 1
    }
  }
}
