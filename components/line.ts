import { component } from '../src/ecs/component.js'
import { hypot } from '../src/maths/trigonometry.js'
import { drawable } from './drawable.js'

/** A straight line with round ends, from the entity's position to a point relative to it. */
export const Line = /* @__PURE__ */ drawable(
  /* @__PURE__ */ component(
    'Line',
    { toX: 100, toY: 0, thickness: 2, color: 0xffffff, alpha: 1 },
    { prefix: '@', colors: ['color'] },
  ),
  {
    order: -10,
    paint(brush, { toX, toY, thickness, color, alpha }) {
      brush.color(color, alpha)
      brush.line(0, 0, toX, toY, thickness)
    },
    shape({ toX, toY, thickness }) {
      const length = hypot(toX, toY)
      const x = ((length ? toX / length : 1) * thickness) / 2
      const y = (length && (toY / length) * thickness) / 2
      return {
        points: [
          { x: y - x, y: -x - y },
          { x: toX + x + y, y: toY + y - x },
          { x: toX + x - y, y: toY + y + x },
          { x: -x - y, y: x - y },
        ],
      }
    },
  },
)
