// A galaxy in which every star is an ordinary entity: a system moves it, and its sprite is animated.
import {
  AnimationFrames,
  clamp,
  component,
  cos,
  game,
  mixColors,
  scene,
  sheet,
  sin,
  Sprite,
  system,
  Transform,
  type Point,
  type World,
} from 'kata2d'

export const FIRST_STARS = 5000
export const MAX_STARS = 500_000
/** More are born over several ticks, so that the page stays responsive. */
const BIRTHS_PER_TICK = 2500
const POURED_PER_TICK = 100

const SIZE = 600
const CENTRE = { x: SIZE / 2, y: SIZE / 2 }
const RADIUS = 300
const FRAME_SIZE = 16
/** From the core to the rim. */
const COLORS = [0xffc46b, 0xff7a7a, 0xc05cff, 0x4d7cff, 0x2fd6e8]
/** The share of the way to its orbit that a star covers in a tick. */
const PULL = 0.07

const stars = sheet(new URL('./star.svg', import.meta.url).href, { frameWidth: FRAME_SIZE })

/** How many stars there are, how many there should be, and how large they are drawn. */
export const Census = component('Census', { count: 0, wanted: FIRST_STARS, scale: 1 })

/** An ellipse, by its long half-axis, and a place on it, as a unit vector that turns by `speed` a tick. */
const Orbit = component('Orbit', { axisX: 0, axisY: 0, u: 1, v: 0, speed: 0 })
const ROUNDNESS = 0.66

export function addStars(world: World, count: number): void {
  const census = world.local(Census)
  census.wanted = Math.min(census.wanted + count, MAX_STARS)
}

function colorAt(share: number): number {
  const place = clamp(share, 0, 0.999) * (COLORS.length - 1)
  const index = Math.floor(place)
  return mixColors(COLORS[index], COLORS[index + 1], place - index)
}

/** Wider orbits are turned further, and where they crowd together the arms appear. */
function spawnStar(world: World, from: Point | undefined, scale: number): void {
  const share = (world.random() + world.random() * world.random()) * 0.62
  const tilt = share * 6.5 + (world.random() + world.random()) * 0.55
  const phase = world.random() * 2 * Math.PI
  const [axisX, axisY] = [cos(tilt), sin(tilt)].map((side) => side * share * RADIUS)
  const [u, v] = [cos(phase), sin(phase)]
  const { x, y } = from ?? {
    x: CENTRE.x + axisX * u - axisY * v * ROUNDNESS,
    y: CENTRE.y + axisY * u + axisX * v * ROUNDNESS,
  }
  world.spawn(
    Transform({ x, y, scaleX: scale, scaleY: scale }),
    Orbit({ axisX, axisY, u, v, speed: -0.006 / (share + 0.25) }),
    Sprite({
      sheet: stars,
      tint: colorAt(share * 1.15 + world.random() * 0.2 - 0.12),
      blend: 'add',
      alpha: 0.6,
    }),
    AnimationFrames({
      mode: 'pingpong',
      index: Math.floor(world.random() * 4),
      ticksPerFrame: 3 + world.random() * 4,
    }),
  )
}

/** Stars shrink as they multiply, so that the galaxy keeps its shape and covers about as many pixels. */
function scaleFor(count: number): number {
  return Math.ceil(clamp(800 / Math.sqrt(count), 1, 12) * 4) / 4 / FRAME_SIZE
}

const populate = system('populate', (world) => {
  const { touches } = world.input
  addStars(world, touches.length * POURED_PER_TICK)
  const census = world.local(Census)
  const births = Math.min(census.wanted - census.count, BIRTHS_PER_TICK)
  const scale = scaleFor(census.count + births)
  for (let i = 0; i < births; i++) spawnStar(world, touches[i % touches.length], scale)
  census.count += births
  if (scale === census.scale) return
  census.scale = scale
  world.columns([Transform], ({ scaleX, scaleY }, rows) => {
    for (let i = 0; i < rows.length; i++) scaleX[rows[i]] = scaleY[rows[i]] = scale
  })
})

const orbit = system('orbit', (world) => {
  world.columns([Transform, Orbit], ({ x, y }, { axisX, axisY, u, v, speed }, rows) => {
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]
      // Using the new `u` for `v` keeps the vector from growing, with no sine or cosine.
      const along = (u[row] -= v[row] * speed[row])
      const across = (v[row] += along * speed[row]) * ROUNDNESS
      x[row] += (CENTRE.x + axisX[row] * along - axisY[row] * across - x[row]) * PULL
      y[row] += (CENTRE.y + axisY[row] * along + axisX[row] * across - y[row]) * PULL
    }
  })
})

export const galaxy = scene('galaxy', { assets: [stars], systems: [populate, orbit] })

export default game({ start: galaxy, width: SIZE, height: SIZE, scaling: 'expand', background: 0x07080f })
