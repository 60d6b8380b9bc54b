// Square targets, and a new point for each query. The answer is the index of the topmost target there, or -1.
import { HEIGHT, seeded, WIDTH } from './screen.js'

const random = seeded(7)

export const nextPoint = () => ({ x: random() * WIDTH, y: random() * HEIGHT })
