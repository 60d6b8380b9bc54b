// A member's move is swept against every solid that is no member, so no pressure can put it through one.
import { CrowdMember } from '../../../components/physics/crowd-member.js'
import type { RawWorld } from '../../../src/extend/index.js'
import { Colliders, TERRAIN } from '../colliders.js'
import { escape } from '../escape.js'
import { FIRM, LOOSE } from '../geometry/grid.js'
import { MAX_IN_CELL } from '../geometry/limits.js'
import { Probe } from '../probe.js'

/** Surfaces that a member slides along in one tick. */
const LEGS = 3

export class Walls {
  /** Whether there is anything that a member could run into. */
  any = false
  readonly #colliders: Colliders
  /** Its own, so that its grid holds no members. */
  readonly #probe: Probe
  readonly #isMember

  constructor(world: RawWorld) {
    this.#colliders = world.cached(Colliders)
    this.#probe = new Probe(world)
    this.#probe.mostInCell = MAX_IN_CELL
    this.#isMember = world.table.store(CrowdMember).has
  }

  index(members: Int32Array): void {
    const colliders = this.#colliders
    const { rows, form, dynamic, placement } = colliders
    const { kinds, size } = colliders.world.table
    const { layer, mask, trigger } = colliders.shapes.columns
    const { grid, area } = this.#probe
    let sought = 0
    for (let i = 0; i < members.length; i++) sought |= mask[members[i]]
    const walls: number[] = []
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]
      if (!form[row] || form[row] === TERRAIN || trigger[row] || !(layer[row] & sought)) continue
      // What a member carries would otherwise stand in its way.
      let above = row
      while (above && !this.#isMember[kinds[above]]) above = placement.parentRow(above)
      if (!above) walls.push(row)
    }
    grid.clear(size, walls.length)
    for (const row of walls) {
      colliders.cover(row, area)
      grid.add(row, area, layer[row] | 0, dynamic[row] ? LOOSE : FIRM)
    }
    this.any = walls.length + colliders.terrain.length > 0
  }

  /** Moves a member's collider as far along a path as the walls let it. */
  slide(row: number, dx: number, dy: number): void {
    const colliders = this.#colliders
    const probe = this.#probe
    probe.begin(row)
    probe.dx = dx
    probe.dy = dy
    probe.gather()
    if (colliders.count) {
      escape(probe, colliders)
      probe.dx = dx
      probe.dy = dy
      this.#follow()
    } else {
      probe.x += dx
      probe.y += dy
    }
    colliders.x[row] = probe.x
    colliders.y[row] = probe.y
  }

  #follow(): void {
    const probe = this.#probe
    const { dx, dy } = probe
    for (let leg = 0; leg < LEGS && probe.advance(); leg++) {
      const { normalX, normalY } = probe
      const into = probe.dx * normalX + probe.dy * normalY
      probe.dx -= normalX * into
      probe.dy -= normalY * into
      // In a corner, sliding would turn it back.
      if (probe.dx * dx + probe.dy * dy <= 0) return
    }
  }
}
