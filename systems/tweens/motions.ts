// What all the tweens that are moving one field make of it together. Absolute ones set its base, and relative ones
// add to that.
import type { TweenStep } from '../../components/tweens/steps.js'
import type { AnyComponent, Entity } from '../../core.js'
import { resource } from '../../src/extend/index.js'

/** A timeline's part in a motion. */
export interface Share {
  /** How many of its tweens are moving the field, and how many of those are absolute. */
  tweens: number
  absolutes: number
  /** What its relative yoyos are adding just now. */
  swing: number
}

/** The field holds `base + added + swing`. */
export interface Motion {
  readonly component: AnyComponent
  readonly name: string
  base: number
  /** Where an absolute yoyo brings the base back to. */
  rest: number
  /** By relative tweens, and by the game, since the last absolute move began. */
  added: number
  /** The sum of the shares' swings. */
  swing: number
  /** What was last written, by which a write of the game's is seen. */
  shown: number
  readonly shares: Map<Entity, Share>
}

type Target = TweenStep['target']

type Saved = [Target, Omit<Motion, 'shares'>, [Entity, Share][]][]

const copyOf = (shares: Iterable<[Entity, Share]>) =>
  Array.from(shares, ([timeline, share]): [Entity, Share] => [timeline, { ...share }])

/** By target. */
export const Motions = /* @__PURE__ */ resource({
  create(saved: Saved = []) {
    const motions = new Map<Target, Motion[]>()
    for (const [target, fields, shares] of saved)
      motions.set(target, [...(motions.get(target) ?? []), { ...fields, shares: new Map(copyOf(shares)) }])
    return motions
  },
  serialize: (motions): Saved =>
    [...motions].flatMap(([target, list]) =>
      list.map(({ shares, ...fields }): Saved[number] => [target, fields, copyOf(shares)]),
    ),
})
