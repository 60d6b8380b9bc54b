import { component } from '../src/ecs/component.js'
import { ButtonState } from './button-state.js'
import { drawable } from './drawable.js'
import { paintFilled } from './shading.js'

/** A rectangle, centred on the entity. */
export const Box = /* @__PURE__ */ drawable(
  /* @__PURE__ */ component(
    'Box',
    {
      width: 100,
      height: 100,
      color: 0xffffff,
      /** Of the fill. 0 leaves the outline alone. */
      alpha: 1,
      /** Of the corners. */
      radius: 0,
      /** The width of a band just inside the edge. */
      outline: 0,
      outlineColor: 0x000000,
    },
    { colors: ['color', 'outlineColor'] },
  ),
  {
    order: -30,
    reads: [ButtonState],
    paintRows: (brush, box, world) => (row) =>
      paintFilled(brush, box, world, row, box.width[row], box.height[row]),
    shape: ({ width, height }) => ({ width, height }),
  },
)
