// Fetched by games that use widgets. A text field's element in the mirror is a real input. A tap lands on it
// directly, which is what opens a phone's keyboard, and it shows over the drawn field while it has focus.
import { centerOf, cssColor, parseFont, setAttributes, type Page } from '../../../src/extend/index.js'

/** iOS zooms the page to an input with smaller text. */
const MIN_FONT_SIZE = 16

export function install(host: Page): void {
  let composing: EventTarget | null = null
  host.on(host.root, 'compositionstart', ({ target }) => (composing = target))
  host.on(host.root, 'compositionend', () => (composing = null))
  for (const type of ['focusin', 'focusout'] as const) {
    host.on(host.root, type, ({ target }) => {
      if (host.controlOf(target!)?.field)
        (target as HTMLElement).style.opacity = type === 'focusin' ? '1' : '0'
    })
  }
  host.on(host.root, 'keydown', (event) => {
    const { target, key, isComposing, keyCode, repeat } = event
    const control = host.controlOf(target!)
    // Safari ends a composition before the Enter that ends it, and marks that key with the code 229.
    if (!control?.field || key !== 'Enter' || isComposing || keyCode === 229) return
    // The game may be inside a form of the page's, which Enter would submit.
    event.preventDefault()
    if (!repeat) host.send({ type: 'operate', entity: control.entity, operation: { type: 'activate' } })
  })

  host.showField = (input, { entity, field, value, disabled, shown }) => {
    const { placeholder, maxLength, inputMode, font, size, color, background, radius, padding } = field!
    const { cssScale } = host
    setAttributes(input, {
      placeholder,
      maxlength: maxLength,
      inputmode: inputMode,
      enterkeyhint: 'done',
      autocomplete: 'off',
    })
    input.readOnly = disabled
    // The input may be ahead of the game, with keys that no tick has seen or a word that is being composed.
    if (input.value !== value && input !== composing && !host.queue.length) input.value = `${value}`
    const reachable = shown && !disabled && host.touchedAt(centerOf(shown))?.entities.includes(entity)
    Object.assign(input.style, {
      pointerEvents: reachable ? '' : 'none',
      font: parseFont(font).face.replace('#', `${Math.max(size * cssScale, MIN_FONT_SIZE)}`),
      color: cssColor(color),
      background: cssColor(background),
      borderRadius: `${radius * cssScale}px`,
      padding: `0 ${padding * cssScale}px`,
      outline: '0',
      userSelect: 'text',
      webkitUserSelect: 'text',
    })
  }
}
