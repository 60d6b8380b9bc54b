// A game that meets each result that has been corrected since 0.1.0. The files beside it are what that release recorded
// and stored of it, and what `observe` gave there.
import * as kata from 'kata2d'

const { Body, Box, Circle, Collider, Transform } = kata
const at = (x, y, more) => Transform({ x, y, ...more })

const Named = kata.component('Named', { name: '' })
const Tally = kata.component('Tally', { clicks: 0, notes: '' })
const click = kata.handler('click', () => (world) => world.shared(Tally).clicks++)

const below = { tick: true, input: true }
const [first, second, third] = ['first', 'second', 'third'].map((name) => kata.scene(name, { below }))
const note = kata.scene('note', { below, setup: (world, { text }) => (world.shared(Tally).notes += text) })

const find = (world, name) => world.find([Named]).find((entity) => world.get(entity, Named).name === name)

const script = kata.system('script', (world) => {
  const { tick } = world
  const start = (name, values, options) =>
    kata.timeline(world, kata.tween(find(world, name), values, options))
  if (tick === 1 || tick === 4) start('walker', Transform({ x: 32 }), { relative: true, durationTicks: 6 })
  if (tick < 30 && tick % 3 === 0)
    start('pulse', Transform({ scaleX: 1.5 }), { yoyo: true, durationTicks: 5 })
  if (tick < 20) world.get(find(world, 'plank'), Transform).rotation += 0.02
  if (tick === 2) for (const scene of [first, second]) world.push(scene)
  if (tick === 4) world.pop(first)
  if (tick === 4) world.push(third, undefined, { above: first })
  if (tick === 6) for (const text of 'ab') world.push(note, { text })
})

const main = kata.scene('main', {
  systems: [script],
  setup(world) {
    const spawn = (name, ...parts) => world.spawn(Named({ name }), parts)
    const small = Collider({ width: 10, height: 10 })
    world.local(kata.Gravity).y = 900
    world.camera.zoom = 4
    spawn('walker', at(100, 100), kata.CameraTarget({ deadZoneWidth: 400 }))
    spawn('pulse', at(0, 0))
    spawn(
      'dot',
      kata.ScreenFixed(),
      at(100, 100),
      Box({ width: 10, height: 10 }),
      Circle(),
      kata.OnClick({ run: click() }),
    )
    spawn('ramp', at(1000, 0, { rotation: 0.7 }), Collider({ width: 200, height: 20 }))
    spawn('slider', at(1000, -60), Body({ maxSlope: 0 }), small)
    spawn('ledge', at(2000, 0, { scaleX: 4 }), Box({ width: 50, height: 20 }), Collider())
    spawn('faller', at(2130, -4000), Body({ velocityY: 2000 }), small)
    const points = [
      [-100, 0],
      [100, 0],
      [100, 20],
      [-100, 20],
    ].map(([x, y]) => ({ x, y }))
    spawn('plank', at(3000, 0), Body({ kinematic: true }), Collider({ points }))
    spawn('rider', at(3080, -5), Body(), small)
    spawn('across', at(3950, 0), Body({ velocityX: 3000, gravityScale: 0 }), small)
    spawn('down', at(4000, -53), Body({ velocityY: 3000, gravityScale: 0 }), small)
  },
})

export default kata.game({
  start: main,
  width: 200,
  height: 200,
  use: [kata.tweens, kata.physics, kata.camera, kata.resuming()],
  definitions: [Named, Tally, click, first, second, third, note],
})

export async function run(player) {
  await player.step(2)
  await player.tap({ x: 100, y: 60 })
  await player.step(40)
}

export function observe(player) {
  const world = player.worldOf(main)
  const places = world.find([Named]).map((entity) => {
    const { x, y, scaleX } = world.get(entity, Transform)
    return [world.get(entity, Named).name, [x, y, scaleX]]
  })
  return {
    ...Object.fromEntries(places),
    ...world.shared(Tally),
    camera: world.camera.x,
    scenes: player.scenes,
  }
}
