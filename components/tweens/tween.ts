import { easings, type ComponentValue, type Easing, type EasingName, type Entity } from '../../core.js'
import { checkedWrite, checkOptions, fail, fieldOf, singletonOf } from '../../src/extend/index.js'
import { checkTicks, flatten, type Step, type TweenStep } from './steps.js'

/** The timing of a `tween`. By default it is linear, and takes 10 ticks. */
export interface TweenOptions {
  /** One way. The default is 10. */
  readonly durationTicks?: number
  readonly delayTicks?: number
  /** The default is `linear`. */
  readonly ease?: EasingName | Easing
  /** Goes there and then back, in twice the time. */
  readonly yoyo?: boolean
  /** Adds the values to those that the fields have when it starts. Colours are never added. */
  readonly relative?: boolean
}

/** A step that moves an entity's numeric and colour fields from where they are to the values given. */
export function tween(
  entity: Entity,
  to: ComponentValue | readonly ComponentValue[],
  options?: TweenOptions,
): Step
/** The same for `world.camera`, `world.stage`, or a component from `world.shared` or `world.local`. */
export function tween<T extends object>(target: T, to: Partial<NoInfer<T>>, options?: TweenOptions): Step
export function tween(subject: Entity | object, to: object, options: TweenOptions = {}): Step {
  checkOptions('tween()', options, 'durationTicks delayTicks ease yoyo relative')
  const { durationTicks = 10, delayTicks = 0, ease = 'linear', yoyo = false, relative = false } = options
  checkTicks('durationTicks', durationTicks)
  checkTicks('delayTicks', delayTicks)
  if (typeof ease !== 'function' && !Object.hasOwn(easings, ease))
    fail(`There is no easing '${ease}'. They have names such as 'outQuad' and 'inOutBack'.`)
  const home = singletonOf(subject)
  const parts = (home ? [{ component: home.component, values: to }] : flatten(to)) as ComponentValue[]
  if (!home && !(typeof subject === 'number' && parts.every((part) => part?.component)))
    fail('Write tween(entity, Transform({ x: 10 })), or tween(world.camera, { zoom: 2 }).')
  const goals: TweenStep['goals'][number][] = []
  for (const { component, values } of parts) {
    for (const name in values) {
      const field = fieldOf(component, name)
      if (!Number.isFinite(values[name]))
        fail(`A tween moves numbers and colours, so ${field.path} cannot go to ${values[name]}.`)
      goals.push({ component, name, value: checkedWrite(field, values[name]) as number })
    }
  }
  const target = home?.scope ?? (subject as Entity)
  return { step: 'tween', target, goals, durationTicks, delayTicks, ease, yoyo, relative } as TweenStep
}
