import {
  Ambient,
  Box,
  CameraBounds,
  Collider,
  Emitter,
  Gravity,
  findLayer,
  Light,
  Occluder,
  tiledMap,
  TileCollider,
  tilemap,
  Transform,
  Unlit,
} from 'kata2d'
import type { World } from 'kata2d'
import { byName, pictures } from './art.js'
import { motes, petals, snow } from './effects.js'
import { Dusk } from './glow.js'
import { GRAVITY, Hero } from './hero.js'
import { tunes } from './sounds.js'
import { spawnMinimap } from './minimap.js'
import { Attempt, SPIKES } from './state.js'
import { thingFor } from './things.js'
import { zoomOf } from './upright.js'

const files = {
  ...pictures,
  ...byName(import.meta.glob('./levels/*', { query: '?url', import: 'default', eager: true })),
}
const mapOf = (name: string) => tiledMap(files[`${name}.tmx`], { files })

/** `sky` and `deep` are the colours above and below the map, which a tall screen shows. `dusk` is as in `Dusk`. */
export const LEVELS = [
  {
    name: 'Clover Meadow',
    map: mapOf('meadow'),
    tune: tunes.meadow,
    weather: petals,
    perTick: 0.8,
    sky: 0x58b0f0,
    deep: 0x1d3f72,
    ambient: 0xe49c98,
    dusk: 0.24,
  },
  {
    name: 'Crystal Hollow',
    map: mapOf('cave'),
    tune: tunes.cave,
    weather: motes,
    perTick: 2,
    sky: 0x120e24,
    deep: 0x10263f,
    ambient: 0x62649c,
    dusk: 1.1,
  },
  {
    name: 'Frost Peak',
    map: mapOf('peak'),
    tune: tunes.peak,
    weather: snow,
    perTick: 6,
    sky: 0x2f2a63,
    deep: 0x262457,
    ambient: 0x9c9cd0,
    dusk: 0.5,
  },
]

export function buildLevel(world: World, index: number): void {
  const { map, weather, perTick, deep, ambient, dusk } = LEVELS[index]
  const data = world.data(map)
  const [width, height] = [data.width * data.tileWidth, data.height * data.tileHeight]
  world.local(Gravity).y = GRAVITY
  world.local(Attempt).waterY = height - 27
  world.local(Ambient).color = ambient
  world.local(Dusk).depth = dusk
  world.camera.zoom = zoomOf(world)

  const root = world.spawn(tilemap({ map, objects: thingFor }))
  world.add(findLayer(world, root, 'Ground'), TileCollider, Occluder)
  world.add(findLayer(world, root, 'Spikes'), TileCollider, Collider({ trigger: true, layer: SPIKES }))
  const sun = data.layers.find(({ name }) => name === 'Sun')?.image
  if (sun) {
    const centre = { offsetX: sun.width / 2, offsetY: sun.height / 2 }
    const glow = Light({ ...centre, radius: 130, color: 0xffc070, intensity: 0.34, shadows: false })
    world.add(findLayer(world, root, 'Sun'), glow)
  }
  world.get(findLayer(world, root, 'Water'), Transform).z = 3
  world.spawn(Transform({ x: width / 2, y: height + 998, z: 3 }), Box({ width, height: 2000, color: deep }))
  world.spawn(
    Transform({ x: width / 2, y: height / 2, z: 2 }),
    Emitter({ style: weather, perTick, width, height, warmUpTicks: 150 }),
    weather === motes && Unlit,
  )

  spawnMinimap(world, map, world.find([Hero])[0])

  // A little inside the map, so that a shake shows nothing beyond it.
  world.spawn(CameraBounds({ left: 4, top: 4, right: width - 4, bottom: height }))
  for (const x of [-4, width + 4]) world.spawn(Transform({ x }), Collider({ width: 16, height: 2000 }))
}
