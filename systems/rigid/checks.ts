// Nothing reaches Rapier unchecked, since a bad number there is a trap that names nothing.
import type { Entity, Point } from '../../core.js'
import { fail, type RawWorld } from '../../src/extend/index.js'

/** The most that any distance, speed or setting may be. Rapier's 32 bits must hold its square. */
export const MAX_NUMBER = 1e9

/** The most that a force, an impulse or a stiffness may be. */
export const MAX_FORCE = 1e15

export function refuse(world: RawWorld, entity: Entity, fault: string): never {
  const names = world.table.componentsOf(world.table.rowOf(entity)).map(({ name }) => name)
  return fail(`Entity ${entity} (${names.join(', ')}) in scene '${world.scene.name}' ${fault}.`)
}

/** Returns the value if it is in the range. */
export function within(
  world: RawWorld,
  entity: Entity,
  name: string,
  value: number,
  min = -MAX_NUMBER,
  max = MAX_NUMBER,
): number {
  if (value >= min && value <= max) return value
  return refuse(world, entity, `has ${value} as its ${name}, which must be from ${min} to ${max}`)
}

export function isPoint(point: Point | null | undefined, max = MAX_NUMBER): boolean {
  const isSound = (value: unknown) => typeof value === 'number' && Math.abs(value) <= max
  return isSound(point?.x) && isSound(point?.y)
}
