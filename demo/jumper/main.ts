import { start } from '../start.js'
import wick from './game.js'

start(wick)
