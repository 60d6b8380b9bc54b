import { component } from '../../src/ecs/component.js'
import type { ResumeProblem } from '../../systems/resume/format.js'

/** Shared. How this visit began. */
export const ResumeStatus = /* @__PURE__ */ component<{
  /** Whether the game has carried on from a saved state. */
  readonly resumed: boolean
  /** If there was a state and the game has started afresh, why. */
  readonly problem: ResumeProblem | ''
}>('ResumeStatus', { resumed: false, problem: '' }, { readOnly: ['resumed', 'problem'] })
