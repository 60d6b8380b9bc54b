// The steps of a timeline. Each is plain data, so one can be kept in a constant and played many times.
import type { AnyComponent, Easing, EasingName, Entity, World } from '../../core.js'
import { checkOptions, checkSynchronous, fail, type Scope } from '../../src/extend/index.js'

/** Runs when it is reached. Steps that it returns play in its place, and any other result is ignored. */
export type StepCall = (world: World, owner: Entity) => unknown

export interface TweenStep {
  readonly step: 'tween'
  readonly target: Entity | Scope
  readonly goals: readonly { component: AnyComponent; name: string; value: number }[]
  readonly durationTicks: number
  readonly delayTicks: number
  readonly ease: EasingName | Easing
  readonly yoyo: boolean
  readonly relative: boolean
}

export type Action =
  | TweenStep
  | { readonly step: 'wait'; readonly ticks: number }
  | { readonly step: 'together'; readonly branches: readonly Sequence[]; readonly staggerTicks: number }
  | {
      readonly step: 'repeat'
      readonly times: number
      readonly lap: Sequence
      /** What the tweens written in it move. It ends when all of these have gone. */
      readonly targets: readonly TweenStep['target'][]
    }

/** A list plays in order. `false`, `null` and `undefined` are skipped, for conditional steps. */
export type Step = { readonly step: string } | StepCall | readonly Step[] | false | null | undefined

export type Sequence = readonly (Action | StepCall)[]

export function isStep(value: unknown): value is Action | StepCall {
  const step = (value as Action | undefined)?.step
  return (
    typeof value === 'function' ||
    step === 'tween' ||
    step === 'wait' ||
    step === 'together' ||
    step === 'repeat'
  )
}

/** As `flat(Infinity)`, which is several times slower. */
export function flatten(steps: unknown, into: unknown[] = []): unknown[] {
  if (Array.isArray(steps)) for (const step of steps) flatten(step, into)
  else into.push(steps)
  return into
}

/** Throws at anything that is not a step. */
export function sequenceOf(steps: Step): Sequence {
  const all = flatten(steps)
  for (const step of all) checkSynchronous('A step', step)
  return all.filter(
    (step): step is Action | StepCall =>
      !!step &&
      (isStep(step) || fail(`'${step}' is not a step. Use tween(), wait(), a function or a list of them.`)),
  )
}

export function checkTicks(what: string, ticks: number): void {
  if (!(Number.isFinite(ticks) && ticks >= 0))
    fail(`${what} must be a number of ticks from 0 up, not ${ticks}.`)
}

/** A step that does nothing for some ticks. Fractions add up, and do not drift. */
/* @__NO_SIDE_EFFECTS__ */
export function wait(ticks: number): Step {
  checkTicks('A wait', ticks)
  return { step: 'wait', ticks } as Action
}

/** Plays steps side by side, each starting `staggerTicks` after the one before. It ends when all have. */
/* @__NO_SIDE_EFFECTS__ */
export function together(steps: readonly Step[], options: { staggerTicks?: number } = {}): Step {
  if (!Array.isArray(steps)) fail('together() takes a list of steps.')
  checkOptions('together()', options, 'staggerTicks')
  const { staggerTicks = 0 } = options
  checkTicks('staggerTicks', staggerTicks)
  return { step: 'together', branches: steps.filter(Boolean).map(sequenceOf), staggerTicks } as Action
}

/** Plays steps a number of times, which may be `Infinity`. */
/* @__NO_SIDE_EFFECTS__ */
export function repeat(times: number, steps: Step): Step {
  if (!(times >= 0 && Math.floor(times) === times))
    fail(`repeat() takes a whole number or Infinity first, not ${times}.`)
  const lap = sequenceOf(steps)
  return { step: 'repeat', times, lap, targets: [...new Set(targetsOf(lap))] } as Action
}

function targetsOf(steps: Sequence): TweenStep['target'][] {
  return steps.flatMap((step) => {
    if (typeof step === 'function' || step.step === 'wait') return []
    if (step.step === 'together') return targetsOf(step.branches.flat())
    return step.step === 'tween' ? step.target : step.targets
  })
}
