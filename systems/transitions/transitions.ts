import { DEFINITION } from '../../src/ecs/freeze.js'
import { checkColor, checkOptions, fail } from '../../src/errors.js'
import type { TransitionPlayer } from '../../src/kernel/runtime.js'
import type { Direction } from '../../src/maths/geometry.js'
import { cos, sin } from '../../src/maths/trigonometry.js'
import type { Feature } from '../../src/world/feature.js'
import { service } from '../../src/world/service.js'
import { dissolve, transition, type Transition } from '../../src/world/transition.js'
import { advance, begin, draw } from './player.js'

const DIRECTIONS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] }

function vectorOf(direction: Direction): number[] {
  return DIRECTIONS[direction] ?? fail(`A transition goes left, right, up or down, not '${direction}'.`)
}

function wayOf(direction: 'left' | 'right'): number {
  return vectorOf(direction)[0] || fail(`A flip or a cube turns left or right, not '${direction}'.`)
}

/** Starts and ends gently. */
function ease(t: number): number {
  return t * t * (3 - 2 * t)
}

/** Out to a colour, and in from it. */
export function fade(options: { readonly durationMs?: number; readonly color?: number } = {}): Transition {
  checkOptions('fade()', options, 'color durationMs')
  const { color = 0x000000, durationMs = 500 } = options
  checkColor(`A fade's color`, color)
  return transition(`fade ${color}`, {
    durationMs,
    motionless: true,
    faces: (t) => [
      { shows: t < 0.5 ? 'from' : 'to' },
      { shows: color, alpha: ease(1 - Math.abs(2 * t - 1)) },
    ],
  })
}

/** The old scene dissolves into the new one. */
export function crossFade(options: { readonly durationMs?: number } = {}): Transition {
  checkOptions('crossFade()', options, 'durationMs')
  const { durationMs = 300 } = options
  return transition('crossFade', { durationMs, motionless: true, faces: (t) => dissolve(ease(t)) })
}

/** The new scene pushes the old one off the screen, in the `direction`. */
export function slide(
  options: { readonly durationMs?: number; readonly direction?: Direction } = {},
): Transition {
  checkOptions('slide()', options, 'direction durationMs')
  const { direction = 'left', durationMs = 350 } = options
  const [x, y] = vectorOf(direction)
  return transition(`slide ${direction}`, {
    durationMs,
    faces: (t, { width, height }) =>
      (['from', 'to'] as const).map((shows, side) => ({
        shows,
        x: x * width * (ease(t) - side),
        y: y * height * (ease(t) - side),
      })),
  })
}

/** The scenes are the two sides of a card. */
export function flip(
  options: { readonly durationMs?: number; readonly direction?: 'left' | 'right' } = {},
): Transition {
  checkOptions('flip()', options, 'direction durationMs')
  const { direction = 'left', durationMs = 600 } = options
  const way = wayOf(direction)
  return transition(`flip ${direction}`, {
    durationMs,
    faces(t, { width }) {
      const angle = ease(t) * Math.PI
      const turn = way * (angle < Math.PI / 2 ? angle : angle - Math.PI)
      // It draws back as it turns, so that its near edge stays on the screen.
      return [
        { shows: t < 0.5 ? 'from' : 'to', turn, z: (sin(angle) * width) / 2, light: 0.5 + cos(turn) / 2 },
      ]
    },
  })
}

/** The scenes are two sides of a cube. */
export function cube(
  options: { readonly durationMs?: number; readonly direction?: 'left' | 'right' } = {},
): Transition {
  checkOptions('cube()', options, 'direction durationMs')
  const { direction = 'left', durationMs = 600 } = options
  const way = wayOf(direction)
  return transition(`cube ${direction}`, {
    durationMs,
    faces(t, { width }) {
      const angle = (ease(t) * Math.PI) / 2
      const half = width / 2
      // The cube's centre draws back far enough to keep its near edge behind the screen.
      const depth = half * (cos(angle) + sin(angle) + sin(2 * angle) / 4)
      return (['from', 'to'] as const).map((shows, side) => {
        const turn = way * (angle - (side * Math.PI) / 2)
        return { shows, turn, x: sin(turn) * half, z: depth - cos(turn) * half, light: 0.4 + 0.6 * cos(turn) }
      })
    },
  })
}

/** Lets scenes change by a transition. */
export const transitions: Feature = /* @__PURE__ */ Object.freeze({
  name: 'transitions',
  services: [/* @__PURE__ */ service('kata2d/transitions', { page: () => import('./page/install.js') })],
  player: { begin, advance, draw, named } satisfies TransitionPlayer,
})

/** A built-in transition's name holds its options, as `slide left 350` does. */
function named(name: string): Transition | undefined {
  const [, kind, option, duration] = /^(fade|crossFade|slide|flip|cube)(?: (\w+))? (\S+)$/.exec(name) ?? []
  const durationMs = Number(duration)
  const direction = option as 'left'
  const makers: Record<string, () => Transition> = {
    fade: () => fade({ color: Number(option), durationMs }),
    crossFade: () => crossFade({ durationMs }),
    slide: () => slide({ direction, durationMs }),
    flip: () => flip({ direction, durationMs }),
    cube: () => cube({ direction, durationMs }),
  }
  try {
    const made = makers[kind]?.()
    return made?.[DEFINITION] === name ? made : undefined
  } catch {
    // A game's own transition has a name that is only like one of these.
    return undefined
  }
}
