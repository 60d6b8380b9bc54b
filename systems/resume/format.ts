// The text of a saved state. docs/resume.md describes it, and every later release must read it.
import type { ResumeProblem } from '../../components/resume/resume-status.js'

export const FORMAT = 'kata2d-state'
export const VERSION = 2

/** Throws a cause that is not damage. */
export function refuse(problem: ResumeProblem, cause: string): never {
  throw Object.assign(new Error(cause), { problem })
}

export function isPlain(value: unknown): value is Record<string, unknown> {
  // A plain object of any realm has at most one prototype above it.
  return (
    typeof value === 'object' &&
    !!value &&
    !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype)
  )
}
