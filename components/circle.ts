import { component } from '../src/ecs/component.js'
import { ButtonState } from './button-state.js'
import { drawable } from './drawable.js'
import { paintFilled } from './shading.js'

/** A disc, centred on the entity. */
export const Circle = /* @__PURE__ */ drawable(
  /* @__PURE__ */ component(
    'Circle',
    {
      radius: 50,
      color: 0xffffff,
      /** Of the fill. 0 leaves the outline alone. */
      alpha: 1,
      /** The width of a band just inside the edge. */
      outline: 0,
      outlineColor: 0x000000,
    },
    { prefix: '@', colors: ['color', 'outlineColor'] },
  ),
  {
    order: -20,
    reads: [ButtonState],
    paintRows: (brush, circle, world) => (row) =>
      paintFilled(brush, circle, world, row, circle.radius[row] * 2, circle.radius[row] * 2),
    shape: ({ radius }) => ({ radius }),
  },
)
