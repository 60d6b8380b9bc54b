import { component } from '../src/ecs/component.js'
import type { Font } from '../src/text/font.js'
import type { Sound } from '../src/world/sound.js'

/** The look of buttons and widgets. It is shared: start it with `game({ shared: [Theme({…})] })`. */
export const Theme = /* @__PURE__ */ component(
  'Theme',
  {
    /** Buttons, and whatever is on, chosen or filled. */
    accent: 0x2f62e0,
    /** Text and knobs on the accent. */
    onAccent: 0xffffff,
    /** Panels, dialogs and lists. */
    surface: 0x252a38,
    /** Whatever is off or empty. */
    track: 0x5b637a,
    text: 0xffffff,
    /** A CSS font, whose size `fontSize` replaces, or a font asset that is loaded wherever the theme is used. */
    font: 'sans-serif' as Font,
    fontSize: 24,
    /** Of corners. */
    radius: 14,
    /** Of buttons, toggles and radios. It is loaded with every scene. */
    clickSound: null as Sound | null,
  },
  { colors: ['accent', 'onAccent', 'surface', 'track', 'text'], mixed: ['font'] },
)
