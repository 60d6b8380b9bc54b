// A fish makes whoever eats it big and heavy for a while.
import { children, component, Layer, playSound, sin, Sprite, system, Transform } from 'kata2d'
import { GOLD, things } from './art.js'
import { scatter, spray, stars } from './effects.js'
import { holdsFor, SLABS } from './floe.js'
import { distance, playersOf, radiusOf } from './penguins.js'
import { gulp } from './sounds.js'
import { Bout, LAYER, MIDDLE } from './state.js'

const [FIRST_AT, EVERY_TICKS, GIANT_TICKS] = [90, 240, 170]

export const Fish = component('Fish')

export const feed = system('feed', (world) => {
  const bout = world.local(Bout)
  if (bout.phase !== 'brawl') return
  if (bout.clock % EVERY_TICKS === FIRST_AT) {
    const firm = SLABS.filter((_, index) => bout.sinksAt[index] > bout.clock + 150)
    const slab = firm.at(Math.floor(world.random() * firm.length))
    if (slab) {
      const at = { x: MIDDLE + slab.x, y: MIDDLE + slab.y }
      world.spawn(
        Fish,
        Transform(at),
        Sprite({ sheet: things, frame: 'fish' }),
        Layer({ order: LAYER.birds, sortByY: true }),
        children([
          Transform({ z: -1, scaleX: 1.2, scaleY: 1.2 }),
          Sprite({ sheet: things, frame: 'glow', tint: GOLD }),
        ]),
      )
      scatter(world, spray, at, 8)
    }
  }
  world.each([Fish, Transform], (_, at, entity) => {
    at.rotation = sin(bout.clock * 0.5) * 0.3
    const eater = playersOf(world).find(
      ({ bird, place }) => bird.dry && distance(place, at) < radiusOf(bird) + 12,
    )
    if (eater) {
      eater.bird.giant = GIANT_TICKS
      playSound(world, gulp)
      scatter(world, stars, at, 10)
    }
    if (eater || holdsFor(bout, at.x, at.y) <= 0) world.despawn(entity)
  })
})
