import { start } from '../start.js'
import emberTrail from './game.js'

start(emberTrail)
