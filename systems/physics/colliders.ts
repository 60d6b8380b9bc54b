// Where every body and collider is in the world. It is read afresh from the components in each tick. The
// queries keep a copy of their own, a row at a time.
import { Body, LastPlace } from '../../components/physics/body.js'
import { capsuleOutline, Collider } from '../../components/physics/collider.js'
import { Steered } from '../../components/physics/steered.js'
import {
  anyOf,
  Parent,
  Transform,
  type AnyComponent,
  type Entity,
  type Feature,
  type Point,
} from '../../core.js'
import {
  convexParts,
  fail,
  followsEngine1,
  grown,
  Placement,
  POSITION,
  OwnSolver,
  type Matches,
  type Matrix,
  type RawWorld,
} from '../../src/extend/index.js'
import { fit, type Fitted } from './fit.js'
import { MAX_POINTS } from './geometry/limits.js'
import { Piece, type Area } from './geometry/piece.js'
import type { Sweep } from './geometry/sweep.js'
import { WallPose } from './wall-pose.js'

/** The pieces of one collider that is too large to list. */
export interface Terrain {
  /** Whether any piece is a trigger on its own account. */
  readonly hasTriggers: boolean
  /** Reads a row, for the calls of `gather` that follow. */
  place(row: number): void
  /** Adds the pieces near an area. */
  gather(area: Area): void
}

/** A feature that supplies colliders of its own, such as tiles, so that physics need not import its code. */
export interface TerrainFeature extends Feature {
  readonly terrain?: {
    /** The one that makes a collider terrain, and then the others that it is worked out from. */
    readonly components: readonly AnyComponent[]
    readonly Source: new (colliders: Colliders) => Terrain
  }
}

/** A row's form. A body with no collider has none, which is 0. */
export const BOX = 1
export const CIRCLE = 2
export const POLYGON = 3
export const TERRAIN = 4

export class Colliders {
  /** The rows that have a body or a collider, and those of them that are terrain. */
  rows: Int32Array = new Int32Array(0)
  terrain: number[] = []
  /** The colliders with no shape, and the one that each was given here. Reading them changes no component. */
  readonly unfitted = new Map<number, Fitted>()
  // By row: the centre and half the size of the rectangle around it, and how far it has come in this tick.
  x = new Float64Array(0)
  y = new Float64Array(0)
  halfWidth = new Float64Array(0)
  halfHeight = new Float64Array(0)
  dx = new Float64Array(0)
  dy = new Float64Array(0)
  form = new Uint8Array(0)
  /** By row: 1 for a box or a circle that has been turned or stretched into a polygon. */
  #warped = new Uint8Array(0)
  /** By row: 1 for a body that is not kinematic. */
  dynamic = new Uint8Array(0)
  /** The layers that any body meets. Only bodies search, so no other layer is ever looked for. */
  sought = 0
  hasTriggers = false
  /** By row: the nearest row at or above it that has a body, or 0. */
  owner = new Int32Array(0)
  /** By row: the nearest row at or above it that another solver moves, or 0. */
  carrier = new Int32Array(0)
  /** What `gather` has added since `count` was set to 0. */
  readonly pieces: Piece[] = []
  count = 0

  readonly world: RawWorld
  readonly placement: Placement
  readonly transforms
  readonly shapes
  readonly bodies
  readonly lastPlaces
  /** The components that terrain is worked out from. */
  readonly terrainComponents: readonly AnyComponent[]
  readonly #members
  readonly #steered
  readonly #solved
  readonly #terrainKinds
  readonly #Source
  /** In the order of `terrain`. */
  readonly #sources: Terrain[] = []
  /** Of polygons, and of chains. */
  readonly #parts = [0, 1].map(() => new WeakMap<readonly Point[], Point[][]>())
  readonly #matrix: Matrix = { a: 1, b: 0, c: 0, d: 1, x: 0, y: 0 }
  readonly #scratch = new Piece()
  readonly #pose = new WallPose()
  /** The last parent met, which the objects of a map's layer all share: where it is, and its owner. */
  #parent = 0
  readonly #above: Matrix = { ...this.#matrix }
  #scaleX = 1
  #scaleY = 1
  #aboveOwner = 0
  #aboveCarrier = 0
  readonly #parents

  constructor(world: RawWorld) {
    const { table, game } = (this.world = world)
    const terrain = game.features.map((used: Partial<TerrainFeature>) => used.terrain).find(Boolean)
    this.placement = world.cached(Placement)
    this.transforms = table.store(Transform)
    this.shapes = table.store(Collider)
    this.bodies = table.store(Body)
    this.lastPlaces = table.store(LastPlace)
    this.#parents = table.store(Parent)
    this.#members = table.matching([anyOf(Body, Collider)])
    this.#steered = table.matching([Steered])
    this.#solved = table.matching([OwnSolver])
    this.terrainComponents = terrain?.components ?? []
    this.#terrainKinds = terrain && table.store(terrain.components[0]).has
    this.#Source = terrain?.Source
  }

  load(): this {
    const { table } = this.world
    const rows = (this.rows = table.rows(this.#members))
    const size = (rows.at(-1) ?? 0) + 1
    if (size > this.x.length) this.#grow(size)
    this.dynamic.fill(0)
    this.terrain = []
    if (this.unfitted.size) this.unfitted.clear()
    this.sought = this.#parent = 0
    this.hasTriggers = false
    const { mask, trigger } = this.shapes.columns
    const { kinematic } = this.bodies.columns
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]
      this.#place(row)
      this.dx[row] = this.dy[row] = 0
      if (this.owner[row] === row && !kinematic[row]) this.dynamic[row] = 1
      if (!this.form[row]) continue
      if (this.owner[row]) this.sought |= mask[row]
      if (trigger[row]) this.hasTriggers = true
      if (this.form[row] === TERRAIN) this.addTerrain(row)
    }
    return this
  }

  /** Whether another solver moves some colliders, and nothing here moves any. */
  get leftToOthers(): boolean {
    const { table } = this.world
    const count = (kinds: Matches) => table.rows(kinds).length
    return count(this.#solved) > 0 && !count(this.bodies.has) && !count(this.#steered)
  }

  /** Reads only the colliders that have no shape yet. */
  loadUnfitted(): void {
    const { width, height, radius, points } = this.shapes.columns
    this.unfitted.clear()
    for (const row of this.world.table.rows(this.shapes.has))
      if (!(width[row] || radius[row] || height[row] || points[row].length)) this.reload(row)
  }

  /** Lists a row as terrain, if it was not, and reads its tiles' place again. */
  addTerrain(row: number): void {
    if (!this.terrain.includes(row)) this.terrain.push(row)
    const source = (this.#sources[this.terrain.indexOf(row)] ??= new this.#Source!(this))
    source.place(row)
    if (source.hasTriggers) this.hasTriggers = true
  }

  /** Moves a row's `Transform` as far as its collider has moved in the world. Its `x` and `y` are the new ones. */
  writeMove(row: number, dx: number, dy: number): void {
    const { placement, transforms } = this
    const local = transforms.columns
    const parent = placement.parentRow(row)
    if (parent) {
      const { a, b, c, d } = placement.of(parent)
      // A parent that is scaled to nothing has no room to move in.
      const size = a * d - b * c || Infinity
      local.x[row] += (d * dx - c * dy) / size
      local.y[row] += (a * dy - b * dx) / size
    } else {
      const { offsetX, offsetY } = this.shapes.columns
      if (dx) local.x[row] = this.form[row] ? this.x[row] - offsetX[row] : this.x[row]
      if (dy) local.y[row] = this.form[row] ? this.y[row] - offsetY[row] : this.y[row]
    }
    transforms.touch(row, POSITION)
  }

  /** Reads one row's shape, position and owner again, after it or a parent has moved. */
  reload(row: number): void {
    if (row >= this.x.length) this.#grow(row + 1)
    this.#parent = 0
    this.#place(row)
  }

  #meetParent(row: number): void {
    const { placement, bodies } = this
    const { kinds } = this.world.table
    let owner = placement.parentRow(row)
    const { a, b, c, d } = copy(placement.of(owner), this.#above)
    this.#scaleX = Math.sqrt(a * a + b * b)
    this.#scaleY = Math.sqrt(c * c + d * d)
    while (owner && !bodies.has[kinds[owner]] && !this.#solved[kinds[owner]])
      owner = placement.parentRow(owner)
    this.#aboveCarrier = this.#solved[kinds[owner]] ? owner : 0
    this.#aboveOwner = owner - this.#aboveCarrier
    this.#parent = this.#parents.columns.entity[row]
  }

  #place(row: number): void {
    const kind = this.world.table.kinds[row]
    const shape = this.shapes.columns
    if (!this.transforms.has[kind])
      this.refuse(row, 'has lost its Transform. Remove its Body and Collider too')
    let x = this.transforms.columns.x[row]
    let y = this.transforms.columns.y[row]
    let halfWidth = 0
    let halfHeight = 0
    let form = 0
    let pose: WallPose | undefined
    const parent = this.#parents.has[kind]
    if (parent && this.#parents.columns.entity[row] !== this.#parent) this.#meetParent(row)
    const owner = this.bodies.has[kind] ? row : this.#solved[kind] ? 0 : parent && this.#aboveOwner
    const carrier = (this.carrier[row] = this.#solved[kind] ? row : parent && !owner ? this.#aboveCarrier : 0)

    if (this.#terrainKinds?.[kind] && this.shapes.has[kind]) form = TERRAIN
    else if (this.shapes.has[kind]) {
      if (shape.points[row].length || (shape.capsule[row] && shape.width[row] && shape.height[row]))
        form = POLYGON
      else {
        const isWall = carrier > 0 || this.#isWall(row, owner)
        const sized = shape.radius[row] || shape.width[row] || shape.height[row]
        const fitted = sized ? undefined : fit(this.world, row, isWall)
        if (fitted) this.unfitted.set(row, fitted)
        const radius = fitted ? fitted.radius : shape.radius[row]
        form = radius ? CIRCLE : BOX
        halfWidth = radius || (fitted ? fitted.width : shape.width[row]) / 2
        halfHeight = radius || (fitted ? fitted.height : shape.height[row]) / 2
        // A compound body may have a collider only for its handlers.
        if (carrier === row && !(halfWidth || halfHeight)) {
          form = 0
          this.unfitted.delete(row)
        } else if (!(halfWidth > 0 && halfHeight > 0 && halfWidth + halfHeight < Infinity))
          this.refuse(
            row,
            `has a Collider with no size${fitted ? ', and draws nothing at its scale to fit one to' : ''}. Give it a radius, or a width and a height, above 0`,
          )
        x += fitted ? fitted.offsetX : shape.offsetX[row]
        y += fitted ? fitted.offsetY : shape.offsetY[row]
        if (form && isWall && this.#isPosed(row, !!parent)) pose = this.#poseOf(row, fitted)
      }
    }
    if (form === POLYGON) {
      const whole = this.#scratch
      this.#partsOf(row)
      whole.setPolygon(this.#pointsOf(row), this.#matrixOf(row))
      ;({ x, y, halfWidth, halfHeight } = whole)
    } else if (pose) {
      ;({ x, y, halfWidth, halfHeight } = pose)
      if (!Number.isFinite(halfWidth + halfHeight))
        this.refuse(row, 'is turned or scaled without end. Check what writes to its Transform')
      if (pose.flat) form = 0
      else if (pose.outline) form = BOX
    } else if (parent && form !== TERRAIN) {
      const above = this.#above
      const { a, b, c, d } = above
      const across = a * x + c * y
      y = above.y + b * x + d * y
      x = above.x + across
      halfWidth *= this.#scaleX
      halfHeight = form === CIRCLE ? halfWidth : halfHeight * this.#scaleY
    }
    if (!Number.isFinite(x + y)) this.refuse(row, `is at (${x}, ${y}). Check what writes to its Transform`)
    this.x[row] = x
    this.y[row] = y
    this.halfWidth[row] = halfWidth
    this.halfHeight[row] = halfHeight
    this.form[row] = form
    this.#warped[row] = pose?.outline ? 1 : 0
    this.owner[row] = owner
  }

  /** Gives a sweep the place and the shape of a box or a circle. */
  shape(row: number, sweep: Sweep): void {
    const round = this.form[row] === CIRCLE
    sweep.x = this.x[row]
    sweep.y = this.y[row]
    sweep.radius = round ? this.halfWidth[row] : 0
    sweep.halfWidth = round ? 0 : this.halfWidth[row]
    sweep.halfHeight = round ? 0 : this.halfHeight[row]
  }

  /** Sets an area to all that a row has passed over in this tick. */
  cover(row: number, area: Area): void {
    const dx = this.dx[row]
    const dy = this.dy[row]
    area.left = this.x[row] - this.halfWidth[row] - Math.max(dx, 0)
    area.right = this.x[row] + this.halfWidth[row] - Math.min(dx, 0)
    area.top = this.y[row] - this.halfHeight[row] - Math.max(dy, 0)
    area.bottom = this.y[row] + this.halfHeight[row] - Math.min(dy, 0)
  }

  /** Adds a row's pieces. Terrain adds only those near the area. */
  gather(row: number, area: Area): void {
    const form = this.form[row]
    if (form === TERRAIN) this.#sources[this.terrain.indexOf(row)].gather(area)
    else if (form === POLYGON) {
      const matrix = this.#matrixOf(row)
      for (const part of this.#partsOf(row)) this.add(row).setPolygon(part, matrix)
    } else if (this.#warped[row]) {
      const pose = this.#poseOf(row, this.unfitted.get(row))
      this.add(row).setPolygon(pose.outline!, pose)
    } else {
      const piece = this.add(row)
      const round = form === CIRCLE
      piece.x = this.x[row]
      piece.y = this.y[row]
      piece.radius = round ? this.halfWidth[row] : 0
      piece.halfWidth = round ? 0 : this.halfWidth[row]
      piece.halfHeight = round ? 0 : this.halfHeight[row]
    }
  }

  /** Whether a row is a trigger, or has pieces that are. */
  mayTrigger(row: number): boolean {
    return (
      this.shapes.columns.trigger[row] === 1 ||
      (this.form[row] === TERRAIN && this.#sources[this.terrain.indexOf(row)].hasTriggers)
    )
  }

  /** A piece of a row, for the caller to give a shape. */
  add(row: number): Piece {
    const piece = (this.pieces[this.count++] ??= new Piece())
    piece.row = row
    piece.length = 0
    piece.dx = this.dx[row]
    piece.dy = this.dy[row]
    piece.oneWay = this.shapes.columns.oneWay[row] === 1
    piece.trigger = this.shapes.columns.trigger[row] === 1
    piece.isTile = false
    return piece
  }

  refuse(row: number, fault: string): never {
    const { table, scene } = this.world
    const names = table.componentsOf(row).map(({ name }) => name)
    return fail(`Entity ${table.ids[row]} (${names.join(', ')}) in scene '${scene.name}' ${fault}.`)
  }

  #grow(size: number): void {
    for (const name of ['x', 'y', 'halfWidth', 'halfHeight', 'dx', 'dy'] as const)
      this[name] = grown(this[name], size)
    this.form = grown(this.form, size)
    this.#warped = grown(this.#warped, size)
    this.owner = grown(this.owner, size)
    this.carrier = grown(this.carrier, size)
    this.dynamic = grown(this.dynamic, size)
  }

  #matrixOf(row: number): Matrix {
    const matrix = copy(this.placement.of(row), this.#matrix)
    const { offsetX, offsetY } = this.shapes.columns
    matrix.x = matrix.x + matrix.a * offsetX[row] + matrix.c * offsetY[row]
    matrix.y = matrix.y + matrix.b * offsetX[row] + matrix.d * offsetY[row]
    return matrix
  }

  #pointsOf(row: number): readonly Point[] {
    const { points, width, height, fittedScaleX, fittedScaleY } = this.shapes.columns
    if (points[row].length) return points[row]
    return capsuleOutline(width[row] / fittedScaleX[row], height[row] / fittedScaleY[row])
  }

  #partsOf(row: number): Point[][] {
    const points = this.#pointsOf(row)
    const chain = this.shapes.columns.chain[row]
    let parts = this.#parts[chain].get(points)
    if (!parts) {
      const sound = points.length <= MAX_POINTS && points.every((at) => Number.isFinite(at?.x + at?.y))
      parts =
        (sound &&
          (chain && points.length > 1
            ? points.slice(1).map((to, at) => [points[at], to])
            : convexParts(points))) ||
        this.refuse(row, `needs 2 to ${MAX_POINTS} Collider.points, each { x, y }, whose edges do not cross`)
      this.#parts[chain].set(points, parts)
    }
    return parts
  }

  #poseOf(row: number, fitted?: Fitted): WallPose {
    const shape = fitted ?? this.world.get(this.world.table.ids[row] as Entity, Collider)
    return this.#pose.of(this.placement.of(row), shape)
  }

  /** Whether a box or a circle is a solid that no free body carries and no crowd steers, and so takes its entity's turn and scale. */
  #isWall(row: number, owner: number): boolean {
    const free =
      this.#steered[this.world.table.kinds[row]] || (owner && !this.bodies.columns.kinematic[owner])
    return !free && !this.shapes.columns.trigger[row] && !followsEngine1(this.world)
  }

  /** Whether anything turns or scales a row. */
  #isPosed(row: number, hasParent: boolean): boolean {
    const { rotation, scaleX, scaleY } = this.transforms.columns
    const { fittedScaleX, fittedScaleY } = this.shapes.columns
    if (rotation[row] || scaleX[row] !== fittedScaleX[row] || scaleY[row] !== fittedScaleY[row]) return true
    if (scaleX[row] !== scaleY[row]) return true
    const { a, b, c, d } = this.#above
    return hasParent && (a !== d || b !== 0 || c !== 0)
  }
}

function copy({ a, b, c, d, x, y }: Matrix, into: Matrix): Matrix {
  into.a = a
  into.b = b
  into.c = c
  into.d = d
  into.x = x
  into.y = y
  return into
}
