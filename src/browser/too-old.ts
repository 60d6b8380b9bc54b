import { fail } from '../errors.js'
import { createElement } from '../extend/elements.js'

const MESSAGE =
  'This browser is too old for this game. It needs Chrome or Edge 110, Firefox 125, or Safari or iOS 16.'

/** These two are the last that each browser gained of what kata2d uses. */
export function isTooOld(): boolean {
  return !Intl.Segmenter || !Array.prototype.toSorted
}

/** Tells the player, and throws. */
export function refuseOldBrowser(root: HTMLElement): void {
  const css =
    'position:absolute;top:0;right:0;bottom:0;left:0;display:flex;align-items:center;justify-content:center;' +
    'padding:24px;font:18px/1.4 sans-serif;text-align:center;color:#fff;background:#222'
  const notice = createElement('div', root, css)
  notice.setAttribute('role', 'alert')
  notice.textContent = MESSAGE
  fail(MESSAGE)
}
