// Puts what is on a bone in its place, by writing over the poses that it is drawn with. The components stay as they are.
import { Parent, Transform, type Entity } from '../../../core.js'
import {
  multiply,
  Placement,
  poseOf,
  type Matrix,
  type Quads,
  type RawWorld,
} from '../../../src/extend/index.js'
import { OnBone } from '../skeleton.js'
import { hasJumped, type Puppet, type Render } from './puppet.js'

/** As the renderer keeps it, so that two blend without shrinking on the way. */
type Pose = readonly [x: number, y: number, angle: number, scaleX: number, scaleY: number, shear: number]

function split({ a, b, c, d, x, y }: Matrix): Pose {
  const scaleX = Math.hypot(a, b) * (a * d < b * c ? -1 : 1)
  const [cosine, sine] = scaleX ? [a / scaleX, b / scaleX] : [1, 0]
  return [x, y, Math.atan2(sine, cosine), scaleX, cosine * d - sine * c, cosine * c + sine * d]
}

function write(quads: Quads, row: number, was: Pose, now: Pose): void {
  // A scale that changes sign is a thing turning round, not one passing through nothing.
  const basis = was[3] * now[3] < 0 ? now : was
  quads.positions.data.set([was[0], was[1], now[0], now[1]], row * 4)
  quads.bases.data.set([...basis.slice(2), ...now.slice(2)], row * 8)
  quads.positions.touch(row, row + 1)
  quads.bases.touch(row * 2, row * 2 + 2)
  quads.turned = true
  quads.leastScale = Math.min(quads.leastScale, Math.abs(now[3]), Math.abs(now[4]))
}

/** The entities of one world that are on bones, with their children. */
export class Followers {
  readonly #world: RawWorld
  #poses = new Map<Entity, Pose>()

  constructor(world: RawWorld) {
    this.#world = world
  }

  place(render: Render, puppetOf: (entity: Entity) => Puppet): void {
    const world = this.#world
    const last = this.#poses
    const onBones = world.find([OnBone, Parent])
    if (!onBones.length && !last.size) return
    const poses = (this.#poses = new Map())
    const parentOf = (entity: Entity) =>
      world.has(entity, Parent) ? world.get(entity, Parent).entity : undefined
    const isCarried = (entity?: Entity): boolean =>
      !!entity && (world.has(entity, OnBone) || isCarried(parentOf(entity)))

    const placeChildren = (parent: Entity, space: Matrix, all: boolean) => {
      const children = world.children(parent).filter((child) => all || world.has(child, OnBone))
      const bones = this.#bonesOf(children, () => puppetOf(parent), render)
      for (const child of children) {
        const { x, y, rotation, scaleX, scaleY } = world.has(child, Transform)
          ? world.get(child, Transform)
          : Transform.defaults
        const [cosine, sine] = [Math.cos(rotation), Math.sin(rotation)]
        const own = { a: cosine * scaleX, b: sine * scaleX, c: -sine * scaleY, d: cosine * scaleY, x, y }
        const matrix = multiply(bones.has(child) ? multiply(space, bones.get(child)!) : space, own)
        const pose = split(matrix)
        const glides = render.glides && !hasJumped(world, child)
        poses.set(child, pose)
        write(render.quads, world.rowOf(child), (glides && last.get(child)) || pose, pose)
        placeChildren(child, matrix, true)
      }
    }
    for (const parent of new Set(onBones.map((entity) => parentOf(entity)!)))
      if (!isCarried(parent)) placeChildren(parent, poseOf(render.quads, world.rowOf(parent), 1), false)

    // The renderer does not know that the pose of one that has come off its bone is out of date.
    for (const entity of last.keys()) {
      if (poses.has(entity) || !world.alive(entity)) continue
      const pose = split(world.cached(Placement).of(world.rowOf(entity)))
      write(render.quads, world.rowOf(entity), pose, pose)
    }
  }

  /** For those of a skeleton's children that are on bones, the way from the bone's space to the skeleton's, with y down. */
  #bonesOf(children: readonly Entity[], puppet: () => Puppet, render: Render): Map<Entity, Matrix> {
    const world = this.#world
    const bones = new Map<Entity, Matrix>()
    const onBones = children.filter((child) => world.has(child, OnBone))
    if (!onBones.length) return bones
    puppet().update(render, (skeleton, rig) => {
      for (const child of onBones) {
        const { a, b, c, d, worldX, worldY } =
          skeleton.bones[rig.indexOf('bone', world.get(child, OnBone).bone)]
        bones.set(child, { a, b: -c, c: -b, d, x: worldX, y: -worldY })
      }
    })
    return bones
  }
}
