// Scene changes wait in a queue until the tick's systems have run.
import { DEFINITION, freeze, ORIGIN } from '../ecs/freeze.js'
import { checkOptions, fail } from '../errors.js'
import { checkScene } from '../world/scene.js'
import type { PushOptions, Scene } from '../world/types.js'
import type { Change, Runtime } from './runtime.js'

export function requestChange(runtime: Runtime, change: Change): void {
  const { type, scene, params, target } = change
  const { changes } = runtime
  const engine1 = runtime.rules === 1
  checkScene(`world.${type}()`, scene)
  freeze(params, `A parameter of scene '${scene.name}'`)
  if (type === 'go') return replaceChanges(runtime, [change])
  // Two taps in one tick ask for the same change twice, and mean it once.
  const repeats = (other: Change) =>
    other.type === type &&
    other.scene === scene &&
    other.target === target &&
    (engine1 || alike(other.params, params))
  if (changes.some(repeats)) return
  // A scene that is to go above another must get there before that one leaves.
  const leaving = engine1 ? -1 : changes.findIndex((other) => other.type === 'pop' && other.target === target)
  runtime.changes = changes.toSpliced(leaving < 0 ? changes.length : leaving, 0, change)
}

/** A scene that is on its way, by that name or else to the top, is the one that a pop means, so it never arrives. */
export function callOffPush(runtime: Runtime, scene: Scene<never> | undefined): boolean {
  const { changes, stack } = runtime
  const top = stack.findLast((world) => world !== runtime.loadingScreen)
  const meant = changes.filter(
    (other) =>
      other.type === 'push' &&
      (scene ? other.scene === scene : other === changes.at(-1) && (other.target ?? top) === top),
  )
  const dropped = runtime.rules === 1 ? meant : meant.slice(-1)
  replaceChanges(
    runtime,
    changes.filter((other) => !dropped.includes(other)),
  )
  return dropped.length > 0
}

function replaceChanges(runtime: Runtime, changes: readonly Change[]): void {
  const [first] = runtime.changes
  const loading = first?.scene.assets.some((asset) => runtime.library.isAwaited(asset))
  if (loading && !changes.includes(first) && runtime.rules !== 1) runtime.calledOff.push(first.scene)
  runtime.changes = changes
}

/** One line of code makes a new closure each time that it runs, so functions are compared by their text. */
function alike(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true
  if (Object(a) !== a || Object(b) !== b || DEFINITION in (a as object)) return false
  const [first, second] = [a, b] as Record<string | symbol, unknown>[]
  if (typeof a === 'function') return `${a}` === `${b}` && alike(first[ORIGIN], second[ORIGIN])
  const keys = Object.keys(first)
  return keys.length === Object.keys(second).length && keys.every((key) => alike(first[key], second[key]))
}

/** Tells a change's parameters from its options, which may come in their place. */
export function argumentsOf<First>(
  call: string,
  scene: Scene<never> | undefined,
  [first, last]: readonly unknown[],
  known = 'transition',
): [First | undefined, PushOptions] {
  const { transition, above, ...others } = (
    last || DEFINITION in Object(first) ? {} : Object(first)
  ) as PushOptions
  const early = transition?.faces || above?.below || (transition === null && (scene?.setup?.length ?? 0) < 2)
  if (early && Object.keys(others).length)
    fail(
      `world.${call}() takes a scene's parameters and its own options apart: ${call}(scene, params, options).`,
    )
  const options = (early ? first : last) ?? {}
  checkOptions(`world.${call}()`, options, known)
  return [early ? undefined : (first as First), options]
}
