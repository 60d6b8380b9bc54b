// The text of a saved state. docs/resume.md describes it, and every later release must read it.
import type { AnyComponent } from '../../src/ecs/component.js'
import type { GameSettings } from '../../src/kernel/simulation.js'

export const FORMAT = 'kata2d-state'
export const VERSION = 2

/** An `outdated` state is sound, but is of another build of the game. */
export type ResumeProblem = 'corrupt' | 'newer' | 'outdated'

/** Throws a cause that is not damage. */
export function refuse(problem: ResumeProblem, cause: string): never {
  throw Object.assign(new Error(cause), { problem })
}

/** What a shared component holds as the game starts. A state stores only what differs. */
export function startingValues({ shared }: GameSettings, component: AnyComponent): Record<string, unknown> {
  const given = shared.filter((value) => value.component === component)
  return Object.assign({}, component.defaults, ...given.map(({ values }) => values))
}

export function isPlain(value: unknown): value is Record<string, unknown> {
  // A plain object of any realm has at most one prototype above it.
  return (
    typeof value === 'object' &&
    !!value &&
    !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype)
  )
}
