// Counts what a run of chaos has really used, by looking at its worlds after each tick.
import * as kata from 'kata2d'
import * as rigid from 'kata2d/rigid'
import { OnBone, Skeleton } from 'kata2d/spine'

const { anyOf } = kata

/** Local: the features that leave no component to find, and that a system has used in the latest tick. */
export const Used = kata.component('Used', { tick: -1, names: [] })

/** A feature is in use in a world where its query finds something. */
const QUERIES = {
  tweens: [kata.Timeline],
  particles: [kata.Emitter],
  widgets: [kata.ScrollList],
  'arcade physics': [kata.Body],
  'tile maps': [kata.Tilemap],
  crowds: [kata.CrowdMember],
  'navigation agents': [kata.NavAgent],
  'flow fields': [kata.FlowField],
  'rigid bodies': [rigid.RigidBody],
  joints: [anyOf(rigid.HingeJoint, rigid.SpringJoint, rigid.RopeJoint, rigid.WeldJoint, rigid.SliderJoint)],
  skeletons: [anyOf(Skeleton, OnBone)],
  paths: [kata.Path],
  'meshes and ropes': [anyOf(kata.Mesh, kata.Rope)],
  trails: [kata.Trail],
  'masks and materials': [kata.Mask, kata.Outline],
  views: [kata.View],
  lights: [kata.Light],
  'rich text': [kata.RichText],
  'requests that wait': [kata.ServiceRequest],
}

const NOTED = [
  'spatial queries',
  'path searches',
  'capsules and chains',
  'forces and contacts',
  'render textures',
  'levels fetched in play',
  'Aseprite files and libGDX atlases',
  'blends, gradients and normal maps',
  'a plugin',
  'world snapshots',
  'a floating stick held',
  'a second seat',
  'a history',
  'scrubbing',
]

/** The rows that a long run must have. */
export const FEATURES = [...Object.keys(QUERIES), ...NOTED].map((name) => `ticks with ${name}`)

export function used(world, ...names) {
  const notes = world.local(Used)
  const unknown = names.find((name) => !NOTED.includes(name))
  if (unknown) throw new Error(`The census has no row for '${unknown}'.`)
  notes.names = [...(notes.tick === world.tick ? notes.names : []), ...names]
  notes.tick = world.tick
}

/** What a world has in it. `Used` is read only where it may be, since to read it first would change the world. */
export function featuresOf(world, notes) {
  const found = Object.keys(QUERIES).filter((name) => world.find(QUERIES[name]).length)
  return notes ? [...found, ...world.local(Used).names] : found
}

export class Census {
  /** How often each thing has happened. */
  counts = {}
  #ticks = new WeakMap()

  count(name, times = 1) {
    if (times) this.counts[name] = (this.counts[name] ?? 0) + times
  }

  /** Counts one tick of one page. A world that has stood still since the last look counts for nothing. */
  look(player) {
    const names = new Set()
    for (const scene of player.scenes) {
      const world = player.worldOf(scene)
      if (this.#ticks.get(world) === world.tick) continue
      this.#ticks.set(world, world.tick)
      for (const name of featuresOf(world, world.scene.systems.includes(forget))) names.add(name)
    }
    for (const name of names) this.count(`ticks with ${name}`)
    this.count('ticks')
  }
}

/** Goes first in each scene that calls `used`. */
export const forget = kata.system('forget', (world) => used(world))
