import {
  Accessible,
  button,
  component,
  Parent,
  Sprite,
  system,
  Text,
  Transform,
  type Handler,
  type Click,
  type Part,
  type World,
} from 'kata2d'
import { garden, INK, sun, wideButton } from './art.js'

const Backdrop = component('Backdrop', { column: 0 })

/** Copies of the garden side by side, every other one mirrored, so that it fills a screen of any shape. */
export function plantGarden(world: World): void {
  for (let column = -3; column <= 3; column++) {
    world.spawn(Backdrop({ column }), Sprite({ sheet: garden, flipX: column % 2 !== 0 }))
  }
  world.spawn(
    Parent({ entity: world.find([Backdrop])[3] }),
    Transform({ x: 100, y: -286 }),
    Sprite({ sheet: sun }),
  )
  fitGarden.run(world)
}

export const fitGarden = system('fit-garden', (world) => {
  const scale = world.screen.height / 800
  world.each([Transform, Backdrop], (transform, { column }) => {
    Object.assign(transform, { x: 240 + column * 480 * scale, y: 400, scaleX: scale, scaleY: scale })
  })
})

export function bigButton(text: string, y: number, onClick: Handler<Click>): Part {
  return [
    button({ text, x: 240, y, sheet: wideButton, font: 'bold 30px sans-serif', onClick }),
    Text({ offsetY: -3 }),
  ]
}

/** Outlined words, which read well over the garden. */
export function sign(text: string, size: number): Part {
  return Text({ text, size, font: 'bold sans-serif', outline: size / 8, outlineColor: INK })
}

/** Dark words, for a panel, which a screen reader can read too. */
export function notice(text: string, y: number, size: number): Part {
  return [
    Transform({ x: 240, y }),
    Text({ text, size, font: 'bold sans-serif', color: INK }),
    Accessible({ role: 'note' }),
  ]
}
