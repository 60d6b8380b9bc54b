import { component } from '../src/ecs/component.js'
import type { Point } from '../src/maths/geometry.js'
import type { BrowserRequest } from '../src/world/control.js'
import type { Sound } from '../src/world/sound.js'
import type { Handler } from '../src/world/types.js'
import { Transform } from './transform.js'

/** Where the finger was, in the same space as the entity: the world's, or the screen's if it is fixed there. */
export interface Click extends Point {
  readonly pointer: number
}

/** A click is one finger landing on the entity and lifting on it, however long that takes. */
export const OnClick = /* @__PURE__ */ component(
  'OnClick',
  {
    run: null as Handler<Click> | null,
    /** Sent to the scene's `onCommand` and to the page, after `run`. */
    command: '',
    /** Has the browser do something that it allows only inside a real click. */
    request: '' as BrowserRequest | '',
    /** Played by the click. A button with none has the theme's, unless this is `false`. */
    sound: null as Sound | false | null,
    /** Lets what is underneath have the click as well. */
    passThrough: false,
    /** Clicks as the finger lands, for targets where every moment counts. */
    immediate: false,
  },
  {
    requires: [Transform],
    choices: { request: ['', 'fullscreen', 'audio', 'tilt', 'exportSave', 'importSave'] },
  },
)
