import * as kata2d from 'kata2d'
import { launch } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { ATLAS } from '../meshes/art.js'
import { expectOnePicture } from './back-ends.js'
import { useTab } from './page.js'
import { colorAt, difference, solidUrl } from './pictures.js'

const tab = useTab()

function sampler(k, { url, options, smooth }) {
  const sheet = k.atlas(url, options)
  const wave = (tick, y) =>
    Array.from({ length: 20 }, (_, i) => ({ x: 20 + i * 19, y: y + k.sin(i / 2 + tick / 2) * 14 }))
  const grid = k.gridMesh({ width: 90, height: 90, columns: 4, rows: 4 })
  const Bends = k.component('Bends')
  const move = k.system('move', (world) => {
    let y = 130
    world.each([k.Rope], (rope) => (rope.points = wave(world.tick, (y += 45))))
    world.each([k.Mesh, Bends], (mesh) => {
      mesh.vertices = grid.vertices.map((vertex) => ({
        ...vertex,
        x: vertex.x + k.sin(vertex.v * 5 + world.tick) * 8,
      }))
    })
    world.each([k.Transform, k.Trail], (transform) => {
      transform.x += 40
      transform.y += k.cos(world.tick) * 25
    })
  })
  function setup(world) {
    for (const [index, frame] of ['plain', 'turned', 'trimmed'].entries())
      world.spawn(
        k.Transform({ x: 60 + index * 110, y: 70, rotation: index / 5 }),
        k.Mesh({ sheet, frame, ...grid }),
        Bends,
      )
    const vertices = [
      { x: 0, y: -60, color: 0xff0000 },
      { x: 50, y: 40, color: 0x00ff00, alpha: 0.3 },
      { x: -50, y: 40, color: 0x0000ff },
    ]
    world.spawn(
      [
        k.Transform({ x: 350, y: 80, scaleX: -1 }),
        k.ClipArea({ width: 70, height: 100 }),
        k.Visibility({ alpha: 0.8 }),
      ],
      k.children(k.Mesh({ vertices })),
    )
    world.spawn(k.Rope({ sheet, frame: 'turned', tiled: true, offset: 7 }))
    world.spawn(k.Rope({ sheet, frame: 'plain', width: 30, alpha: 0.5, tint: 0xffff80 }))
    world.spawn(k.Rope({ width: 1.5 }))
    world.spawn(
      k.Transform({ y: 320 }),
      k.Trail({ lengthTicks: 4, width: 40, tint: 0xffc040, endTint: 0xff0080, blend: 'add' }),
    )
    world.spawn(
      k.Transform({ x: 180, y: 320 }),
      k.Trail({ sheet, frame: 'plain', lengthTicks: 3, width: 40 }),
    )
  }
  const start = k.scene('main', { assets: [sheet], background: 0x203040, systems: [move], setup })
  return k.game({ start, width: 400, height: 380, smooth, use: [k.trails] })
}

test.for([
  [1, true],
  [2, true],
  [1, false],
])('meshes, ropes and trails match Node at a density of %d, smooth: %s', async ([dpr, smooth]) => {
  const { webgl, node } = await expectOnePicture(
    tab,
    `meshes-${dpr}-${smooth}`,
    sampler,
    { ...ATLAS, smooth },
    { dpr },
  )
  expect(difference(webgl, node, 20).mean).toBeLessThan(0.7)
})

test.for(['plain', 'turned'])('an enlarged %s frame takes nothing from its neighbours', async (frame) => {
  const build = (k, { url, options, name }) => {
    const sheet = k.atlas(url, options)
    const mesh = k.Mesh({ sheet, frame: name, ...k.gridMesh({ width: 200, height: 200 }) })
    const setup = (world) => void world.spawn(k.Transform({ x: 100, y: 100 }), mesh)
    return k.game({ start: k.scene('main', { assets: [sheet], setup }), width: 200, height: 200 })
  }
  const { webgl } = await expectOnePicture(tab, `mesh-${frame}`, build, { ...ATLAS, name: frame })
  const corners = [
    colorAt(webgl, 0, 0),
    colorAt(webgl, 199, 0),
    colorAt(webgl, 0, 199),
    colorAt(webgl, 199, 199),
  ]
  expect(corners).toEqual([0xff0000, 0x00ff00, 0x0000ff, 0xffff00])
})

test('a teleport breaks a trail', async () => {
  const build = (k) => {
    const wrap = k.system('wrap', (world) =>
      world.each([k.Transform], (transform, entity) => {
        if ((transform.x += 20) < 200) return
        transform.x -= 200
        world.teleport(entity)
      }),
    )
    const setup = (world) =>
      void world.spawn(k.Transform({ x: 140, y: 20 }), k.Trail({ endWidth: 16, endAlpha: 1 }))
    return k.game({
      start: k.scene('main', { background: 0, systems: [wrap], setup }),
      width: 200,
      height: 40,
      use: [k.trails],
    })
  }
  const { webgl } = await expectOnePicture(tab, 'trail-wrap', build)
  expect([5, 50, 100, 170].map((x) => colorAt(webgl, x, 20))).toEqual([0xffffff, 0, 0, 0xffffff])
})

test('only a change of texture takes another draw call', async () => {
  await tab.open({ width: 200, height: 40 })
  await tab.mount(
    (k, { url, options, otherUrl }) => {
      const [sheet, other] = [k.atlas(url, options), k.sheet(otherUrl)]
      const square = k.gridMesh({ width: 30, height: 30 })
      const parts = [
        k.Mesh({ sheet, frame: 'plain', ...square }),
        k.Path({
          d: k.circlePath({ radius: 15 }),
          fill: k.radialGradient({ radius: 15, stops: [0xffffff, 0xffffff] }),
        }),
        k.Mesh({ sheet, frame: 'turned', blend: 'add', ...square }),
        k.Mesh({ sheet: other, ...square }),
      ]
      const setup = (world) =>
        parts.forEach((part, index) => world.spawn(k.Transform({ x: 20 + index * 40, y: 20 }), part))
      return k.game({
        start: k.scene('main', { assets: [sheet, other], setup }),
        width: 200,
        height: 40,
        background: 0,
      })
    },
    { ...ATLAS, otherUrl: solidUrl('#0ff') },
  )
  const picture = await tab.pixels()
  expect([12, 52, 92, 132].map((x) => colorAt(picture, x, 14))).toEqual([
    0xff0000, 0xffffff, 0xff0000, 0x00ffff,
  ])
  const count = await tab.run((kit) => {
    const draws = kit.spy(WebGL2RenderingContext.prototype, ['drawElements'])
    return (kit.step(), draws.length)
  })
  expect(count).toBe(2)
})

test('a path, a rope and a trail can be masked, outlined and seen through a view', async () => {
  const build = (k) => {
    const points = (tick) => [-70, -25, 25, 70].flatMap((x) => [x, k.sin(x / 30 + tick) * 10])
    const move = k.system('move', (world) => {
      world.each([k.Rope], (rope) => (rope.points = points(world.tick)))
      world.each([k.Transform, k.Trail], (transform) => (transform.x += 40))
    })
    function setup(world) {
      const star = k.Path({ d: k.starPath({ radius: 36 }), fill: 0xff0000, stroke: 0xff00ff, strokeWidth: 4 })
      const trail = k.Trail({ width: 24, endWidth: 24, endAlpha: 1, tint: 0x0000ff })
      for (const [x, y, part] of [
        [100, 50, star],
        [100, 120, k.Rope({ width: 24, tint: 0x00ff00 })],
        [0, 180, trail],
      ]) {
        const mask = world.spawn(k.Transform({ x: 60, y }), k.Path({ d: 'M-55 -45H55V45H-55Z' }))
        world.spawn(
          k.Transform({ x, y }),
          part,
          k.Outline({ width: 4, color: 0xffffff }),
          k.Mask({ entity: mask }),
        )
      }
      world.spawn(
        k.Transform({ x: 300, y: 110 }),
        k.View({ width: 100, height: 110, x: 100, y: 110, zoom: 0.5 }),
      )
    }
    const start = k.scene('main', { background: 0, systems: [move], setup })
    return k.game({ start, width: 400, height: 220, use: [k.trails] })
  }
  const pictures = await expectOnePicture(tab, 'triangles-arranged', build)
  for (const picture of Object.values(pictures))
    for (const at of [
      (x, y) => colorAt(picture, x, y),
      (x, y) => colorAt(picture, 250 + x / 2, 55 + y / 2),
    ]) {
      expect([50, 120, 180].map((y) => at(100, y))).toEqual([0xff0000, 0x00ff00, 0x0000ff])
      expect([42, 120, 180].map((y) => at(122, y))).toEqual([0, 0, 0])
      expect([160, 166].map((y) => at(80, y) >> 16 > 200)).toEqual([false, true])
    }
})

test('ropes and trails that move upload no vertices, and still match Node after many ticks', async () => {
  await tab.open({ width: 200, height: 200 })
  const build = (k) => {
    const move = k.system('move', (world) => {
      const { tick } = world
      world.each([k.Rope], (rope) => (rope.points = [20, 20, 100, 30 + k.sin(tick) * 20, 180, 20]))
      world.each([k.Transform, k.Trail], (transform) => {
        transform.x = 100 + k.cos(tick / 3) * 60
        transform.y = 130 + k.sin(tick / 3) * 50
      })
    })
    const setup = (world) =>
      [k.Rope(), [k.Transform(), k.Trail({ lengthTicks: 6 })]].forEach((part) => world.spawn(part))
    const start = k.scene('main', { background: 0, systems: [move], setup })
    return k.game({ start, width: 200, height: 200, use: [k.trails] })
  }
  await tab.run((kit) => kit.watch())
  await tab.mount(build)
  const uploads = await tab.run((kit) => {
    for (let tick = 0; tick < 3; tick++) kit.step()
    const calls = kit.spy(WebGL2RenderingContext.prototype, ['bufferData', 'bufferSubData'])
    for (let tick = 0; tick < 17; tick++) kit.step()
    kit.frame(1000 / 60)
    return calls.length
  })
  expect(uploads).toBe(0)
  const player = await launch(build(kata2d))
  await player.step(20)
  expect(difference(await tab.pixels(), await player.screenshot({ blend: 0.5 }), 20).worst).toBeLessThan(3)
})

/** A column for each blend: a mesh whose two squares overlap, a rope, a trail, a masked mesh, and a sprite to go by. */
function blended(k, { white, blends }) {
  const sheet = k.sheet(white)
  const square = (x) =>
    [0, 1, 2, 2, 1, 3].map((corner) => ({ x: x + (corner & 1) * 20, y: (corner >> 1) * 20 - 10 }))
  const move = k.system('move', (world) => world.each([k.Transform, k.Trail], (at) => (at.x += 10)))
  function setup(world) {
    blends.forEach((blend, column) => {
      const look = { blend, tint: 0xff8000, alpha: 0.5 }
      const at = (y, x = 0) => k.Transform({ x: 10 + column * 50 + x, y })
      world.spawn(at(20), k.Mesh({ ...look, vertices: [...square(0), ...square(15)] }))
      world.spawn(at(50), k.Rope({ ...look, sheet, points: [0, 0, 30, 0], width: 16 }))
      world.spawn(at(80, -10), k.Trail({ ...look, lengthTicks: 4, endWidth: 16, endAlpha: 1 }))
      const entity = world.spawn(at(110, 8), k.Box({ width: 10, height: 10 }))
      world.spawn(at(110), k.Mesh({ ...look, vertices: square(0) }), k.Mask({ entity }))
    })
    blends.forEach((blend, column) => {
      for (const x of [18, 27, 27])
        world.spawn(
          k.Transform({ x: x + column * 50, y: 140 }),
          k.Sprite({ sheet, blend, tint: 0xff8000, alpha: 0.5 }),
        )
    })
  }
  const start = k.scene('main', { assets: [sheet], background: 0x4080c0, systems: [move], setup })
  return k.game({ start, width: 200, height: 160, use: [k.trails] })
}

test('meshes, ropes and trails blend as sprites do, where they overlap and under a mask too', async () => {
  const blends = ['multiply', 'normal', 'screen', 'add']
  const pictures = await expectOnePicture(tab, 'mesh-blends', blended, { white: solidUrl('#fff'), blends })
  for (const [backEnd, picture] of Object.entries(pictures)) {
    const gap = (x, y) => {
      const [found, sprite] = [colorAt(picture, x, y), colorAt(picture, x, 140)]
      return Math.max(
        ...[0, 8, 16].map((shift) => Math.abs(((found >> shift) & 255) - ((sprite >> shift) & 255))),
      )
    }
    expect(new Set(blends.map((_, column) => colorAt(picture, 18 + column * 50, 140))).size).toBe(4)
    blends.forEach((blend, column) => {
      const gaps = [...[20, 50, 80, 110].map((y) => gap(18 + column * 50, y)), gap(27 + column * 50, 20)]
      expect(Math.max(...gaps), `${backEnd} ${blend} ${gaps}`).toBeLessThan(4)
    })
  }
})
