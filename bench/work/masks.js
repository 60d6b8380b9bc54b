// Portraits that drift and bounce, each seen through a round mask of its own.
import { paint } from './screen.js'

export const SIDE = 48
export const RADIUS = 20

export const portraitUrl = () =>
  paint(SIDE, SIDE, (context) => {
    for (let at = 0; at < 36; at++) {
      context.fillStyle = ['#ff6040', '#203060', '#ffe080', '#40a0ff', '#102010'][at % 5]
      context.fillRect((at % 6) * 8, Math.floor(at / 6) * 8, 8, 8)
    }
  })
