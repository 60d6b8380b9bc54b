// prettier-ignore
import {
  atan2, component, cos, game, gridMesh, HitArea, lerp, Mesh, mixColors,
  OnClick, Rope, scene, sheet, sin, system, Trail, trails, Transform,
} from 'kata2d'

const leaves = sheet(new URL('../art/kelp.svg', import.meta.url).href)

const Water = component('Water')
const Kelp = component('Kelp', { joints: 20 })
const Fish = component('Fish', { phase: 0 })
const Lure = component('Lure', { x: 240, y: 330 })

const sea = gridMesh({ width: 1600, height: 1300, columns: 48, rows: 14 })
const COLORS = [
  [0xffd060, 0xff3070],
  [0x80fff0, 0x3060ff],
  [0xff90e0, 0x7030ff],
]

/** Shafts of light are only the colours of a grid's vertices. */
function waterAt(time: number) {
  return sea.vertices.map(({ x, y, u, v }) => {
    const shaft = sin(u * 70 + time) * sin(u * 31 - time * 0.7)
    const light = Math.max(1.05 - v * 1.3, 0) * (0.75 + shaft * 0.25)
    const color = mixColors(0x040a24, 0x2cb8d8, light * light)
    return { x: x - y * 0.2, y, color }
  })
}

const sway = system('sway', (world) => {
  const time = world.tick / 30
  world.each([Mesh, Water], (mesh) => (mesh.vertices = waterAt(time)))
  world.each([Rope, Kelp], (rope, { joints }, kelp) => {
    rope.points = Array.from({ length: joints }, (_, i) => ({
      x: sin(time + kelp * 2 - i / 4) * i * 1.3,
      y: -i * 16,
    }))
  })
})

const swim = system('swim', (world) => {
  const lure = world.local(Lure)
  world.each([Transform, Fish], (transform, { phase }) => {
    const time = world.tick / 22 + phase
    const x = lure.x + cos(time) * (150 + sin(phase * 5) * 50)
    const y = lure.y + sin(time * 1.5 + phase * 2) * 190
    transform.rotation = atan2(y - transform.y, x - transform.x)
    transform.x = lerp(transform.x, x, 0.12)
    transform.y = lerp(transform.y, y, 0.12)
  })
})

const reef = scene('reef', {
  assets: [leaves],
  systems: [sway, swim],
  setup(world) {
    world.spawn(
      Transform({ x: 240, y: 400 }),
      [Mesh({ triangles: sea.triangles, vertices: waterAt(0) }), Water],
      HitArea({ width: 2000, height: 2000 }),
      OnClick({
        run: (_, __, { x, y }) => Object.assign(world.local(Lure), { x, y }),
      }),
    )
    for (let i = 0; i < 16; i++) {
      const near = i > 9
      world.spawn(
        Transform({ x: ((i * 191) % 500) - 10, y: 930, z: +near }),
        Rope({
          sheet: leaves,
          width: near ? 64 : 44,
          tint: near ? 0xb0e8d0 : 0x1c5070,
        }),
        Kelp({ joints: (near ? 17 : 22) + ((i * 7) % 12) }),
      )
    }
    for (let i = 0; i < 9; i++) {
      const [tint, endTint] = COLORS[i % 3]
      const vertices = [
        { x: 18, y: 0 },
        { x: 0, y: -9, color: tint },
        { x: 0, y: 9, color: tint },
        { x: -16, y: 0, color: endTint },
      ]
      world.spawn(
        [Transform({ x: 240, y: 330 }), Fish({ phase: i * 0.7 })],
        Mesh({ vertices, triangles: [0, 1, 2, 1, 2, 3] }),
        Trail({ lengthTicks: 34, width: 14, tint, endTint, blend: 'add' }),
      )
    }
  },
})

export default game({
  start: reef,
  width: 480,
  height: 800,
  scaling: 'expand',
  background: 0x040a24,
  use: [trails],
})
