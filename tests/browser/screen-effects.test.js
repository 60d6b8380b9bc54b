import { expect, test } from 'vitest'
import { useTab } from './page.js'
import { colorAt, difference, extentOf } from './pictures.js'

const tab = useTab()
const [BACK, RED, GREEN] = [0x204060, 0xff0000, 0x00ff00]

/** A red box in the world and a green one in the HUD, with an effect as `window.look`. */
function stage(k, fields) {
  window.Shift = k.shader('Shift', {
    uniforms: { x: 0, y: 0, drift: false, ink: 0xffffff },
    colors: ['ink'],
    fragment: `vec4 effect(vec2 point) {
      return pixel(point - vec2(x + (drift ? seconds * 30. : 0.), y)) * vec4(ink, 1);
    }`,
  })
  const start = k.scene('main', {
    background: 0x204060,
    setup(world) {
      const size = { width: 20, height: 20 }
      world.spawn(k.Transform({ x: 100, y: 80 }), k.Box({ ...size, color: 0x00ff00 }), k.ScreenFixed)
      window.look = world.spawn(k.screenEffect(fields))
      world.spawn(k.Transform({ x: 40, y: 30, z: 50 }), k.Box({ ...size, color: 0xff0000 }))
    },
  })
  return k.game({
    start,
    width: 120,
    height: 100,
    background: 0x111111,
    use: [k.screenEffects, k.transitions],
  })
}

/** The window is taller than the game, which so has bars of 20 pixels. */
async function open(fields = {}, screen = {}) {
  await tab.open({ width: 120, height: 140, ...screen })
  await tab.mount(stage, fields)
}

async function change(fields, shift) {
  await tab.run(
    (kit, values) => {
      window.app.world.add(window.look, kit.ScreenEffect(values[0]), values[1] && window.Shift(values[1]))
      kit.step(2)
    },
    [fields, shift],
  )
  return tab.pixels()
}

test('grading changes the world, and neither the HUD nor the bars', async () => {
  await open()
  for (const [fields, red] of [
    [{ saturation: 0 }, 0x363636],
    [{ brightness: 0.4 }, 0x660000],
    [{ contrast: 0.2 }, 0x996666],
    [{ hue: (-2 * Math.PI) / 3 }, 0x0000ff],
    [{ saturation: 0, brightness: 9, tint: 0x804020 }, 0x804020],
  ]) {
    const shot = await change(fields)
    expect([colorAt(shot, 40, 50), colorAt(shot, 100, 100), colorAt(shot, 5, 5)]).toEqual([
      red,
      GREEN,
      0x111111,
    ])
  }
  const shot = await change({ vignette: 1 })
  expect([colorAt(shot, 60, 70), colorAt(shot, 0, 20)]).toEqual([BACK, 0])
})

test('an effect that changes nothing is not drawn', async () => {
  await open({ glow: 1 })
  await change({ glowRadius: 9 })
  const calls = await tab.run((kit) => {
    const seen = kit.spy(WebGL2RenderingContext.prototype, ['drawArrays'])
    return (kit.step(), seen)
  })
  expect(calls).toEqual([])
})

test.for([1, 2])('glow spreads evenly from what is bright, at a pixel ratio of %i', async (dpr) => {
  await open({ glow: 1, glowRadius: 16 }, { dpr })
  const shot = await tab.pixels()
  const red = (x, y) => colorAt(shot, x * dpr, y * dpr) >> 16
  const around = [red(25.9, 50), red(54, 50), red(40, 35.9), red(40, 64)]
  expect(Math.min(...around)).toBeGreaterThan(0x20 + 35)
  expect(Math.max(...around) - Math.min(...around)).toBeLessThan(8)
  expect(colorAt(shot, 84 * dpr, 100 * dpr)).toBe(BACK)
})

test('a shader works in logical pixels, and its uniforms glide', async () => {
  await open({}, { dpr: 2 })
  const shot = await change({}, { x: 10, y: 30, ink: 0x80ffff })
  expect(extentOf(shot, 0x800000)).toEqual({ x: 80, y: 140, width: 40, height: 40 })
  await tab.run((kit) => {
    window.app.world.get(window.look, window.Shift).x = 30
    kit.step()
    kit.frame(1000 / 60)
  })
  expect(Math.abs(extentOf(await tab.pixels(), 0x800000).x - 100)).toBeLessThan(3)
})

test('seconds stand still for a player who wants less motion', async () => {
  await open()
  await tab.step(9)
  expect(extentOf(await change({}, { drift: true }), RED).x).toBeGreaterThan(38)
  await tab.page.emulateMedia({ reducedMotion: 'reduce' })
  await tab.settle()
  const shot = await change({})
  await tab.page.emulateMedia({ reducedMotion: null })
  expect(extentOf(shot, RED).x).toBe(30)
})

test('a shader that does not compile is named, with its line', async () => {
  await open()
  const message = await tab.run((kit) => {
    const Bad = kit.shader('Bad', { fragment: 'vec4 effect(vec2 point) {\n  return pixle(point);\n}' })
    let seen
    window.app.on('error', (error) => (seen = error.message))
    window.app.world.spawn(kit.screenEffect({ shader: Bad() }))
    kit.step()
    return seen
  })
  expect(message).toMatch(/^Shader 'Bad' did not compile: .*'pixle'.*Line 2 is: return pixle\(point\);$/s)
})

test('effects come back with a lost context', async () => {
  await open()
  const before = await change({ glow: 1, saturation: 0.5 }, { x: 10 })
  await tab.run(async (kit) => {
    const { canvas } = window.app
    const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context')
    const next = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)))
    await Promise.all([next('webglcontextlost'), loser.loseContext()])
    kit.step()
    await Promise.all([next('webglcontextrestored'), loser.restoreContext()])
    kit.step()
  })
  expect(difference(before, await tab.pixels(), 10).worst).toBe(0)
})

test('an effect leaves with its scene in a transition, and spares a dialog', async () => {
  await open({ saturation: 0, glow: 0.001 })
  const slideIn = async (verb) => {
    await tab.run((kit, name) => {
      const setup = (world) =>
        void world.spawn(
          kit.Transform({ x: 60, y: 90 }),
          kit.Box({ width: 120, height: 10, color: 0x0000ff }),
        )
      const transition = kit.slide({ direction: 'left', durationMs: 1000 })
      window.app.world[name](kit.scene(name, { setup }), undefined, { transition })
      kit.step(12)
    }, verb)
    return tab.pixels()
  }
  const pushed = await slideIn('push')
  expect([colorAt(pushed, 40, 50), colorAt(pushed, 115, 110)]).toEqual([0x363636, 0x0000ff])
  await tab.step(30)
  const left = await slideIn('go')
  expect(extentOf(left, 0x363636)).toMatchObject({ x: 0, y: 40, height: 20 })
})
