import { start } from '../start.js'
import brrrawl from './game.js'

start(brrrawl)
