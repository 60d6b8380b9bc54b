import { start } from '../start.js'
import moonGems from './game.js'

start(moonGems)
