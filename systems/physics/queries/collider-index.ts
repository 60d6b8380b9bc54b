// What the queries search: a tree for each layer, in which a row is read again only after something has changed it,
// and only once a query asks for its layer.
import { Body } from '../../../components/physics/body.js'
import { Collider } from '../../../components/physics/collider.js'
import { Parent, ScreenFixed, Transform, type Entity } from '../../../core.js'
import { bitOf, ChangeCursor, fieldOf, grown, RowLog, type RawWorld } from '../../../src/extend/index.js'
import { Colliders, TERRAIN } from '../colliders.js'
import { Tree, type Branch } from './tree.js'

/** The colliders whose `layer` is the same. */
export interface IndexLayer {
  readonly bits: number
  readonly tree: Tree
  /** The rows to read again. */
  readonly stale: number[]
}

export class ColliderIndex {
  readonly colliders: Colliders
  layers: IndexLayer[] = []
  readonly #world: RawWorld
  readonly #log: RowLog
  readonly #anchored
  /** By row: its leaf in a tree, and the layer that lists it as stale. */
  #leaves: (Branch | undefined)[] = []
  #staleIn: (IndexLayer | undefined)[] = []
  /** By row: 1 if a collider has been below it. */
  #carries = new Uint8Array(0)
  /** Rows that can change with no write: those with no shape yet, and those that follow the screen. */
  #restless: number[] = []
  #rowsMoved = true
  #terrainTick = -1

  constructor(world: RawWorld) {
    const { table } = (this.#world = world)
    this.colliders = new Colliders(world)
    this.#anchored = table.store(ScreenFixed).has
    this.#log = new RowLog(table)
    for (const component of [Transform, Parent, Collider, ...this.colliders.terrainComponents])
      this.#log.watch(table.store(component))
    this.#log.watch(table.store(Body), bitOf(fieldOf(Body, 'kinematic')))
    void new ChangeCursor(table, [], { onMove: () => (this.#rowsMoved = true) })
  }

  /** Brings the layers in a mask up to date. */
  update(mask: number): void {
    const { table, game } = this.#world
    if (this.#rowsMoved) this.#startAgain()
    while (this.#leaves.length < table.size) {
      this.#leaves.push(undefined)
      this.#staleIn.push(undefined)
    }
    this.#carries = grown(this.#carries, table.size)
    this.#log.drain(this.#changed)
    while (this.#restless.length) this.#expire(this.#restless.pop()!)
    if (this.#terrainTick !== game.ticks) {
      // A map's file can be loaded again between ticks.
      this.#terrainTick = game.ticks
      for (const row of this.colliders.terrain) this.#expire(row)
    }
    for (const layer of this.layers) if (layer.bits & mask && layer.stale.length) this.#refresh(layer)
  }

  #startAgain(): void {
    const { colliders } = this
    this.#rowsMoved = false
    this.layers = []
    this.#leaves = []
    this.#staleIn = []
    this.#carries.fill(0)
    this.#restless = [...this.#world.table.rows(colliders.shapes.has)]
    colliders.terrain = []
    colliders.unfitted.clear()
  }

  readonly #changed = (row: number): void => {
    const world = this.#world
    this.#expire(row)
    if (!this.#carries[row] || !world.table.kinds[row]) return
    for (const child of world.children(world.table.ids[row] as Entity)) this.#changed(world.rowOf(child))
  }

  /** Lists a row as stale in the layer that it is now in, and takes it out of any other. */
  #expire(row: number): void {
    const { has, columns } = this.colliders.shapes
    const layer = has[this.#world.table.kinds[row]] ? this.#layerOf(columns.layer[row] | 0) : undefined
    const tree = this.#leaves[row]?.tree
    if (tree && tree !== layer?.tree) tree.remove(row)
    if (layer && this.#staleIn[row] !== layer) layer.stale.push(row)
    this.#staleIn[row] = layer
  }

  #layerOf(bits: number): IndexLayer {
    const { layers } = this
    for (let i = 0; i < layers.length; i++) if (layers[i].bits === bits) return layers[i]
    return layers[layers.push({ bits, tree: new Tree(this.colliders, this.#leaves), stale: [] }) - 1]
  }

  #refresh(layer: IndexLayer): void {
    const { colliders } = this
    const { stale, tree } = layer
    // Reading can throw, so all are read before any is crossed off.
    for (const row of stale) if (this.#staleIn[row] === layer) this.#read(row)
    const added: number[] = []
    while (stale.length) {
      const row = stale.pop()!
      if (this.#staleIn[row] !== layer) continue
      this.#staleIn[row] = undefined
      const form = colliders.form[row]
      if (!form || form === TERRAIN) {
        if (this.#leaves[row]) tree.remove(row)
      } else if (this.#leaves[row]) tree.put(row)
      else added.push(row)
    }
    if (added.length) tree.putAll(added)
  }

  #read(row: number): void {
    const { colliders } = this
    const { placement, unfitted } = colliders
    if (unfitted.size) unfitted.delete(row)
    colliders.reload(row)
    if (colliders.form[row] === TERRAIN) colliders.addTerrain(row)
    let root = row
    for (let above = placement.parentRow(row); above; above = placement.parentRow(above))
      this.#carries[(root = above)] = 1
    if (this.#anchored[this.#world.table.kinds[root]] || (unfitted.size && unfitted.has(row)))
      this.#restless.push(row)
  }
}
