import { component } from '../../src/ecs/component.js'

/** Shared. How this visit began. */
export const ResumeStatus = /* @__PURE__ */ component<{
  /** Whether the game has carried on from a saved state. */
  readonly resumed: boolean
  /** If there was a state and the game has started afresh, why. */
  readonly problem: ResumeProblem | ''
}>('ResumeStatus', { resumed: false, problem: '' }, { readOnly: ['resumed', 'problem'] })

/** An `outdated` state is sound, but is of another build of the game. */
export type ResumeProblem = 'corrupt' | 'newer' | 'outdated'
