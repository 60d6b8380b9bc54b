import { component, Sprite } from '../../core.js'

/** Draws an entity's sprite over and over, as far as the screen reaches. */
export const SpriteRepeat = /* @__PURE__ */ component(
  'SpriteRepeat',
  { repeatX: true, repeatY: true },
  { requires: [Sprite], feature: 'parallax' },
)
