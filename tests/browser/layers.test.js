// Masks, materials, screen effects, views and render textures, in WebGL2 against Node.
import { expect, test } from 'vitest'
import { expectOnePicture } from './back-ends.js'
import { RENDERERS, useTab } from './page.js'
import { colorAt, difference, extentOf, imageUrl } from './pictures.js'

const tab = useTab()

const url = imageUrl(48, 48, (context) => {
  context.fillStyle = '#e8553d'
  context.arc(24, 28, 20, 0, 7)
  context.fill()
  context.fillStyle = '#ffe040'
  context.fillRect(18, 0, 12, 30)
})

/** `setup` is the source of a function of kata2d, a world and the sheets. All that has no parent drifts. */
function staged(k, { url: image, setup }) {
  const art = k.sheet(image)
  const paper = k.renderTexture('paper', { width: 90, height: 70, resolution: 2 })
  const drift = k.system('drift', (world) => world.each([k.Transform, k.not(k.Parent)], (at) => (at.x += 1)))
  const run = new Function(`return ${setup}`)()
  const start = k.scene('main', {
    assets: [art, paper],
    background: 0x204060,
    systems: [drift],
    setup: (world) => run(k, world, art, paper),
  })
  return k.game({ start, width: 200, height: 120, use: [k.screenEffects, k.renderTextures] })
}

/** The source of a setup with one material on a turned sprite, a half-faded family, and a sprite that is half off the screen. */
const treated = (name, fields) => `(k, world, art) => {
  const look = k.${name}(${JSON.stringify(fields)})
  world.spawn(k.Transform({ x: 45, y: 50, rotation: 0.4, scaleX: 1.2, scaleY: 1.2 }), k.Sprite({ sheet: art }), look)
  world.spawn(k.Transform({ x: 125, y: 45 }), k.Visibility({ alpha: 0.6 }), k.Box({ width: 40, height: 30 }), k.children([k.Transform({ y: 30 }), k.Circle({ radius: 12 })]), look)
  world.spawn(k.Transform({ x: 196, y: 100 }), k.Sprite({ sheet: art }), look)
}`

const graded = (fields) => `(k, world, art) => {
  for (const x of [40, 100, 170]) world.spawn(k.Transform({ x, y: x / 2 }), k.Sprite({ sheet: art }))
  world.spawn(k.screenEffect(${JSON.stringify(fields)}))
}`

const SETUPS = {
  outline: treated('Outline', { width: 5, color: 0x40ff80 }),
  shadow: treated('DropShadow', { offsetX: 10, offsetY: 12, blur: 10, alpha: 0.9 }),
  glow: treated('Glow', { radius: 24, color: 0x40ffff }),
  blur: treated('Blur', { radius: 14 }),
  dissolve: treated('Dissolve', { amount: 0.45, edgeColor: 0x00ffff }),
  palette: treated('PaletteSwap', { from: [0xe8553d, 0xffffff], to: [0x40c0ff, 0xff00ff] }),
  grading: graded({ hue: 1, saturation: 1.4, contrast: 1.2, vignette: 0.8, tint: 0xffe0c0 }),
  bloom: graded({ glow: 1.5, glowRadius: 30 }),
  masks: (k, world, art) => {
    const at = (x, y, more) => k.Transform({ x, y, ...more })
    for (let i = 0; i < 12; i++) {
      const entity = world.spawn(
        at(10 + i * 16, 20),
        i % 3 ? k.Circle({ radius: 9 }) : k.Box({ width: 14, height: 30 }),
      )
      const blend = ['normal', 'add', 'multiply', 'screen'][i >> 2]
      world.spawn(
        at(10 + i * 16, 16, { rotation: i }),
        k.Sprite({ sheet: art, blend, fillAmount: i === 1 ? 1 : 0 }),
        k.Mask({ entity, invert: i === 11 }),
      )
    }
    const soft = world.spawn(at(50, 85), k.Circle({ radius: 26 }), k.Blur({ radius: 12 }))
    const inner = world.spawn(at(50, 85), k.Sprite({ sheet: art }))
    const holed = [
      k.Box({ width: 600, height: 60, color: 0x40ff80 }),
      k.Mask({ entity: inner, invert: true }),
    ]
    world.spawn(at(50, 85), k.Mask({ entity: soft }), k.children(holed))
    const letters = world.spawn(
      at(140, 85),
      k.Text({ text: 'HI', font: 'bold 60px "Liberation Sans"', align: 'center' }),
    )
    world.spawn(at(140, 85), k.Box({ width: 90, height: 30, color: 0xff80c0 }), k.Mask({ entity: letters }))
    world.camera.rotation = 0.03
  },
  // What adds its light counts by its brightness, whether it is a sprite or a mesh, and alone or among others.
  adding: (k, world, art) => {
    const sprite = (tint) => k.Sprite({ sheet: art, blend: 'add', tint })
    const mesh = k.Mesh({
      sheet: art,
      blend: 'add',
      ...k.gridMesh({ width: 48, height: 48, columns: 1, rows: 1 }),
    })
    const [outline, glow] = [k.Outline({ width: 6, color: 0x00ff80 }), k.Glow({ color: 0x40ffff })]
    world.spawn(k.Transform({ x: 32, y: 32 }), sprite(), outline)
    world.spawn(k.Transform({ x: 98, y: 32 }), mesh, glow)
    world.spawn(k.Transform({ x: 162, y: 32 }), sprite(), outline, glow)
    const dim = world.spawn(k.Transform({ x: 32, y: 92 }), sprite(0x404040))
    world.spawn(k.Transform({ x: 32, y: 92 }), k.Box({ width: 60, height: 50 }), k.Mask({ entity: dim }))
    const child = k.children([k.Transform({ x: 40 }), sprite(0x303030)])
    world.spawn(k.Transform({ x: 110, y: 92 }), k.Sprite({ sheet: art }), child, outline)
  },
  views: (k, world, art) => {
    const hero = world.spawn(k.Transform({ x: 40, y: 60 }), k.Sprite({ sheet: art }), k.Outline({ width: 3 }))
    const disc = world.spawn(k.ScreenFixed, k.Transform({ x: 160, y: 35 }), k.Circle({ radius: 30 }))
    world.spawn(
      k.Transform({ x: 160, y: 35 }),
      k.View({ width: 60, height: 60, follow: hero, zoom: 0.5, background: 0x80c080 }),
      k.Mask({ entity: disc }),
    )
    world.spawn(
      k.Transform({ x: 130, y: 92 }),
      k.View({ width: 100, height: 44, x: 50, y: 50, zoom: 1.5, rotation: 0.5, background: 0 }),
      k.Visibility({ alpha: 0.8 }),
    )
  },
  stamps: (k, world, art, paper) => {
    k.drawTo(world, paper, [
      k.Transform({ x: 45, y: 35 }),
      k.Box({ width: 90, height: 70, color: 0xc0c0c0, alpha: 0.8 }),
    ])
    k.drawTo(world, paper, [k.Transform({ x: 25, y: 25, rotation: 1 }), k.Sprite({ sheet: art }), k.Outline])
    k.drawTo(world, paper, [k.Transform({ x: 10, y: 60 }), k.Line({ toX: 70, toY: -40, thickness: 14 })], {
      erase: true,
    })
    world.spawn(k.Transform({ x: 50, y: 50 }), k.Sprite({ sheet: paper }))
    world.spawn(
      k.Transform({ x: 150, y: 70, rotation: -0.5, scaleX: 0.6, scaleY: 0.6 }),
      k.Sprite({ sheet: paper, tint: 0x80ffff }),
    )
  },
}

const argumentOf = (setup) => ({ url, setup: `${setup}` })

test.for(Object.keys(SETUPS))(
  '%s: WebGL2 and Node draw one picture, which a lost context does not change',
  async (name) => {
    const { webgl } = await expectOnePicture(tab, name, staged, argumentOf(SETUPS[name]), { dpr: 2 })
    // The tolerance must be tight enough to miss the effect if it were not drawn.
    await tab.run((kit) => {
      const { world } = window.app
      const effects = [
        kit.Outline,
        kit.DropShadow,
        kit.Glow,
        kit.Blur,
        kit.Dissolve,
        kit.PaletteSwap,
        kit.Mask,
        kit.ScreenEffect,
      ]
      for (const entity of world.find([])) world.remove(entity, ...effects)
      world.each([kit.Transform, kit.not(kit.Parent)], (at) => (at.x -= 1))
      kit.clearTexture(world, world.scene.assets[1])
      kit.step()
    })
    expect(difference(webgl, await tab.pixels(), 40).worst).toBeGreaterThan(22)
  },
)

async function open(setup, options) {
  await tab.open({ width: 200, height: 120 })
  await tab.mount(staged, argumentOf(setup), options)
}

test("a game's own material works in its entity's space, with its bounds and padding", async () => {
  await open((k, world) => {
    const Shift = k.material('Shift', {
      uniforms: { by: 0, ink: 0xffffff },
      colors: ['ink'],
      padding: 10,
      fragment: `vec4 effect(vec2 point) {
        return pixel(point - vec2(by, 0)) * vec4(point.y < bounds.y + bounds.w / 4. ? ink : vec3(1, 0, 0), 1);
      }`,
    })
    const turned = k.Transform({ x: 100, y: 50, rotation: Math.PI / 2, scaleX: 2, scaleY: 2 })
    world.spawn(turned, k.Box({ width: 20, height: 20 }), Shift({ by: 10, ink: 0x00ff00 }))
  })
  const shot = await tab.pixels()
  expect([extentOf(shot, 0xff0000), extentOf(shot, 0x00ff00)]).toEqual([
    { x: 80, y: 50, width: 30, height: 40 },
    { x: 110, y: 50, width: 10, height: 40 },
  ])
})

test('two hundred masked sprites take three draw calls, and the background one', async () => {
  await open((k, world, art) => {
    for (let i = 0; i < 200; i++) {
      const at = k.Transform({ x: i % 180, y: i % 100 })
      world.spawn(at, k.Sprite({ sheet: art }), k.Mask({ entity: world.spawn(at, k.Circle({ radius: 9 })) }))
    }
  })
  const calls = await tab.run((kit) => {
    const draws = kit.spy(WebGL2RenderingContext.prototype, ['drawElements', 'drawArrays'])
    return (kit.step(), draws.length)
  })
  expect(calls).toBe(4)
})

test.for(RENDERERS)('a render texture takes new stamps, and is cleared: %s', async (renderer) => {
  await open(
    (k, world, _, paper) => world.spawn(k.children([k.Sprite({ sheet: paper, anchorX: 0, anchorY: 0 })])),
    { renderer },
  )
  const after = async (work) => {
    await tab.page.evaluate(`(${work})(kit, app.world, app.world.scene.assets[1]), kit.seen(kit.step)`)
    const shot = await tab.pixels()
    return [20, 50].map((x) => colorAt(shot, x, 20))
  }
  expect(
    await after((k, world, paper) => k.drawTo(world, paper, [k.Box({ width: 70, color: 0xff0000 })])),
  ).toEqual([0xff0000, 0x204060])
  expect(
    await after((k, world, paper) =>
      k.drawTo(world, paper, [k.Transform({ x: 80 }), k.Box({ color: 0xff00 })]),
    ),
  ).toEqual([0xff0000, 0xff00])
  expect(await after((k, world, paper) => k.clearTexture(world, paper))).toEqual([0x204060, 0x204060])
})
