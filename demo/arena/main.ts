import { start } from '../start.js'
import penguins from './game.js'

start(penguins)
