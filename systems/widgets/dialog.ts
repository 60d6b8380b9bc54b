import { column, row } from '../../components/widgets/layout.js'
import { panel } from '../../components/widgets/panel.js'
import {
  Accessible,
  button,
  component,
  handler,
  OnClick,
  scene,
  system,
  Text,
  Theme,
  type World,
} from '../../core.js'
import { activate, bolded, checkOptions, fail } from '../../src/extend/index.js'

/** One answer of a `dialog`. Any of them closes it. */
export interface DialogButton {
  readonly text: string
  /** Runs after the dialog has asked to close, so it may open another or change scene. The world is the dialog's. */
  readonly onClick?: (world: World) => void
  /** Reaches the `onCommand` of the scene underneath. */
  readonly command?: string
  /** Draws it quietly, and presses it on Escape or the pad's B. */
  readonly cancel?: boolean
}

/** What to push a `dialog` with. */
export interface DialogParams {
  readonly title: string
  readonly message?: string
  /** The default is one that says OK. */
  readonly buttons?: readonly DialogButton[]
}

export const Cancels = /* @__PURE__ */ component('Cancels')

export const answer = /* @__PURE__ */ handler(
  'answer',
  (onClick: DialogButton['onClick']) =>
    (world): void => {
      // It gives one answer, even if another finger lifts in the same tick.
      for (const entity of world.find([OnClick])) world.remove(entity, OnClick)
      world.pop(dialog)
      onClick?.(world)
    },
)

const cancelOnEscape = /* @__PURE__ */ system('cancel-on-escape', (world) => {
  const [entity] = world.find([Cancels, OnClick])
  if (entity && world.input.pressed.some((code) => code === 'Escape' || code === 'PadB'))
    activate(world, entity)
})

function checkParams(params: DialogParams): void {
  checkOptions('A dialog', params, 'title message buttons')
  const { title, buttons } = params
  if (typeof title !== 'string') fail(`A dialog needs a title: world.push(dialog, { title: 'Quit?' }).`)
  if (buttons && !buttons.length)
    fail('A dialog needs a list of at least one button, or it could not be closed.')
  for (const each of buttons ?? []) {
    checkOptions(`A dialog's button`, each, 'text onClick command cancel')
    if (!each.text) fail(`A dialog's button needs a text.`)
  }
}

/** A modal question or notice: `world.push(dialog, { title, message, buttons })`. */
export const dialog = /* @__PURE__ */ scene('dialog', {
  background: 0x000000,
  backgroundAlpha: 0.6,
  menu: true,
  systems: [cancelOnEscape],
  setup(world, params: DialogParams) {
    checkParams(params)
    const { title, message, buttons = [{ text: 'OK' }] } = params
    const { font, fontSize, text: color, track } = world.shared(Theme)
    const width = Math.min(world.screen.width - 88, 380)
    const side = buttons.length === 2
    const choices = buttons.map(({ text, onClick, command, cancel }) => [
      button({
        text,
        command,
        width: side ? (width - 12) / 2 : width,
        color: cancel ? track : undefined,
        onClick: answer(onClick),
      }),
      (cancel ?? buttons.length === 1) && Cancels,
    ])
    world.spawn(
      panel(),
      Accessible({ role: 'dialog', label: title }),
      column(
        { anchor: 'center', padding: 24, gap: 18 },
        Text({
          text: title,
          font: bolded(font),
          size: fontSize * 1.25,
          color,
          width,
        }),
        !!message && Text({ text: message, font, size: fontSize * 0.9, color, width }),
        (side ? row : column)({ gap: 12 }, ...choices),
      ),
    )
    world.announce(message ? `${title}${/\p{P}$/u.test(title) ? '' : '.'} ${message}` : title)
  },
})
