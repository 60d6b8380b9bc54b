// prettier-ignore
import {
  actionButton, actionMap, actions, Box, button, clamp, component, dpad, game,
  row, scene, stick, system, Text, tilt, Transform, widgets,
} from 'kata2d'

const controls = actionMap('hero', {
  left: ['ArrowLeft', 'KeyA', 'PadLeft', 'LeftStickLeft', 'TiltLeft'],
  right: ['ArrowRight', 'KeyD', 'PadRight', 'LeftStickRight', 'TiltRight'],
  up: ['ArrowUp', 'KeyW', 'PadUp', 'LeftStickUp', 'TiltUp'],
  down: ['ArrowDown', 'KeyS', 'PadDown', 'LeftStickDown', 'TiltDown'],
  paint: ['Space', 'PadA'],
  spin: ['KeyX', 'PadB'],
})

const Hero = component('Hero')
const Legend = component('Legend')

const steer = system('steer', (world) => {
  world.each([Transform, Box, Hero], (place, box) => {
    const x = controls.axis(world, 'left', 'right')
    const y = controls.axis(world, 'up', 'down')
    place.x = clamp(place.x + x * 9, 40, 440)
    place.y = clamp(place.y + y * 9, 190, 480)
    if (controls.held(world, 'spin')) place.rotation += 0.25
    if (controls.pressed(world, 'paint'))
      box.color = box.color === 0xffc857 ? 0x3ddc97 : 0xffc857
  })
  const codes = controls.bindings(world, 'paint').join(' and ')
  world.each([Text, Legend], (label) => (label.text = `Paint is on ${codes}`))
})

const listen = system('listen', (world) => {
  // A phone is always tilted some way, so that is no answer.
  const code = world.input.pressed.find((each) => !each.startsWith('Tilt'))
  if (!code) return
  if (code !== 'Escape') controls.rebind(world, 'paint', [code])
  world.pop()
})

const rebind = scene('rebind', {
  systems: [listen],
  background: 0x151926,
  setup(world) {
    world.spawn(
      Transform({ x: 240, y: 320 }),
      Text({ text: 'Press a key or a pad button', size: 30 }),
    )
    world.spawn(
      button({ text: 'Cancel', x: 240, y: 420, onClick: () => world.pop() }),
    )
  },
})

const start = scene('actions', {
  systems: [steer],
  setup(world) {
    world.spawn(
      Hero,
      Transform({ x: 240, y: 320 }),
      Box({ width: 64, height: 64, radius: 16, color: 0xffc857 }),
    )
    world.spawn(
      Legend,
      Transform({ x: 240, y: 130 }),
      Text({ size: 20, color: 0xaab2c5 }),
    )

    world.spawn(stick({ x: 96, y: -104 }))
    world.spawn(dpad({ anchor: 'bottom-right', x: -96, y: -104 }))
    world.spawn(
      actionButton({ action: 'paint', text: 'A', x: -64, y: -260, radius: 38 }),
    )
    world.spawn(
      actionButton({ action: 'spin', text: 'B', x: -160, y: -240, radius: 38 }),
    )

    const look = { width: 200, color: 0x3a4259 }
    world.spawn(
      row(
        { anchor: 'top', padding: 24 },
        button({ ...look, text: 'Rebind', onClick: () => world.push(rebind) }),
        button({ ...look, text: 'Allow tilt', request: 'tilt' }),
      ),
    )
  },
})

export default game({
  start,
  width: 480,
  height: 800,
  scaling: 'expand',
  background: 0x151926,
  use: [actions, tilt, widgets],
})
