// prettier-ignore
import {
  Box, button, clearTexture, coverage, drawTo, game, Line, renderTexture, renderTextures, scene,
  sheet, Sprite, system, Text, Transform, component, type World,
} from 'kata2d'

const moth = sheet(new URL('../art/moth.svg', import.meta.url).href, {
  resolution: 2,
})
const foil = renderTexture('foil', { width: 400, height: 480, resolution: 2 })
const Last = component('Last', { x: 0, y: 0 })
const Readout = component('Readout')

function scratch(world: World, x: number, y: number, toX: number, toY: number) {
  const [card] = world
    .find([Sprite])
    .filter((entity) => world.get(entity, Sprite).sheet === foil)
  drawTo(
    world,
    card,
    [Transform({ x, y }), Line({ toX: toX - x, toY: toY - y, thickness: 56 })],
    { erase: true },
  )
}

function coat(world: World) {
  clearTexture(world, foil)
  drawTo(world, foil, [
    Transform({ x: 200, y: 240 }),
    Box({ width: 400, height: 480, radius: 28, color: 0xaab3cc }),
  ])
  for (let index = 0; index < 30; index++) {
    const at = Transform({
      x: 48 + (index % 5) * 76,
      y: 50 + Math.floor(index / 5) * 76,
      scaleX: 0.5,
      scaleY: 0.5,
    })
    drawTo(world, foil, [
      at,
      Sprite({ sheet: moth, fill: 0x8d97b5, fillAmount: 1 }),
    ])
  }
}

const rub = system('rub', (world) => {
  const last = world.local(Last)
  for (const event of world.input.events) {
    if (event.type !== 'down' && event.type !== 'move') continue
    const from = event.type === 'down' ? event : last
    scratch(world, from.x, from.y, event.x, event.y)
    Object.assign(last, { x: event.x, y: event.y })
  }
  const share = Math.round((1 - coverage(world, foil)) * 100)
  world.each([Text, Readout], (text) => (text.text = `${share}% scratched off`))
})

const table = scene('table', {
  assets: [moth, foil],
  systems: [rub],
  setup(world) {
    world.spawn(
      Transform({ x: 240, y: 80 }),
      Text({ size: 28, align: 'center' }),
      Readout,
    )
    world.spawn(
      Transform({ x: 240, y: 380 }),
      Box({ width: 398, height: 478, radius: 28, color: 0x2c2158 }),
    )
    world.spawn(
      Transform({ x: 240, y: 340, scaleX: 3, scaleY: 3 }),
      Sprite({ sheet: moth }),
    )
    world.spawn(
      Transform({ x: 240, y: 530 }),
      Text({
        text: 'A rare moth!',
        font: 'bold 44px sans-serif',
        color: 0xffd23f,
        align: 'center',
      }),
    )
    world.spawn(Transform({ x: 240, y: 380 }), Sprite({ sheet: foil }))
    world.spawn(button({ text: 'New card', x: 240, y: 700, onClick: coat }))
    coat(world)
    scratch(world, 110, 380, 300, 260)
  },
})

export default game({
  start: table,
  width: 480,
  height: 800,
  background: 0x14162b,
  use: [renderTextures],
})
