import { component, system, Transform } from 'kata2d'
import { HEIGHT, WIDTH } from '../work/screen.js'

export const Velocity = component('Velocity', { x: 0, y: 0 })
export const Spin = component('Spin', { speed: 0 })

export const move = system('move', (world) => {
  world.columns([Transform, Velocity], ({ x, y }, { x: vx, y: vy }, rows) => {
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]
      const toX = (x[row] += vx[row])
      const toY = (y[row] += vy[row])
      if (toX < 0 || toX > WIDTH) vx[row] = -vx[row]
      if (toY < 0 || toY > HEIGHT) vy[row] = -vy[row]
    }
  })
})

export const moveEach = system('moveEach', (world) => {
  world.each([Transform, Velocity], (transform, velocity) => {
    const x = (transform.x += velocity.x)
    const y = (transform.y += velocity.y)
    if (x < 0 || x > WIDTH) velocity.x = -velocity.x
    if (y < 0 || y > HEIGHT) velocity.y = -velocity.y
  })
})

export const turn = system('turn', (world) => {
  world.columns([Transform, Spin], ({ rotation }, { speed }, rows) => {
    for (let i = 0; i < rows.length; i++) rotation[rows[i]] += speed[rows[i]]
  })
})
