import { start } from '../start.js'
import fiveMoreMinutes from './game.js'

start(fiveMoreMinutes)
