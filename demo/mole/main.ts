import { start } from '../start.js'
import molePatrol from './game.js'

start(molePatrol)
