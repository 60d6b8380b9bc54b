import { Layer } from '../../components/layer.js'
import { Anchored, Grouped } from '../../components/placing.js'
import { POSITION, Transform } from '../../components/transform.js'
import { Visibility } from '../../components/visibility.js'
import type { Quads } from '../../src/draw/quads.js'
import { gather, grown, resized } from '../../src/ecs/arrays.js'
import { ChangeCursor } from '../../src/ecs/change-cursor.js'
import type { Entity } from '../../src/ecs/entity.js'
import { Parent } from '../../src/ecs/family.js'
import { anyOf } from '../../src/ecs/filter.js'
import { bitOf, BLOCK_SHIFT } from '../../src/ecs/store.js'
import type { SceneWorld } from '../../src/kernel/runtime.js'
import { hypot, TAU, wrapAngle } from '../../src/maths/trigonometry.js'
import { MODIFIERS, Placement } from '../space/placement.js'

const POSED = [Transform, ...MODIFIERS]

// The least that a block needs when only positions have been written in it. Up to TURNING, that serves for angles too.
const MOVING = 0
const TURNING = 1
const SORTING = 2
const POSING = 3

const MOTION = POSITION | bitOf(Transform.fields.get('rotation')!)

/** Keeps a previous and a current pose, and the sort keys, for each row. It visits only blocks that changed. */
export class Poses {
  /** By row. An entity that is hidden, or has no transform, has an alpha of 0. */
  alphas = new Float32Array(0)
  bands = new Float32Array(0)
  depths = new Float32Array(0)
  groups = new Int32Array(0)
  /** Set when a sort key changes. The reader clears it. */
  reordered = false
  /** Whether any row is in a group. */
  grouped = false
  /** By block: whether an alpha changed in the last update. */
  faded = new Uint8Array(0)
  readonly #world: SceneWorld
  readonly #quads: Quads
  readonly #placement: Placement
  /** The kinds that only `Placement` can place. */
  readonly #special
  /** The last parent that a child was placed from: its entity and row, and the cosine and sine of its angle. */
  readonly #above = new Float64Array(4)
  readonly #cursor: ChangeCursor
  /** By row: 0 if there is no pose to glide from, 1 for one in the world, 2 for one on the screen. */
  #spaces = new Uint8Array(0)
  /** By block: what changed in this tick, and in the one before, whose previous poses must catch up. */
  #changes = new Int32Array(0)
  #lastChanges = new Int32Array(0)
  /** By block. */
  #needs = new Uint8Array(0)
  /** By block: whether any pose is turned, and the least scale of any. */
  #turned = new Uint8Array(0)
  #leastScales = new Float32Array(0)
  /** By block: the first block that a parent of any of its rows is in, and whether any row is in a group. */
  #firstParents = new Int32Array(0)
  #grouped = new Uint8Array(0)
  /** By row, for blocks that have children: its parent's row, or 0. */
  #parents = new Int32Array(0)
  #size = 1

  /** `onReset` runs when the rows have been replaced, as by a restore. */
  constructor(world: SceneWorld, quads: Quads, onReset: () => void) {
    this.#cursor = new ChangeCursor(world.table, POSED, {
      onMove: (sources) => (this.moved(sources), sources || onReset()),
    })
    this.#world = world
    this.#quads = quads
    this.#placement = world.cached(Placement)
    this.#special = world.table.matching([anyOf(Anchored, Grouped)])
  }

  /** Follows a compaction, so that nothing stops gliding. With no sources, nothing glides in the next tick. */
  moved(sources?: Int32Array): void {
    const { positions, bases } = this.#quads
    if (sources) {
      const known = sources.subarray(0, sources.findLastIndex((row) => row < this.#size) + 1)
      gather(positions.data, known, 4)
      gather(bases.data, known, 8)
      gather(this.#spaces, known)
      for (const keys of [this.alphas, this.bands, this.depths, this.groups]) gather(keys, known)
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
    this.#above[0] = 0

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

    // The last block in which more than a place or an angle has changed. Children of its rows are posed in full.
    let altered = -1
    for (let block = 0; block < blocks; block++) {
      const bits = changes[block] | last[block]
      if (!bits) continue
      const from = block << BLOCK_SHIFT || 1
      const to = Math.min((block + 1) << BLOCK_SHIFT, table.size, transforms.capacity)
      const needs = this.#needs[block]
      if (!(bits & ~POSITION) && (needs === MOVING || needs === SORTING)) {
        this.#move(from, to)
        if (needs === SORTING && this.#sortByY(from, to)) altered = block
      } else if (!(bits & ~MOTION) && needs <= TURNING && altered < this.#firstParents[block])
        this.#turn(block, from, to)
      else if (this.#pose(block, from, to)) altered = block
      this.#quads.positions.touch(from, to)
    }
    let turned = 0
    let grouped = 0
    let least = 1
    for (let block = 0; block < blocks; block++) {
      turned |= this.#turned[block]
      grouped |= this.#grouped[block]
      least = Math.min(least, this.#leastScales[block])
    }
    this.grouped = grouped > 0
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
    this.#needs = grown(this.#needs, blocks)
    this.#turned = grown(this.#turned, blocks)
    this.#grouped = grown(this.#grouped, blocks)
    this.#firstParents = grown(this.#firstParents, blocks)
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
    const rows = table.rows(table.store(Parent).has)
    for (let i = 0; i < rows.length; i++) {
      const block = rows[i] >> BLOCK_SHIFT
      for (let above = rows[i]; !changes[block] && (above = placement.parentRow(above));)
        changes[block] = changes[above >> BLOCK_SHIFT]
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

  /** For a block in which only places and angles have changed, and whose children all come after unsheared parents. */
  #turn(block: number, from: number, to: number): void {
    const { x, y, rotation } = this.#world.table.store(Transform).columns
    const positions = this.#quads.positions.data
    const bases = this.#quads.bases.data
    const parents = this.#parents
    const hasChildren = this.#needs[block] === TURNING
    let turned = false
    let last = 0
    // The last parent's matrix, its angle, and -1 if it is mirrored.
    let a = 1,
      b = 0,
      originX = 0,
      originY = 0,
      base = 0,
      sign = 1
    for (let row = from, p = from * 4, q = from * 8; row < to; row++, p += 4, q += 8) {
      const parent = hasChildren ? parents[row] : 0
      if (parent !== last) {
        const scale = bases[parent * 8 + 5]
        last = parent
        base = bases[parent * 8 + 4]
        sign = scale === bases[parent * 8 + 6] ? 1 : -1
        // oxlint-disable-next-line kata2d/exact-maths
        a = base ? Math.cos(base) * scale : scale
        // oxlint-disable-next-line kata2d/exact-maths
        b = base ? Math.sin(base) * scale : 0
        originX = positions[parent * 4 + 2]
        originY = positions[parent * 4 + 3]
      }
      const angle = base + rotation[row] * sign
      positions[p] = positions[p + 2]
      positions[p + 1] = positions[p + 3]
      positions[p + 2] = parent ? originX + a * x[row] - b * sign * y[row] : x[row]
      positions[p + 3] = parent ? originY + b * x[row] + a * sign * y[row] : y[row]
      turned ||= angle !== 0 || bases[q + 4] !== 0
      bases[q] = bases[q + 4]
      bases[q + 4] = angle - TAU * Math.floor(angle / TAU + 0.5)
    }
    this.#turned[block] = +turned
    this.#quads.bases.touch(from * 2, to * 2)
  }

  /** True if a depth has changed. */
  #sortByY(from: number, to: number): boolean {
    const { table } = this.#world
    const { kinds } = table
    const { y, z } = table.store(Transform).columns
    const { has, columns } = table.store(Layer)
    const { sortByY } = columns
    const { depths } = this
    let changed = false
    for (let row = from; row < to; row++) {
      if (!has[kinds[row]] || !sortByY[row]) continue
      const depth = Math.fround(z[row] + y[row]) + 0
      changed ||= depths[row] !== depth
      depths[row] = depth
    }
    this.reordered ||= changed
    return changed
  }

  /** True if any row has changed in more than its place and angle. */
  #pose(block: number, from: number, to: number): boolean {
    const { table } = this.#world
    const { kinds } = table
    const { has, columns } = table.store(Transform)
    const { x, y, z, rotation, scaleX, scaleY } = columns
    const { has: isChild, columns: parents } = table.store(Parent)
    const { has: isLayered, columns: layers } = table.store(Layer)
    const { has: isFaded, columns: fades } = table.store(Visibility)
    const { alphas, bands, depths, groups } = this
    const spaces = this.#spaces
    const special = this.#special
    const above = this.#above
    const positions = this.#quads.positions.data
    const bases = this.#quads.bases.data
    let needs = MOVING
    let altered = false
    let grouped = false
    let firstParent = block
    let turned = false
    let least = 1
    // Numbers go straight into the arrays, because a fraction that is passed to a call is often allocated.
    for (let row = from, p = from * 4, q = from * 8; row < to; row++, p += 4, q += 8) {
      const kind = kinds[row]
      if (row < this.#parents.length) this.#parents[row] = 0
      if (!has[kind]) {
        altered ||= spaces[row] > 0
        spaces[row] = 0
        continue
      }
      positions[p] = positions[p + 2]
      positions[p + 1] = positions[p + 3]
      const lastAngle = (bases[q] = bases[q + 4])
      const lastX = (bases[q + 1] = bases[q + 5])
      const lastY = (bases[q + 2] = bases[q + 6])
      const lastShear = (bases[q + 3] = bases[q + 7])
      let space = 1
      let band = 0
      let depth = z[row]
      let alpha = 1
      let group = 0
      let angle = rotation[row]
      let across = scaleX[row]
      let down = scaleY[row]
      const byY = isLayered[kind] === 1 && layers.sortByY[row] === 1
      let direct = !special[kind]

      if (!isChild[kind]) {
        positions[p + 2] = x[row]
        positions[p + 3] = y[row]
      } else {
        // A child is placed from its parent's pose, if that is ready, would not shear it, and gives its exact depth.
        if (parents.entity[row] !== above[0]) this.#meet(row)
        const parent = above[1] | 0
        const wide = bases[parent * 8 + 5]
        const tall = bases[parent * 8 + 6]
        direct &&= parent < row && spaces[parent] > 0 && !byY && bases[parent * 8 + 7] === 0
        direct &&=
          (angle === 0 || wide === tall || wide === -tall) && (depth === 0 || depths[parent] % 1 === 0)
        if (direct) {
          positions[p + 2] = positions[parent * 4 + 2] + above[2] * wide * x[row] - above[3] * tall * y[row]
          positions[p + 3] = positions[parent * 4 + 3] + above[3] * wide * x[row] + above[2] * tall * y[row]
          angle = bases[parent * 8 + 4] + (wide * tall < 0 ? -angle : angle)
          across *= wide
          down *= tall
          space = spaces[parent]
          band = bands[parent]
          depth += depths[parent]
          alpha = alphas[parent]
          group = groups[parent]
        }
        if (spaces.length > this.#parents.length) this.#parents = resized(this.#parents, spaces.length)
        this.#parents[row] = parent
        firstParent = Math.min(firstParent, parent >> BLOCK_SHIFT)
        needs = needs <= TURNING && (wide === tall || wide === -tall) ? TURNING : POSING
      }

      if (direct) {
        bases[q + 4] = angle > 4 || angle < -4 ? wrapAngle(angle) : angle
        bases[q + 5] = across
        bases[q + 6] = down
        bases[q + 7] = 0
        if (isLayered[kind]) band = Math.round(layers.order[row]) * 2 + space - 1
        if (isFaded[kind]) alpha = fades.visible[row] ? Math.fround(Math.max(alpha * fades.alpha[row], 0)) : 0
        if (byY) depth += y[row]
        if (byY) needs = needs === MOVING || needs === SORTING ? SORTING : POSING
      } else {
        const placement = this.#placement.of(row)
        this.#split(row, placement)
        space = placement.fixed ? 2 : 1
        band = placement.band
        depth = placement.z
        alpha = placement.visible ? Math.fround(Math.max(placement.alpha, 0)) : 0
        group = placement.group
        angle = bases[q + 4] || bases[q + 7]
        across = bases[q + 5]
        down = bases[q + 6]
        needs = POSING
      }

      // What was hidden has no earlier place on screen to come from.
      const glides = spaces[row] === space && alphas[row] > 0
      altered ||=
        spaces[row] !== space ||
        lastX !== bases[q + 5] ||
        lastY !== bases[q + 6] ||
        lastShear !== bases[q + 7]
      grouped ||= group > 0
      spaces[row] = space
      if (!glides) this.#arrive(row)
      // A scale that changes sign is a sprite turning round, not one passing through nothing.
      if (!(glides && lastX * across >= 0 && lastY * down >= 0))
        for (let i = q; i < q + 4; i++) bases[i] = bases[i + 4]
      else if (lastX !== 1 || lastY !== 1) least = Math.min(least, Math.abs(lastX), Math.abs(lastY))
      if (across !== 1 || down !== 1) least = Math.min(least, Math.abs(across), Math.abs(down))
      turned ||= angle !== 0 || lastAngle !== 0 || lastShear !== 0

      // Adding 0 turns -0 into 0, which the radix sort would tell apart.
      depth = Math.fround(depth) + 0
      if (bands[row] !== band || depths[row] !== depth || groups[row] !== group) {
        groups[row] = group
        bands[row] = band + 0
        depths[row] = depth
        this.reordered = altered = true
      }
      if (alphas[row] !== alpha) {
        alphas[row] = alpha
        this.faded[block] = 1
        altered = true
      }
    }
    // A child's old scale has yet to catch up.
    this.#needs[block] = altered && needs === TURNING ? POSING : needs
    this.#firstParents[block] = firstParent
    this.#grouped[block] = +grouped
    this.#turned[block] = +turned
    this.#leastScales[block] = least || 0
    this.#quads.bases.touch(from * 2, to * 2)
    return altered
  }

  #meet(child: number): void {
    const { table } = this.#world
    const above = this.#above
    const entity = table.store(Parent).columns.entity[child]
    const row = table.rowOf(entity)
    const angle = this.#quads.bases.data[row * 8 + 4]
    // One that has yet to be posed must be met again.
    above[0] = row < child ? entity : 0
    above[1] = row
    // A pose is only drawn, so its last bits may differ between engines.
    // oxlint-disable-next-line kata2d/exact-maths
    above[2] = Math.cos(angle)
    // oxlint-disable-next-line kata2d/exact-maths
    above[3] = Math.sin(angle)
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
    // The built-in allocates nothing.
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
