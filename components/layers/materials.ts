// The built-in materials. Sizes are in the entity's own pixels, so they grow with it.
import { clamp, component, Transform, type Component } from '../../core.js'
import { blurred, channelsOf, fail, isColor, type LabImage } from '../../src/extend/index.js'
import type { Workpiece } from './layered.js'
import { DISSOLVE, SWAP, type Dissolving, type Palette } from './paint/color-steps.js'
import { ENLARGE, MAX_OUTLINE, NEAREST_IN_ROW, OUTLINE, UNDERLAY } from './paint/edge-steps.js'
import { inverseRows, treats } from './treated.js'

/** A Gaussian has all but faded at this many times its radius. */
const BLUR_REACH = 1.3

const MAX_COLORS = 32

/** Replaces colours of an entity and its children. It suits pixel art, whose colours are exact. */
export const PaletteSwap: Component<{ from: readonly number[]; to: readonly number[]; tolerance: number }> =
  /* @__PURE__ */ component(
    'PaletteSwap',
    {
      /** Up to 32 colours, and what each becomes. */
      from: [] as readonly number[],
      to: [] as readonly number[],
      /** How far a colour may be from one in the list, from 0 to 1 in each channel. */
      tolerance: 0.03,
    },
    {
      prefix: '@',
      requires: [Transform],
      traits: /* @__PURE__ */ treats<Palette>({
        order: -10,
        more(world, entity) {
          const { from, to } = world.get(entity, PaletteSwap)
          if (from.length !== to.length || from.length > MAX_COLORS || ![...from, ...to].every(isColor))
            fail(
              `Entity ${entity} has a PaletteSwap whose from and to are not two lists of as many colours, up to ${MAX_COLORS}.`,
            )
          const packed = (colors: readonly number[]) =>
            Array.from({ length: MAX_COLORS }, (_, at) => [...channelsOf(colors[at] ?? 0), 0]).flat()
          return { count: from.length, olds: packed(from), news: packed(to) }
        },
        reach: ({ count }) => (count ? 0 : undefined),
        apply: ({ lab, image }, values) => lab.run(SWAP, values, [image]),
      }),
    },
  )

/** Eats an entity and its children away in a ragged pattern. */
export const Dissolve = /* @__PURE__ */ component(
  'Dissolve',
  {
    /** From 0, whole, to 1, gone. */
    amount: 0.5,
    /** Of the pattern's patches. */
    size: 12,
    /** The share of the pattern that glows before it goes. */
    edge: 0.08,
    edgeColor: 0xffa030,
    /** Another whole number gives another pattern. */
    seed: 0,
  },
  {
    prefix: '@',
    requires: [Transform],
    colors: ['edgeColor'],
    traits: /* @__PURE__ */ treats<Omit<Dissolving, 'fromX' | 'fromY' | 'soft'> & { size: number }>({
      order: 10,
      reach: ({ amount }) => (amount > 0 ? 0 : undefined),
      apply({ lab, image, matrix, scale }, values) {
        const size = Math.max(values.size, 0.01)
        const [fromX, fromY] = inverseRows(matrix).map((row) => row.map((value) => value / size))
        return lab.run(DISSOLVE, { ...values, fromX, fromY, soft: Math.min(1 / (size * scale), 0.2) }, [
          image,
        ])
      },
    }),
  },
)

/** A line round all that an entity and its children draw. */
export const Outline = /* @__PURE__ */ component(
  'Outline',
  { width: 2, color: 0x000000, alpha: 1 },
  {
    prefix: '@',
    requires: [Transform],
    colors: ['color'],
    traits: /* @__PURE__ */ treats<{ width: number; color: readonly number[]; alpha: number }>({
      order: 20,
      maxReach: MAX_OUTLINE,
      reach: ({ width, alpha }) => (width > 0 && alpha > 0 ? width : undefined),
      apply({ lab, image, scale, alpha: faded }, { width, color, alpha }) {
        const shape = { width: clamp(width * scale, 0, MAX_OUTLINE), faded: clamp(faded, 0.01, 1) }
        return lab.run(OUTLINE, { ...shape, color, alpha: clamp(alpha, 0, 1) }, [
          image,
          lab.run(NEAREST_IN_ROW, shape, [image]),
        ])
      },
    }),
  },
)

/** Blurs an entity and its children. On a mask, it softens the edge. */
export const Blur = /* @__PURE__ */ component(
  'Blur',
  { radius: 8 },
  {
    prefix: '@',
    requires: [Transform],
    traits: /* @__PURE__ */ treats<{ radius: number }>({
      order: 30,
      reach: ({ radius }) => (radius > 0 ? radius * BLUR_REACH : undefined),
      apply({ lab, image, scale }, { radius }) {
        const { image: small, shrink } = blurred(lab, image, clamp(radius * scale, 0, MAX_BLUR))
        return shrink > 1 ? lab.run(ENLARGE, { shrink }, [small], image) : small
      },
    }),
  },
)

/** A soft light round an entity and its children. */
export const Glow = /* @__PURE__ */ component(
  'Glow',
  { radius: 16, color: 0xffffff, strength: 1 },
  {
    prefix: '@',
    requires: [Transform],
    colors: ['color'],
    traits: /* @__PURE__ */ treats<{ radius: number; color: readonly number[]; strength: number }>({
      order: 40,
      reach: ({ radius, strength }) => (radius > 0 && strength > 0 ? radius * BLUR_REACH : undefined),
      // A blur leaves half at the edge.
      apply: (piece, { radius, color, strength }) => underlaid(piece, radius, color, strength * 2, [0, 0]),
    }),
  },
)

/** A shadow under an entity and its children. It falls the same way however they turn. */
export const DropShadow = /* @__PURE__ */ component(
  'DropShadow',
  { offsetX: 4, offsetY: 4, blur: 6, color: 0x000000, alpha: 0.5 },
  {
    prefix: '@',
    requires: [Transform],
    colors: ['color'],
    traits: /* @__PURE__ */ treats<
      Record<'offsetX' | 'offsetY' | 'blur' | 'alpha', number> & { color: readonly number[] }
    >({
      order: 50,
      reach: ({ offsetX, offsetY, blur, alpha }) =>
        alpha > 0
          ? Math.max(Math.abs(offsetX), Math.abs(offsetY)) + Math.max(blur, 0) * BLUR_REACH
          : undefined,
      apply: (piece, { offsetX, offsetY, blur, color, alpha }) =>
        underlaid(piece, blur, color, alpha, [offsetX, offsetY]),
    }),
  },
)

const MAX_BLUR = 380

function underlaid(
  { lab, image, scale, alpha: faded }: Workpiece,
  radius: number,
  color: readonly number[],
  strength: number,
  offset: number[],
): LabImage {
  const { image: soft, shrink } = blurred(lab, image, clamp(radius * scale, 0, MAX_BLUR))
  return lab.run(
    UNDERLAY,
    { color, strength, shrink, faded: clamp(faded, 0.01, 1), offset: offset.map((value) => value * scale) },
    [image, soft],
  )
}
