import {
  clamp,
  component,
  exp,
  system,
  toWorld,
  type Gestures,
  type Point,
  type Rect,
  type World,
} from 'kata2d'

const MAX_ZOOM = 64

/** The area that the camera starts on, and the zoom that fits it. */
const Home = component('Home', { x: 0, y: 0, zoom: 1 })

export function frameArea(world: World, { x, y, width, height }: Rect, most: number): void {
  const { screen } = world
  const zoom = Math.min((screen.width - 16) / width, (screen.height - 16) / height, most)
  Object.assign(world.local(Home), { x: x + width / 2, y: y + height / 2, zoom })
  goHome(world)
}

export function goHome(world: World): void {
  const { x, y, zoom } = world.local(Home)
  Object.assign(world.camera, { x, y, zoom })
  world.teleport(world.camera)
}

/** What is at the screen point `about` stays there. */
export function zoomBy(world: World, factor: number, about?: Point): void {
  const { camera } = world
  const held = about ? toWorld(world, about) : { x: camera.x, y: camera.y }
  const zoom = clamp(camera.zoom * factor, Math.min(world.local(Home).zoom, 1) / 2, MAX_ZOOM)
  camera.x = held.x + ((camera.x - held.x) * camera.zoom) / zoom
  camera.y = held.y + ((camera.y - held.y) * camera.zoom) / zoom
  camera.zoom = zoom
}

export const handling: Gestures = {
  pan({ camera }, { deltaX, deltaY }) {
    camera.x -= deltaX
    camera.y -= deltaY
  },
  pinch: (world, { deltaScale, screen }) => zoomBy(world, deltaScale, screen),
  doubleTap: (world, { screen }) => zoomBy(world, 2, screen),
}

export const wheelAndKeys = system('wheelAndKeys', (world) => {
  const { camera, input } = world
  for (const event of input.events) if (event.type === 'wheel') zoomBy(world, exp(-event.deltaY / 400), event)
  const speed = (code: string) => (input.held.includes(code) ? 20 / camera.zoom : 0)
  camera.x += speed('ArrowRight') - speed('ArrowLeft')
  camera.y += speed('ArrowDown') - speed('ArrowUp')
})
