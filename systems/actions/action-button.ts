import { ActionButton } from '../../components/actions/action-button.js'
import {
  Accessible,
  Circle,
  entitiesAt,
  OnPointer,
  system,
  Text,
  Theme,
  type Entity,
  type Font,
  type PointerReport,
  type World,
} from '../../core.js'
import { bolded, claimListener, rawWorld } from '../../src/extend/index.js'
import { hold } from './holding.js'

function show(world: World, entity: Entity, pointers: readonly number[]): void {
  const own = world.get(entity, ActionButton)
  own.pointers = pointers
  hold(world, entity, { [own.action]: pointers.length ? 1 : 0 })
}

/** A thumb that slides off lets go, and one that slides onto another action button presses that. */
export function onPointer(world: World, _: Entity, { type, pointer, screen }: PointerReport): void {
  if (type === 'wheel') return
  const [under] = type === 'down' || type === 'move' ? entitiesAt(world, screen, [ActionButton]) : []
  world.each([ActionButton], ({ pointers }, entity) => {
    if (pointers.includes(pointer) === (entity === under)) return
    show(
      world,
      entity,
      entity === under ? [...pointers, pointer] : pointers.filter((other) => other !== pointer),
    )
  })
}

/** The keyboard and screen readers give a press and a release at once. */
export function pulse(world: World, entity: Entity): void {
  if (!world.has(entity, ActionButton)) return
  const { pointers } = world.get(entity, ActionButton)
  show(world, entity, [-1])
  show(world, entity, pointers)
}

/** The theme's font in bold, worked out again only when it changes. */
class BoldFont {
  #plain: Font | undefined
  #bold!: Font

  of(font: Font): Font {
    if (font !== this.#plain) [this.#plain, this.#bold] = [font, bolded(font)]
    return this.#bold
  }
}

export const actionButtons = /* @__PURE__ */ system('action-buttons', (world) => {
  const theme = world.shared(Theme)
  world.each([ActionButton], (own, entity) => {
    if (!world.has(entity, OnPointer) || world.get(entity, OnPointer).run !== onPointer) {
      claimListener(world, entity, ActionButton, onPointer)
      if (!world.has(entity, Accessible)) world.add(entity, Accessible({ label: own.action }))
      world.get(entity, Accessible).onInput = pulse
    }
    // The button that the finger landed on may be gone, and with it the news that the finger has lifted.
    const down = own.pointers.filter((pointer) =>
      world.input.fingers.some((finger) => finger.pointer === pointer),
    )
    if (down.length < own.pointers.length) show(world, entity, down)
    if (!own.themed) return
    if (world.has(entity, Text))
      Object.assign(world.get(entity, Text), {
        color: theme.onAccent,
        font: rawWorld(world).cached(BoldFont).of(theme.font),
      })
    if (!world.has(entity, Circle)) return
    const look = { color: theme.accent, alpha: own.pointers.length ? 1 : 0.55, outlineColor: theme.onAccent }
    Object.assign(world.get(entity, Circle), look)
  })
})
