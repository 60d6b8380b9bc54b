import { enter, options } from '../page.js'
import { Particle, ParticleContainer } from 'pixi.js'
import { Crowd } from '../work/sprites.js'
import { loadFrames, start } from './start.js'

const { count, rate } = options

async function main() {
  const app = await start()
  const textures = await loadFrames()
  const crowd = new Crowd(count, rate)
  const particles = Array.from(
    crowd.frame,
    (frame) => new Particle({ texture: textures[frame], anchorX: 0.5, anchorY: 0.5 }),
  )
  // Only what changes is uploaded each frame.
  const dynamicProperties = { position: true, uvs: true, vertex: false, rotation: false, color: false }
  const container = app.stage.addChild(
    new ParticleContainer({ dynamicProperties, texture: textures[0], particles }),
  )
  container.update()

  enter({
    canvas: app.canvas,
    step() {
      for (let i = 0; i < count; i++) {
        const particle = particles[i]
        crowd.move(i)
        particle.x = crowd.x[i]
        particle.y = crowd.y[i]
        if (crowd.animate(i)) particle.texture = textures[crowd.frame[i]]
      }
      app.render()
    },
  })
}

void main()
