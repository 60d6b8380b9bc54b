import { expect, test } from 'vitest'
import { CURVES, HARD_FILLS, HARD_STROKES, skia, STAR, surePixels, TWO_TRIANGLES } from '../paths/shapes.js'
import { expectOnePicture } from './back-ends.js'
import { useTab } from './page.js'
import { colorAt, difference, save } from './pictures.js'

const tab = useTab()

function onePath(k, { path, place = {}, zoom = 1 }) {
  function setup(world) {
    world.spawn(k.Transform(place), k.Path(path))
    world.camera.zoom = zoom
  }
  return k.game({ start: k.scene('main', { background: 0, setup }), width: 200, height: 200 })
}

async function drawn(argument, build = onePath) {
  await tab.open({ width: 200, height: 200 })
  await tab.mount(build, argument)
  return tab.pixels()
}

const levelAt = (picture, x, y) => colorAt(picture, x, y) & 255

test.for([...HARD_FILLS, ...HARD_STROKES])(
  '%s at half alpha is one colour, just where Skia draws it',
  async ([name, path]) => {
    const picture = await drawn({ path: { ...path, fillAlpha: 0.5, strokeAlpha: 0.5 } })
    const wanted = skia(path)
    save(`path ${name}`, picture)
    const wrong = surePixels(wanted).filter(
      ([x, y, inside]) => Math.abs(levelAt(picture, x, y) - inside * 128) > 20,
    )
    expect(wrong).toEqual([])
    const halved = {
      width: 200,
      height: 200,
      data: wanted.data.map((value, index) => (index % 4 === 3 ? 255 : value / 2)),
    }
    expect(difference(picture, halved, 20).worst).toBeLessThan(4)
  },
)

test.for([1.7, 3.3, 40, 900])('two triangles of one path have no seam at a zoom of %d', async (zoom) => {
  const picture = await drawn({ path: { d: TWO_TRIANGLES, fillAlpha: 0.5 }, zoom })
  expect(new Set(picture.data.filter((_, index) => index % 4 === 0)).size).toBe(1)
  expect(levelAt(picture, 100, 100)).toBe(128)
})

test.for([
  [{ zoom: 90, place: { x: 100, y: 100 } }, 1],
  [{ place: { x: 100, y: 100, scaleX: -180, scaleY: 180 } }, 0.5],
  [{ zoom: 0.01, place: { x: 100, y: 100 } }, 9000],
])('a circle is round, with an edge one pixel wide: %j', async ([argument, radius]) => {
  const d = `M${radius} 0A${radius} ${radius} 0 0 1 ${-radius} 0A${radius} ${radius} 0 0 1 ${radius} 0Z`
  const picture = await drawn({ ...argument, path: { d } })
  let worst = 0
  for (let y = 0; y < 200; y++) {
    for (let x = 0; x < 200; x++) {
      const cover = Math.min(Math.max(90.5 - Math.hypot(x - 99.5, y - 99.5), 0), 1)
      worst = Math.max(worst, Math.abs(levelAt(picture, x, y) / 255 - cover))
    }
  }
  expect(worst).toBeLessThan(0.2)
})

test('a stroke thinner than a pixel is faint, and unbroken', async () => {
  const picture = await drawn({ path: { d: 'M0 50L200 87', stroke: 0xffffff, strokeWidth: 0.25 } })
  for (let x = 10; x < 190; x++) {
    const light = Array.from({ length: 60 }, (_, y) => levelAt(picture, x, 40 + y)).reduce((a, b) => a + b)
    expect(Math.abs(light - 65)).toBeLessThan(8)
  }
})

function sampler(k, { star, curves }) {
  const turn = k.system('turn', (world) =>
    world.each([k.Transform, k.Path], (transform) => (transform.rotation += 0.05)),
  )
  function setup(world) {
    const stops = [
      0xff0000,
      { color: 0xffff00, at: 0.3 },
      { color: 0x00ffff, at: 0.3 },
      { color: 0xffffff, alpha: 0 },
    ]
    const linear = k.linearGradient({ from: { x: 20, y: 20 }, to: { x: 180, y: 120 }, stops })
    const radial = k.radialGradient({ x: 100, y: 100, radius: 100, stops })
    world.spawn(k.Transform({ x: 20 }), k.Path({ d: star, fill: radial, stroke: 0x00ff00, strokeWidth: 4 }))
    world.spawn(k.Transform({ x: 100, y: 100 }), k.Box({ width: 30, height: 30 }))
    world.spawn(
      k.Transform({ x: 400, scaleX: -1 }),
      k.Path({ d: curves, fill: 0x803080, stroke: linear, strokeWidth: 9, dashes: [20, 12], cap: 'round' }),
    )
    world.spawn(
      [
        k.Transform({ x: 200, y: 280, scaleX: 2 }),
        k.ClipArea({ width: 100, height: 90 }),
        k.Visibility({ alpha: 0.6 }),
      ],
      k.children(
        k.Path({
          d: k.wedgePath({ radius: 60, innerRadius: 20, from: 0, to: 5 }),
          fill: 0xff8000,
          stroke: 0xffffff,
        }),
      ),
    )
  }
  return k.game({
    start: k.scene('main', { background: 0x203040, systems: [turn], setup }),
    width: 400,
    height: 360,
  })
}

test.for([1, 2])(
  'gradients, dashes, parents, clips and fading match Node at a density of %d',
  async (dpr) => {
    expect(
      await expectOnePicture(tab, `paths-${dpr}`, sampler, { star: STAR, curves: CURVES }, { dpr }),
    ).toBeDefined()
  },
)

/** Shapes that all move. In each tick some change, one goes and one comes, if `churns`. */
function crowd(k, { churns, startTick = 0 }) {
  const pathOf = (seed) =>
    k.Path({
      d: k.starPath({ points: 3 + (seed % 9), radius: 5 + (seed % 7) }),
      fill: (seed * 0x3f1d57) & 0xffffff,
      stroke: 0xffffff,
    })
  const spawn = (world, seed) =>
    world.spawn(k.Transform({ x: (seed * 37) % 200, y: (seed * 53) % 199 }), pathOf(seed))
  function play(world, tick) {
    world.each([k.Transform], (transform) => (transform.rotation += 0.1))
    if (!churns) return
    const all = world.find([k.Path])
    for (let i = tick % 40; i < all.length; i += 40) world.add(all[i], pathOf(i + tick * 5))
    world.despawn(all[tick % 2 ? 0 : 150])
    spawn(world, 1000 + tick)
  }
  function setup(world) {
    for (let seed = 0; seed < 400; seed++) spawn(world, seed)
    for (let tick = 0; tick < startTick; tick++) play(world, tick)
    Object.assign(window, { world, kata2d: k })
  }
  let tick = startTick
  const systems = [k.system('play', (world) => tick < 30 && play(world, tick++))]
  return k.game({ start: k.scene('main', { systems, setup }), background: 0, width: 200, height: 200 })
}

test('a crowd takes one draw call, and uploads only the vertices of what changes', async () => {
  await drawn({ churns: false }, crowd)
  const [moving, between, changing] = await tab.run((kit) => {
    const { prototype } = WebGL2RenderingContext
    const calls = kit.spy(prototype, ['drawElements', 'bufferData', 'texSubImage2D'])
    const { bufferSubData } = prototype
    let words = 0
    kit.replace(prototype, 'bufferSubData', function (...args) {
      words += args[4]
      bufferSubData.apply(this, args)
    })
    const count = (work) => {
      calls.length = words = 0
      work()
      return {
        calls: calls.filter((name) => name !== 'texSubImage2D'),
        words,
        textures: calls.includes('texSubImage2D'),
      }
    }
    kit.step(2)
    const results = [count(() => kit.step()), count(() => kit.frame(1))]
    const { Path } = window.kata2d
    window.world.get(window.world.find([Path])[200], Path).fill = 0x123456
    return [...results, count(() => kit.step())]
  })
  expect(moving).toEqual({ calls: ['drawElements'], words: 0, textures: true })
  expect(between).toEqual({ calls: ['drawElements'], words: 0, textures: false })
  expect(changing.calls).toEqual(['drawElements'])
  expect(changing.words).toBeGreaterThan(0)
  expect(changing.words).toBeLessThan(2000)
})

test('after much churn, a crowd looks as it does when drawn afresh, and its buffers go with it', async () => {
  const fresh = await drawn({ churns: true, startTick: 30 }, crowd)
  await drawn({ churns: true }, crowd)
  await tab.run((kit) => {
    for (let tick = 0; tick < 32; tick++) kit.step()
  })
  expect(difference(await tab.pixels(), fresh, 20).worst).toBe(0)
  const deleted = await tab.run((kit) => {
    const calls = kit.spy(WebGL2RenderingContext.prototype, ['deleteBuffer'])
    for (const entity of window.world.find([window.kata2d.Path])) window.world.despawn(entity)
    return (kit.step(), calls.length)
  })
  expect(deleted).toBe(2)
})

test('fillPolygon and fillTriangles have smooth edges and no seams', async () => {
  await tab.open({ width: 200, height: 200 })
  await tab.page.evaluate(`import('/src/extend/index.ts').then((extend) => void (window.extend = extend))`)
  await tab.mount((k) => {
    const { drawable, fillPolygon, fillTriangles } = window.extend
    const points = (...numbers) => numbers.flatMap((x, i) => (i % 2 ? [] : { x, y: numbers[i + 1] }))
    const Shapes = drawable(k.component('Shapes'), {
      paint(brush) {
        brush.color(0xffffff, 0.5)
        fillPolygon(brush, points(10, 10, 190, 28, 190, 90, 150, 60, 10, 90))
        fillTriangles(brush, points(10, 110, 190, 128, 190, 190, 10, 110, 10, 190, 190, 190))
      },
    })
    return k.game({
      start: k.scene('main', { background: 0, setup: (world) => void world.spawn(Shapes) }),
      width: 200,
      height: 200,
    })
  })
  const picture = await tab.pixels()
  for (const top of [0, 100]) {
    for (let x = 12; x < 188; x++) {
      const light =
        Array.from({ length: 55 }, (_, y) => levelAt(picture, x, top + y)).reduce((a, b) => a + b) / 128
      expect(Math.abs(light - (45 - (x - 9.5) / 10))).toBeLessThan(0.1)
    }
  }
  expect(levelAt(picture, 150, 75)).toBe(0)
})
