// prettier-ignore
import {
  atan2, Box, children, Circle, component, game, HitArea, hypot, Layer, MainView, Mask, OnClick,
  PaletteSwap, scene, ScreenFixed, sheet, Sprite, system, Transform, View,
} from 'kata2d'

const moth = sheet(new URL('../art/moth.svg', import.meta.url).href, {
  resolution: 2,
})
const Goal = component('Goal', { x: 0, y: 0 })
const MEADOW = { x: 0, y: 0, width: 1400, height: 1400 }
const PETALS = [0xffd23f, 0xff8fb1, 0xffffff, 0x9fd8ff]
const [GROUND, DETAIL, BLIPS] = [0, 1, 2]

const fly = system('fly', (world) => {
  world.each([Transform, Goal], (at, goal) => {
    const distance = hypot(goal.x - at.x, goal.y - at.y)
    if (distance < 8)
      return Object.assign(goal, {
        x: world.random() * 1400,
        y: world.random() * 1400,
      })
    at.rotation = atan2(goal.x - at.x, at.y - goal.y)
    at.x += ((goal.x - at.x) / distance) * 5
    at.y += ((goal.y - at.y) / distance) * 5
  })
})

const meadow = scene('meadow', {
  assets: [moth],
  systems: [fly],
  setup(world) {
    const anywhere = () =>
      Transform({ x: world.random() * 1400, y: world.random() * 1400 })
    world.spawn(
      Transform({ x: 700, y: 700 }),
      Box({ width: 1400, height: 1400, color: 0x2f7d57 }),
    )
    for (let i = 0; i < 34; i++)
      world.spawn(
        anywhere(),
        Circle({
          radius: 50 + world.random() * 90,
          color: i % 5 ? 0x3a9166 : 0x3f8fc9,
        }),
      )
    for (let i = 0; i < 420; i++)
      world.spawn(
        anywhere(),
        Circle({
          radius: 7,
          color: 0xe9a23b,
          outline: 4,
          outlineColor: PETALS[i % 4],
        }),
        Layer({ order: DETAIL }),
      )
    const moths = [false, true].map((isBlue, index) => {
      const blip = [
        Circle({
          radius: 44,
          color: isBlue ? 0x4cc3ff : 0xff7a59,
          outline: 12,
          outlineColor: 0xffffff,
        }),
        Layer({ order: BLIPS }),
      ]
      const start = { x: 560 + index * 240, y: 700 }
      return world.spawn(
        Transform(start),
        Sprite({ sheet: moth }),
        isBlue &&
          PaletteSwap({ from: [0xff7a59], to: [0x7fdcff], tolerance: 0.25 }),
        Layer({ order: DETAIL }),
        Goal(start),
        children(blip),
      )
    })
    const send = OnClick({
      run: (_, __, { x, y }) =>
        moths.forEach((each) => world.add(each, Goal({ x, y }))),
    })
    world.spawn(
      Transform({ x: 700, y: 700 }),
      HitArea({ width: 1400, height: 1400 }),
      send,
    )

    world.local(MainView).layers = []
    moths.forEach((follow, index) => {
      const view = View({
        width: 480,
        height: 396,
        follow,
        bounds: MEADOW,
        layers: [GROUND, DETAIL],
      })
      world.spawn(Transform({ x: 240, y: 198 + index * 404 }), view)
    })
    const middle = [Transform({ x: 380, y: 400 }), ScreenFixed]
    world.spawn(middle, Circle({ radius: 88, color: 0x14162b }))
    const map = View({
      width: 164,
      height: 164,
      x: 700,
      y: 700,
      zoom: 164 / 1400,
      layers: [GROUND, BLIPS],
    })
    world.spawn(
      middle,
      map,
      Mask({ entity: world.spawn(middle, Circle({ radius: 80 })) }),
    )
  },
})

export default game({
  start: meadow,
  width: 480,
  height: 800,
  background: 0x14162b,
})
