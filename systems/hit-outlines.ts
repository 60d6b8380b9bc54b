import { ButtonState } from '../components/button-state.js'
import { HitArea } from '../components/hit-area.js'
import { OnClick } from '../components/on-click.js'
import { OnPointer } from '../components/on-pointer.js'
import { feature } from '../src/world/feature.js'
import { Shape } from './space/shape.js'

/** Outlines everything that takes touches. Switch it on with `game({ use: [hitOutlines] })`. */
export const hitOutlines = /* @__PURE__ */ feature('hitOutlines', {
  order: Infinity,
  draws: [
    {
      components: [HitArea, OnClick, OnPointer, ButtonState],
      paintRows: (brush, world) => (row) => {
        const points = world.cached(Shape).of(row).outline()
        brush.alpha = 1
        brush.color(0xff00ff, 1)
        points.forEach((to, index) => {
          const from = points.at(index - 1)!
          brush.line(from.x, from.y, to.x, to.y, 2)
        })
      },
    },
  ],
})
