// Where a joint holds its bodies, from the components alone.
import {
  HingeJoint,
  RopeJoint,
  SliderJoint,
  SpringJoint,
  WeldJoint,
  type DriveFields,
} from '../../components/rigid/joints.js'
import type { Component, Entity, Point, World } from '../../core.js'
import { rawWorld, type RawWorld } from '../../src/extend/index.js'
import { isPoint, refuse } from './checks.js'
import { Frames, fromFrame, intoFrame } from './frames.js'

/** The fields of every kind at once. A joint has only those of its own kind. */
export type AnyJoint = DriveFields & { length: number; direction: number; angle: number; offset: number }

export const KINDS = ['hinge', 'slider', 'weld', 'spring', 'rope'] as const
export const JOINTS = [
  HingeJoint,
  SliderJoint,
  WeldJoint,
  SpringJoint,
  RopeJoint,
] as unknown as Component<AnyJoint>[]

export const isPin = (kind: number) => kind <= KINDS.indexOf('weld')

/** Its anchors, with those that were left out worked out from where the bodies are. */
export function anchorsOf(world: RawWorld, entity: Entity, kind: number): [Point, Point] {
  const joint = world.get(entity, JOINTS[kind])
  const { anchorA, anchorB, a, b } = joint
  const at = isPin(kind) ? joint.at : null
  if (![anchorA, anchorB, at].every((point) => point === null || isPoint(point)))
    refuse(world, entity, 'has an anchor that is not { x, y } in finite numbers')
  if (anchorA && anchorB) return [anchorA, anchorB]
  const [frameA, frameB] = [a, b].map((end) => world.cached(Frames).copyOf(world.table.rowOf(end)))
  if (!isPin(kind)) {
    if (!b && !anchorB)
      refuse(world, entity, 'has nothing to hang from. Give it b, or anchorB as a point in the world')
    return [anchorA ?? { x: 0, y: 0 }, anchorB ?? { x: 0, y: 0 }]
  }
  const pivot = at ?? (anchorA ? fromFrame(frameA, anchorA) : anchorB ? fromFrame(frameB, anchorB) : frameA)
  return [anchorA ?? intoFrame(frameA, pivot), anchorB ?? intoFrame(frameB, pivot)]
}

export function endsOf(world: RawWorld, entity: Entity, kind: number): { a: Point; b: Point } | undefined {
  const { a, b } = world.get(entity, JOINTS[kind])
  if (!world.alive(a) || (b && !world.alive(b))) return undefined
  const [anchorA, anchorB] = anchorsOf(world, entity, kind)
  const frames = world.cached(Frames)
  return {
    a: fromFrame(frames.of(world.table.rowOf(a)), anchorA),
    b: fromFrame(frames.of(world.table.rowOf(b)), anchorB),
  }
}

/** Where a joint's two ends are in the world. There are none once it, or either of its bodies, has gone. */
export function jointEnds(world: World, joint: Entity): { a: Point; b: Point } | undefined {
  const kind = JOINTS.findIndex((each) => rawWorld(world).has(joint, each))
  return kind < 0 ? undefined : endsOf(rawWorld(world), joint, kind)
}
